/* Searches that outlast a limit: their checkpoint, their report and their memory. */
#include "achieve.h"
#include "support/small_games.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#define ROWS_OF_4 "goal: [I4, {cells: [[0, 0], [1, 1], [2, 2], [3, 3]]}]"
static const char DRAWN[] = GAME("board: {square: [8, 4]}, " ROWS_OF_4),
                  WON[] = GAME("board: {square: [9, 4]}, " ROWS_OF_4),
                  ENDLESS[] = GAME("rules: weak, board: {plane: hexagonal}, goal: I");

static Run solved(const char *game, const char *options) {
  write_scratch("game.yaml", game);
  return run("cd $SCRATCH && achieve solve game.yaml --no-db --time-limit 100 %s", options);
}

static long number_after(const char *text, const char *key) {
  assert_contains(text, key);
  return strtol(strstr(text, key) + strlen(key), NULL, 10);
}

/* The time limit only cuts the work up, so it is no test of speed. */
static Run finish_in_parts(const char *game, const char *options) {
  assert_status(run("rm -f $SCRATCH/work"), 0);
  Run result;
  double seconds = 0.02;
  while (
      (result = solved(game, format_text("%s --checkpoint work --time-limit %g", options, seconds)))
          .status == 3) {
    assert_contains(result.out, "the work is saved");
    seconds *= 1.5;
  }
  return result;
}

static void a_search_goes_on_from_its_checkpoint(void **state) {
  (void)state;
  static const struct {
    const char *game, *options, *verdict;
  } RUNS[] = {{DRAWN, "--deep --threads 2", "cannot force a win"},
              {WON, "--deep", "the attacker wins within"},
              {GAME("board: {hexagon: 6}, goal: L"), "--moves 7", "no forced win within 7"},
              {GAME("board: {plane: hexagonal}, goal: L"), "", "wins within"},
              {GAME("rules: weak, board: {plane: square}, goal: Snaky, handicap: 1"), "--threads 2",
               "wins within"}};
  for (size_t i = 0; i < sizeof RUNS / sizeof *RUNS; i++) {
    assert_contains(finish_in_parts(RUNS[i].game, RUNS[i].options).out, RUNS[i].verdict);
  }
}

static void saved_work_is_not_done_again(void **state) {
  (void)state;
  static const char *const RUNS[][3] = {
      {DRAWN, "--deep", "\"shield_visits\":"},
      {WON, "--deep --set shortening_factor=1 --set shortening_ticks=0", "\"moves_weighed\":"},
      {GAME("board: {hexagon: 5}, goal: C"), "--moves 7 --set first_slice=1000",
       "\"greedy_cuts\":"}};
  for (size_t i = 0; i < sizeof RUNS / sizeof *RUNS; i++) {
    assert_status(run("rm -f $SCRATCH/work"), 0);
    const char *options = format_text(
        "%s --checkpoint work --set checkpoint_seconds=0 --statistics --json", RUNS[i][1]);
    Run first = solved(RUNS[i][0], options), second = solved(RUNS[i][0], options);
    assert_int_equal(second.status, first.status);
    assert_in_range(number_after(second.out, RUNS[i][2]), 0,
                    number_after(first.out, RUNS[i][2]) * 3 / 4);
  }
}

static void expect_refusal(const char *game, const char *options, const char *message) {
  assert_status(run("cp $SCRATCH/work $SCRATCH/before"), 0);
  Run result = solved(game, format_text("--checkpoint work %s", options));
  assert_status(result, 2);
  assert_contains(result.err, message);
  assert_status(run("cmp $SCRATCH/work $SCRATCH/before"), 0);
}

static void any_other_file_is_refused_and_left_alone(void **state) {
  (void)state;
  assert_status(run(": > $SCRATCH/work"), 0);
  assert_status(solved(WON, "--checkpoint work --time-limit 0.05"), 3);
  expect_refusal(DRAWN, "", "work is the checkpoint of another game");
  expect_refusal(WON, "--deep", "of other --deep or --moves");
  expect_refusal(WON, "--moves 9", "of other --deep or --moves");
  expect_refusal(WON, "--certificate work", "an output would overwrite");
  expect_refusal(WON, "game.yaml", "--checkpoint takes one FILE at a time");
  assert_status(run("truncate -s -1 $SCRATCH/work"), 0);
  expect_refusal(WON, "", "work is cut short or changed");
  write_scratch("work", "achieve-checkpoint 2\n");
  expect_refusal(WON, "", "another format than 1");
  write_scratch("work", WON);
  expect_refusal(WON, "", "work is not a checkpoint");
  assert_status(solved(WON, "--checkpoint ."), 2);
  assert_status(solved(WON, "--checkpoint no/such/folder"), 4);
}

static void a_limit_tells_how_far_the_search_came(void **state) {
  (void)state;
  Run result = solved(ENDLESS, "--time-limit 0.5 --json");
  assert_status(result, 3);
  assert_contains(result.out, " cards found, of which the best wins from ");
  result = solved(
      WON,
      "--deep --memory-limit 4 --checkpoint far --set narrow_head_start=0 --set narrow_share=0");
  assert_status(result, 3);
  assert_contains(result.out, "\n  so far: ");
  assert_contains(result.out, " of 35 replies beaten after [");
}

static void a_search_at_its_memory_limit_is_still_saved(void **state) {
  (void)state;
  const char *game =
      GAME("board: {square: 8}, goal: [I5, {cells: [[0, 0], [1, 1], [2, 2], [3, 3], [4, 4]]}]");
  Run result = solved(game, "--deep --threads 3 --memory-limit 24 --checkpoint full");
  assert_status(result, 3);
  assert_contains(result.out, "the memory limit of 24 MiB was reached; the work is saved");
  result = solved(game, "--deep --memory-limit 2 --checkpoint full");
  assert_status(result, 3);
  assert_contains(result.err, "full was not taken up, and is unchanged");
  assert_status(run("cd $SCRATCH && (cat full; head -c 3000000 /dev/zero) | gzip > full.gz"), 0);
  assert_contains(solved(game, "--deep --memory-limit 11 --checkpoint full.gz").err,
                  "too large for the memory limit");
}

static void a_long_report_is_cut_short(void **state) {
  (void)state;
  Run result = run("cd $SCRATCH && achieve convert %s --to pg | sed 's/x[0-9]y/%s&/g' > long.pg && "
                   "achieve solve long.pg --no-db --deep --memory-limit 4 --checkpoint long "
                   "--set narrow_head_start=0 --set narrow_share=0",
                   write_scratch("short.yaml", WON), format_text("%0100d", 0));
  assert_status(result, 3);
  assert_contains(result.out, " of 35 replies beaten after 000");
}

static void searches_shed_memory_to_keep_the_limit(void **state) {
  (void)state;
  static const struct {
    const char *game, *options;
    int status;
  } RUNS[] = {{WON, "--set narrow_head_start=0 --set memory_share=0.1", 0},
              {DRAWN, "--set memory_share=0.2 --set kept_shelf=8", 1}};
  for (size_t i = 0; i < sizeof RUNS / sizeof *RUNS; i++) {
    Run result = solved(RUNS[i].game, format_text("--deep --memory-limit 64 --statistics --json %s",
                                                  RUNS[i].options));
    assert_status(result, RUNS[i].status);
    assert_true(number_after(result.out, "\"sheddings\":") > 0);
  }
}

static void shedding_all_does_not_go_on_for_ever(void **state) {
  (void)state;
  Run result =
      solved(DRAWN, "--deep --set memory_share=0.0001 --set kept_visits=1e9 --set kept_shelf=8");
  assert_status(result, 3);
  assert_contains(result.out, "the memory limit");
}

static void the_kernel_keeps_the_limit_too(void **state) {
  (void)state;
  const char *large = "certificates/atlas/hexagonal/hex6-57/strong-plane-win.cert.gz";
  achieve_diagnostic error;
  achieve_settings *settings = achieve_settings_new();
  achieve_set(settings, "memory-limit", "1", &error);
  achieve_result *result = achieve_check_certificate(large, NULL, 0, settings);
  assert_int_equal(achieve_result_status(result), ACHIEVE_UNKNOWN);
  assert_contains(achieve_result_error(result)->message,
                  "out of memory (the kernel may take 2 MiB)");
  achieve_result_free(result);
  achieve_settings_free(settings);
}

static void a_kept_win_is_trimmed(void **state) {
  (void)state;
  const char *game = GAME("board: {hexagon: 5}, goal: L");
  long whole = number_after(solved(game, "--json").out, "\"cards\":");
  Run result = solved(game, "--json --certificate l.cert");
  assert_contains(result.out, "\"moves\":8");
  assert_in_range(number_after(result.out, "\"cards\":"), 1, whole * 3 / 4);
  assert_status(run("python3 tools/check_certificate.py $SCRATCH/l.cert"), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_search_goes_on_from_its_checkpoint),
                                     cmocka_unit_test(saved_work_is_not_done_again),
                                     cmocka_unit_test(any_other_file_is_refused_and_left_alone),
                                     cmocka_unit_test(a_limit_tells_how_far_the_search_came),
                                     cmocka_unit_test(a_search_at_its_memory_limit_is_still_saved),
                                     cmocka_unit_test(a_long_report_is_cut_short),
                                     cmocka_unit_test(searches_shed_memory_to_keep_the_limit),
                                     cmocka_unit_test(shedding_all_does_not_go_on_for_ever),
                                     cmocka_unit_test(the_kernel_keeps_the_limit_too),
                                     cmocka_unit_test(a_kept_win_is_trimmed)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
