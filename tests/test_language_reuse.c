/* docs/strategies.md, by example: reuse. */
#include "support/example.h"
#include "support/small_games.h"

/* A row in which [2, 0] and [8, 0] are forks. The first move makes it lopsided. */
#define ROW                                                                                        \
  GAME("rules: weak, board: {square: [11, 1]}, goal: I3, attacker: [[1, 0], [9, 0]]")              \
  PLAY("[4, 0]")                                                                                   \
  CASE("name: left, at: [[0, 0], [2, 0], [3, 0]], play: [8, 0]") CASE("at: otherwise, as: left")

static void a_mirror_image_needs_no_symmetry(void **state) {
  (void)state;
  assert_refuted(ROW, "[[4, 0],[8, 0]]", 7, "otherwise",
                 "the reused case fails here; in it (line 6), the attacker is told to play [8, 0]");
  assert_wins(ROW CASE("mirror: left"), 3);
}

static void sending_picks_the_motion(void **state) {
  (void)state;
  assert_wins(ROW CASE("mirror: left, sending: [[[0, 0], [10, 0]]]"), 3);
  assert_wins(ROW CASE("as: left, sending: [[[0, 0], [10, 0]], [[1, 0], [9, 0]]]"), 3);
  assert_refuted(
      ROW CASE("name: shift, as: left, sending: [[[0, 0], [7, 0]]]"), "[[4, 0],[7, 0]]", 8, "shift",
      "the reused case fails here; in it (line 6), the attacker is told to play off the board");
}

static void sending_picks_the_symmetry(void **state) {
  (void)state;
  assert_wins(
      TWINS PLAY("p") CASE("as: x, sending: [[a, d]]") CASE("name: x, at: [a, b, c], play: d"), 3);
}

static void exceptions_go_first(void **state) {
  (void)state;
  const char *text = RELAY PLAY("p") CASE("name: x, at: [a, b, c], line: [q, r, d]")
      CASE("name: y, at: [d, e, f], as: x, except: [{at: r, play: a}]")
          CASE("at: otherwise, play: a");
  assert_wins(text, 4);
  assert_refuted(replace_once(text, ", except: [{at: r, play: a}]", ""), "[`p`,`d`,`q`,`r`]", 7,
                 "y", "the reused case fails here");
}

static void the_cells_of_an_exception_are_the_real_ones(void **state) {
  (void)state;
  const char *text =
      TRIPLETS PLAY("p") CASE("name: x, at: b, line: [a, c, g]") CASE("at: a, play: d")
          CASE("name: y, as: x, sending: [[b, e], [g, g]], except: [{at: f, play: a}]");
  assert_wins(text, 4);
  assert_refuted(replace_once(text, "at: f, play: a", "at: f, play: d"), "[`p`,`e`,`d`,`f`]", 8,
                 "y/f", "the attacker is told to play d");
}

static void the_nearest_case_counts_unless_a_path_is_given(void **state) {
  (void)state;
  const char *text =
      RELAY PLAY("p") CASE("name: 1, at: [a, b, c], play: q, replies: [{name: x, at: r, play: d}]")
          CASE("name: x, at: [d, e, q, r], play: a")
              CASE("name: 2, at: f, play: q, replies: [{at: r, as: x}]");
  assert_wins(text, 4);
  assert_refuted(replace_once(text, "as: x", "as: 1/x"), "[`p`,`f`,`q`,`r`,`d`,`e`]", 8, "2/r",
                 "the reused case fails here");
}

static void a_claim_does_not_follow_its_case(void **state) {
  (void)state;
  assert_wins(TRIPLETS PLAY("p") CASE("at: b, as: x") CASE("at: a, play: d")
                  CASE("name: x, at: e, claim: {moves: 3}, line: [a, c, g]"),
              4);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_mirror_image_needs_no_symmetry),
      cmocka_unit_test(sending_picks_the_motion),
      cmocka_unit_test(sending_picks_the_symmetry),
      cmocka_unit_test(exceptions_go_first),
      cmocka_unit_test(the_cells_of_an_exception_are_the_real_ones),
      cmocka_unit_test(the_nearest_case_counts_unless_a_path_is_given),
      cmocka_unit_test(a_claim_does_not_follow_its_case),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
