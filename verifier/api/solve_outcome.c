/* Who wins. Where the attacker cannot, the same question is asked with the players exchanged, and
 * one certificate holds both answers. */
#include "api/solve.h"

#include "api/report.h"

static Game *exchange_players(const Game *game) {
  Game *other = arena_copy(game->arena, game, sizeof *game);
  other->attack = game->defence;
  other->defence = game->attack;
  bits_copy(other->attacker, game->defender, game->words);
  bits_copy(other->defender, game->attacker, game->words);
  char *turns = arena_string(game->arena, game->turns, (size_t)game->steps);
  for (char *step = turns; *step; step++) *step = *step == 'A' ? 'D' : 'A';
  other->turns = turns;
  return other;
}

/* Strategy stealing: the attacker passes, and then follows the defender's own proof. The kernel
 * says whether that serves. */
static bool steals_defence(Proof *proof, const Game *exchanged) {
  const Game *game = proof->game;
  if (game->has_own_defence || !game_alternates(game) || game_empty_count(game) < game->cells)
    return false;
  proof->exchanged = proof_of_no_win(exchanged, tree_after_pass(proof->no_win));
  return proof_submit(proof).verdict == KERNEL_VERIFIED;
}

static const Proof *solve_exchanged(const Game *exchanged, SearchOrder order) {
  order.is_deep = false;
  order.checkpoint = NULL;
  achieve_diagnostic *limit = NEW(exchanged->arena, achieve_diagnostic, 1);
  Solver *solver = solver_new(group_new(exchanged), order, limit);
  solver_run(solver);
  if (solver->is_decided && !solver->moves) solver_certify_bound(solver);
  if (!solver->proof)
    arena_fail(exchanged->arena, ACHIEVE_UNKNOWN, NOWHERE,
               "whether the defender can force a win is unknown: %s", limit->message);
  return solver->proof;
}

static void add_defenders_claim(void *argument) {
  achieve_result *result = argument;
  const Solver *solver = result->details;
  Proof *proof = arena_copy(result->arena, solver->proof, sizeof *proof);
  const Game *exchanged = exchange_players(proof->game);
  if (proof->paving || !steals_defence(proof, exchanged)) {
    proof->exchanged = proof->paving ? solver->proof : solve_exchanged(exchanged, solver->order);
    proof_certify(proof);
  }
  result_set_solution(result, (GameFile){(Game *)proof->game, result->subject.title}, proof);
}

void report_outcome(achieve_result *result) {
  achieve_report *report = &result->report;
  const Proof *proof = result->subject.proof;
  result->at_least = result->at_most = NULL;
  if (proof && proof->never_wins && proof->game->rules == RULES_STRONG) {
    arena_attempt(result->arena, add_defenders_claim, result, &result->fault);
    proof = result->subject.proof;
  }
  KernelResult checked = proof ? proof->checked : (KernelResult){0};
  bool blocks = checked.never_wins && proof->game->rules == RULES_WEAK;
  report->defender_moves = checked.defender_moves;
  report->outcome = checked.moves                      ? ACHIEVE_ATTACKER_WINS
                    : checked.defender_moves || blocks ? ACHIEVE_DEFENDER_WINS
                    : checked.defender_never_wins      ? ACHIEVE_DRAW
                                                       : ACHIEVE_OUTCOME_UNKNOWN;
  if (report->outcome == ACHIEVE_OUTCOME_UNKNOWN && result->status != ACHIEVE_CANNOT_WRITE)
    result->status = ACHIEVE_UNKNOWN;
}
