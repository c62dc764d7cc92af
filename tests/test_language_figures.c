/* docs/strategies.md, by example: figures. */
#include "support/example.h"
#include "support/small_games.h"

static void labels_name_cells_here_and_below(void **state) {
  (void)state;
  const char *text = GAME("board: {square: 4}, goal: I3") "strategy:\n"
                                                          "  figure: |\n"
                                                          "    .  c' . .\n"
                                                          "    r  X  r/2 r\n"
                                                          "    .  1* . .\n"
                                                          "    .  .  . .\n"
                                                          "  play: [1, 1]\n"
                                                          "  replies:\n" CASE("name: r, play: 1*")
                                                              CASE("at: otherwise, play: 2");
  assert_json(assert_wins(text, 3), "`path`:`r`,`moves`:3,`depth`:1,`named`:true,`replies`:6,");
  assert_refuted(replace_once(text, "play: 1*", "play: c'"), "[[1, 1],[0, 1],[1, 0],[1, 2]]", 11,
                 "r", "the reply [1, 2] has no answer");
}

static void a_cropped_figure_has_an_origin(void **state) {
  (void)state;
  const char *text =
      GAME("board: {square: [5, 1]}, goal: I3, attacker: [[2, 0]], defender: [[0, 0]]")
          STEP("figure: '\u25CB . (\u25CF) #', origin: [2, 0], play: '#'");
  assert_wins(text, 2);
  assert_wins(replace_once(text, "'\u25CB . (\u25CF) #', origin: [2, 0]", "'(O) - X #'"), 2);
  assert_wins(replace_once(text, "'\u25CB . (\u25CF) #', origin: [2, 0]", "'O.X#.'"), 2);
}

static void hexagons_stand_in_columns(void **state) {
  (void)state;
  const char *text = GAME("board: {hexagon: 3}, goal: Z, attacker: [[0, 0], [-1, 1]], defender: "
                          "[[0, 1]]") "strategy:\n"
                                      "  figure: |2\n"
                                      "        a\n"
                                      "    b       b\n"
                                      "        4\n"
                                      "    .       5\n"
                                      "       (X)\n"
                                      "    X       .\n"
                                      "        O\n"
                                      "  play: 4\n";
  /* Whatever is played, a five-cell goal leaves the first empty cell with no answer. */
  assert_refuted(text, "[[0, -1],[0, -2]]", 12, "", "the reply [0, -2] has no answer");
  assert_refuted(replace_once(text, "play: 4", "play: 5"), "[[1, -1],[0, -2]]", 12, "",
                 "the reply");
  assert_refuted(replace_once(text, "play: 4", "play: a"), "[[0, -2],[1, -2]]", 12, "",
                 "the reply");
}

static void figures_on_triangles_and_layouts(void **state) {
  (void)state;
  assert_wins(
      GAME("board: {triangle: 2}, goal: diamond") STEP("figure: \"- . -\\n. a .\", play: a"), 2);
  assert_wins(GAME("cells: [a, b, c], sets: [[a, b], [a, c]], layout: \"b -\\nc a\"")
                  STEP("figure: \"b -\\n. 1\", play: 1"),
              2);
}

static void quotes_tell_two_labels_from_a_cell(void **state) {
  (void)state;
  const char *text =
      GAME("board: {square: [4, 1]}, goal: domino") STEP("figure: . 3 0 ., either: ['3', '0']");
  assert_json(assert_wins(text, 2), "`games`:{`2`:6}");
  assert_refuted(replace_once(text, "['3', '0']", "[[3, 0]]"), "[[3, 0],[2, 0]]", 3, "",
                 "the reply [2, 0]");
}

static void labels_may_be_aligned_any_way(void **state) {
  (void)state;
  const char *figures[] = {"top . .\\n. (a) .\\n. . end", "top .   .\\n.   (a) .\\n.   .   end",
                           "top   .   .\\n  . (a)   .\\n  .   . end",
                           "top  .   .\\n .  (a)  .\\n .   .  end",
                           "top\\t.\\t.\\n.\\t(a)\\t.\\n.\\t.\\tend"};
  const char *text =
      GAME("board: {square: 3}, goal: domino") STEP("figure: \"@\", origin: [1, 1], play: a");
  for (size_t i = 0; i < COUNT_OF(figures); i++)
    assert_wins(replace_once(text, "@", figures[i]), 2);
}

static void drawn_triangles_are_plain_cells(void **state) {
  (void)state;
  assert_wins(GAME("board: {triangle: 4}, goal: triamond, attacker: [[0, 2]], defender: [[-1, 2]]")
                  STEP("lemma: l") "lemmas: [{name: l, figure: v ^ v (X) 1 ^ v, play: 1}]\n",
              2);
}

static void x_and_o_may_be_labels(void **state) {
  (void)state;
  const char *text = GAME("board: {square: [3, 1]}, goal: domino")
      STEP("figure: x o ., play: o, replies: [{name: x, play: [2, 0]}]");
  assert_wins(text, 2);
  assert_wins(replace_once(text, "name: x", "name: x, at: [0, 0]"), 2);
  assert_wins(replace_once(replace_once(text, "name: x", "at: [0, 0]"), "x o .", "x o/X ."), 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(labels_name_cells_here_and_below),
      cmocka_unit_test(a_cropped_figure_has_an_origin),
      cmocka_unit_test(hexagons_stand_in_columns),
      cmocka_unit_test(figures_on_triangles_and_layouts),
      cmocka_unit_test(quotes_tell_two_labels_from_a_cell),
      cmocka_unit_test(labels_may_be_aligned_any_way),
      cmocka_unit_test(drawn_triangles_are_plain_cells),
      cmocka_unit_test(x_and_o_may_be_labels),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
