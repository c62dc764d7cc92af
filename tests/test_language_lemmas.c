/* docs/strategies.md, by example: lemmas. */
#include "support/example.h"
#include "support/small_games.h"

#define LEMMAS "lemmas:\n"
#define LEMMA(keys) "  - {" keys "}\n"
#define FORK_LEMMA LEMMA("name: fork, own: p, open: [a, b, c], play: a")
#define SLOW_LEMMA LEMMA("name: slow, own: p, open: [a, b, c, d, e, f], line: [b, a, d]")

static void a_lemma_is_placed_by_any_motion(void **state) {
  (void)state;
  const char *text = GAME("board: {square: 5}, goal: I3") STEP("play: [2, 2]")
      LEMMAS LEMMA("name: row, figure: + X a +, play: a");
  assert_json(assert_wins(text, 3), "`games`:{`3`:528}"); /* 24 replies, then 22 */
  assert_wins(replace_once(text, "figure: + X a +, play: a",
                           "own: [9, 9], open: [[9, 8], [9, 10], [9, 11]], play: [9, 10]"),
              3);
  /* From a corner the open cells run off the board. */
  assert_refuted(replace_once(text, "[2, 2]", "[0, 0]"), "[[0, 0],[1, 0]]", 3, "",
                 "the reply [1, 0] has no answer: no case lists it, and no lemma fits");
}

static void a_lemma_comes_after_cases_and_before_otherwise(void **state) {
  (void)state;
  assert_json(assert_wins(TWINS PLAY("p") CASE("at: otherwise, play: p") LEMMAS FORK_LEMMA, 3),
              "case otherwise is never reached");
  assert_refuted(TWINS PLAY("p") CASE("at: d, play: p") LEMMAS FORK_LEMMA, "[`p`,`d`]", 6, "d",
                 "the attacker is told to play p");
}

static void the_shortest_lemma_is_taken_and_then_the_earliest(void **state) {
  (void)state;
  assert_wins(TRIPLETS STEP("play: p") LEMMAS SLOW_LEMMA, 4);
  assert_json(assert_wins(TRIPLETS STEP("play: p") LEMMAS SLOW_LEMMA FORK_LEMMA, 3),
              "lemma slow is never needed");
  assert_json(assert_wins(TWINS STEP("play: p") LEMMAS FORK_LEMMA LEMMA(
                              "name: twin, own: p, open: [d, e, f], play: d"),
                          3),
              "lemma twin is never needed");
}

static void a_case_may_name_its_lemmas(void **state) {
  (void)state;
  assert_wins(TRIPLETS PLAY("p") CASE("at: [a, b], lemma: slow") LEMMAS SLOW_LEMMA FORK_LEMMA, 4);
  assert_wins(
      TRIPLETS PLAY("p") CASE("at: [a, b], lemma: [slow, fork]") LEMMAS SLOW_LEMMA FORK_LEMMA, 3);
  assert_refuted(TWINS STEP("lemma: fork") LEMMAS FORK_LEMMA, "[]", 3, "",
                 "the lemma named here does not fit");
}

static void a_counterattack_breaks_a_lemma(void **state) {
  (void)state;
  const char *text = GAME("rules: weak, cells: [p, a, b, c, d, e, f, u, v], sets: [" TWIN_SETS
                          ", [u, v]]") STEP("play: p") LEMMAS FORK_LEMMA;
  assert_wins(text, 3);
  assert_refuted(replace_once(text, "weak", "strong"), "[`p`,`u`,`a`,`v`]", 3, "",
                 "no case lists the reply u, and no lemma works there; in lemma fork (line 5), the "
                 "move a ignores a counterattack");
}

static void a_lemma_with_the_defender_to_move_leaves_its_exits(void **state) {
  (void)state;
  const char *text = GAME(
      "rules: weak, cells: [p, a, b, c, m, n, o], sets: [[p, a, b], [p, a, c], [m, n], [m, o]]")
      PLAY("p") CASE("at: [a, b, c], play: m")
          LEMMAS LEMMA("name: threat, own: p, open: [a, b, c], to_move: defender, exits: [a, b, "
                       "c], replies: [{at: otherwise, play: a}]");
  assert_wins(text, 3);
  assert_refuted(replace_once(text, "at: [a, b, c]", "at: [b, c]"), "[`p`,`a`]", 5, "",
                 "the reply a has no answer");
}

static void a_lemma_sees_those_above_it(void **state) {
  (void)state;
  const char *head = GAME("cells: [y, p, a, b, c, d, e, f], sets: [" TWIN_SETS "], attacker: [y]")
      STEP("lemma: start") LEMMAS;
  const char *start = LEMMA("name: start, own: y, play: p");
  assert_wins(format_text("%s%s%s", head, FORK_LEMMA, start), 3);
  assert_refuted(format_text("%s%s%s", head, start, FORK_LEMMA), "[`p`,`a`]", 3, "",
                 "no placement works; in lemma start");
}

static void forced_sets_the_scope(void **state) {
  (void)state;
  assert_wins(TRIPLETS STEP("play: p, forced: slow") LEMMAS SLOW_LEMMA FORK_LEMMA, 4);
  assert_refuted(
      TWINS STEP("play: p, forced: true") LEMMAS FORK_LEMMA, "[`p`,`a`]", 3, "",
      "the reply a has no answer: no case lists it, and it does not lose as `forced` says");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_lemma_is_placed_by_any_motion),
      cmocka_unit_test(a_lemma_comes_after_cases_and_before_otherwise),
      cmocka_unit_test(the_shortest_lemma_is_taken_and_then_the_earliest),
      cmocka_unit_test(a_case_may_name_its_lemmas),
      cmocka_unit_test(a_counterattack_breaks_a_lemma),
      cmocka_unit_test(a_lemma_with_the_defender_to_move_leaves_its_exits),
      cmocka_unit_test(a_lemma_sees_those_above_it),
      cmocka_unit_test(forced_sets_the_scope),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
