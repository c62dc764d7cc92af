/* docs/strategies.md, by example: literal play, steps and cases. */
#include "support/example.h"
#include "support/small_games.h"

#include <string.h>

static void the_example_in_the_documentation(void **state) {
  (void)state;
  const char *page = read_whole("docs/strategies.md"), *fence = "```yaml\n";
  assert_contains(page, fence);
  const char *start = strstr(page, fence) + strlen(fence);
  assert_wins(format_text("%.*s", (int)strcspn(start, "`"), start), 3);
}

static void three_in_a_row_on_seven_hexagons_is_refuted(void **state) {
  (void)state;
  assert_refuted("format: 1\n"
                 "title: Three in a row on seven hexagons\n"
                 "game:\n"
                 "  rules: weak\n"
                 "  board: {hexagon: 2}\n"
                 "  goal: {cells: [[0, 0], [1, 0], [2, 0]]}\n"
                 "claim: {moves: 4}\n"
                 "strategy:\n"
                 "  play: [0, 0]\n"
                 "  replies:\n"
                 "    - name: neighbour\n"
                 "      at: [[0, -1]]\n"
                 "      play: [1, 0]\n"
                 "      replies: []\n"
                 "    - at: otherwise\n"
                 "      finish: 3\n",
                 "[[0, 0],[0, -1],[1, 0],[-1, 0]]", 14, "neighbour",
                 "the reply [-1, 0] has no answer");
}

static void tic_tac_toe_is_only_a_weak_win(void **state) {
  (void)state;
  const char *text =
      GAME("rules: strong, board: {square: 3}, goal: [I3, {cells: [[0, 0], [1, 1], [2, 2]]}]")
          STEP("finish: 5");
  assert_refuted(text, "[]", 3, "", "`finish` fails: there is no forced win within 5 more moves");
  assert_wins(replace_once(text, "strong", "weak"), 4);
}

static void a_win_in_one_is_automatic(void **state) {
  (void)state;
  assert_json(assert_wins(FORK PLAY("a") CASE("at: b, play: a"), 2), "case b is never reached");
  assert_wins(GAME("cells: [a, b, c], sets: [[a, b]], attacker: [a]") STEP("play: c"), 1);
}

static void a_block_is_not_automatic(void **state) {
  (void)state;
  const char *text =
      GAME("cells: [a, b, c, d, e], sets: [[a, b], [a, c], [d, e]], defender: [d]") STEP("play: a");
  assert_refuted(text, "[`a`,`e`]", 3, "",
                 "the move a ignores a counterattack: the defender completes d, e");
  assert_json(assert_wins(replace_once(text, "cells", "rules: weak, cells"), 2), "`rules`:`weak`");
}

static void a_full_board_is_no_win(void **state) {
  (void)state;
  assert_refuted(GAME("cells: [a, b, c], sets: [[a, b]]") PLAY("c")
                     CASE("at: otherwise, one_of: [a, b]"),
                 "[`c`,`a`]", 6, "otherwise", "none of these choices works");
  assert_refuted(GAME("cells: [a], sets: []") STEP("play: a"), "[`a`]", 3, "", "the board is full");
}

static void a_reply_takes_the_first_case_that_lists_it(void **state) {
  (void)state;
  assert_wins(TWINS PLAY("p") CASE("at: [p, a, b, c], play: d") CASE("at: [a, d, e, f], play: a"),
              3);
  assert_refuted(TWINS PLAY("p") CASE("name: x, at: [a, d, e, f], play: a")
                     CASE("at: [a, b, c], play: d"),
                 "[`p`,`a`]", 6, "x", "the attacker is told to play a, which is occupied");
}

static void symmetry_comes_after_listing_and_before_otherwise(void **state) {
  (void)state;
  assert_refuted(TWINS PLAY("p") CASE("at: a, play: d"), "[`p`,`b`]", 5, "",
                 "the reply b has no answer");
  assert_refuted(TWINS PLAY("p") CASE("at: [a, b], play: d") CASE("at: d, play: d"), "[`p`,`d`]", 7,
                 "d", "the attacker is told to play d");
  const char *report =
      assert_wins(TWINS PLAY("p") CASE("at: otherwise, play: p") CASE("at: [a, b], play: d"), 3);
  assert_json(report, "{`line`:6,`column`:7,`message`:`case otherwise is never reached`}");
  assert_json(report, "`games`:{`3`:24}"); /* six first replies, and four second ones */
}

/* After e, the move a is a fork: 7 games of 3 moves. After b it only forces c: 6 games of 3 moves
 * and 5 of 4. The replies c, f, h and i go as the first listed; a, d and g make 21 games. */
static void the_first_image_in_the_list_counts(void **state) {
  (void)state;
  const char *text = TRIPLETS PLAY("p") CASE("at: a, play: d") CASE("at: [b, e], line: [a, c, g]");
  assert_json(assert_wins(text, 4), "`games`:{`3`:58,`4`:25}");
  assert_json(assert_wins(replace_once(text, "[b, e]", "[e, b]"), 4), "`games`:{`3`:62,`4`:5}");
}

/* The move z is in no set, so a zone of the win alone would strike out the reply z. */
static void a_zone_does_not_hide_an_occupied_cell(void **state) {
  (void)state;
  const char *text = GAME("rules: weak, cells: [a, b, c, d, e, f, g, h, i, y, z], sets: [[a, b], "
                          "[a, c], [d, e], [d, f], [g, h], [g, i]]") PLAY("y")
      CASE("at: otherwise, play: z, replies: [{at: otherwise, finish: 2}]");
  assert_refuted(text, "[`y`,`z`]", 6, "otherwise", "the attacker is told to play z");
  assert_wins(format_text("%s%s", text, CASE("at: z, finish: 2")), 4);
}

/* After z the twins are symmetric, so half of them may be listed. The reply u does not touch the
 * win, but it tells the twins apart. */
static void a_zone_does_not_hide_a_half_listed_board(void **state) {
  (void)state;
  const char *text =
      GAME("rules: weak, cells: [y, z, u, v, p, a, b, c, d, e, f, m, n, o], sets: [" TWIN_SETS
           ", [u, a, z], [v, d, z], [m, n], [m, o]]") PLAY("y")
          CASE("name: half, at: [z], play: p, replies: [{at: [a, b, u, v, z, m, n, o], play: d}]")
              CASE("at: otherwise, finish: 3");
  assert_wins(text, 4);
  assert_refuted(replace_once(text, "[z]", "[z, u]"), "[`y`,`u`,`p`,`d`]", 6, "half",
                 "the reply d has no answer");
}

static void a_line_is_nested_plays(void **state) {
  (void)state;
  const char *games = "`games`:{`2`:3,`3`:2}"; /* only b delays the end, and leaves two cells */
  assert_json(assert_wins(CHAIN STEP("line: [a, b, c]"), 3), games);
  assert_json(assert_wins(CHAIN PLAY("a") CASE("at: b, play: c"), 3), games);
  assert_wins(TWINS STEP("line: [p, [a, b], d]"), 3);
  assert_refuted(CHAIN STEP("line: [a, b, d]"), "[`a`,`b`,`d`,`c`]", 3, "b",
                 "the reply c has no answer");
}

static void one_of_takes_the_shortest_that_works(void **state) {
  (void)state;
  assert_wins(FORK STEP("one_of: [b, a]"), 2);
  assert_refuted(FORK STEP("one_of: [b, c]"), "[`b`,`a`]", 3, "",
                 "none of these choices works; in the first");
  assert_json(assert_wins(SLOW_AND_FAST STEP("one_of: [{line: [a, b, c]}, {play: x}]"), 2),
              "`games`:{`2`:7}");
}

static void either_needs_every_choice(void **state) {
  (void)state;
  assert_refuted(FORK STEP("either: [a, c]"), "[`c`,`a`]", 3, "", "the reply a has no answer");
  const char *games = "`games`:{`2`:13,`3`:5}";
  assert_json(assert_wins(SLOW_AND_FAST STEP("either: [{line: [a, b, c]}, {play: x}]"), 3), games);
  assert_json(assert_wins(SLOW_AND_FAST STEP("either: [a, x], replies: [{at: b, play: c}]"), 3),
              games);
}

static void finish_plays_a_shortest_win(void **state) {
  (void)state;
  assert_wins(SLOW_AND_FAST STEP("finish: 4"), 2);
  assert_wins(CHAIN PLAY("a") CASE("at: b, finish: 2"), 3);
  assert_refuted(CHAIN PLAY("a") CASE("at: b, finish: 1"), "[`a`,`b`]", 6, "b", "`finish` fails");
}

static void or_symmetric_needs_a_symmetry(void **state) {
  (void)state;
  const char *text =
      GAME("cells: [a, b, c], sets: [[a, b], [b, c], [c, a]]") STEP("play: a, or_symmetric: all");
  assert_json(assert_wins(text, 2), "`games`:{`2`:6}");
  assert_json(assert_wins(replace_once(text, "all", "b"), 2), "`games`:{`2`:4}");
  assert_refuted(FORK STEP("play: a, or_symmetric: b"), "[]", 3, "",
                 "no symmetry of this position sends a to b");
}

static void after_asks_for_an_earlier_reply(void **state) {
  (void)state;
  const char *text = RELAY PLAY("p") CASE("at: [q, r], play: a")
      CASE("name: x, at: otherwise, play: q, replies: [{at: r, after: [a, b, c], play: d}, {at: r, "
           "play: a}]");
  assert_wins(text, 4);
  assert_refuted(replace_once(text, "after: [a, b, c]", "after: [a, b]"),
                 "[`p`,`c`,`q`,`r`,`a`,`b`]", 7, "x/r", "the reply b has no answer");
}

static void the_report_tells_written_from_searched(void **state) {
  (void)state;
  const char *report =
      assert_wins(TWINS PLAY("p") CASE("name: hub, at: a, play: d") CASE("at: b, finish: 2"), 3);
  assert_json(report, "`path`:`hub`,`moves`:3,`depth`:1,`named`:true,`replies`:2,");
  assert_json(
      report,
      "`searched`:false},{`line`:7,`path`:`b`,`moves`:3,`depth`:1,`named`:false,`replies`:4,");
  assert_json(report, "`searched`:true}],`claims`:[],`warnings`:[]");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_example_in_the_documentation),
      cmocka_unit_test(three_in_a_row_on_seven_hexagons_is_refuted),
      cmocka_unit_test(tic_tac_toe_is_only_a_weak_win),
      cmocka_unit_test(a_win_in_one_is_automatic),
      cmocka_unit_test(a_block_is_not_automatic),
      cmocka_unit_test(a_full_board_is_no_win),
      cmocka_unit_test(a_reply_takes_the_first_case_that_lists_it),
      cmocka_unit_test(symmetry_comes_after_listing_and_before_otherwise),
      cmocka_unit_test(the_first_image_in_the_list_counts),
      cmocka_unit_test(a_zone_does_not_hide_an_occupied_cell),
      cmocka_unit_test(a_zone_does_not_hide_a_half_listed_board),
      cmocka_unit_test(a_line_is_nested_plays),
      cmocka_unit_test(one_of_takes_the_shortest_that_works),
      cmocka_unit_test(either_needs_every_choice),
      cmocka_unit_test(finish_plays_a_shortest_win),
      cmocka_unit_test(or_symmetric_needs_a_symmetry),
      cmocka_unit_test(after_asks_for_an_earlier_reply),
      cmocka_unit_test(the_report_tells_written_from_searched),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
