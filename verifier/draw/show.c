#include "draw/layout.h"
#include "draw/pairing_marks.h"
#include "draw/tiling_marks.h"
#include "game/plane.h"
#include "game/turns.h"

#include <limits.h>
#include <string.h>

/* How many panels still make a readable sheet. A strategy's are its author's own cases. */
enum { STRATEGY_PANELS = 400, CERTIFICATE_PANELS = 48, DEEPEST_TRIED = 12 };

/* A lone `finish`, `threats` or `rules` says nothing that a figure could show, so its certificate
 * stands in. */
static bool draws_cards(const Subject *subject) {
  if (subject->kind != SUBJECT_STRATEGY)
    return subject->kind == SUBJECT_CERTIFICATE && !subject->defence_count;
  const Step *first = subject->prover->strategy->cases[0]->step;
  return step_gives_move(first) && first->kind != STEP_PLAY;
}

static void add_lemma_key(Text *key, const Subject *subject) {
  int count = subject->report->lemma_count, holding = 0;
  for (int i = 0; i < count; i++) holding += subject->standings[i].status == ACHIEVE_LEMMA_HOLDS;
  if (count)
    text_format(key,
                " A caption lists the lemmas for the other replies, and the attacker takes one "
                "that is not blocked%s; \"on 312\" puts its stones A, B and C on moves 3, 1 and 2.",
                subject->game->rules == RULES_STRONG ? " or counterattacked" : "");
  if (holding)
    text_format(key, " %s lemma holds on its own, whatever stones block the other cells%s.",
                holding == count ? "Each" : "Unless it is marked as not proved, a",
                subject->game->rules == RULES_STRONG ? "; counterattacks are checked in each use"
                                                     : "");
  if (holding < count)
    text_add(key, " A lemma that is not proved is no result: only its uses in this strategy are "
                  "checked.");
}

/* Explains only the marks that the sheet uses. */
static const char *write_key(const Sheet *sheet, const Subject *subject) {
  if (subject->sequence) return sequence_key(sheet);
  bool has_dashed[STONE_DEFENDER + 1] = {0}, has_letters = false, has_images = false,
                                   has_pairs = false;
  for (const Panel *panel = sheet->panels; panel < sheet->panels + sheet->panel_count; panel++)
    for (const Marking *mark = panel->marks; mark < panel->marks + sheet->game->cells; mark++) {
      has_dashed[mark->stone] |= mark->is_alternative;
      has_letters |= mark->label != NULL;
      has_images |= mark->is_image;
      has_pairs |= mark->is_paired;
    }
  Text key = text_new(sheet->game->arena);
  text_add(&key, "The attacker is black (X) and the defender white (O)");
  text_add(&key, has_pairs ? ". A bar joins each pair: the defender answers a move on one of its "
                             "cells with the other."
                           : "; stones are numbered by move.");
  if (subject->proof && subject->defence_count && (!subject->tiling || subject->report->case_count))
    text_format(&key,
                " %s marks the attacker's moves of one case%s. A move with no letter "
                "is an image of one that has, or needs no answer, or falls to case otherwise.",
                has_pairs ? "Outside a pairing, a letter" : "A letter",
                has_images ? ", and a faint one their images" : "");
  if (!subject->proof || !subject->proof->root) return key.data;
  if (has_dashed[STONE_DEFENDER]) text_add(&key, " Dashed white stones are alternatives.");
  if (has_dashed[STONE_ATTACKER]) text_add(&key, " Dashed grey stones are a double threat.");
  if (has_letters)
    text_format(&key, " A letter marks the replies of one case%s.",
                has_images ? ", and a faint one their images" : "");
  if (draws_cards(subject))
    text_add(&key, " A reply with no letter falls to the case otherwise, where there is one, and "
                   "else loses at once. The shaded zone is what the rest of the "
                   "proof uses, and a count bounds its games.");
  else
    text_format(&key,
                " A reply with no case is an image of one that has, or loses at once%s. A count is "
                "the case's longest game.",
                subject->report->lemma_count ? " or to a lemma" : "");
  if (!draws_cards(subject)) add_lemma_key(&key, subject);
  return key.data;
}

const char *show_result(const Subject *subject) {
  const char *theorem = subject->proof->checked.theorem;
  const char *claim = strstr(theorem, "the attacker"), *end = strstr(theorem, " in this game");
  int length = (int)(end - claim) - (end[-1] == ',');
  const char *variant = game_variant(subject->game);
  return arena_format(subject->game->arena, "Verified: %.*s%s%s", length, claim,
                      *variant ? ", in the game with " : "", variant);
}

static void describe_result(Layout *layout, const Subject *subject) {
  Arena *arena = layout->game->arena;
  if (subject->kind == SUBJECT_REFUTED) {
    const achieve_refutation *refutation = subject->report->refutation;
    layout_note(layout, arena_format(arena, "Refuted at line %d: %s.", refutation->line,
                                     refutation->reason));
  }
  if (subject->proof) layout_note(layout, arena_format(arena, "%s.", show_result(subject)));
}

static Layout lay_out(const Subject *subject, const char *only, int depth, int most_panels) {
  const Game *board = subject->pairing     ? pairing_board(subject->pairing, subject->free_set)
                      : subject->lost_tile ? subject->lost_tile
                      : subject->tiling
                          ? tiling_window(subject->game, subject->tiling, subject->free_set)
                          : subject->game;
  Layout layout = {board, {board}, only, depth, most_panels};
  if (subject->sequence) {
    show_sequence(&layout, subject->sequence);
    return layout;
  }
  show_goals(&layout);
  if (subject->pairing) show_pairing(&layout, subject);
  else if (subject->tiling && !subject->lost_tile) show_tiling(&layout, subject);
  else if (subject->proof && subject->defence_count) show_defence(&layout, subject->defences);
  else if (draws_cards(subject)) show_certificate(&layout, subject->proof);
  else if (subject->kind == SUBJECT_STRATEGY)
    show_strategy(&layout, subject->prover, subject->standings);
  else if (subject->kind == SUBJECT_REFUTED) show_breaking_game(&layout, subject);
  else if (!only) show_start(&layout);
  return layout;
}

/* The deepest layout that is still readable, and at least the first level. */
static Layout lay_out_readably(const Subject *subject, const char *only) {
  int most_panels = draws_cards(subject) ? CERTIFICATE_PANELS : STRATEGY_PANELS;
  Layout deeper = lay_out(subject, only, INT_MAX, most_panels);
  if (!deeper.is_full) return deeper;
  Layout layout = lay_out(subject, only, 1, INT_MAX);
  for (int depth = 2; depth <= DEEPEST_TRIED; depth++) {
    deeper = lay_out(subject, only, depth, most_panels);
    if (deeper.is_full) break;
    layout = deeper;
  }
  return layout;
}

static const char *default_title(const Game *game) {
  const Family *goals = &game->attack;
  const char *name = goals->goal_count == 1 ? goal_name(game, goals->goals) : NULL;
  return arena_format(game->arena, "%s on %s", name ? name : "A game",
                      game->is_plane ? "the plane" : game->board);
}

/* The first panel that is no goal, or of a strategy no lemma either, unless --case names one. */
const Marking *show_bare_panel(const Sheet *sheet) {
  const Panel *panel = sheet->panels, *last = panel + sheet->panel_count - 1;
  while (panel < last && (panel->is_goal || (panel->lemma && !last->lemma))) panel++;
  Scene scene = {.marks = panel->marks};
  bool is_cropped = false;
  for (int cell = 0; cell < sheet->game->cells; cell++) is_cropped |= scene.marks[cell].is_hidden;
  if (!is_cropped) scene_crop(sheet->game, &scene);
  return scene.marks;
}

Sheet show_subject(const Subject *subject, ShowOptions options) {
  const Game *game = subject->game;
  Layout layout = options.depth ? lay_out(subject, options.only, options.depth, INT_MAX)
                                : lay_out_readably(subject, options.only);
  if (!layout.sheet.panel_count)
    BAD_INPUT(game->arena, NOWHERE, "no case has the path '%s'; the figures' titles give the paths",
              options.only);
  layout.sheet.title = *subject->title ? subject->title : default_title(game);
  if (*subject->source)
    layout_note(&layout, arena_format(game->arena, "Source: %s", subject->source));
  if (*subject->note) layout_note(&layout, arena_format(game->arena, "Note: %s", subject->note));
  describe_game(&layout, subject->proof && !subject->sequence);
  describe_result(&layout, subject);
  if (subject->kind == SUBJECT_STRATEGY && draws_cards(subject))
    layout_note(&layout,
                "The file leaves its moves to search or to rules. These are the certificate's, and "
                "may differ from those that play chooses.");
  if (subject->kind != SUBJECT_GAME) layout_note(&layout, write_key(&layout.sheet, subject));
  if (layout.is_cut)
    layout_note(&layout,
                arena_format(game->arena, "Cases below level %d are not drawn.", layout.depth));
  layout.sheet.game = game_without_ghosts(layout.sheet.game);
  return layout.sheet;
}
