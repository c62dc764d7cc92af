#include "search/driver.h"

#include "base/unicode.h"
#include "search/tree_builder.h"
#include "search/trim.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

const Technique *const TECHNIQUES[TECHNIQUE_COUNT] = {[PAVING] = &PAVING_TECHNIQUE,
                                                      [SHIELD] = &SHIELD_TECHNIQUE,
                                                      [BEST_FIRST] = &BEST_FIRST_TECHNIQUE,
                                                      [ARENA] = &ARENA_TECHNIQUE,
                                                      [NARROW] = &NARROW_TECHNIQUE,
                                                      [PROOF_NUMBER] = &PROOF_NUMBER_TECHNIQUE,
                                                      [DRAW] = &DRAW_TECHNIQUE,
                                                      [DEEPENING] = &DEEPENING_TECHNIQUE};

void solver_rule_out(Solver *solver, int moves) {
  assert(moves >= solver->at_least - 1 && moves <= solver->last);
  solver->at_least = moves + 1;
  solver->is_decided = moves == solver->last;
  solver->never_wins = moves == game_move_limit(solver->game);
}

LongSearchOrder solver_long_order(Solver *solver, double memory_share) {
  return (LongSearchOrder){solver->order.threads, memory_share, &solver->order.parameters,
                           &solver->counters, solver->scratch};
}

void solver_add_reason(Solver *solver, const char *reason, const char *detail) {
  char *message = solver->limit->message;
  size_t length = strlen(message);
  snprintf(message + length, sizeof solver->limit->message - length, "%s%s%s", length ? "; " : "",
           reason, detail);
}

const char *technique_name(TechniqueId technique) {
  return TECHNIQUES[technique]->name;
}

Solver *solver_new(Group *group, SearchOrder order, achieve_diagnostic *limit) {
  const Game *game = group->game;
  Arena *arena = game->arena;
  assert(order.threads > 0 && (order.is_deep || !game->is_plane));
  int most = game->is_plane ? MAX_CELLS : game_move_limit(game);
  if (order.moves && order.moves < most) most = order.moves < 0 ? 0 : order.moves;
  Solver *solver = NEW(arena, Solver, 1);
  *solver = (Solver){.at_least = 1,
                     .limit = limit,
                     .game = game,
                     .group = group,
                     .order = order,
                     .allowed = most,
                     .last = most,
                     .scratch = arena_new_helper(arena)};
  for (int id = 0; id < TECHNIQUE_COUNT; id++)
    solver->is_active[id] = TECHNIQUES[id]->suits(solver);
  if (solver->is_active[BEST_FIRST])
    solver->rounds = best_first_rounds_new(game, solver->last, solver_long_order(solver, 1));
  if (!solver->is_active[NARROW] && !solver->is_active[DEEPENING]) return solver;
  solver->search =
      search_new(card_store_new(board_new(arena, game)), group, transpositions_new(arena));
  solver->search->parameters = order.parameters;
  solver->pool = threads_new(solver->search, order.threads);
  return solver;
}

Counters solver_counters(const Solver *solver) {
  Counters counters = solver->counters;
  if (solver->pool) threads_add_counters(solver->pool, &counters);
  if (solver->arena_search) arena_search_add_counters(solver->arena_search, &counters);
  return counters;
}

/* Whether the attacker has no step, or starts and has no first move that is worth trying. */
static bool is_hopeless(Search *search, int moves) {
  if (!moves || search->board->is_defenders[0]) return !moves;
  Horizon horizon = horizon_new(search->board, moves);
  Cells required;
  steps_required_moves(search, &horizon, required);
  return !bits_any(required, search->board->words);
}

/* Of the techniques that have had a fair part of the time, and can tell. */
static void describe_progress(void *argument) {
  Solver *solver = argument;
  double total = arena_seconds(solver->game->arena);
  Text text = text_new(solver->scratch);
  for (int id = 0; id < TECHNIQUE_COUNT; id++) {
    if (!TECHNIQUES[id]->describe || solver->seconds[id] < total / 10) continue;
    Text part = text_new(solver->scratch);
    TECHNIQUES[id]->describe(solver, &part);
    if (part.length) text_format(&text, "%s%s", text.length ? "; " : "", part.data);
  }
  const char *end = text.data;
  while (*end && (size_t)(utf8_next(end) - text.data) + sizeof "..." <= sizeof solver->reached)
    end = utf8_next(end);
  if (text.length)
    snprintf(solver->reached, sizeof solver->reached, "%.*s%s", (int)(end - text.data), text.data,
             *end ? "..." : "");
}

static void note_progress(Solver *solver) {
  achieve_diagnostic ignored; /* with no memory left, the last words stand */
  arena_run(solver->scratch, describe_progress, solver, &ignored);
  arena_clear(solver->scratch);
}

static void charge_turn(Solver *solver) {
  const Arena *arena = solver->game->arena;
  solver->seconds[solver->current] += arena_seconds(arena) - solver->turn_start;
  solver->ticks[solver->current] += arena_ticks(arena) - solver->turn_ticks;
  solver->turn_start = arena_seconds(arena);
  solver->turn_ticks = arena_ticks(arena);
}

void solver_take_stock(Solver *solver) {
  enum { NOTES_PER_SECOND = 4 };
  charge_turn(solver);
  double now = solver->turn_start;
  if ((now - solver->noted_at) * NOTES_PER_SECOND > 1) {
    note_progress(solver);
    solver->noted_at = now;
  }
  Checkpoint *checkpoint = solver->checkpoint;
  if (checkpoint && checkpoint->is_open && !solver->is_decided &&
      now - checkpoint->saved_at >= solver->order.parameters.checkpoint_seconds)
    checkpoint_save(checkpoint);
}

static void take_turn(void *argument) {
  Solver *solver = argument;
  TECHNIQUES[solver->current]->take_turn(solver);
}

/* A technique that is out of memory may give it back, and leave the game to the others; but not if
 * it is a deep search's main hope, or the checkpoint would lose its work. Else a limit ends every
 * technique but the search for a paving, which shares nothing with the others. */
static void meet_limit(Solver *solver) {
  Arena *arena = solver->game->arena;
  int id = (int)solver->current;
  arena_clear(solver->scratch);
  charge_turn(solver);
  bool is_main = solver->order.is_deep && 2 * solver->seconds[id] > arena_seconds(arena);
  bool gives_way = TECHNIQUES[id]->forget && !is_main && !solver->checkpoint &&
                   arena_try_check(arena, solver->limit) == ACHIEVE_OK;
  for (int other = 0; other < TECHNIQUE_COUNT; other++)
    solver->is_active[other] &= other != id && (gives_way || other == PAVING);
  if (!gives_way) return;
  note_progress(solver);
  TECHNIQUES[id]->forget(solver);
}

static void take_turns(Solver *solver) {
  Arena *arena = solver->game->arena;
  solver->turn_start = arena_seconds(arena);
  solver->turn_ticks = arena_ticks(arena);
  for (int id = 0, idle = 0; !solver->is_decided && idle < TECHNIQUE_COUNT;
       id = (id + 1) % TECHNIQUE_COUNT) {
    idle = solver->is_active[id] ? 0 : idle + 1;
    if (idle) continue;
    if (solver->order.is_deep && solver->proof &&
        (arena_ticks(arena) > solver->last_tick || arena_is_half_spent(arena)))
      return;
    solver->current = (TechniqueId)id;
    if (!arena_attempt(arena, take_turn, solver, solver->limit)) meet_limit(solver);
    if (solver->search) search_rewind(solver->search); /* the turn may have been cut short */
    solver_take_stock(solver);
  }
}

static Proof *proof_found(const Solver *solver) {
  const Game *game = solver->game;
  if (solver->paving) return proof_by_pairing(&(Pairing){game, solver->paving});
  if (solver->rounds) return best_first_proof(solver->rounds);
  if (solver->found) return solver->found;
  return build_win(solver->search, &solver->horizon, NO_CELL);
}

static void certify_found(void *argument) {
  Solver *solver = argument;
  Proof *proof = proof_found(solver);
  proof_certify(proof);
  solver->proof = proof;
  solver->moves = proof->moves;
}

static void explain_open_plane(Solver *solver) {
  bool is_ruled_out = solver->finder && paving_is_ruled_out(solver->finder);
  solver_add_reason(
      solver, is_ruled_out ? "counting shows that no paving exists" : "no paving was found", "");
  const Game *game = solver->game;
  const char *need =
      game->rules == RULES_STRONG ? arena_search_obstacle(game) : patch_obstacle(game);
  if (need) solver_add_reason(solver, "the search for a win on the plane needs ", need);
}

static void rule_out_hopeless(void *argument) {
  Solver *solver = argument;
  if (is_hopeless(solver->search, solver->last)) solver_rule_out(solver, solver->last);
}

static void certify_win(Solver *solver) {
  Arena *arena = solver->game->arena;
  /* A deep search has its proof already, so no limit need lose it. */
  if (solver->order.is_deep) arena_stop_clock(arena);
  solver->is_decided = arena_attempt(arena, certify_found, solver, solver->limit);
}

static void trim_if_kept(Solver *solver) {
  const Proof *whole = solver->proof;
  if (!solver->moves || !solver->order.trims) return;
  if (solver->any_win) any_win_forget(solver->any_win);
  solver->proof = trim_win(whole, whole->game == solver->game ? solver->group : NULL,
                           &solver->order.parameters, solver->order.threads);
  solver->moves = solver->proof->moves;
  solver->counters.cards_trimmed += (uint64_t)(whole->cards.count - solver->proof->cards.count);
}

static void put_aside(Solver *solver) {
  if (solver->rounds) best_first_collect_counters(solver->rounds);
  if (solver->any_win) any_win_collect_counters(solver->any_win);
  if (solver->shields) shield_search_collect_counters(solver->shields);
  /* A shield is saved already, and its search is gone. A best-first win may yet be shortened. */
  bool is_open = !solver->is_decided || (solver->rounds && !solver->never_wins);
  if (solver->checkpoint)
    checkpoint_close(solver->checkpoint, is_open && solver->shield_result != DRAW_HOLDS);
  if (!solver->is_decided) {
    note_progress(solver);
    return;
  }
  *solver->reached = '\0';
  *solver->limit = (achieve_diagnostic){0};
}

static void run_techniques(Solver *solver) {
  Arena *arena = solver->game->arena;
  if (solver->order.checkpoint) {
    solver->checkpoint = solver_checkpoint_new(solver);
    checkpoint_open(solver->checkpoint);
  }
  if (!solver->order.is_deep && !solver->is_decided &&
      !arena_attempt(arena, rule_out_hopeless, solver, solver->limit))
    return;
  take_turns(solver);
  put_aside(solver);
  if (solver->order.is_deep && solver->proof) {
    solver->is_decided = true;
    *solver->limit = (achieve_diagnostic){0};
    *solver->reached = '\0';
    return;
  }
  if (!solver->is_decided && paving_suits(solver->game)) explain_open_plane(solver);
  if (!solver->is_decided && !*solver->limit->message)
    solver_add_reason(solver, "the best few moves do not win; solve it without --deep", "");
  if (solver->is_decided && solver->at_least <= solver->last) certify_win(solver);
  if (!solver->is_decided && solver->proof)
    solver_add_reason(solver, "this win may not be a shortest one", "");
}

void solver_run(Solver *solver) {
  run_techniques(solver);
  trim_if_kept(solver);
}

static void prove_bound(void *solver) {
  solver_prove_bound(solver);
}

void solver_certify_bound(Solver *solver) {
  assert(solver->is_decided && !solver->order.is_deep);
  arena_attempt(solver->game->arena, prove_bound, solver, solver->limit);
}
