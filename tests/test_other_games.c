/* docs/other-games.md says what the certificates in certificates/atlas/games prove, about the games
 * beside them.
 */
#include "support/game_file.h"
#include "support/support.h"

#include "kernel/kernel.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "certificates/atlas/games/"

static int occurrences(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++) count++;
  return count;
}

static const char *result_of(const char *certificate) {
  KernelResult proved = achieve_kernel_check(certificate, strlen(certificate), KERNEL_MAX_MEMORY);
  free(proved.theorem);
  assert_int_equal(proved.verdict, KERNEL_VERIFIED);
  if (proved.never_wins) return proved.defender_never_wins ? "draw" : "no win";
  assert_true(proved.moves);
  return format_text("wins %s %d", proved.no_win_within == proved.moves - 1 ? "in" : "within",
                     proved.moves);
}

/* A game on the plane is won on a part of it, and the certificate's game ends with that win. */
static const char *finite_game(const char *file, const char *certificate) {
  if (!strstr(file, "{plane: square}")) return file;
  const char *board = strstr(certificate, "\nboard square ");
  const char *claim = strstr(certificate, "\nclaim win-within ");
  assert_true(board && claim);
  return replace_once(file, "{plane: square}",
                      format_text("{square: %ld}\n  limit: %ld",
                                  strtol(board + strlen("\nboard square "), NULL, 10),
                                  strtol(claim + strlen("\nclaim win-within "), NULL, 10)));
}

static void the_tables_are_the_theorems(void **state) {
  (void)state;
  const char *doc = read_whole("docs/other-games.md");
  glob_t found;
  assert_int_equal(glob(FOLDER "*.yaml", 0, NULL, &found), 0);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    const char *path = replace_once(found.gl_pathv[i], ".yaml", ".cert");
    const char *certificate = read_whole(path);
    assert_contains(doc, format_text("[%s](../%s)", result_of(certificate), path));
    const char *game = statement_of(finite_game(read_whole(found.gl_pathv[i]), certificate));
    assert_contains(certificate, format_text("\n%sclaim ", game));
  }
  assert_int_equal(occurrences(doc, "](../" FOLDER), found.gl_pathc);
  assert_int_equal(occurrences(run("ls " FOLDER).out, ".cert\n"), found.gl_pathc);
  globfree(&found);
}

static void the_tool_writes_the_committed_games(void **state) {
  (void)state;
  assert_status(run("python3 tools/other_games.py achieve %s", scratch("games")), 0);
  assert_status(run("diff -r -x '*.cert' " FOLDER " %s", scratch("games")), 0);
  /* A certificate may differ in its proof. */
  const char *claims = "grep ^claim mnk-*.cert configuration-*.cert";
  assert_string_equal(run("cd %s && %s", scratch("games"), claims).out,
                      run("cd " FOLDER " && %s", claims).out);
}

/* The tool names a configuration by its own count of the symmetries. These are nauty's. */
static void the_configurations_are_the_known_ones(void **state) {
  (void)state;
  static const struct {
    const char *name;
    int count, symmetries[10];
  } known[] = {{" (Fano)", 1, {168}},
               {" (Moebius-Kantor)", 1, {48}},
               {" (Pappus)", 3, {108, 12, 9}},
               {" (Desargues)", 10, {120, 24, 12, 10, 6, 4, 4, 3, 3, 2}}};
  const char *doc = read_whole("docs/other-games.md");
  for (int size = 0, points = 7; points <= 10; size++, points++) {
    Run listed = run("ls " FOLDER "configuration-%d?-strong.yaml", points);
    assert_int_equal(occurrences(listed.out, "\n"), known[size].count);
    for (int i = 0; i < known[size].count; i++) {
      const char *name = format_text("%d_3 %c%s", points, 'a' + i, i ? "" : known[size].name);
      const char *stem = format_text(FOLDER "configuration-%d%c", points, 'a' + i);
      Run solved = run("achieve solve --no-db %s-strong.yaml", stem);
      assert_contains(solved.out, format_text("Configuration %s\n", name));
      assert_contains(solved.out,
                      format_text("%d sets, %d symmetries", points, known[size].symmetries[i]));
      const char *row = strstr(doc, format_text("| %s | %d |", name, known[size].symmetries[i]));
      assert_non_null(row);
      assert_contains(format_text("%.*s", (int)strcspn(row, "\n"), row), stem);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_tables_are_the_theorems),
                                     cmocka_unit_test(the_tool_writes_the_committed_games),
                                     cmocka_unit_test(the_configurations_are_the_known_ones)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
