/* Rows, cubes and complete graphs, and the games that are not played. */
#include "support/small_games.h"
#include "support/support.h"

#include <string.h>

#define TRIANGLE "goal: {name: triangle, edges: [[0, 1], [1, 2], [0, 2]]}"
#define CUBE_3 GAME("board: {cube: 3}, goal: {row: 3}")
#define K5 GAME("board: {complete_graph: 5}, " TRIANGLE)

static Run on_file(const char *text, const char *command) {
  write_scratch("file.yaml", text);
  return run("cd $SCRATCH && %s", command);
}

/* A cube of side n has ((n + 2)^3 - n^3) / 2 lines, and K6 has 6! / 10 pentagons. */
static void the_sets_are_as_many_as_counting_gives(void **state) {
  (void)state;
  static const char *const GAMES[][2] = {
      {"board: {square: 3}, goal: {row: 3}", "3 in a row on square 3x3: 9 cells, 8 sets"},
      {"board: {square: 15}, goal: {row: 5}", "225 cells, 572 sets"},
      {"board: {torus: 3}, goal: {row: 3}", "9 cells, 12 sets"},
      {"board: {hexagon: 2}, goal: {row: 3}", "7 cells, 3 sets"},
      {"board: {triangle: 2}, goal: {row: 3}", "4 cells, 3 sets"},
      {"board: {cube: 3}, goal: {row: 3}", "27 cells, 49 sets, 48 symmetries"},
      {"board: {cube: 4}, goal: {row: 4}",
       "4 in a row on cube 4: 64 cells, 76 sets, 192 symmetries"},
      {"board: {cube: 2}, goal: {cells: [[5, 0, 0], [6, 0, 0], [6, 1, 0]]}", "8 cells, 24 sets"},
      {"board: {cube: 2}, goal: {cells: [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]}",
       "8 cells, 24 sets"},
      {"board: {complete_graph: 6}, " TRIANGLE,
       "triangle on complete graph 6: 15 cells, 20 sets, 720 symmetries"},
      {"board: {complete_graph: 6}, goal: {edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]}",
       "15 cells, 72 sets"},
      {"board: {complete_graph: 4}, goal: [{edges: [[0, 1], [2, 3]]}, {edges: [[0, 1], [0, 2], [0, "
       "3]]}]",
       "6 cells, 7 sets"}};
  for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
    const char *game = format_text(GAME("%s"), GAMES[i][0]);
    assert_says(on_file(game, "achieve solve file.yaml --no-db --moves 1"), 1, GAMES[i][1]);
    Run again =
        on_file(game, "achieve convert file.yaml --to yaml | achieve solve - --no-db --moves 1");
    assert_says(again, 1, strchr(GAMES[i][1], ':') ? strchr(GAMES[i][1], ':') : GAMES[i][1]);
  }
}

static void wins_are_written_checked_and_read_back(void **state) {
  (void)state;
  static const char *const GAMES[][3] = {{CUBE_3, "cube 3", "set 0,0,0 1,1,1 2,2,2\n"},
                                         {K5, "complete graph 5", "set 0,1 0,2 1,2\n"}};
  for (size_t i = 0; i < 2; i++) {
    assert_says(
        on_file(
            GAMES[i][0],
            "achieve solve file.yaml --no-db --fewest --strategy win.yaml --certificate win.cert"),
        0, "in exactly 4 moves");
    assert_contains(read_whole(scratch("win.cert")), GAMES[i][2]);
    assert_says(run("achieve verify $SCRATCH/win.yaml --no-db --exhaustive"), 0, "within 4 moves");
    assert_status(run("python3 tools/check_certificate.py $SCRATCH/win.cert"), 0);
    assert_says(run("achieve show $SCRATCH/win.cert"), 0, GAMES[i][1]);
    assert_says(on_file(GAMES[i][0], "achieve convert file.yaml --to pg | achieve solve - --no-db"),
                0, "within 4 moves");
    assert_says(on_file(GAMES[i][0], "achieve new file.yaml | achieve verify - --no-db"), 1,
                "unanswered");
    assert_says(
        on_file(
            GAMES[i][0],
            "rm -rf jobs && achieve split file.yaml --dir jobs --look 1 && for job in "
            "jobs/job-*.yaml; do "
            "achieve solve $job --no-db --certificate $job.cert; done; achieve merge jobs --no-db"),
        0, "jobs: win");
  }
}

static void cells_are_coordinates_everywhere(void **state) {
  (void)state;
  assert_says(on_file(CUBE_3, "achieve solve file.yaml --no-db --json"), 0, "\"move\":[1,");
  const char *file =
      K5 PLAY("[1, 0]") CASE("at: [4, 3], finish: 3") CASE("at: [[0, 2]], finish: 3");
  assert_says(on_file(file, "achieve verify file.yaml --no-db"), 0, "within 4 moves");
  assert_says(on_file(file, "achieve query next file.yaml 1,0 '[3, 4]' --json"), 0,
              "\"moves_left\":3");
  assert_says(on_file(file, "achieve query next file.yaml 1,1"), 2,
              "cell [1, 1] is off the board (complete graph 5)");
  assert_says(on_file(CUBE_3 "strategy:\n  figure: |\n    a . . - . . . - . . .\n    . . . - . X . "
                             "- . . .\n    . . . - . . . - . . .\n"
                             "  play: [1, 1, 1]\n  replies: [{name: a, play: [0, 0, 0]}, {at: "
                             "otherwise, finish: 3}]\n",
                      "achieve verify file.yaml --no-db"),
              1, "[0, 0, 0], which is occupied");
}

static void each_is_drawn_as_its_players_draw_it(void **state) {
  (void)state;
  assert_says(
      on_file(
          GAME("board: {cube: 2}, goal: {row: 2}, attacker: [[1, 0, 0]], defender: [[0, 1, 1]]"),
          "achieve show file.yaml"),
      0, ". X   . .\n");
  Run picture = on_file(K5, "achieve show file.yaml --svg");
  assert_says(picture, 0, ">4</text>");
  assert_contains(picture.out, "Each edge is a cell");
  assert_says(
      on_file(GAME("board: {complete_graph: 9}, " TRIANGLE), "achieve show file.yaml --svg"), 0,
      ">[7, 8]</text>");
}

static void bad_and_foreign_games_are_named(void **state) {
  (void)state;
  static const char *const GAMES[][2] = {
      {"board: {square: 15}, goal: {row: 5, exactly: true}", "a longer row wins too"},
      {"rules: misere, board: {square: 3}, goal: I3", "avoidance games"},
      {"board: {graph: [[0, 1]]}, goal: I3", "Hex as a graph"},
      {"board: {hexagon: 3}, goal: {connect: sides}", "Hex as a graph"},
      {"board: {square: 3}, goal: {row: 3, name: x}", "does not go with `row`"},
      {"board: {cube: 13}, goal: {row: 3}", "more cells than the limit of 2048"},
      {"board: {cube: 3}, goal: I3", "write this goal as {row: 4}"},
      {"board: {cube: 3}, goal: {cells: [[0, 0]]}", "three coordinates"},
      {"board: {cube: 3}, goal: {cells: [[0, 0, 1], [0, 0, 1]]}", "lists [0, 0, 1] twice"},
      {"board: {cube: 3}, goal: {row: 3}, attacker: [[0, 0, 3]]",
       "cell [0, 0, 3] is off the board (cube 3)"},
      {"board: {complete_graph: 4}, goal: {edges: [[0, 1], [1, 0]]}", "lists [0, 1] twice"},
      {"board: {complete_graph: 4}, goal: {edges: [[0, 4]]}", "off the board"},
      {"board: {complete_graph: 64}, " TRIANGLE, "more sets than the limit"}};
  for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++)
    assert_says(on_file(format_text(GAME("%s"), GAMES[i][0]), "achieve solve file.yaml --no-db"), 2,
                GAMES[i][1]);
}

static void new_takes_a_cube_and_a_row(void **state) {
  (void)state;
  assert_says(run("achieve new --board 'cube 4' --goal '4 in a row'"), 0,
              "  board: {cube: 4}\n  goal: {row: 4}\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_sets_are_as_many_as_counting_gives),
                                     cmocka_unit_test(wins_are_written_checked_and_read_back),
                                     cmocka_unit_test(cells_are_coordinates_everywhere),
                                     cmocka_unit_test(each_is_drawn_as_its_players_draw_it),
                                     cmocka_unit_test(bad_and_foreign_games_are_named),
                                     cmocka_unit_test(new_takes_a_cube_and_a_row)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
