/* The QBF encoding that the benchmark gives DepQBF says what the game does. */
#include "support/support.h"

#include <unistd.h>

#define ENCODE "python3 tools/pg_to_qbf.py "
#define GAMES "../shared/data/pg/"

enum { DEPQBF_TRUE = 10, DEPQBF_FALSE = 20 };

static void random_games_agree_with_minimax(void **state) {
  (void)state;
  assert_status(run("python3 tests/check_qbf.py 48"), 0);
}

static void published_games_have_their_answers(void **state) {
  (void)state;
  if (access(GAMES "truth.tsv", R_OK) != 0) {
    print_message("skipped: " GAMES " is absent\n");
    skip();
  }
  assert_status(run(ENCODE GAMES "hex-hein/hein_04_3x3-03.pg | depqbf"), DEPQBF_FALSE);
  assert_status(run(ENCODE GAMES "hex-hein/hein_04_3x3-05.pg | depqbf"), DEPQBF_TRUE);
  assert_status(run(ENCODE GAMES "gttt-4x4/gttt_1_1_0010_4x4_b.pg | depqbf"), DEPQBF_TRUE);
  assert_status(run(ENCODE GAMES "gttt-4x4/gttt_1_1_0010_4x4_w.pg | depqbf"), DEPQBF_FALSE);
}

static void bad_games_are_refused(void **state) {
  (void)state;
  const char *faults[][2] = {
      {"#position\na\n", "line 1: expected one of #version"},
      {"#positions\na\n#blackwins\na b\n", "b is in #blackwins but not in #positions"},
      {"#positions\na\n#whiteinitials\na\n#firstmoves\na\n", "a is in two of"},
      {"#positions\na\n#blackinitials\na\n#blackwins\na\n", "complete before the game starts"}};
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
    Run result = run(ENCODE "%s", write_scratch("bad.pg", faults[i][0]));
    assert_status(result, 2);
    assert_contains(result.err, faults[i][1]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_games_agree_with_minimax),
      cmocka_unit_test(published_games_have_their_answers),
      cmocka_unit_test(bad_games_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
