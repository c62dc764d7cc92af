/* The turns of the techniques that look for a proof that there is no win. */
#include "search/solver.h"

#include "game/turns.h"
#include "search/tree_builder.h"

/* Adds the claim to the win, if there is one. */
static void certify_no_win(Solver *solver, const Tree *tree, int moves) {
  Arena *arena = solver->game->arena;
  Proof *proof =
      solver->proof ? arena_copy(arena, solver->proof, sizeof *proof) : proof_new(solver->game);
  proof->no_win = tree;
  proof->no_win_within = moves;
  proof->never_wins = moves == game_move_limit(solver->game);
  proof_certify(proof);
  solver->proof = proof;
}

/* The search for a paving. */

bool paving_suits(const Game *game) {
  return game->is_plane && !game_handicap(game);
}

static bool suits_paving(const Solver *solver) {
  return paving_suits(solver->game);
}

static void start_paving(Solver *solver) {
  if (!solver->finder)
    solver->finder = paving_finder_new(solver->game, &solver->order.parameters, &solver->counters);
}

/* Pavings are mostly small, and rounds grow fast, so the search for a win gets most of the time. */
static void take_paving_turn(Solver *solver) {
  const Parameters *parameters = &solver->order.parameters;
  const Arena *arena = solver->game->arena;
  start_paving(solver);
  double others = arena_seconds(arena) - solver->seconds[PAVING];
  while (!solver->paving && !paving_is_exhausted(solver->finder)) {
    double now = arena_seconds(arena);
    if ((solver->is_active[BEST_FIRST] || solver->is_active[ARENA]) &&
        now - others > parameters->paving_head_start + parameters->paving_share * now)
      return;
    solver->paving = paving_round(solver->finder);
    if (!solver->paving) solver_take_stock(solver);
  }
  solver->is_active[PAVING] = false;
  solver->is_decided = solver->never_wins = solver->paving;
}

static void pack_paving(Solver *solver, Packer *packer) {
  pack(packer, solver->finder != NULL);
  if (solver->finder) paving_finder_pack(solver->finder, packer);
}

static void unpack_paving(Solver *solver, Unpacker *unpacker) {
  if (!unpack(unpacker)) return;
  unpack_require(unpacker, suits_paving(solver));
  start_paving(solver);
  paving_finder_unpack(solver->finder, unpacker);
}

const Technique PAVING_TECHNIQUE = {"paving", suits_paving, take_paving_turn, pack_paving,
                                    unpack_paving};

/* The search for a draw. */

static bool searches_long_game_to_its_end(const Solver *solver) {
  return solver->last == game_move_limit(solver->game) &&
         solver->game->steps > solver->order.parameters.few_steps;
}

static bool suits_draw(const Solver *solver) {
  return !solver->order.is_deep && searches_long_game_to_its_end(solver);
}

static void start_draw(Solver *solver) {
  if (!solver->draw)
    solver->draw =
        draw_search_new(solver->search, horizon_new(solver->search->board, solver->game->steps));
}

static bool finds_draw(Solver *solver, uint64_t visits) {
  Board *board = solver->search->board;
  if (solver->draw_result != DRAW_OPEN || !visits ||
      solver->game->steps <= solver->order.parameters.plain_steps)
    return solver->draw_result == DRAW_HOLDS;
  uint64_t ticks = arena_ticks(board->arena);
  board_go_to(board, NULL, 0);
  start_draw(solver);
  solver->draw_result = draw_search_run(solver->draw, visits);
  solver->draw_ticks += arena_ticks(board->arena) - ticks;
  return solver->draw_result == DRAW_HOLDS;
}

/* Most games that are won are won within a third of the attacker's steps. One visit comes early,
 * as many like parts make deepening slow where one pairing may settle them all. */
static void take_draw_turn(Solver *solver) {
  const Parameters *parameters = &solver->order.parameters;
  if (solver->shields && solver->is_active[SHIELD] && solver->at_least != parameters->pairing_limit)
    return;
  uint64_t ticks = arena_ticks(solver->game->arena) - solver->draw_ticks -
                   solver->ticks[PROOF_NUMBER] - solver->ticks[SHIELD];
  bool is_late = 3 * (solver->at_least - 1) > solver->last;
  uint64_t early_price = (uint64_t)parameters->early_ticks_per_visit *
                         (uint64_t)(1 + solver->game->attack.count / parameters->sets_per_visit);
  uint64_t visits = ticks / (is_late ? (uint64_t)parameters->late_ticks_per_visit : early_price);
  if (finds_draw(solver, visits + (solver->at_least == parameters->pairing_limit)))
    solver_rule_out(solver, solver->last);
}

static void pack_draw(Solver *solver, Packer *packer) {
  pack(packer, solver->draw != NULL);
  if (!solver->draw) return;
  pack(packer, solver->draw_ticks);
  proof_numbers_pack(draw_search_numbers(solver->draw), packer);
}

static void unpack_draw(Solver *solver, Unpacker *unpacker) {
  if (!unpack(unpacker)) return;
  unpack_require(unpacker, solver->search);
  start_draw(solver);
  solver->draw_ticks = unpack(unpacker);
  proof_numbers_unpack(draw_search_numbers(solver->draw), unpacker);
}

const Technique DRAW_TECHNIQUE = {"draw", suits_draw, take_draw_turn, pack_draw, unpack_draw};

/* The search for a shield. */

static bool suits_shield(const Solver *solver) {
  return shield_search_suits(solver->game) && searches_long_game_to_its_end(solver);
}

/* With no other technique left, it has no one to wait for. */
static uint64_t shield_visits(const Solver *solver) {
  uint64_t others = 0;
  bool is_alone = true;
  for (int id = 0; id < TECHNIQUE_COUNT; id++)
    if (id != SHIELD) others += solver->ticks[id], is_alone &= !solver->is_active[id];
  if (is_alone) return solver->ticks[SHIELD] + 1;
  uint64_t due = shield_visits_due(solver->game, &solver->order.parameters, others);
  return due > solver->ticks[SHIELD] ? due - solver->ticks[SHIELD] : 0;
}

static void start_shields(Solver *solver) {
  if (!solver->shields)
    solver->shields = shield_search_new(
        solver->group, solver_long_order(solver, solver->order.parameters.memory_share));
}

/* It frees the search's memory for the kernel. */
static const Tree *tree_of_shields(const Solver *solver) {
  if (solver->any_win) any_win_forget(solver->any_win);
  const Tree *tree = shield_search_tree(solver->shields);
  shield_search_forget(solver->shields);
  return tree;
}

static void forget_shields(Solver *solver) {
  if (solver->shields) shield_search_forget(solver->shields);
}

static void take_shield_turn(Solver *solver) {
  Arena *arena = solver->game->arena;
  uint64_t end = arena_ticks(arena) + shield_visits(solver);
  while (solver->is_active[SHIELD] && arena_ticks(arena) < end) {
    start_shields(solver);
    solver->shield_result = shield_search_run(solver->shields, end - arena_ticks(arena));
    solver->is_active[SHIELD] = solver->shield_result == DRAW_OPEN;
    if (solver->is_active[SHIELD]) solver_take_stock(solver);
  }
  if (solver->is_active[SHIELD]) return;
  if (solver->shield_result != DRAW_HOLDS) {
    forget_shields(solver);
    return;
  }
  /* Its certificate may need more memory than this run has. */
  if (solver->checkpoint) checkpoint_close(solver->checkpoint, true);
  if (solver->order.is_deep) { /* which says nothing that it has not certified */
    arena_stop_clock(arena);
    certify_no_win(solver, tree_of_shields(solver), solver->last);
  }
  solver_rule_out(solver, solver->last);
}

static void pack_shields(Solver *solver, Packer *packer) {
  pack(packer, !solver->shields ? 0 : solver->shield_result == DRAW_FAILS ? 1 : 2);
  if (solver->shields && solver->shield_result != DRAW_FAILS)
    shield_search_pack(solver->shields, packer);
}

static void unpack_shields(Solver *solver, Unpacker *unpacker) {
  int state = unpack_below(unpacker, 3);
  if (!state) return;
  unpack_require(unpacker, shield_search_suits(solver->game));
  start_shields(solver);
  if (state == 2) shield_search_unpack(solver->shields, unpacker);
  else solver->shield_result = DRAW_FAILS, solver->is_active[SHIELD] = false;
}

static void describe_shields(const Solver *solver, Text *text) {
  Frontier frontier = solver->shields ? shield_search_frontier(solver->shields) : (Frontier){0};
  frontier_describe(&frontier, solver->game, " moves met", text);
}

const Technique SHIELD_TECHNIQUE = {"shield",      suits_shield,   take_shield_turn,
                                    pack_shields,  unpack_shields, describe_shields,
                                    forget_shields};

void solver_prove_bound(Solver *solver) {
  int moves = solver->at_least - 1;
  if (solver->shield_result == DRAW_HOLDS) {
    certify_no_win(solver, tree_of_shields(solver), moves);
    return;
  }
  Horizon horizon = horizon_new(solver->search->board, moves);
  uint64_t visits =
      (uint64_t)solver->order.parameters.visits_to_certify + arena_ticks(solver->game->arena);
  bool holds = solver->never_wins && finds_draw(solver, visits);
  Defender defender = defender_by_search(solver->draw);
  certify_no_win(solver, build_no_win(solver->search, &horizon, holds ? &defender : NULL), moves);
}
