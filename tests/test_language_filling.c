/* docs/strategies.md, by example: `verify --strategy` writes out each `finish`. */
#include "support/example.h"
#include "support/small_games.h"

#include <string.h>

static const char *fill(const char *text, int moves) {
  assert_status(verify_example(text, "--strategy $SCRATCH/filled.yaml"), 0);
  const char *filled = read_whole(scratch("filled.yaml"));
  assert_null(strstr(assert_wins(filled, moves), "\"searched\":true"));
  return filled;
}

static void block_style_keeps_its_comments(void **state) {
  (void)state;
  const char *before = "# above\n" TWINS "strategy:\n  note: kept\n  ";
  const char *filled = fill(format_text("%sfinish: 3\n# below\nclaim: {moves: 3}\n", before), 3);
  assert_memory_equal(filled, before, strlen(before));
  assert_contains(filled, "\n# below\nclaim: {moves: 3}\n");
  fill(TWINS PLAY("p") "    - finish: 2  # first key\n      at: [a, b]\n", 3);
}

static void flow_style_and_json(void **state) {
  (void)state;
  fill(TWINS STEP("finish: 3, note: kept"), 3);
  fill(TWINS PLAY("p") CASE("at: a, finish: 2") CASE("finish: 2, at: b"), 3);
  fill(GAME("board: {square: 4}, goal: L4") "strategy: {\"finish\": 4}\n", 4);
}

static void windows_line_ends_stay(void **state) {
  (void)state;
  write_scratch("unix.yaml", "\xEF\xBB\xBF" TRIPLETS "strategy:\n  finish: 3\n");
  const char *filled = fill(run("sed 's/$/\\r/' $SCRATCH/unix.yaml").out, 3);
  for (const char *at = filled; (at = strchr(at, '\n')); at++) assert_int_equal(at[-1], '\r');
}

static void odd_cell_names_are_quoted(void **state) {
  (void)state;
  const char *names[] = {"otherwise", "all",    "no",      "007",     "a: b",  "#", "*x",
                         "[1, 2]",    "it's",   "\\\"",    "\\\\",    "-",     " ", "\\n",
                         "\\e",       "\u00E9", "\\u2028", "\\uFEFF", "\u00A0"};
  const char *text = GAME("cells: [&p p, &a a, b, c, &d d, e, f], sets: [[*p, *a, b], [*p, *a, c], "
                          "[*p, *d, e], [*p, *d, f]]") "strategy:\n  finish: 3\n";
  for (size_t i = 0; i < COUNT_OF(names); i++)
    fill(replace_once(text, "&a a", format_text("&a \"%s\"", names[i])), 3);
}

static void names_are_text_to_every_reader(void **state) {
  (void)state;
  static const char *const names[][2] = {
      {"no", "play: \"no\""}, {"007", "play: \"007\""}, {"top-left", "play: top-left"}};
  const char *text = GAME("cells: [&a a, b, c], sets: [[*a, b], [*a, c]]") STEP("finish: 2");
  for (size_t i = 0; i < COUNT_OF(names); i++)
    assert_contains(fill(replace_once(text, "&a a", format_text("&a %s", names[i][0])), 2),
                    names[i][1]);
}

static void of_equal_moves_the_first_on_the_board(void **state) {
  (void)state;
  assert_contains(
      fill(GAME("cells: [d, c, b, a], sets: [[a, b], [b, c], [c, d]]") STEP("finish: 2"), 2),
      "play: c");
}

static void the_new_lines_use_lemmas(void **state) {
  (void)state;
  const char *filled =
      fill(TWINS STEP("finish: 3") "lemmas: [{name: fork, own: p, open: [a, b, c], play: a}]\n", 3);
  assert_null(strstr(filled, "replies"));
}

static void a_gap_that_no_game_reaches_stays(void **state) {
  (void)state;
  const char *text = FORK PLAY("a") CASE("at: b, finish: 2");
  assert_string_equal(fill(text, 2), text);
}

static void an_alias_is_not_filled(void **state) {
  (void)state;
  Run result = verify_example(FORK "claim: {moves: &n 2}\n" STEP("finish: *n"),
                              "--strategy $SCRATCH/filled.yaml");
  assert_status(result, 2);
  assert_contains(result.err, "-:4:12: error: cannot fill a `finish` whose value is an alias");
}

static void a_reply_is_not_written_as_two_labels(void **state) {
  (void)state;
  const char *text =
      GAME("board: {grid: square, figure: \".-.-.-.\\n--.----\"}, goal: [domino, {figure: X.X.X}]")
          STEP("figure: (1) - 2, finish: 3");
  assert_contains(fill(text, 3), "line: [[2, 0], [[2, 1]], [4, 0]]");
  assert_contains(fill(replace_once(text, "(1) - 2", "(a) - b"), 3),
                  "line: [[2, 0], [2, 1], [4, 0]]");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(block_style_keeps_its_comments),
      cmocka_unit_test(flow_style_and_json),
      cmocka_unit_test(windows_line_ends_stay),
      cmocka_unit_test(odd_cell_names_are_quoted),
      cmocka_unit_test(names_are_text_to_every_reader),
      cmocka_unit_test(of_equal_moves_the_first_on_the_board),
      cmocka_unit_test(the_new_lines_use_lemmas),
      cmocka_unit_test(a_gap_that_no_game_reaches_stays),
      cmocka_unit_test(an_alias_is_not_filled),
      cmocka_unit_test(a_reply_is_not_written_as_two_labels),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
