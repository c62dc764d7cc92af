/* Defences, tilings and `solve --outcome`, through the commands. */
#include "support/example.h"
#include "support/small_games.h"

#include <string.h>

#define CLASSICS "certificates/classics/"
#define VALIDATE "/usr/bin/python3 tests/check_schemas.py "
#define TIC_TAC_TOE GAME("board: {square: 3}, goal: {row: 3}")
#define STRIP GAME("rules: weak, board: {square: [7, 1]}, goal: I3")
#define FATTY GAME("board: {plane: square}, goal: O4")
#define DEFENCE(keys) "defence: {" keys "}\n"
#define TILES(tiles) "tiling: {periods: [[2, 0], [1, 1]], tiles: [" tiles "]}\n"
#define BRICK "sets: [[[0, 0], [1, 0]]]"

static Run command(const char *name, const char *text, const char *options) {
  write_scratch("file.yaml", text);
  return run("cd $SCRATCH && achieve %s file.yaml %s", name, options);
}

static Run verified(const char *text) {
  return command("verify", text, "--no-db --exhaustive");
}

/* The nth whole file in the manual, counted from 1. */
static const char *manual_example(int number) {
  const char *at = read_whole("docs/defences.md");
  while (number--) at = strstr(at, "```yaml\nformat") + strlen("```yaml\n");
  return format_text("%.*s", (int)(strstr(at, "```") - at), at);
}

static void the_classics_hold_and_the_second_checker_agrees(void **state) {
  (void)state;
  const char *const files[][2] = {{"tic-tac-toe", "every reply is written out"},
                                  {"four-by-four", "every reply is written out"},
                                  {"five-by-five", "a pairing of 12 pairs"},
                                  {"nine-in-a-row", "a paving of 32 pairs"},
                                  {"eight-in-a-row", "a tiling of 2 tiles in a period of 24 cells"},
                                  {"triangle-on-k5", "wins within 4 moves"}};
  for (size_t i = 0; i < COUNT_OF(files); i++) {
    Run result =
        run("achieve verify --no-db " CLASSICS "%s.yaml --certificate $SCRATCH/c", files[i][0]);
    assert_says(result, 0, files[i][1]);
    assert_string_equal(result.err, "");
    assert_status(run("python3 tools/check_certificate.py $SCRATCH/c && achieve show $SCRATCH/c"),
                  0);
  }
}

static void the_manuals_examples_do_as_it_says(void **state) {
  (void)state;
  assert_says(verified(manual_example(1)), 0, "verified: the attacker cannot force a win");
  Run result = verified(replace_once(manual_example(1), "play: [0, 0]", "play: [1, 0]"));
  assert_says(result, 1, "`finish` fails: after O1 [1, 0] the attacker wins by force");
  assert_contains(result.out, "X4");
  assert_says(verified(manual_example(2)), 0, "cannot force a win under strong rules on the plane");
  assert_says(verified(replace_once(manual_example(2), "row: 8", "row: 7")), 1,
              "this copy of the goal holds no set of a tile");
}

static void a_wrong_defence_is_refuted_though_the_game_is_drawn(void **state) {
  (void)state;
  const char *const faults[][2] = {
      {TIC_TAC_TOE DEFENCE("cases: [{at: b2, finish: true}]"),
       "no case answers the move [0, 0], nor (up to symmetry) [1, 0]"},
      {TIC_TAC_TOE DEFENCE("cases: [{at: otherwise, play: b2, finish: true}]"),
       "the reply [1, 1] is on an occupied cell"},
      {STRIP DEFENCE("pairs: [[b1, c1], [d1, e1]]"),
       "the set [4, 0], [5, 0], [6, 0] holds no pair of empty cells, and the attacker has "
       "completed"},
      {GAME("rules: weak, board: {square: [5, 1]}, goal: I3, attacker: [a1]")
           DEFENCE("cases: [{at: b1, play: e1}, {at: otherwise, finish: true}]"),
       "the attacker has completed [0, 0], [1, 0], [2, 0]"},
      {STRIP DEFENCE(
           "cases: [{name: end, at: f1, play: e1, finish: true}, {at: otherwise, finish: true},"
           " {at: g1, as: end, sending: [[a1, d1], [b1, e1]]}]"),
       "the reply is off the board here"}};
  for (size_t i = 0; i < COUNT_OF(faults); i++)
    assert_says(verified(faults[i][0]), 1, faults[i][1]);
}

/* The fork on a would win, but the defender completes a set first. */
static void pairs_do_not_count_on_the_defenders_threats(void **state) {
  (void)state;
  const char *game = GAME("cells: [a, b, c], sets: [[a, b], [a, c]], defender_sets: [[b], [c]]");
  assert_says(verified(format_text("%s%s", game, DEFENCE("cases: []"))), 0, "verified");
  assert_says(verified(format_text("%s%s", game, DEFENCE("pairs: [[a, b]]"))), 1,
              "to count on the defender's threats, write out cases");
}

static void a_case_whose_moves_need_no_answer_is_never_reached(void **state) {
  (void)state;
  Run result = verified(GAME("cells: [a, b, c], sets: [[a, b]], defender_sets: [[c]]")
                            DEFENCE("cases: [{at: a, play: a}]"));
  assert_status(result, 0);
  assert_contains(result.err, "case a is never reached");
}

static void a_full_board_has_no_next_move(void **state) {
  (void)state;
  const char *file =
      GAME("cells: [a], sets: [[a]], defender: [a], rules: weak") DEFENCE("finish: true");
  assert_says(verified(file), 0, "under weak rules with stones placed beforehand");
  assert_says(command("query next", file, ""), 2, "the game is over before it starts");
}

static void exceptions_go_ahead_of_a_reused_case(void **state) {
  (void)state;
  const char *file = STRIP DEFENCE(
      "cases: [{name: left, at: c1, play: d1, cases: [{at: otherwise, finish: true}]},"
      " {at: e1, mirror: left, except: [{at: f1, play: g1, finish: true}]}, {at: otherwise, "
      "finish: true}]");
  assert_says(verified(file), 0, "verified");
  assert_says(verified(replace_once(file, "play: g1", "play: a1")), 1, "wins by force");
}

static void a_tiles_own_defence_is_played_literally(void **state) {
  (void)state;
  const char *file = FATTY TILES("{" BRICK ", defence: {cases: [{at: a1, play: b1}]}}");
  assert_says(verified(file), 0, "every reply is written out");
  assert_says(verified(FATTY TILES("{sets: [[[0, 0]], [[1, 0]]]}")), 1,
              "case tile 1: `finish` fails: from the start");
  const char *lost = replace_once(
      manual_example(2), "      copies:", "      defence: {pairs: [[a1, b1]]}\n      copies:");
  assert_says(verified(lost), 1, "holds no pair");
  assert_says(command("show", lost, ""), 0, "Counterexample");
  assert_says(command("show", lost, "--html"), 0, "Refuted tiling");
}

static void bad_files_get_their_place_and_cause(void **state) {
  (void)state;
  const char *const faults[][2] = {
      {TIC_TAC_TOE DEFENCE(""), "3:10: error: a defence needs `cases`, `pairs` or `finish: true`"},
      {TIC_TAC_TOE DEFENCE("play: b2"), "since the attacker moves first"},
      {TIC_TAC_TOE DEFENCE("finish: 3"), "write `finish: true`"},
      {TIC_TAC_TOE DEFENCE("cases: [{at: b2}]"), "the defender is not told what to reply"},
      {TIC_TAC_TOE DEFENCE("cases: [{at: b2, play: a1, replies: []}]"), "unknown key 'replies'"},
      {TIC_TAC_TOE DEFENCE("cases: [{at: b2, line: [a1, b1]}]"), "ends with a reply"},
      {TIC_TAC_TOE DEFENCE("pairs: [[a1, b1, c1]]"), "this has 3"},
      {TIC_TAC_TOE DEFENCE("pairs: [[a1, b1], [b1, c1]]"), "[1, 0] stands twice"},
      {TIC_TAC_TOE DEFENCE("pairs: [[a1, b1]], finish: true"), "keep one"},
      {TIC_TAC_TOE DEFENCE("cases: [{name: a, at: b2, play: a1, cases: [{at: b1, as: a}]}]"),
       "cycle"},
      {TIC_TAC_TOE DEFENCE("cases: [{at: b2, play: a1, figure: \"X . .\\n. O .\\n. . .\"}]"),
       "none is played there"},
      {TIC_TAC_TOE DEFENCE("finish: true") STEP("finish: 5"), "cannot stand with `defence`"},
      {GAME("board: {square: 3}, goal: I3, handicap: 1") DEFENCE("finish: true"),
       "single stones in turn"},
      {FATTY DEFENCE("finish: true"), "write a `paving` or a `tiling`"},
      {TIC_TAC_TOE TILES("{" BRICK "}"), "a tiling needs `board: {plane: ...}`"},
      {GAME("board: {plane: square}, goal: O4, handicap: 1") TILES("{" BRICK "}"), "no handicap"},
      {FATTY TILES("{sets: [[[0, 0], [2, 0]]]}"), "tiles overlap: [2, 0]"},
      {FATTY TILES("{" BRICK ", copies: [{sending: [[[0, 0], [1, 1]]]}]}"), "tiles overlap"},
      {FATTY TILES("{" BRICK ", copies: [{sending: [[[0, 0], [500, 0]]]}]}"), "beyond the limit"},
      {FATTY TILES("{sets: [[]]}"), "this set is empty"}};
  for (size_t i = 0; i < COUNT_OF(faults); i++)
    assert_says(verified(faults[i][0]), 2, faults[i][1]);
}

static void a_defence_is_stored_drawn_and_played(void **state) {
  (void)state;
  const char *file = read_whole(CLASSICS "tic-tac-toe.yaml");
  assert_status(command("verify", file, "--db d.db"), 0);
  assert_status(run("achieve verify " CLASSICS "eight-in-a-row.yaml --db $SCRATCH/d.db"), 0);
  assert_string_equal(
      run("sqlite3 $SCRATCH/d.db 'SELECT verdict, bound, at_least_certified, how FROM results'")
          .out,
      "no_win|never|1|written\nno_win|never|1|searched\n");
  assert_status(run("achieve query check --db $SCRATCH/d.db"), 0);
  assert_says(run("achieve show --id 1 --db $SCRATCH/d.db"), 0, "Case edge/a");
  assert_says(run("achieve show --id 2 --db $SCRATCH/d.db"), 0, "The sets of tile 1");
  assert_says(run("achieve show --id 1 --db $SCRATCH/d.db --html"), 0, "Verified defence");
  Run match = run("printf 'b2\\nc3\\na2\\nb1\\nc1\\n' | achieve play --id 1 --db $SCRATCH/d.db");
  assert_says(match, 0, "You are the attacker (X), against the proof.");
  assert_contains(match.out, "I play a3 [0, 2] (case centre/b)");
  assert_contains(match.out, "Nobody wins");
  assert_json(command("query next", file, "c3 --json").out, "`reply`:[1, 1],`moves_left`:null");
  assert_says(command("query next", file, "b2 b1"), 2, "is not the proof's move; it plays [0, 0]");
}

static void solve_writes_a_defence(void **state) {
  (void)state;
  assert_status(command("solve", TIC_TAC_TOE, "--no-db --strategy found.yaml"), 1);
  assert_says(verified(read_whole(scratch("found.yaml"))), 0, "every reply is written out");
  assert_status(
      command("solve", GAME("board: {square: 5}, goal: {row: 4}"), "--no-db --strategy found.yaml"),
      1);
  assert_says(command("verify", read_whole(scratch("found.yaml")), "--no-db"), 0,
              "cannot force a win");
  assert_status(run(VALIDATE "loader achieve $SCRATCH/found.yaml"), 0);
}

static void a_limit_names_the_case(void **state) {
  (void)state;
  assert_says(command("verify",
                      GAME("board: {square: 9}, goal: {row: 5}")
                          DEFENCE("cases: [{name: hard, at: otherwise, finish: true}]"),
                      "--no-db --time-limit 0.2"),
              3, "was reached in case hard");
}

static void the_outcome_tells_a_draw_from_a_loss(void **state) {
  (void)state;
  const char *const games[][3] = {
      {FORK, "`attacker`", "wins within 2 moves"},
      {TIC_TAC_TOE, "`draw`", "and neither can the defender"},
      {read_whole("certificates/refuted/silverman.yaml"), "`draw`", "and neither can the defender"},
      {GAME("board: {square: [7, 6]}, goal: {row: 5}"), "`draw`", "and neither can the defender"},
      {FATTY, "`draw`", "and neither can the defender"},
      {GAME("board: {square: 4}, goal: I3, starts: defender"), "`defender`,`defender_moves`:3",
       "and the defender wins within 3 moves"},
      {STRIP, "`defender`", "cannot force a win in this game"}};
  for (size_t i = 0; i < COUNT_OF(games); i++) {
    Run result = command("solve", games[i][0], "--outcome --json --db o.db --certificate o.cert");
    assert_status(result, i > 0);
    assert_json(result.out, format_text("`outcome`:%s", games[i][1]));
    assert_says(run("achieve-check $SCRATCH/o.cert"), 0, games[i][2]);
    assert_status(
        run("python3 tools/check_certificate.py $SCRATCH/o.cert && achieve show $SCRATCH/o.cert"),
        0);
  }
  assert_status(command("solve", TIC_TAC_TOE, "--db o.db"), 1);
  assert_says(run("achieve query certificate 2 --db $SCRATCH/o.db"), 0, "claim defender-no-win");
  assert_status(run("achieve query check --db $SCRATCH/o.db"), 0);
  assert_says(run("achieve-check certificates/checks/silverman.cert"), 0,
              "neither can the defender");
  assert_says(command("solve", TIC_TAC_TOE, "--outcome --moves 3"), 2, "speaks of the whole game");
}

/* The attacker has no set, and the defender's question is gomoku. */
static void half_an_outcome_is_none(void **state) {
  (void)state;
  Run result =
      command("solve", GAME("board: {square: 12}, goal: {row: 13}, defender_goal: {row: 5}"),
              "--outcome --json --no-db --time-limit 1");
  assert_status(result, 3);
  assert_json(result.out, "`verdict`:`no_win`");
  assert_json(result.out, "`outcome`:null");
}

static void the_results_keep_to_the_schema(void **state) {
  (void)state;
  write_scratch("open.yaml", TIC_TAC_TOE DEFENCE("cases: []"));
  write_scratch("seven.yaml", replace_once(manual_example(2), "row: 8", "row: 7"));
  Run results =
      run("achieve verify --no-db --json --exhaustive " CLASSICS "[te]i*.yaml $SCRATCH/open.yaml "
          "$SCRATCH/seven.yaml; achieve solve --no-db --json --outcome $SCRATCH/open.yaml");
  assert_json(results.out, "`tiles`:2");
  assert_status(run(VALIDATE "result %s", write_scratch("results.json", results.out)), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_classics_hold_and_the_second_checker_agrees),
      cmocka_unit_test(the_manuals_examples_do_as_it_says),
      cmocka_unit_test(a_wrong_defence_is_refuted_though_the_game_is_drawn),
      cmocka_unit_test(pairs_do_not_count_on_the_defenders_threats),
      cmocka_unit_test(a_case_whose_moves_need_no_answer_is_never_reached),
      cmocka_unit_test(a_full_board_has_no_next_move),
      cmocka_unit_test(exceptions_go_ahead_of_a_reused_case),
      cmocka_unit_test(a_tiles_own_defence_is_played_literally),
      cmocka_unit_test(bad_files_get_their_place_and_cause),
      cmocka_unit_test(a_defence_is_stored_drawn_and_played),
      cmocka_unit_test(solve_writes_a_defence),
      cmocka_unit_test(a_limit_names_the_case),
      cmocka_unit_test(the_outcome_tells_a_draw_from_a_loss),
      cmocka_unit_test(half_an_outcome_is_none),
      cmocka_unit_test(the_results_keep_to_the_schema),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
