/* Cells by their labels, and the winning moves that `solve` names. */
#include "support/example.h"
#include "support/game_file.h"

#include <string.h>

#define GAME(keys) "format: 1\ngame: {" keys "}\n"
#define THREE "board: {square: 4}, goal: I3"

static Run solve(const char *file, const char *options) {
  return run("achieve solve --no-db %s %s", options, write_scratch("game.yaml", file));
}

static void labels_name_the_cells_that_play_shows(void **state) {
  (void)state;
  assert_contains(statement_of(GAME("board: {square: [30, 15]}, goal: I5, attacker: [h13, AB2], "
                                    "defender: [i1], first: [a1]")),
                  "attacker 27,1 7,12\ndefender 8,0\nfirst 0,0\n");
  assert_contains(statement_of(GAME("board: {hexagon: 3}, goal: Y, attacker: [c3, a1]")),
                  "attacker -2,0 0,0\n");
  assert_contains(statement_of(GAME("board: {triangle: 3}, goal: triamond, attacker: [c1]")),
                  "attacker 0,0\n");
  assert_contains(solve(GAME(THREE ", attacker: [e1]"), "").err,
                  "2:49: error: no cell of the board (square 4x4) has the label 'e1'");
  assert_contains(solve(GAME("board: {plane: square}, goal: {cells: [a1]}"), "").err,
                  "names a cell of a finite board");
}

static void strategies_and_commands_take_labels(void **state) {
  (void)state;
  const char *file =
      GAME(THREE) "claim: {samples: [[b2, c2, b3]]}\nstrategy:\n  play: b2\n  replies:\n"
                  "    - {at: [a2, c2, d2], play: b3}\n    - {at: otherwise, finish: 2}\n";
  assert_wins(file, 3);
  assert_json(run("achieve query next --json %s b2 C2", write_scratch("three.yaml", file)).out,
              "`move`:[1, 2]");
  assert_wins(GAME(THREE) "strategy: {figure: (a1), origin: [1, 1], play: a1, replies: [{at: "
                          "otherwise, finish: 2}]}\n",
              3);
  assert_status(
      run("achieve verify --no-db %s",
          write_scratch("pairs.yaml",
                        GAME("board: {square: 2}, goal: O4") "paving: {pairs: [[a1, b2]]}\n")),
      0);
}

static void solve_names_the_move(void **state) {
  (void)state;
  const char *threat = GAME(THREE ", attacker: [a1, b1], defender: [b2, c2]");
  assert_contains(solve(threat, "").out, "winning move: [2, 0] (c1)\n");
  assert_json(solve(threat, "--json").out, "`move`:[2, 0]");
  assert_json(solve(threat, "--json --deep").out, "`move`:[2, 0]");
  assert_json(solve(GAME("rules: weak, " THREE ", attacker: [a1, b1]"), "--json --deep").out,
              "`move`:[2, 0]");
  assert_json(solve(GAME("cells: [a, b, c], sets: [[b, a], [b, c]]"), "--json").out, "`move`:`b`");
  assert_json(solve(GAME("board: {square: 2}, goal: O4"), "--json").out, "`move`:null");
  const char *second = GAME("rules: weak, board: {square: 5}, goal: domino, starts: defender");
  assert_json(solve(second, "--json --all-moves").out, "`move`:null");
  assert_contains(solve(second, "").out, "the defender starts");
}

static void all_moves_lists_those_that_win(void **state) {
  (void)state;
  const char *game =
      GAME("board: {square: 3}, goal: [I3, {cells: [a1, b2, c3]}], attacker: [b2], defender: [b1]");
  Run result = solve(game, "--all-moves --json");
  assert_json(result.out, "`winning_moves`:[[0, 0],[2, 0],[0, 1],[2, 1],[0, 2],[2, 2]]");
  assert_status(run("/usr/bin/python3 tests/check_schemas.py result %s",
                    write_scratch("all.json", result.out)),
                0);
  assert_json(result.out, "`winning_lengths`:[3,3,3,3,3,3]");
  assert_contains(solve(game, "--all-moves").out, "6 first moves win");
  assert_json(solve(game, "--all-moves --json --moves 2").out, "`winning_moves`:[]");
}

static void a_limit_leaves_moves_undecided(void **state) {
  (void)state;
  Run result = solve(GAME("board: {square: 15}, goal: I5, attacker: [h8, i8, j8, k8]"),
                     "--all-moves --json --moves 1");
  assert_json(result.out, "`winning_moves`:[[6, 7],[11, 7]]");
  result = solve(GAME("rules: weak, board: {square: 15}, goal: I5, attacker: [h8, i8, j8]"),
                 "--all-moves --json --time-limit 0.5");
  assert_status(result, 3);
  assert_json(result.out, "`verdict`:`win`");
  assert_json(result.out, "`undecided_moves`:[[0, 0],");
}

static void a_strategy_that_is_not_written_is_explained(void **state) {
  (void)state;
  Run result =
      solve(GAME("board: {square: 4}, goal: I3"), "--moves 2 --strategy $SCRATCH/none.yaml");
  assert_status(result, 1);
  assert_contains(result.err, "none.yaml was not written: a strategy file holds a win");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(labels_name_the_cells_that_play_shows),
      cmocka_unit_test(strategies_and_commands_take_labels),
      cmocka_unit_test(solve_names_the_move),
      cmocka_unit_test(all_moves_lists_those_that_win),
      cmocka_unit_test(a_limit_leaves_moves_undecided),
      cmocka_unit_test(a_strategy_that_is_not_written_is_explained),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
