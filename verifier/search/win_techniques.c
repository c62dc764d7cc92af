/* The turns of the techniques that look for a win. */
#include "search/solver.h"

/* From now on the techniques look only for a shorter win: the exact search to its end, and a deep
 * one for a share of what this took. */
void solver_keep_win(Solver *solver, Proof *proof) {
  const Parameters *parameters = &solver->order.parameters;
  if (!solver->proof)
    solver->last_tick =
        (uint64_t)((double)arena_ticks(solver->game->arena) * parameters->shortening_factor) +
        (uint64_t)parameters->shortening_ticks;
  solver->proof = proof;
  solver->moves = proof->moves;
  solver->last = proof->moves - 1;
  solver->is_decided = solver->at_least > solver->last;
  solver->is_active[DRAW] = solver->is_active[SHIELD] = solver->is_active[PAVING] = false;
  solver->is_active[ARENA] = false;
  solver->is_active[PROOF_NUMBER] &= solver->order.is_deep;
  if (solver->any_win) any_win_tighten(solver->any_win, solver->last);
  if (solver->any_win && !solver->order.is_deep) any_win_forget(solver->any_win);
}

/* A long turn is cut into slices, each as long as all before it, while another technique or the
 * checkpoint waits. The table keeps what a slice has found. False if this one did not finish the
 * work. */
static bool work_for_a_slice(Solver *solver, TechniqueId id, void (*work)(void *)) {
  if (!solver->is_active[PROOF_NUMBER] && !solver->is_active[SHIELD] && !solver->order.is_deep &&
      !solver->checkpoint) {
    work(solver);
    return true;
  }
  uint64_t ticks = solver->ticks[id] + (uint64_t)solver->order.parameters.first_slice;
  return arena_run_within(solver->game->arena, ticks, work, solver);
}

/* The proof-number search. */

static bool suits_arena(const Solver *solver) {
  return solver->game->is_plane && solver->game->rules == RULES_STRONG &&
         !arena_search_obstacle(solver->game);
}

static bool suits_proof_number(const Solver *solver) {
  const Game *game = solver->game;
  if (game->is_plane) return suits_arena(solver);
  return any_win_suits(game) && solver->last > 0 &&
         (!solver->order.is_deep || patch_obstacle(game) || *game->turns == 'D');
}

/* Beside the exact search it waits until that has proved slow, and leaves it most of the memory. */
static uint64_t proof_number_ticks(const Solver *solver) {
  const Parameters *parameters = &solver->order.parameters;
  uint64_t own = solver->ticks[PROOF_NUMBER], exact = solver->ticks[DEEPENING];
  bool waits =
      solver->is_active[NARROW] && solver->ticks[NARROW] < (uint64_t)parameters->narrow_head_start;
  if (solver->is_active[ARENA]) {
    double due =
        ((double)solver->ticks[ARENA] - parameters->arena_head_start) * parameters->arena_share;
    return due > (double)own ? (uint64_t)due - own : 0;
  }
  if (solver->order.is_deep) return waits ? 0 : own / 2 + (uint64_t)parameters->first_slice;
  if (exact < (uint64_t)parameters->exact_head_start) return 0;
  uint64_t share = (uint64_t)((double)exact * parameters->proof_number_share);
  return share > own ? share - own : 0;
}

static void start_proof_numbers(Solver *solver) {
  const Parameters *parameters = &solver->order.parameters;
  double share = solver->order.is_deep ? parameters->memory_share : parameters->side_memory_share;
  Group *group = solver->game->is_plane ? group_new(arena_for_long_win(solver->game, parameters))
                                        : solver->group;
  solver->any_win = any_win_new(group, solver->last, solver_long_order(solver, share));
}

/* The copy has an arena of its own: that has no clock, so no limit on time loses the win, and it
 * is cleared once there is a shorter one. */
static void keep_copy_of_win(Solver *solver, const Proof *found) {
  enum { TICKS_PER_CARD = 16 };
  Arena *arena = solver->game->arena;
  Game *game = arena_copy(arena, found->game, sizeof *game);
  game->arena = arena_new_helper(arena);
  Proof *proof = proof_import(game, solver->scratch, found);
  arena_clear(solver->scratch);
  /* Then no shorter win is looked for, and the kernel may need the room. */
  if (arena_is_half_spent(arena) && !solver->checkpoint) any_win_forget(solver->any_win);
  proof_certify(proof);
  proof->game = found->game;
  solver_keep_win(solver, proof);
  if (solver->win_arena) arena_clear(solver->win_arena);
  solver->win_arena = game->arena;
  /* The other threads have waited meanwhile. */
  arena_add_ticks(arena,
                  (uint64_t)proof->cards.count * TICKS_PER_CARD * (uint64_t)solver->order.threads);
}

/* The narrow search would not get far where this has run out of memory. */
static void forget_proof_numbers(Solver *solver) {
  solver->is_active[NARROW] = false;
  if (solver->any_win) any_win_forget(solver->any_win);
}

static void take_proof_number_turn(Solver *solver) {
  Arena *arena = solver->game->arena;
  uint64_t end = arena_ticks(arena) + proof_number_ticks(solver);
  while (solver->is_active[PROOF_NUMBER] && arena_ticks(arena) < end) {
    if (!solver->any_win) start_proof_numbers(solver);
    Proof *proof = any_win_run(solver->any_win, end - arena_ticks(arena));
    if (proof) {
      keep_copy_of_win(solver, proof);
      return;
    }
    solver->is_active[PROOF_NUMBER] = !any_win_is_exhausted(solver->any_win);
    solver_take_stock(solver);
  }
  if (!solver->is_active[PROOF_NUMBER] && !solver->order.is_deep) forget_proof_numbers(solver);
}

static void pack_proof_numbers(Solver *solver, Packer *packer) {
  pack(packer, solver->any_win != NULL);
  if (solver->any_win) any_win_pack(solver->any_win, packer);
}

static void unpack_proof_numbers(Solver *solver, Unpacker *unpacker) {
  if (!unpack(unpacker)) return;
  unpack_require(unpacker, suits_arena(solver) || any_win_suits(solver->game));
  start_proof_numbers(solver);
  any_win_unpack(solver->any_win, unpacker);
}

static void describe_proof_numbers(const Solver *solver, Text *text) {
  if (!solver->any_win) return;
  Frontier frontier = any_win_frontier(solver->any_win);
  frontier_describe(&frontier, any_win_game(solver->any_win), " replies beaten", text);
}

const Technique PROOF_NUMBER_TECHNIQUE = {
    "proof_number",       suits_proof_number,     take_proof_number_turn, pack_proof_numbers,
    unpack_proof_numbers, describe_proof_numbers, forget_proof_numbers};

/* The narrow search: deepening among the best few moves. It finds short wins. */

static bool suits_narrow(const Solver *solver) {
  return solver->order.is_deep && !solver->game->is_plane && suits_proof_number(solver) &&
         *solver->game->turns == 'A';
}

typedef struct {
  int moves, width;
} NarrowRound;

static const Card *search_round(Search *search, const void *context) {
  const NarrowRound *round = context;
  return search_narrowly(search, round->moves, round->width);
}

static const Card *win_in_round(const Solver *solver, NarrowRound round) {
  return round.moves > 0 && round.moves <= solver->last
             ? threads_find_win(solver->pool, search_round, &round)
             : NULL;
}

static void search_next_limit(void *argument) {
  Solver *solver = argument;
  int limit = solver->narrow_limit + 1, wider = limit - solver->order.parameters.wider_lag;
  const Card *win = win_in_round(solver, (NarrowRound){limit, NARROW_WIDTH});
  if (!win) win = win_in_round(solver, (NarrowRound){wider, WIDE_WIDTH});
  solver->found = win ? proof_by_cards(solver->game, (Line){0}, win, win->height) : NULL;
  solver->is_active[NARROW] = wider < solver->last;
  solver->narrow_limit = limit;
  solver->counters.narrow_rounds++;
}

static void take_narrow_turn(Solver *solver) {
  const Parameters *parameters = &solver->order.parameters;
  double share = parameters->narrow_head_start +
                 parameters->narrow_share * (double)solver->ticks[PROOF_NUMBER];
  if (solver->is_active[PROOF_NUMBER] && (double)solver->ticks[NARROW] > share) return;
  if (!work_for_a_slice(solver, NARROW, search_next_limit) || !solver->found) return;
  proof_certify(solver->found);
  solver_keep_win(solver, solver->found);
  solver->is_decided = true;
}

static void pack_narrow(Solver *solver, Packer *packer) {
  pack(packer, (uint64_t)solver->narrow_limit);
}

static void unpack_narrow(Solver *solver, Unpacker *unpacker) {
  solver->narrow_limit = unpack_below(unpacker, 2 * MAX_CELLS);
}

const Technique NARROW_TECHNIQUE = {"narrow", suits_narrow, take_narrow_turn, pack_narrow,
                                    unpack_narrow};

/* The search in an arena, for a strong win on the plane. */

static ArenaSearch *arena_search_of(Solver *solver) {
  if (!solver->arena_search)
    solver->arena_search =
        arena_search_new(solver->game, solver->last, solver_long_order(solver, 1));
  return solver->arena_search;
}

static void search_arena(void *argument) {
  Solver *solver = argument;
  solver->found = arena_search_round(arena_search_of(solver));
}

static void take_arena_turn(Solver *solver) {
  uint64_t least = (uint64_t)solver->order.parameters.arena_head_start;
  uint64_t ticks = solver->ticks[ARENA] > least ? solver->ticks[ARENA] : least;
  solver->is_decided =
      arena_run_within(solver->game->arena, ticks + 1, search_arena, solver) && solver->found;
}

static void pack_arena(Solver *solver, Packer *packer) {
  pack(packer, solver->arena_search != NULL);
  if (solver->arena_search) arena_search_pack(solver->arena_search, packer);
}

static void unpack_arena(Solver *solver, Unpacker *unpacker) {
  if (!unpack(unpacker)) return;
  unpack_require(unpacker, suits_arena(solver));
  arena_search_unpack(arena_search_of(solver), unpacker);
}

static void describe_arena(const Solver *solver, Text *text) {
  if (solver->arena_search) arena_search_describe(solver->arena_search, text);
}

const Technique ARENA_TECHNIQUE = {"arena",    suits_arena,  take_arena_turn,
                                   pack_arena, unpack_arena, describe_arena};

/* The best-first search. */

static bool suits_best_first(const Solver *solver) {
  return solver->order.is_deep && !suits_proof_number(solver) &&
         !(paving_suits(solver->game) && patch_obstacle(solver->game));
}

static void give_up_best_first(Solver *solver) {
  solver->is_active[BEST_FIRST] = false;
  solver_add_reason(solver,
                    "the best few moves do not win; only a finite board, solved without --deep, "
                    "can show that none does",
                    "");
}

static void take_best_first_turn(Solver *solver) {
  solver->is_decided = best_first_next_round(solver->rounds);
  if (solver->is_decided) best_first_shorten(solver->rounds);
  else if (best_first_is_exhausted(solver->rounds)) give_up_best_first(solver);
}

static void pack_best_first(Solver *solver, Packer *packer) {
  if (solver->rounds) best_first_pack(solver->rounds, packer);
}

static void unpack_best_first(Solver *solver, Unpacker *unpacker) {
  if (solver->rounds) best_first_unpack(solver->rounds, unpacker);
}

static void describe_best_first(const Solver *solver, Text *text) {
  best_first_describe(solver->rounds, text);
}

const Technique BEST_FIRST_TECHNIQUE = {"best_first",    suits_best_first,  take_best_first_turn,
                                        pack_best_first, unpack_best_first, describe_best_first};

/* Deepening: the exact search, one move limit a turn. */

static bool suits_deepening(const Solver *solver) {
  return !solver->order.is_deep;
}

static bool wins_within(Solver *solver, int moves) {
  solver->horizon = horizon_new(solver->search->board, moves);
  bool wins = threads_attacker_wins(solver->pool, &solver->horizon);
  solver->counters.deepening_rounds++;
  return wins;
}

/* In a short game, a search to the end costs little more than one of the next move limit. */
static void search_next_move_limit(void *argument) {
  Solver *solver = argument;
  const Parameters *parameters = &solver->order.parameters;
  if (solver->at_least == parameters->early_limit + 1 &&
      solver->game->steps <= parameters->few_steps && !wins_within(solver, solver->last))
    solver_rule_out(solver, solver->last);
  else if (wins_within(solver, solver->at_least)) solver->is_decided = true;
  else solver_rule_out(solver, solver->at_least);
}

static void take_deepening_turn(Solver *solver) {
  work_for_a_slice(solver, DEEPENING, search_next_move_limit);
}

const Technique DEEPENING_TECHNIQUE = {"deepening", suits_deepening, take_deepening_turn};
