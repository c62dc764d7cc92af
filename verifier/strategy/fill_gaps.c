/* Plays the strategy, and lists the positions in which it reaches each `finish`. */
#include "strategy/fill_internal.h"

#include <string.h>

/* Past so many, a position stands for all that its proof covers. */
enum { MOST_POSITIONS = 100000 };

typedef struct {
  Planner *planner;
  const Document *document;
  Gaps gaps;
  Table by_source, by_frame, listed;
} GapFinder;

int *find_allowances(const Prover *prover) {
  const Strategy *strategy = prover->strategy;
  int *moves = NEW(strategy->game->arena, int, strategy->case_count);
  for (int i = 0; i < strategy->case_count; i++) moves[i] = prover->tallies[i].moves;
  for (int i = 0; i < strategy->claim_count; i++) {
    const Claim *claim = strategy->claims[i];
    if (claim->kind == CLAIM_MOVES && claim->moves < NEVER)
      moves[claim->owner->number] = claim->moves;
  }
  for (int i = 1; i < strategy->case_count; i++) {
    const Case *parent = strategy->cases[i]->parent;
    if (parent && moves[i] > moves[parent->number]) moves[i] = moves[parent->number];
  }
  return moves;
}

/* For each cell, the one that the file means by it; NULL if that is no symmetry of the game. */
static Permutation undo_frame(const Game *game, Frame frame) {
  int *as_written = NEW(game->arena, int, game->cells);
  Cells reached = {0};
  for (int cell = 0; cell < game->cells; cell++) {
    int image = is_ghost(game, cell) ? cell : frame_cell(game, frame, game->points[cell]);
    if (image == NO_CELL || bits_has(reached, image)) return NULL;
    bits_add(reached, image);
    as_written[image] = cell;
  }
  bool is_symmetry = keeps_cells(game, as_written, game->attacker) &&
                     keeps_cells(game, as_written, game->defender) &&
                     keeps_family(game, as_written, &game->attack) &&
                     keeps_family(game, as_written, &game->defence);
  return is_symmetry ? as_written : NULL;
}

static Permutation known_undoing(GapFinder *finder, Frame frame) {
  const Game *game = finder->planner->game;
  Permutation **known = (Permutation **)table_place(&finder->by_frame, &frame,
                                                    offsetof(Frame, motion) + sizeof(Motion));
  if (!*known) {
    *known = NEW(game->arena, Permutation, 1);
    **known = undo_frame(game, frame);
  }
  return **known;
}

static Gap *new_gap(const GapFinder *finder, const Step *step) {
  const Strategy *strategy = finder->planner->prover->strategy;
  Arena *arena = finder->planner->arena;
  Gap gap = {step, .move = NO_CELL};
  APPEND(arena, gap.uses, gap.use_count, (GapUses){AS_WRITTEN});
  const Case *owner = NULL;
  int others = 0; /* cases that reuse the gap, or repeat it by an alias */
  for (int i = 0; i < strategy->case_count; i++) {
    const Step *other = strategy->cases[i]->step;
    if (other == step) owner = strategy->cases[i];
    else if (other) others += other->target == step || other->source == step->source;
  }
  const Case *top = owner;
  while (top && top->parent) top = top->parent;
  gap.is_drawable = top == strategy->cases[0];
  gap.is_otherwise = owner && !owner->at.count;
  gap.can_split =
      gap.is_drawable && owner != top && !others && can_add_case(finder->document, step->source);
  return arena_copy(arena, &gap, sizeof gap);
}

static GapUses *uses_in_frame(Arena *arena, Gap *gap, Frame frame) {
  gap->is_drawable = gap->can_split = false;
  for (GapUses *uses = gap->uses + 1; uses < gap->uses + gap->use_count; uses++)
    if (uses->frame.symmetry == frame.symmetry &&
        !memcmp(&uses->frame.motion, &frame.motion, sizeof(Motion)))
      return uses;
  APPEND(arena, gap->uses, gap->use_count, (GapUses){frame});
  return &gap->uses[gap->use_count - 1];
}

static void note_reply(GapFinder *finder, Gap *gap, const int *game, int length, int moves) {
  Planner *planner = finder->planner;
  if (gap->move == NO_CELL) gap->move = game[length - 2];
  gap->can_split = gap->move == game[length - 2];
  Position *before = position_of_game(planner, game, length - 2, moves + 1);
  const void *key[] = {&gap->before, before};
  Word **replies = (Word **)table_place(&finder->listed, key, sizeof key);
  if (!*replies) {
    int count = gap->before.count;
    APPEND(planner->arena, gap->replies, count,
           *replies = NEW(planner->arena, Word, planner->words));
    positions_add(planner->arena, &gap->before, before);
  }
  bits_add(*replies, game[length - 1]);
}

static void note_position(GapFinder *finder, Gap *gap, Frame frame, int moves) {
  Planner *planner = finder->planner;
  const Board *board = planner->board;
  Permutation as_written = known_undoing(finder, frame);
  GapUses *uses = as_written ? gap->uses : uses_in_frame(planner->arena, gap, frame);
  int game[MAX_CELLS];
  for (int ply = 0; ply < board->ply; ply++) game[ply] = permute(as_written, board->history[ply]);
  Position *position = position_of_game(planner, game, board->ply, moves);
  position->outcome = OUTCOME_WON;
  if (gap->can_split && board->ply >= 2) note_reply(finder, gap, game, board->ply, moves);
  const void *key[] = {gap, (char *)gap + (uses - gap->uses), position};
  void **is_listed = table_place(&finder->listed, key, sizeof key);
  if (!*is_listed) positions_add(planner->arena, &uses->positions, position);
  *is_listed = gap;
  gap->position_count++;
}

/* A proof that holds in its own position alone makes the prover come back with every other. */
static const StepProof *reach_gap(void *context, const Step *step, Frame frame, int moves) {
  GapFinder *finder = context;
  Planner *planner = finder->planner;
  const Card *card = search_win(planner->prover->search, moves);
  if (!card) return NULL;
  Gap **gap = (Gap **)table_place(&finder->by_source, &step->source, sizeof(const Node *));
  if (!*gap)
    APPEND(planner->arena, finder->gaps.items, finder->gaps.count, *gap = new_gap(finder, step));
  note_position(finder, *gap, frame, moves);
  StepProof proof = {card, card->height, true, planner->prover->store->no_cells, card->zone};
  (*gap)->can_split &= (*gap)->position_count < MOST_POSITIONS;
  if ((*gap)->position_count < MOST_POSITIONS) {
    proof.held = cells_keep(planner->game, planner->board->defender.stones);
    proof.clear = cells_keep(planner->game, planner->board->empty);
    planner->prover->epoch += (*gap)->can_split; /* and with the same replies in another order */
  }
  return arena_copy(planner->arena, &proof, sizeof proof);
}

Gaps find_gaps(Planner *planner, const Document *document, const int *allowances) {
  Prover *prover = planner->prover;
  Arena *arena = planner->arena;
  GapFinder finder = {planner, document, {0}, {arena}, {arena}, {arena}};
  prover->at_gap = reach_gap;
  prover->gap_context = &finder;
  prover_restart(prover);
  for (int i = 0; i < prover->strategy->case_count; i++) prover->tallies[i].moves = allowances[i];
  prove_strategy(prover);
  if (!finder.gaps.count) { /* only the exact counts lead to a gap */
    prover_restart(prover);
    prove_strategy(prover);
  }
  prover->at_gap = NULL;
  prover->gap_context = NULL;
  return finder.gaps;
}
