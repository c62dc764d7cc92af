/* achieve solve: its verdicts and bounds, and its certificates, rows and strategies. */
#include "support/example.h"
#include "support/small_games.h"

#include <stdlib.h>
#include <string.h>

#define THREE GAME("board: {square: 4}, goal: I3")
#define TIC_TAC_TOE GAME("board: {square: 3}, goal: I3")
#define HOPELESS GAME("board: {square: 9}, goal: Snaky")
#define AT_ONCE GAME("cells: [a, b, c], sets: [[a, b]], attacker: [a]")

#define SHELL(...) run("cd $SCRATCH; " __VA_ARGS__)

static Run solve(const char *game, const char *options) {
  write_scratch("game.yaml", game);
  return SHELL("rm -f achieve.db out.*; achieve solve game.yaml %s", options);
}

static void assert_solved(Run result, int status, const char *moves, const char *bound) {
  static const char *const verdicts[] = {"win", "no_win", "error", "unknown"};
  assert_status(result, status);
  assert_json(result.out, format_text("{`verdict`:`%s`", verdicts[status]));
  assert_json(result.out, format_text("`moves`:%s,", moves));
  assert_json(result.out, format_text("`bound`:%s", bound));
}

static void assert_stored(const char *verdict, const char *bound) {
  const char *row = SHELL("achieve query --json").out;
  assert_json(row, format_text("{`id`:1,`verdict`:`%s`", verdict));
  assert_json(row, format_text("`bound`:%s", bound));
  assert_contains(SHELL("achieve query check").out, "1 checked, 0 rejected");
}

static void assert_certified(const char *claims) {
  assert_string_equal(SHELL("sed -n 's/^claim //p' out.cert | xargs").out,
                      format_text("%s\n", claims));
  assert_status(SHELL("achieve-check out.cert"), 0);
  assert_status(run("python3 tools/check_certificate.py $SCRATCH/out.cert"), 0);
  assert_status(SHELL("achieve query certificate 1 | cmp - out.cert"), 0);
}

#define CERTIFY "--json --certificate out.cert "

static void a_win_is_an_upper_bound(void **state) {
  (void)state;
  assert_solved(solve(THREE, CERTIFY), 0, "3", "`at most`,`at_least`:null");
  assert_certified("win-within 3");
  assert_stored("win", "`at most`,`moves`:3,`at_most`:3,`at_least`:null");
  assert_contains(solve(THREE, "--moves 9").out,
                  "win: the attacker wins within 3 moves under strong");
}

static void fewest_makes_it_exact(void **state) {
  (void)state;
  assert_solved(solve(THREE, CERTIFY "--fewest"), 0, "3",
                "`exactly`,`at_least`:3,`at_least_certified`:true");
  assert_certified("win-within 3 no-win-within 2");
  assert_stored("win", "`exactly`,`moves`:3,`at_most`:3,`at_least`:3,`at_least_certified`:1");
  assert_solved(solve(AT_ONCE, CERTIFY "--fewest"), 0, "1", "`exactly`");
  assert_certified("win-within 1 no-win-within 0");
  assert_stored("win", "`exactly`,`moves`:1");
}

static void moves_limits_the_search(void **state) {
  (void)state;
  assert_solved(solve(THREE, "--json --moves 3"), 0, "3", "`at most`");
  assert_solved(solve(THREE, CERTIFY "--moves 2"), 1, "null",
                "`at least`,`at_least`:3,`at_least_certified`:true");
  assert_certified("no-win-within 2");
  assert_stored("no_win", "`at least`,`moves`:3,`at_most`:null,`at_least`:3");
}

static void a_draw_is_never_won(void **state) {
  (void)state;
  assert_solved(solve(TIC_TAC_TOE, CERTIFY), 1, "null", "`never`,`at_least`:6");
  assert_certified("no-win");
  assert_stored("no_win", "`never`,`moves`:null");
  assert_solved(solve(TIC_TAC_TOE, "--json --moves 5"), 1, "null", "`never`");
  assert_solved(solve(TIC_TAC_TOE, "--json --moves 4"), 1, "null", "`at least`,`at_least`:5");
}

static void a_bound_is_certified_only_to_be_kept(void **state) {
  (void)state;
  assert_contains(solve(THREE, "--no-db --fewest").out,
                  "in exactly 3 moves under strong rules (the lower bound is uncertified)\n");
  assert_contains(solve(TIC_TAC_TOE, "--no-db").out,
                  "cannot force a win under strong rules (uncertified)\n");
  assert_json(solve(TIC_TAC_TOE, "--json").out, "`at_least_certified`:true");
  assert_json(solve(TIC_TAC_TOE, CERTIFY "--no-db").out, "`at_least_certified`:true");
}

static void other_turns(void **state) {
  (void)state;
  assert_solved(solve(GAME("cells: [a, b], sets: [[a]], turns: D"), CERTIFY), 1, "null",
                "`never`,`at_least`:1,`at_least_certified`:true");
  assert_certified("no-win");
  assert_stored("no_win", "`never`");
  assert_solved(solve(replace_once(TIC_TAC_TOE, "I3", "I3, handicap: 1"), CERTIFY "--fewest"), 0,
                "4", "`exactly`");
  assert_certified("win-within 4 no-win-within 3");
  assert_stored("win", "`exactly`");
  assert_solved(solve(replace_once(FORK, "cells", "first: [b], cells"), CERTIFY), 1, "null",
                "`never`");
  assert_certified("no-win");
}

static void assert_strategy_wins(const char *game, int moves) {
  assert_solved(solve(game, "--json --strategy out.yaml"), 0, format_text("%d", moves),
                "`at most`");
  const char *strategy = read_whole(scratch("out.yaml"));
  assert_null(strstr(strategy, "finish"));
  Run verified = verify_example(strategy, "");
  assert_status(verified, 0);
  assert_json(verified.out, format_text("`moves`:%d,", moves));
}

static void strategies_are_written_out(void **state) {
  (void)state;
  assert_strategy_wins(THREE, 3);
  assert_strategy_wins(GAME("board: {square: 5}, goal: T4"), 4);
  assert_strategy_wins(TWINS, 3);
  assert_strategy_wins(read_whole("certificates/farrell-wright/pygmalion-1.yaml"), 4);
  assert_strategy_wins(AT_ONCE, 1);
  assert_strategy_wins(GAME("board: {plane: square}, goal: T4"), 4);
}

static void a_strategy_or_defence_needs_alternating_play(void **state) {
  (void)state;
  const char *keys[] = {"starts: defender", "stones: [2, 1]", "first: [[1, 1]]"};
  for (size_t i = 0; i < COUNT_OF(keys); i++) {
    Run result =
        solve(replace_once(THREE, "I3", format_text("I3, %s", keys[i])), "--strategy out.yaml");
    assert_status(result, 2);
    assert_contains(result.err, "needs the players to alternate");
  }
  assert_status(SHELL("test -e out.yaml"), 1);
  assert_status(solve(TIC_TAC_TOE, "--strategy out.yaml"), 1);
  assert_status(SHELL("grep -q '^defence:' out.yaml && achieve verify --no-db out.yaml"), 0);
}

static void threads_agree(void **state) {
  (void)state;
  for (int threads = 1; threads <= 4; threads *= 2)
    assert_solved(solve(GAME("board: {hexagon: 5}, goal: C"),
                        format_text("--json --no-db --threads %d", threads)),
                  0, "8", "`at most`");
}

/* How far the search gets depends on the machine, and a bound of 1 is not stored. */
static void assert_stopped(Run result, const char *cause) {
  static const char key[] = "\"at_least\":";
  assert_solved(result, 3, "null", "`at least`");
  assert_json(result.out, "`at_least_certified`:false");
  assert_contains(result.out, cause);
  long at_least = strtol(strstr(result.out, key) + strlen(key), NULL, 10);
  assert_true(at_least >= 1);
  assert_status(SHELL("test -e out.cert"), 1);
  assert_status(SHELL("test -e achieve.db"), at_least == 1);
  if (at_least == 1) return;
  assert_stored("unknown", format_text("`at least`,`moves`:%ld,", at_least));
  assert_contains(SHELL("achieve query").out, format_text("at least %ld (uncertified)", at_least));
}

static void limits_leave_a_bound(void **state) {
  (void)state;
  assert_stopped(solve(HOPELESS, CERTIFY "--time-limit 0.2"), "time limit");
  assert_stopped(solve(HOPELESS, CERTIFY "--time-limit 0.2 --threads 2"), "time limit");
  /* That search keeps too few cards to run out of memory soon. */
  assert_stopped(
      solve(GAME("board: {square: 12}, goal: Snaky"), CERTIFY "--memory-limit 2 --time-limit 600"),
      "memory limit");
}

static void a_win_outlives_the_certificate_of_its_bound(void **state) {
  (void)state;
  Run result = solve(GAME("board: {hexagon: 5}, goal: C"), CERTIFY "--fewest --memory-limit 16");
  assert_solved(result, 0, "8", "`exactly`,`at_least`:8,`at_least_certified`:false");
  assert_contains(result.out, "the certificate would pass");
  assert_certified("win-within 8");
  assert_contains(SHELL("achieve query").out, "exactly 8 (lower bound uncertified)");
}

/* The signal waits until the program catches it: SIGINT is bit 1 of the mask. */
static void an_interrupt_leaves_a_bound(void **state) {
  (void)state;
  write_scratch("game.yaml", HOPELESS);
  assert_stopped(
      SHELL("rm -f achieve.db out.*; achieve solve game.yaml --json --time-limit 60 &\n"
            "while grep -q '^SigCgt:.*[014589cd]$' /proc/$!/status; do sleep 0.01; done\n"
            "sleep 0.1; kill -INT $!; wait $!"),
      "interrupted");
}

static void the_time_limit_reaches_the_search_for_symmetries(void **state) {
  (void)state;
  Run result = solve(GAME("board: {torus: 45}, goal: [L5, F5]"), "--json --time-limit 0.01");
  assert_status(result, 3);
  assert_json(result.out, "`rules`:null"); /* so it stopped before the game was reported */
}

static void a_game_with_no_set_or_no_step_gets_a_warning(void **state) {
  (void)state;
  Run result = solve(GAME("board: {square: [40, 2]}, goal: X5"), "--json");
  assert_solved(result, 1, "null", "`never`");
  assert_contains(result.out, "the attacker has no winning set");
  assert_contains(solve("#positions\na b\n#times\nt1\n#blackwins\na\n", "").err,
                  "warning: the attacker has no step");
}

static void curly_quotes_are_no_letters(void **state) {
  (void)state;
  static const char *const SHARED[] = {"\u200B", "\u00AD", "\u00AB", "\u2212", "\u0301"};
  for (size_t i = 0; i < sizeof SHARED / sizeof *SHARED; i++) {
    const char *game = format_text(GAME("words: [a%sb, c%sd, e%sf], take: words"), SHARED[i],
                                   SHARED[i], SHARED[i]);
    assert_json(solve(game, "--json").out, "`sets`:0");
  }
  assert_solved(solve(GAME("words: [a\u2019b, a\u2019c, a-d], take: letters"), "--json --fewest"),
                0, "2", "`exactly`");
}

static void a_strategy_is_written_for_a_large_board(void **state) {
  (void)state;
  assert_status(solve(GAME("board: {square: 45}, goal: V3"), "--no-db --strategy out.yaml"), 0);
  assert_json(SHELL("achieve verify --no-db --json out.yaml").out, "`moves`:3,");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_time_limit_reaches_the_search_for_symmetries),
      cmocka_unit_test(a_game_with_no_set_or_no_step_gets_a_warning),
      cmocka_unit_test(curly_quotes_are_no_letters),
      cmocka_unit_test(a_strategy_is_written_for_a_large_board),
      cmocka_unit_test(a_win_is_an_upper_bound),
      cmocka_unit_test(fewest_makes_it_exact),
      cmocka_unit_test(moves_limits_the_search),
      cmocka_unit_test(a_draw_is_never_won),
      cmocka_unit_test(a_bound_is_certified_only_to_be_kept),
      cmocka_unit_test(other_turns),
      cmocka_unit_test(strategies_are_written_out),
      cmocka_unit_test(a_strategy_or_defence_needs_alternating_play),
      cmocka_unit_test(threads_agree),
      cmocka_unit_test(limits_leave_a_bound),
      cmocka_unit_test(a_win_outlives_the_certificate_of_its_bound),
      cmocka_unit_test(an_interrupt_leaves_a_bound),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
