/* achieve_solve_game: runs the search's driver, and reports what it has found. */
#include "api/solve.h"

#include "api/report.h"
#include "game/turns.h"
#include "search/all_moves.h"
#include "strategy/paving_file.h"

static void add_text(Text *out, const achieve_result *result) {
  if (result->settings.list && !result->details) return; /* a merge, with no job left to list */
  add_solution(out, result_name(result), &result->report, result->settings.quiet);
  if (result->settings.statistics && result->details) add_statistics(out, result->details);
}

static void add_json(Text *out, const achieve_result *result) {
  json_solution(out, result->name, &result->report);
  if (result->settings.statistics && result->details) json_statistics(out, result->details);
}

void result_set_solution(achieve_result *result, GameFile file, const Proof *proof) {
  static const Wording WORDING = {add_text, add_json, WARNS_UNLESS_JSON};
  achieve_report *report = &result->report;
  result->has_report = report->is_solved = true;
  result->wording = &WORDING;
  result->subject.game = proof ? proof->game : file.game;
  result->subject.title = file.title;
  if (!proof) return;
  result->subject.kind = SUBJECT_CERTIFICATE;
  result->subject.proof = proof;
  result->subject.text = proof->certificate;
  result->subject.length = proof->length;
  report_proof(report, proof);
  report_move(report, proof->game, proof_first_move(proof));
  result->status = report->verdict = proof->moves ? ACHIEVE_OK : ACHIEVE_REFUTED;
}

static void check_request(const achieve_settings *settings, const Game *game, bool is_deep) {
  Arena *arena = game->arena;
  if (is_deep && (settings->fewest || (settings->strategy && !paving_suits(game))))
    BAD_INPUT(arena, NOWHERE,
              "the deep search gives no fewest moves, and a strategy file only on the plane with "
              "no handicap; "
              "solve a finite board without --deep");
  if (is_deep && settings->all_moves)
    BAD_INPUT(arena, NOWHERE,
              "--all-moves needs the exact search; solve a finite board without --deep");
  if (settings->outcome && settings->moves)
    BAD_INPUT(arena, NOWHERE,
              "--outcome speaks of the whole game; leave out --moves, or give the game a `limit`");
  if (is_deep) return;
  if (settings->strategy && !game_alternates(game))
    BAD_INPUT(arena, NOWHERE,
              "a strategy file needs the players to alternate, the attacker first and on any "
              "cell; ask for a certificate instead");
  /* Such a game is more likely a slip than meant. */
  if (!game_move_limit(game)) arena_warn(arena, NOWHERE, "the attacker has no step in this game");
  else if (!game->attack.count)
    arena_warn(arena, NOWHERE, "the attacker has no winning set in this game");
}

static void write_strategy(void *argument) {
  achieve_result *result = argument;
  const Solver *solver = result->details;
  if (solver->never_wins) write_defence(&result->report, solver->group);
  else
    write_readable(&result->report, solver->game, proof_first_move(solver->proof),
                   result->settings.parameters.writing_effort);
}

/* A limit on memory may end the search, so there is room for its answer beforehand. */
static void report_all_moves(achieve_result *result, Solver *solver) {
  const Game *game = solver->game;
  achieve_moves *moves = NEW(game->arena, achieve_moves, 1);
  achieve_cell *winning = NEW(game->arena, achieve_cell, 2 * game->cells),
               *undecided = winning + game->cells;
  FirstMoves found = {NEW(game->arena, int, game->cells)};
  find_first_moves(solver, &found);
  *moves = (achieve_moves){winning, found.lengths, 0, undecided, 0};
  for (int cell = 0; cell < game->cells; cell++) {
    if (bits_has(found.open, cell)) undecided[moves->undecided_count++] = report_cell(game, cell);
    if (!found.lengths[cell]) continue;
    found.lengths[moves->winning_count] = found.lengths[cell];
    winning[moves->winning_count++] = report_cell(game, cell);
  }
  result->report.all_moves = moves;
  if (moves->undecided_count) result->status = ACHIEVE_UNKNOWN;
}

static void conclude_exact(achieve_result *result, Solver *solver, GameFile file) {
  const achieve_settings *settings = &result->settings;
  achieve_report *report = &result->report;
  bool has_bound = !solver->moves || (settings->fewest && solver->is_decided);
  if (solver->is_decided && has_bound && (settings->certify_bound || settings->outcome))
    solver_certify_bound(solver);
  result_set_solution(result, file, solver->proof);
  report->at_least = has_bound ? solver->at_least : 0;
  report->never_wins = solver->never_wins;
  if (solver->moves && !solver->is_decided) { /* a limit has come before the shortest win */
    if (settings->fewest || settings->all_moves) result->status = ACHIEVE_UNKNOWN;
    return;
  }
  if ((solver->moves || solver->never_wins) && settings->strategy)
    arena_attempt(result->arena, write_strategy, result, &result->fault);
  if (settings->all_moves && *file.game->turns == 'A') report_all_moves(result, solver);
}

static void conclude_deep(achieve_result *result, const Solver *solver, GameFile file) {
  achieve_report *report = &result->report;
  if (solver->moves && file.game->is_plane)
    report_any_game(report, file.title, solver->proof->game);
  report->at_least = !solver->moves;
  result_set_solution(result, file, solver->proof);
  if (!solver->proof) return;
  if (solver->paving) report_pairs(report, solver->proof);
  if (result->settings.strategy && solver->paving)
    report->filled = paving_to_yaml(file, solver->paving);
  else if (result->settings.strategy && file.game->rules == RULES_STRONG)
    arena_attempt(result->arena, write_strategy, result, &result->fault);
  else if (result->settings.strategy)
    report->limit = "a weak win on the plane is written by --situations";
}

static void report_checkpoint(achieve_result *result, const Checkpoint *checkpoint) {
  achieve_diagnostic limit = result->fault;
  if (checkpoint->status == ACHIEVE_OK)
    describe(&result->fault, "%s; the work is saved, so the same command goes on from here",
             limit.message);
  else
    describe(&result->fault, "%s; the latest work is not saved: %s", limit.message,
             checkpoint->fault.message);
  if (checkpoint->status != ACHIEVE_OK) result->status = ACHIEVE_CANNOT_WRITE;
}

static void solve(achieve_result *result) {
  const achieve_settings *settings = &result->settings;
  achieve_report *report = &result->report;
  GameFile file = result_own_game(result);
  SearchOrder order = {settings->moves,
                       settings->threads ? settings->threads : 1,
                       file.game->is_plane || settings->deep,
                       settings->parameters,
                       settings->certify_bound,
                       settings->checkpoint};
  if (settings->strategy) order.parameters.arena_share = 0; /* its wins are too long to write out */
  if (settings->situations) check_sequence_request(settings, file.game);
  check_request(settings, file.game, order.is_deep);
  Group *group = group_new(file.game);
  Solver *solver = result->details = solver_new(group, order, &result->fault);
  report_game(report, file.title, group);
  report->searched = true;
  result->at_least = order.is_deep ? NULL : &solver->at_least;
  result->at_most = &solver->moves;
  result->reached = solver->reached;
  solver_run(solver);
  /* A deep search stops the clock, so as not to lose its win. Any further work is limited again. */
  achieve_options limits = settings_limits(settings);
  arena_restart(result->arena, &limits, arena_seconds(result->arena));
  arena_watch(result->arena, result_may_go_on, result);
  result->status = report->verdict =
      solver->is_decided ? ACHIEVE_REFUTED : ACHIEVE_UNKNOWN; /* until a proof says more */
  if (order.is_deep) conclude_deep(result, solver, file);
  else conclude_exact(result, solver, file);
  if (settings->outcome) report_outcome(result);
  if (settings->situations && solver->moves) write_sequence(result, file, solver->proof);
  if (*result->fault.message) report->limit = result->fault.message;
  if (*solver->reached) report->reached = solver->reached;
  if (solver->checkpoint && !solver->is_decided) report_checkpoint(result, solver->checkpoint);
  result_set_file(result, report->filled);
}

achieve_result *achieve_solve_game(achieve_game *game, const achieve_settings *settings) {
  return result_of_game(solve, game, settings, NULL);
}
