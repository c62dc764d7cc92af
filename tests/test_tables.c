/* `threats`, `rules` and published tables, through the commands. */
#include "support/small_games.h"
#include "support/support.h"

#include <string.h>
#include <unistd.h>

#define PUBLISHED "../shared/data/published/"
#define QUBIC "--game $SCRATCH/qubic.yaml"
#define ORACLE_OF_CHAIN "X....\n\nxoX..\n"

static Run verified(const char *text, const char *options) {
  write_scratch("file.yaml", text);
  return run("cd $SCRATCH && achieve verify file.yaml --no-db %s", options);
}

static Run verified_table(const char *game, const char *table) {
  write_scratch("game.yaml", game);
  write_scratch("table", table);
  return run("cd $SCRATCH && achieve verify table --game game.yaml --no-db");
}

/* The nth block of YAML in the manual, counted from 1. */
static const char *manual_example(int number) {
  const char *at = read_whole("docs/tables.md");
  while (number--) at = strstr(at, "```yaml\n") + strlen("```yaml\n");
  return format_text("%.*s", (int)(strstr(at, "```") - at), at);
}

static void the_manuals_examples_do_as_it_says(void **state) {
  (void)state;
  assert_says(verified(manual_example(1), "--exhaustive"), 0, "wins within 3 moves");
  assert_says(verified(replace_once(manual_example(1), "threats: 3", "threats: 2"), ""), 1,
              "no run of threats wins within 2 more moves");
  Run result = verified(manual_example(2), "--exhaustive");
  assert_says(result, 0, "wins within 3 moves");
  assert_contains(result.out, "some moves are left to `threats`");
  assert_string_equal(result.err, "");
}

static void threats_allows_no_quiet_move(void **state) {
  (void)state;
  assert_says(verified(TWINS STEP("finish: 3"), ""), 0, "wins within 3 moves");
  assert_says(verified(TWINS STEP("threats: 48"), ""), 1, "`threats` fails");
  assert_says(verified(SLOW_AND_FAST STEP("threats: 3"), ""), 0, "wins within 2 moves");
}

static void threats_serves_in_lemmas_samples_and_on_the_plane(void **state) {
  (void)state;
  const char *file =
      GAME("board: {plane: square}, goal: I3") "lemmas: [{name: row, figure: + X + +, threats: "
                                               "2}]\n" STEP("play: [0, 0]");
  Run result = verified(file, "--json");
  assert_says(result, 0, "\"status\":\"holds\"");
  assert_contains(verified(replace_once(file, "+ X + +", "X +"), "").err,
                  "lemma row does not hold on its own");
  assert_says(verified(TWINS "claim: {samples: [[p, b, d]]}\n" PLAY("p")
                           CASE("at: otherwise, threats: 2"),
                       ""),
              0, "verified");
  assert_says(verified(TWINS "claim: {samples: [[p, b, a]]}\n" PLAY("p")
                           CASE("at: otherwise, threats: 2"),
                       ""),
              1, "is not the strategy's move");
}

static void filling_leaves_threats_alone(void **state) {
  (void)state;
  assert_says(verified(TWINS PLAY("p") CASE("at: a, threats: 2") CASE("at: otherwise, finish: 2"),
                       "--strategy filled.yaml"),
              0, "verified");
  assert_contains(read_whole(scratch("filled.yaml")), "threats: 2");
  assert_null(strstr(read_whole(scratch("filled.yaml")), "finish"));
}

/* One run covers the reply i and wins in 3, but the table comes first, and wastes a move. */
static void an_entry_goes_before_a_run_that_covers_its_reply(void **state) {
  (void)state;
  Run result = verified(TRIPLETS "strategy:\n  rules:\n    - table:\n        - {play: p}\n        "
                                 "- {attacker: p, defender: i, play: h}\n    - threats: 2\n",
                        "--exhaustive");
  assert_says(result, 0, "wins within 4 moves");
}

static void bad_rules_are_refused_with_their_place(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {"rules: [block, win]", "3:27: error: the attacker always takes a win in one"},
      {"rules: [{threats: 2}, block]", "`threats` plays the rest of the game"},
      {"rules: [blok]", "block"},
      {"rules: [{}]", "this rule is empty"},
      {"rules: []", "`rules`"},
      {"threats: 49", "48"},
      {"rules: [{table: [{attacker: a, play: b}]}]",
       "3:29: error: in this entry the attacker has played 1 stone and the defender 0"},
      {"rules: [{table: [{attacker: a, defender: a, play: b}]}]", "two stones on a"},
      {"rules: [{table: [{attacker: a, defender_one_of: [b, c], play: b}]}]",
       "is on one of its stones"},
      {"rules: [{table: [{attacker: a, defender: b}]}]", "`play`"}};
  for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
    assert_says(verified(format_text(FORK "strategy: {%s}\n", CASES[i][0]), ""), 2, CASES[i][1]);
  assert_says(verified(FORK "lemmas: [{name: l, own: a, rules: [win]}]\n" STEP("play: a"), ""), 2,
              "a lemma cannot have them");
  assert_says(verified(GAME("board: {plane: square}, goal: I3") STEP("rules: [win]"), ""), 2,
              "need a finite board");
}

static void a_broken_table_gets_its_line_and_cause(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {"X....\nxoX.\n", "table:2:1: error: this line has 4 cells, and the game (5 cells) has 5"},
      {"X....\nxo...\n", "table:2:1: error: this line has no move"},
      {"X....\nXoX..\n", "table:2:3: error: a second X"},
      {"X....\nxo X..\n", "table:2:3: error: a line of an oracle has only"},
      {"X....\n\nx.X..\n", "table:3:1: error: in this entry the attacker has played 1 stone"},
      {"notes\n-----\n 0\nxo 1\n",
       "table:4:1: error: this entry's move, b, is on one of its stones"},
      {" 0\nxo 5\n", "table:2:4: error: this move is no cell"},
      {" 0\nx4o 2\n", "table:2:3: error: this position has too many cells"},
      {" 0\nx99999999999o 2\n", "table:2:2: error: this position has too many cells"},
      {" 0\nxo\n", "table:2:3: error: a blank and the number of the move must follow"},
      {" 0\nx-o 3\n", "table:2:2: error: a dictionary's position has only"},
      {"notes\n-----\n\n", "the table has no entry"}};
  for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
    assert_says(verified_table(CHAIN, CASES[i][0]), 2, CASES[i][1]);
  assert_says(verified_table("format: 1\ngame: {}\n", ORACLE_OF_CHAIN), 2, "game.yaml:2:");
  assert_says(run("achieve verify $SCRATCH/table --no-db"), 2, "this is a table of positions");
  assert_says(run("cd $SCRATCH && achieve verify table --game game.yaml --certificate game.yaml"),
              2, "would overwrite");
}

static void a_game_that_ends_like_a_table_is_none(void **state) {
  (void)state;
  static const char *const LAST_SETS[] = {"X", "x1 2"};
  for (size_t i = 0; i < sizeof LAST_SETS / sizeof *LAST_SETS; i++) {
    write_scratch("game.pg",
                  format_text("#times\n1 2\n#blackturns\n1 2\n#positions\nX x1 2\n#blackwins\n%s\n",
                              LAST_SETS[i]));
    assert_says(run("achieve solve $SCRATCH/game.pg --no-db"), 0, "the attacker wins");
    assert_says(run("achieve convert $SCRATCH/game.pg --to yaml"), 0, "sets:");
  }
}

static void a_table_is_read_however_it_is_saved(void **state) {
  (void)state;
  static const char *const FORMS[] = {ORACLE_OF_CHAIN, "\357\273\277X....\r\n\r\nxoX..\r\n",
                                      "X....\r\txoX..  ", " 0\nxo 2\n", "0\r\nXO3\t2\r\n\r\n"};
  for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
    assert_says(verified_table(CHAIN, FORMS[i]), 0, "wins within 3 moves");
}

static void entries_that_no_game_reaches_are_listed(void **state) {
  (void)state;
  Run result = verified_table(CHAIN, "X....\n.xoX.\n.oxX.\nxoX..\nxo.X.\nxoxoX\n");
  assert_status(result, 0);
  assert_contains(
      result.err,
      "table:2:1: warning: 3 of the table's 6 entries are never reached: lines 2-3, 5\n");
}

static void a_table_is_converted_stored_drawn_and_played(void **state) {
  (void)state;
  assert_says(verified_table(CHAIN, ORACLE_OF_CHAIN), 0, "verified");
  assert_says(
      run("cd $SCRATCH && achieve convert table --game game.yaml --to yaml | achieve verify - "
          "--no-db"),
      0, "wins within 3 moves");
  assert_says(run("cd $SCRATCH && achieve convert table --game game.yaml --to pg"), 2,
              "cannot hold a table");
  assert_status(
      run("cd $SCRATCH && achieve verify table --game game.yaml --db t.db && rm table game.yaml"),
      0);
  assert_says(run("cd $SCRATCH && achieve show --id 1 --db t.db"), 0, "X1");
  assert_says(run("cd $SCRATCH && achieve query next --id 1 --db t.db --json a b"), 0, "\"c\"");
  const char *file = write_scratch("rows.yaml", manual_example(2));
  assert_says(run("achieve query next %s b2 a2 --json", file), 0, "\"moves_left\":2");
  assert_says(run("achieve query next %s b2 d4 --json", file), 0, "\"moves_left\":2");
}

static void a_limit_names_the_case(void **state) {
  (void)state;
  Run result = verified(GAME("board: {square: 9}, goal: Snaky") PLAY("[4, 4]")
                            CASE("name: hard, at: otherwise, finish: 30"),
                        "--time-limit 0.2");
  assert_says(result, 3, "file.yaml:6:7:");
  assert_contains(result.err,
                  "the time limit of 0.2 s was reached in case hard, after [4, 4] [0, 0]");
}

static void skip_without_data(void) {
  if (access(PUBLISHED, R_OK) == 0) return;
  print_message("skipped: " PUBLISHED " is missing\n");
  skip();
}

static void odwyers_oracles_hold_but_for_a_counterattack(void **state) {
  (void)state;
  skip_without_data();
  static const struct {
    const char *name, *goal;
    int side, moves;
  } ORACLES[] = {{"l", "L4", 4, 4}, {"z", "Z4", 3, 5}, {"z", "Z4", 5, 4}, {"i", "I4", 7, 7}};
  for (size_t i = 0; i < sizeof ORACLES / sizeof *ORACLES; i++)
    for (int is_strong = 0; is_strong < 2; is_strong++) {
      const char *game =
          write_scratch("game.yaml", format_text(GAME("rules: %s, board: {square: %d}, goal: %s"),
                                                 is_strong ? "strong" : "weak", ORACLES[i].side,
                                                 ORACLES[i].goal));
      Run result = run("achieve verify " PUBLISHED
                       "odwyer/oracle.%s-tetromino-b%d-m%d.txt --game %s --no-db",
                       ORACLES[i].name, ORACLES[i].side, ORACLES[i].moves, game);
      if (is_strong && *ORACLES[i].name == 'i') assert_says(result, 1, "ignores a counterattack");
      else assert_says(result, 0, format_text("wins within %d moves", ORACLES[i].moves));
    }
}

static void patashniks_dictionary_holds_and_needs_its_entries(void **state) {
  (void)state;
  skip_without_data();
  write_scratch("qubic.yaml", GAME("board: {cube: 4}, goal: {row: 4}"));
  Run result = run("achieve verify " PUBLISHED "qubic.dictionary " QUBIC " --no-db");
  assert_says(result, 0, "wins within 25 moves under strong rules");
  assert_string_equal(result.err, "");
  result = run("grep -v '^xo ' " PUBLISHED "qubic.dictionary | achieve verify - " QUBIC " --no-db");
  assert_says(result, 1, "the table has no entry for this position");
  assert_contains(result.out, "game: X1 [0, 0, 0], O1 [1, 0, 0]\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_manuals_examples_do_as_it_says),
      cmocka_unit_test(threats_allows_no_quiet_move),
      cmocka_unit_test(threats_serves_in_lemmas_samples_and_on_the_plane),
      cmocka_unit_test(filling_leaves_threats_alone),
      cmocka_unit_test(an_entry_goes_before_a_run_that_covers_its_reply),
      cmocka_unit_test(bad_rules_are_refused_with_their_place),
      cmocka_unit_test(a_broken_table_gets_its_line_and_cause),
      cmocka_unit_test(a_game_that_ends_like_a_table_is_none),
      cmocka_unit_test(a_table_is_read_however_it_is_saved),
      cmocka_unit_test(entries_that_no_game_reaches_are_listed),
      cmocka_unit_test(a_table_is_converted_stored_drawn_and_played),
      cmocka_unit_test(a_limit_names_the_case),
      cmocka_unit_test(odwyers_oracles_hold_but_for_a_counterattack),
      cmocka_unit_test(patashniks_dictionary_holds_and_needs_its_entries)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
