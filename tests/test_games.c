/* Each way to state a game gives the cells, sets and symmetries that a count by hand gives. */
#include "support/example.h"

#include "achieve.h"

#include <string.h>

static const char *with_game(const char *game, const char *strategy) {
  return format_text("format: 1\ngame: {%s}\nstrategy: {%s}\n", game, strategy);
}

static void assert_counts(const char *game, int cells, int sets, int symmetries) {
  assert_json(verify_example(with_game(game, "finish: 0"), "").out,
              format_text("`cells`:%d,`sets`:%d,`symmetries`:`%d`", cells, sets, symmetries));
}

static void square_boards(void **state) {
  (void)state;
  assert_counts("board: {square: 4}, goal: domino", 16, 2 * 4 * 3, 8);
  assert_counts("board: {square: [4, 3]}, goal: domino", 12, 3 * 3 + 4 * 2, 4);
  /* Rows and columns permute freely, and trade places. */
  assert_counts("board: {square: 3}, goal: I3", 9, 6, 6 * 6 * 2);
  /* With no set, every permutation is a symmetry. */
  assert_counts("board: {square: 2}, goal: I3", 4, 0, 24);
}

static void hexagonal_boards(void **state) {
  (void)state;
  /* Three diameters through a centre: permute them, and flip each. */
  assert_counts("board: {hexagon: 2}, goal: I3", 7, 3, 6 * 8);
  assert_counts("board: {hexagon: 2}, goal: dihex", 7, 6 + 6, 12);
  /* In each of three directions the lines have 5 6 7 8 9 8 7 6 5 cells. */
  assert_counts("board: {hexagon: 5}, goal: I", 61, 3 * (61 - 9 * 4), 12);
  assert_counts("board: {hexagon: 3}, goal: triangle", 19, 6 * 2 * 2, 12);
}

static void triangular_boards(void **state) {
  (void)state;
  /* Six triangles point down, each with three neighbours. */
  assert_counts("board: {triangle: 4}, goal: diamond", 16, 6 * 3, 6);
  assert_counts("board: {triangle: 2}, goal: triamond", 4, 3, 6);
}

static void outlines_listed_and_drawn(void **state) {
  (void)state;
  /* A plus sign, a ring of six hexagons, and a ring of six triangles. */
  assert_counts("board: {grid: square, cells: [[1, 0], [0, 1], [1, 1], [2, 1], [1, 2]]}, goal: I3",
                5, 2, 8);
  assert_counts("board: {grid: square, figure: \"-.-\\n...\\n-.-\"}, goal: I3", 5, 2, 8);
  assert_counts("board: {grid: hexagonal, cells: [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, "
                "0]]}, goal: V3",
                6, 6, 12);
  assert_counts("board: {grid: hexagonal, figure: \" .\\n. .\\n -\\n. .\\n .\"}, goal: V3", 6, 6,
                12);
  assert_counts("board: {grid: triangular, cells: [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, "
                "1]]}, goal: diamond",
                6, 6, 12);
  assert_counts("board: {grid: triangular, figure: \"^v^\\nv^v\"}, goal: diamond", 6, 6, 12);
}

static void origin_of_a_drawn_board(void **state) {
  (void)state;
  assert_wins(with_game("board: {grid: square, figure: X X X}, goal: domino", "play: [1, 0]"), 2);
  assert_wins(with_game("board: {grid: square, figure: X X (X)}, goal: domino", "play: [-1, 0]"),
              2);
  assert_wins(with_game("board: {grid: triangular, figure: v^v}, goal: diamond", "play: [2, 0]"),
              2);
}

static void goals_listed_drawn_and_named(void **state) {
  (void)state;
  const char *goals[] = {"L4",
                         "elly",
                         "{name: L4}",
                         "{cells: [[5, 5], [5, 6], [5, 7], [4, 7]]}",
                         "{figure: \"XXX\\n..X\"}",
                         "{name: hook, figure: \"# -\\n# -\\n# #\"}",
                         "{name: Elly, figure: \"X.\\nX.\\nXX\"}",
                         "[L4, Elly]"};
  /* Eight orientations, each in a 2x3 box, which has 4 * 3 places. */
  for (size_t i = 0; i < COUNT_OF(goals); i++)
    assert_counts(format_text("board: {square: 5}, goal: %s", goals[i]), 25, 8 * 12, 8);
  const char *diagonal = "{name: slant, cells: [[0, 0], [1, 1], [2, 2]]}";
  const char *noughts = format_text("board: {square: 3}, goal: [I3, %s]", diagonal);
  assert_counts(noughts, 9, 8, 8);
  assert_json(verify_example(with_game(noughts, "finish: 0"), "").out, "`shape`:`I3 or slant`");
}

static int count_sets(const char *board, const char *goal) {
  const char *text = with_game(format_text("board: {%s}, goal: %s", board, goal), "finish: 0");
  achieve_report *report = NULL;
  achieve_diagnostic error;
  achieve_verify(text, strlen(text), NULL, &report, &error);
  if (!report) fail_msg("%s: %s", goal, error.message);
  int sets = report ? report->sets : 0;
  achieve_report_free(report);
  return sets;
}

typedef struct {
  const char *name, *drawing;
} Shape;

/* Two goals are congruent just if together they have no more copies than one. */
static void assert_shapes(const char *board, const Shape *shapes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    int alone = count_sets(board, shapes[i].name);
    assert_true(alone > 0);
    for (size_t j = i; j < count; j++) {
      const char *both = format_text("[%s, {figure: \"%s\"}]", shapes[i].name, shapes[j].drawing);
      if ((count_sets(board, both) == alone) != (i == j)) fail_msg("wrong shape: %s", both);
    }
  }
}

static void named_shapes_are_as_drawn_and_all_differ(void **state) {
  (void)state;
  const Shape squares[] = {{"monomino", "X"},
                           {"domino", "XX"},
                           {"I3", "XXX"},
                           {"V3", "XX\\n.X"},
                           {"I4", "XXXX"},
                           {"L4", "X..\\nXXX"},
                           {"O4", "XX\\nXX"},
                           {"T4", ".X.\\nXXX"},
                           {"Z4", ".XX\\nXX."},
                           {"F5", "X..\\nXXX\\n.X."},
                           {"I5", "XXXXX"},
                           {"L5", "X...\\nXXXX"},
                           {"N5", "XX..\\n.XXX"},
                           {"P5", "XX.\\nXXX"},
                           {"T5", "X..\\nXXX\\nX.."},
                           {"U5", "XXX\\nX.X"},
                           {"V5", "XXX\\nX..\\nX.."},
                           {"W5", "XX.\\n.XX\\n..X"},
                           {"X5", ".X.\\nXXX\\n.X."},
                           {"Y5", "..X.\\nXXXX"},
                           {"Z5", "X..\\nXXX\\n..X"},
                           {"Snaky", "XX...\\n.XXXX"}};
  const Shape hexagons[] = {{"monohex", "X"},
                            {"dihex", "X\\n X"},
                            {"I3", "X\\n X\\n  X"},
                            {"V3", " X\\nX X"},
                            {"triangle", "X\\n X\\nX"},
                            {"bar", "X\\n X\\n  X\\n   X"},
                            {"worm", "  X\\n X X\\nX -"},
                            {"pistol", "X\\n X\\nX X"},
                            {"propeller", "X X\\n X\\n- -\\n X"},
                            {"arch", " X\\nX X\\n -\\nX -"},
                            {"bee", " X\\nX X\\n X"},
                            {"wave", "X X\\n X X"},
                            {"Y", "X X\\n X\\n- -\\n X\\n- -\\n X"},
                            {"Z", "X\\n X\\n- -\\n X\\n- -\\n X\\n- X"},
                            {"C", "X\\n X\\n- -\\n X\\n- -\\n X\\nX -"},
                            {"L", "  X\\n X X\\nX - X"},
                            {"I", "X\\n X\\n  X\\n   X\\n    X"}};
  const Shape triangles[] = {{"moniamond", "v"}, {"diamond", "^\\nv"}, {"triamond", "^v\\nv-"}};
  assert_shapes("square: 5", squares, COUNT_OF(squares));
  assert_shapes("hexagon: 3", hexagons, COUNT_OF(hexagons));
  assert_shapes("triangle: 4", triangles, COUNT_OF(triangles));
}

static void other_names_of_shapes(void **state) {
  (void)state;
  const char *pairs[][2] = {{"Elam", "monomino"}, {"Tic", "I3"},   {"El", "V3"},
                            {"Skinny", "I4"},     {"Fatty", "O4"}, {"Knobby", "T4"},
                            {"Tippy", "Z4"}};
  for (size_t i = 0; i < COUNT_OF(pairs); i++)
    assert_int_equal(count_sets("square: 4", format_text("[%s, %s]", pairs[i][0], pairs[i][1])),
                     count_sets("square: 4", pairs[i][1]));
}

static void set_and_word_games(void **state) {
  (void)state;
  assert_counts("cells: [a, b, c], sets: [[a, b], [b, a], [a, c]]", 3, 2, 2);
  /* The Fano plane */
  assert_counts("cells: [1, 2, 3, 4, 5, 6, 7], sets: [[1, 2, 4], [2, 3, 5], [3, 4, 6], [4, 5, 7], "
                "[5, 6, 1], [6, 7, 2], [7, 1, 3]]",
                7, 7, 168);
  /* The Pappus configuration, which is its own dual */
  assert_counts("words: [GIN, GYM, IMP, LAG, MOA, OIL, PAN, PLY, YON], take: words", 9, 9, 108);
  assert_counts("words: [GIN, GYM, IMP, LAG, MOA, OIL, PAN, PLY, YON], take: letters", 9, 9, 108);
  assert_counts("words: [AB, AC, AD, AEE], take: words", 4, 4, 24);
  assert_counts("words: [AB, AC, AD, AEE], take: words, sharing: 2", 4, 6, 24);
  assert_counts("words: [A-B, C-D, E-F], take: words", 3, 0, 6);
  assert_counts("words: [A-B-C, A'D], take: letters", 4, 2, 2);
  assert_counts("words: [ab, A\u00E9], take: letters", 3, 2, 2);
  assert_wins(with_game("words: [ab, A\u00E9], take: letters", "play: a"), 2);
}

static void names_are_text(void **state) {
  (void)state;
  const char *game =
      "cells: [N, Y, no, on, 007, 7, 1e3, 1000, null, ~], sets: [[N, 007], [N, 1e3]]";
  assert_counts(game, 10, 2, 2 * 5040);
  assert_wins(with_game(game, "play: N"), 2);
  assert_refuted(with_game(game, "play: 007"), "[`007`,`N`]", 3, "", "the reply N has no answer");
}

static void large_boards(void **state) {
  (void)state;
  const char *game = "board: {square: 32}, goal: I3";
  assert_counts(game, 1024, 2 * 32 * 30, 8);
  const char *strategy = "play: [30, 29], replies: [{at: otherwise, finish: 2}]";
  assert_json(verify_example(with_game(game, strategy), "").out,
              "`verified`,`file`:`-`,`rules`:`strong`,`moves`:3,");
  assert_wins(with_game("board: {square: [64, 32]}, goal: domino", "play: [63, 31]"), 2);
}

static void many_dead_cells(void **state) {
  (void)state;
  const char *cells = "a, b, c, d, e, f";
  for (int i = 0; i < 150; i++) cells = format_text("dead%d, %s", i, cells);
  const char *game = format_text("cells: [%s], sets: [[a, b, c], [a, b, d], [a, e, f], [a, e, c], "
                                 "[a, e, d], [a, b, f], [a, c, f], [a, d, f]]",
                                 cells);
  Run result =
      verify_example(with_game(game, "play: a, replies: [{at: otherwise, finish: 2}]"), "");
  assert_status(result, 0);
  assert_json(result.out, "`moves`:3,`title`");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(square_boards),
      cmocka_unit_test(hexagonal_boards),
      cmocka_unit_test(triangular_boards),
      cmocka_unit_test(outlines_listed_and_drawn),
      cmocka_unit_test(origin_of_a_drawn_board),
      cmocka_unit_test(goals_listed_drawn_and_named),
      cmocka_unit_test(named_shapes_are_as_drawn_and_all_differ),
      cmocka_unit_test(other_names_of_shapes),
      cmocka_unit_test(set_and_word_games),
      cmocka_unit_test(names_are_text),
      cmocka_unit_test(large_boards),
      cmocka_unit_test(many_dead_cells),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
