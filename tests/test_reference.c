/* `achieve solve` reproduces the answers that other programs gave for the reference games. */
#include "support/support.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define DATA "../shared/data/"
#define SOLVE "achieve solve --no-db --json "

/* `check_row` returns false for a row that it passes over. */
static void check_table(const char *path, bool (*check_row)(char *row), int least_rows) {
  if (access(path, R_OK) != 0) {
    print_message("skipped: %s is absent\n", path);
    skip();
  }
  char *table = format_text("%s", read_whole(path)), *rest;
  int checked = 0;
  strtok_r(table, "\n", &rest); /* the heading */
  for (char *row; (row = strtok_r(NULL, "\n", &rest));) checked += check_row(row);
  print_message("%8d rows of %s\n", checked, path);
  assert_true(checked >= least_rows);
}

/* "0,0 1,0" becomes "[0,0], [1,0]". */
static const char *as_points(char *cells) {
  const char *points = "";
  for (char *rest, *cell = strtok_r(cells, " ", &rest); cell; cell = strtok_r(NULL, " ", &rest))
    points = format_text("%s%s[%s]", points, *points ? ", " : "", cell);
  return points;
}

static bool check_shape(char *row) {
  char rules[16], board[16], size[16], cells[128], fewest[16];
  assert_int_equal(
      sscanf(row, "%*s %15s %15[^:]:%15s %127[^\t] %15s", rules, board, size, cells, fewest), 5);
  if (fewest[0] == '>') return false;
  const char *game =
      format_text("format: 1\ngame: {rules: %s, board: {%s: %s}, goal: {cells: [%s]}}\n", rules,
                  board, size, as_points(cells));
  Run result = run(SOLVE "--fewest %s", write_scratch("game.yaml", game));
  bool wins = strcmp(fewest, "none") != 0;
  assert_status(result, wins ? 0 : 1);
  assert_contains(result.out, wins ? "\"bound\":\"exactly\"" : "\"bound\":\"never\"");
  assert_contains(result.out, format_text("\"moves\":%s,", wins ? fewest : "null"));
  return true;
}

static bool check_pg_file(char *row) {
  char file[256], answer[16];
  assert_int_equal(sscanf(row, "%255s %15s", file, answer), 2);
  Run result = run(SOLVE DATA "pg/%s", file);
  assert_status(result, strcmp(answer, "win") ? 1 : 0);
  assert_contains(result.out, format_text("\"verdict\":\"%s\"", answer));
  return true;
}

static void shapes_take_their_fewest_moves(void **state) {
  (void)state;
  check_table(DATA "truth.tsv", check_shape, 100);
}

static void pg_files_have_their_answers(void **state) {
  (void)state;
  check_table(DATA "pg/truth.tsv", check_pg_file, 200);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shapes_take_their_fewest_moves),
      cmocka_unit_test(pg_files_have_their_answers),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
