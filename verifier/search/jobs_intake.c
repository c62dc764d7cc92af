/* Takes in one certificate: the kernel checks it, and only then is it read. */
#include "search/jobs_merge.h"

#include <stdlib.h>

/* What is kept of a certificate. */
typedef struct {
  Merger *merger;
  const char *text;
  size_t length;
  KernelResult checked;
  bool fits;
  const PlanPosition *position;
  const Card *root; /* in the merger's store; NULL unless one card wins from the start */
  Cells own, avoid;
} Intake;

/* Under strong rules a card also has needs. Those stay met if the defender has no other stone, and
 * the attacker all that he had. */
void piece_avoid(const Game *game, const Word *zone, const Word *defender, Word *avoid) {
  bits_copy(avoid, game->rules == RULES_STRONG ? game->all : zone, game->words);
  bits_subtract(avoid, defender, game->words);
}

static void read_certificate(void *argument) {
  Intake *intake = argument;
  Merger *merger = intake->merger;
  KernelResult win_only = intake->checked;
  win_only.no_win_within = NO_BOUND;
  const Proof *proof = certificate_read(merger->scratch, intake->text, intake->length, &win_only);
  const Game *game = proof->game;
  intake->fits = plan_fits(merger->plan, game);
  if (!intake->fits) return;
  intake->position = plan_locate(merger->plan, game);
  if (!proof->root || proof->lead.count) return;
  intake->root = card_import(merger->store, merger->scratch, proof->root);
  bits_copy(intake->own, game->rules == RULES_STRONG ? game->attacker : proof->root->own,
            game->words);
  piece_avoid(game, proof->root->zone, game->defender, intake->avoid);
}

static void read_apart(Arena *arena, Intake *intake) {
  Merger *merger = intake->merger;
  achieve_options limits = arena_remaining_limits(arena);
  achieve_diagnostic fault = {.message = "out of memory"};
  merger->scratch = arena_new(&limits);
  achieve_status status = merger->scratch
                              ? arena_run(merger->scratch, read_certificate, intake, &fault)
                              : ACHIEVE_UNKNOWN;
  arena_free(merger->scratch);
  merger->scratch = NULL;
  if (status == ACHIEVE_UNKNOWN) arena_require(arena, status, &fault);
}

static void note_setback(Setback *setback, const KernelResult *checked) {
  setback->never_wins |= checked->never_wins;
  if (setback->no_win_within < checked->no_win_within)
    setback->no_win_within = checked->no_win_within;
}

const char *merger_offer(Merger *merger, const char *text, size_t length) {
  const Game *game = merger->plan->game;
  Arena *arena = game->arena;
  arena_check(arena);
  Intake intake = {merger, text, length, certificate_check(arena, text, length)};
  KernelResult *checked = &intake.checked;
  if (checked->verdict == KERNEL_UNKNOWN)
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "%s", checked->fault);
  if (checked->verdict != KERNEL_VERIFIED)
    return arena_format(arena, "the kernel stops at line %d (%s)", checked->line, checked->fault);
  if (checked->cells == game->cells) read_apart(arena, &intake);
  if (!intake.fits) return "it is of another game";
  if (!checked->moves) {
    if (intake.position) note_setback(&merger->setbacks[intake.position->index], checked);
    return intake.position ? NULL : "it shows no win, and is of no job";
  }
  if (!intake.root) return "it wins by a tree, and a job's win is by cards";
  Piece piece = {intake.root, cells_keep(game, intake.own), cells_keep(game, intake.avoid)};
  APPEND(arena, merger->pieces, merger->piece_count, piece);
  return NULL;
}
