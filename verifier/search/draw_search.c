#include "search/draw_search.h"

#include <assert.h>

typedef struct {
  int cell;
  uint32_t work;
  Hash hash;
  Costs costs;
} Child;

struct DrawSearch {
  Search *search;
  Board *board;
  Horizon horizon;
  Pairer *pairer;
  ProofNumbers numbers;
  Permutations symmetries; /* under which positions share an entry */
  Child **children;        /* each ply's */
  uint64_t visits, last_visit;
};

static const Costs UNLIMITED = {{IMPOSSIBLE, IMPOSSIBLE}};

DrawSearch *draw_search_new(Search *search, Horizon horizon) {
  Board *board = search->board;
  DrawSearch *draw = NEW(board->arena, DrawSearch, 1);
  *draw = (DrawSearch){search, board, horizon, pairer_new(board, search->parameters.dead_ends),
                       proof_numbers_new(board->arena)};
  if (search->group->is_small && search->group->listed.count < search->parameters.draw_images)
    draw->symmetries = search->group->listed;
  draw->children = NEW(board->arena, Child *, horizon.steps + 1);
  return draw;
}

ProofNumbers *draw_search_numbers(DrawSearch *draw) {
  return &draw->numbers;
}

static Costs won_by(bool is_defender) {
  return (Costs){{is_defender ? IMPOSSIBLE : 0, is_defender ? 0 : IMPOSSIBLE}};
}

static uint64_t least(uint64_t a, uint64_t b) {
  return a < b ? a : b;
}

static Hash with_stone(const Board *board, Hash hash, int cell, bool is_defenders) {
  Hash stone = board->cell_hashes[2 * cell + is_defenders];
  return (Hash){hash.first ^ stone.first, hash.second ^ stone.second};
}

/* Gives each child the least hash among its images, so that they share an entry. */
static void hash_children(const DrawSearch *draw, Child *children, int count) {
  const Board *board = draw->board;
  for (int i = -1; i < draw->symmetries.count; i++) {
    Permutation symmetry = i < 0 ? NULL : draw->symmetries.items[i];
    Hash image = {(uint64_t)board->ply + 1, 0};
    FOR_EACH_BIT (cell, board->attacker.stones, board->words)
      image = with_stone(board, image, permute(symmetry, cell), false);
    FOR_EACH_BIT (cell, board->defender.stones, board->words)
      image = with_stone(board, image, permute(symmetry, cell), true);
    for (Child *child = children; child < children + count; child++) {
      Hash hash =
          with_stone(board, image, permute(symmetry, child->cell), board->is_defenders[board->ply]);
      if (i < 0 || hash.second < child->hash.second) child->hash = hash;
    }
  }
}

/* A guess for a move not yet tried. The defender's proof grows quickly with the attacker's
 * potential, and either player is likelier to succeed with a move that ranks high. */
static Costs first_costs(bool defends, int rank, uint32_t potential) {
  double weight = (double)potential / WHOLE;
  double to_hold = 1 + 4 * weight * weight * weight * (defends ? 1 + 2 * rank : 1);
  return (Costs){
      {defends ? 1 : 1 + 10 * (uint32_t)rank, (uint32_t)least((uint64_t)to_hold, 1 << 20)}};
}

static bool is_among(const Child *children, int count, Hash hash) {
  for (const Child *child = children; child < children + count; child++)
    if (child->hash.first == hash.first && child->hash.second == hash.second) return true;
  return false;
}

/* Best first, and one of each orbit. */
static int list_children(DrawSearch *draw, Word *moves, Child *children) {
  Search *search = draw->search;
  Board *board = draw->board;
  const Outlook *now = &draw->horizon.from[board->ply];
  bool defends = board->is_defenders[board->ply];
  steps_drop_dominated(board, &draw->horizon, moves);
  Rating *ratings = search_ratings(search);
  uint32_t potential = rate_replies(search->rater, now->moves, ratings);
  rate_counterattacks(search->rater, now->replies, 0, ratings);
  int count = 0;
  for (int cell; (cell = best_rated(ratings, moves, board->words)) != NO_CELL; count++) {
    bits_remove(moves, cell);
    uint32_t change = rating_potential(ratings[cell]);
    Costs costs = first_costs(defends, count, defends ? potential - change : potential + change);
    children[count] = (Child){.cell = cell, .costs = costs};
  }
  hash_children(draw, children, count);
  int distinct = 0;
  for (int i = 0; i < count; i++) {
    Child child = children[i];
    if (is_among(children, distinct, child.hash)) continue;
    const ProofEntry *entry = proof_numbers_find(&draw->numbers, child.hash);
    if (entry) child.costs = entry->costs, child.work = entry->work;
    children[distinct++] = child;
  }
  return distinct;
}

CellPairs draw_search_pairing(DrawSearch *draw) {
  const Outlook *now = &draw->horizon.from[draw->board->ply];
  assert(!draw->board->is_defenders[draw->board->ply]);
  CellPairs pairing = now->never_twice ? pairing_find(draw->pairer, now->moves) : (CellPairs){0};
  draw->search->counters.pairings += pairing.count > 0;
  return pairing;
}

/* Finds the moves to try, unless the position is decided without any. */
static DrawResult judge(DrawSearch *draw, bool is_new, Word *moves) {
  Board *board = draw->board;
  const Outlook *now = &draw->horizon.from[board->ply];
  bool defends = board->is_defenders[board->ply];
  if (!board_has_set_within(board, &board->attacker, now->moves)) return DRAW_HOLDS;
  steps_required_moves(draw->search, &draw->horizon, moves);
  if (!bits_any(moves, board->words)) return defends ? DRAW_FAILS : DRAW_HOLDS;
  if (steps_completing_move(board, moves) != NO_CELL) return defends ? DRAW_HOLDS : DRAW_FAILS;
  return is_new && !defends && draw_search_pairing(draw).count ? DRAW_HOLDS : DRAW_OPEN;
}

static Costs visit(DrawSearch *draw, Costs limits, bool is_new);

static void visit_child(DrawSearch *draw, Child *child, Costs limits) {
  uint64_t before = draw->visits;
  board_play(draw->board, child->cell);
  child->costs = visit(draw, limits, !child->work);
  board_undo(draw->board);
  child->work = (uint32_t)least(child->work + draw->visits - before, UINT32_MAX);
  proof_numbers_note(&draw->numbers, child->hash, child->costs, draw->visits - before);
}

/* Works on the mover's most promising child until a cost reaches its limit. */
static Costs work_on(DrawSearch *draw, Child *children, int count, Costs limits) {
  bool mover = draw->board->is_defenders[draw->board->ply];
  assert(count > 0 && draw->board->ply < draw->horizon.steps);
  for (;;) {
    Child *best = children;
    uint64_t sum = best->costs.of[!mover], second = IMPOSSIBLE;
    for (Child *child = children + 1; child < children + count; child++) {
      sum += child->costs.of[!mover];
      bool is_better = child->costs.of[mover] < best->costs.of[mover];
      second = least(second, (is_better ? best : child)->costs.of[mover]);
      if (is_better) best = child;
    }
    if (!best->costs.of[mover] || !sum) return won_by(sum ? mover : !mover);
    Costs costs = best->costs, narrower;
    costs.of[!mover] = (uint32_t)least(sum, IMPOSSIBLE - 1);
    if (costs.of[0] >= limits.of[0] || costs.of[1] >= limits.of[1] ||
        draw->visits >= draw->last_visit)
      return costs;
    /* Going well past the second best saves switching back and forth. */
    narrower.of[mover] = (uint32_t)least(limits.of[mover], second + second / 2 + 1);
    narrower.of[!mover] = limits.of[!mover] - costs.of[!mover] + best->costs.of[!mover];
    visit_child(draw, best, narrower);
  }
}

static Child *room_for_children(DrawSearch *draw) {
  const Board *board = draw->board;
  Child **children = &draw->children[board->ply];
  if (!*children) *children = NEW(board->arena, Child, board->game->cells);
  return *children;
}

static Costs visit(DrawSearch *draw, Costs limits, bool is_new) {
  arena_tick(draw->board->arena);
  draw->visits++;
  draw->search->counters.draw_visits++;
  Cells moves;
  DrawResult result = judge(draw, is_new, moves);
  if (result != DRAW_OPEN) return won_by(result == DRAW_HOLDS);
  Child *children = room_for_children(draw);
  return work_on(draw, children, list_children(draw, moves, children), limits);
}

DrawResult draw_search_run(DrawSearch *draw, uint64_t visits) {
  draw->last_visit = draw->visits + least(visits, UINT64_MAX - draw->visits);
  Costs costs = visit(draw, UNLIMITED, true);
  assert(costs.of[true] || costs.of[false]); /* both players cannot win */
  return !costs.of[true] ? DRAW_HOLDS : !costs.of[false] ? DRAW_FAILS : DRAW_OPEN;
}

static bool ends_proof(DrawSearch *draw, int reply) {
  Cells moves;
  board_play(draw->board, reply);
  bool ends =
      !draw->board->is_defenders[draw->board->ply] && judge(draw, true, moves) == DRAW_HOLDS;
  board_undo(draw->board);
  return ends;
}

/* Of the steps that succeed, the one that took least work is likely to have the smallest proof. */
int draw_search_step(DrawSearch *draw) {
  Board *board = draw->board;
  bool defends = board->is_defenders[board->ply];
  Cells moves;
  bits_clear(moves, board->words);
  if (judge(draw, false, moves) != DRAW_OPEN) return steps_completing_move(board, moves);
  Child *children = room_for_children(draw);
  int count = list_children(draw, moves, children);
  for (int i = 0; defends && i < count && i < draw->search->parameters.leaf_replies; i++)
    if (ends_proof(draw, children[i].cell)) return children[i].cell;
  draw->last_visit = UINT64_MAX;
  work_on(draw, children, count, UNLIMITED);
  const Child *best = NULL;
  for (const Child *child = children; child < children + count; child++)
    if (!child->costs.of[defends] && (!best || child->work < best->work)) best = child;
  assert(best);
  return best->cell;
}
