/* The command line: usage, exit codes, output files, limits, and text that must stay text. */
#include "support/example.h"

#include <string.h>

#define IN_SCRATCH "cd $SCRATCH && "
#define VERIFY IN_SCRATCH "achieve verify --no-db "
#define FORK "format: 1\ngame: {cells: [a, b, c], sets: [[a, b], [a, c]]}\n"

static int write_files(void **state) {
  (void)state;
  write_scratch("wins.yaml",
                "format: 1\ngame: {board: {square: 4}, goal: L4}\nstrategy: {finish: 4}\n");
  write_scratch("fails.yaml", FORK "strategy: {play: b}\n");
  write_scratch("broken.yaml", FORK "strategy: {play: z}\n");
  write_scratch(
      "hopeless.yaml",
      "format: 1\ngame: {rules: weak, board: {square: 15}, goal: Snaky}\nstrategy: {finish: 40}\n");
  return 0;
}

static void usage_errors(void **state) {
  (void)state;
  const char *faults[][2] = {
      {"prove", "no command is called 'prove'"},
      {"verify --no-db", "name a file"},
      {"verify --no-db --fast wins.yaml", "bad option '--fast'"},
      {"verify --no-db -x wins.yaml", "bad option '-x'"},
      {"verify --no-db wins.yaml --certificate", "--certificate needs a value"},
      {"verify --no-db --db x.db wins.yaml", "--db or --no-db, not both"},
      {"verify --no-db --time-limit soon wins.yaml", "--time-limit takes a number"},
      {"verify --no-db --time-limit nan wins.yaml", "--time-limit takes a number"},
      {"verify --no-db --memory-limit 0 wins.yaml", "--memory-limit takes a number"},
      {"verify --no-db --certificate x wins.yaml fails.yaml", "one FILE at a time"},
      {"verify --no-db --certificate ./wins.yaml wins.yaml", "would overwrite another file"},
      {"verify --no-db --certificate x --strategy x wins.yaml", "would overwrite another file"},
      {"solve --no-db --m 2 wins.yaml", "bad option '--m'"},
      {"solve --no-db --t 2 wins.yaml", "bad option '--t'"},
      {"check", "name a certificate"},
      {"check --fast x", "bad option '--fast'"}};
  for (size_t i = 0; i < COUNT_OF(faults); i++) {
    Run result = run(IN_SCRATCH "achieve %s", faults[i][0]);
    assert_status(result, 2);
    assert_contains(result.err, faults[i][1]);
    assert_string_equal(result.out, "");
    result = run(IN_SCRATCH "achieve %s --json", faults[i][0]);
    assert_status(result, 2);
    assert_json(result.out, "{`verdict`:`error`");
  }
  assert_status(run("achieve"), 2);
  assert_status(run("achieve-check"), 2);
}

static void help_and_version(void **state) {
  (void)state;
  const char *commands[] = {"achieve", "achieve verify", "achieve check", "achieve query",
                            "achieve-check"};
  for (size_t i = 0; i < COUNT_OF(commands); i++) {
    Run result = run("%s --help", commands[i]);
    assert_status(result, 0);
    assert_contains(result.out, format_text("usage: %s ", commands[i]));
    assert_string_equal(result.err, "");
  }
  assert_contains(run("achieve --version").out, "achieve ");
}

static void several_files_exit_with_the_highest_code(void **state) {
  (void)state;
  assert_status(run(VERIFY "wins.yaml wins.yaml"), 0);
  assert_status(run(VERIFY "fails.yaml wins.yaml"), 1);
  assert_status(run(VERIFY "wins.yaml broken.yaml fails.yaml"), 2);
  assert_string_equal(run(VERIFY "--json wins.yaml broken.yaml fails.yaml | cut -d'\"' -f4,8").out,
                      "verified\"wins.yaml\nerror\"broken.yaml\nrefuted\"fails.yaml\n");
}

static void reports_for_people(void **state) {
  (void)state;
  assert_string_equal(run(VERIFY "--quiet - <wins.yaml").out,
                      "-: verified: the attacker wins within 4 moves under strong rules\n");
  Run result = run(VERIFY "fails.yaml");
  assert_contains(result.out, "fails.yaml: refuted under strong rules\n");
  assert_contains(result.out, "fails.yaml:3:18: the reply a has no answer");
  assert_contains(result.out, "game: X1 b, O1 a\n");
}

static void certificates_are_deterministic_and_accepted(void **state) {
  (void)state;
  assert_status(run(VERIFY "--certificate first.cert wins.yaml"), 0);
  assert_status(run(VERIFY "--certificate second.cert - <wins.yaml"), 0);
  const char *certificate = read_whole(scratch("first.cert"));
  assert_string_equal(certificate, read_whole(scratch("second.cert")));
  write_scratch("false.cert", replace_once(certificate, "win-within 4", "win-within 3"));
  const char *checkers[] = {"achieve check", "achieve-check"};
  for (size_t i = 0; i < COUNT_OF(checkers); i++) {
    Run result = run(IN_SCRATCH "%s --json - <first.cert", checkers[i]);
    assert_status(result, 0);
    assert_json(result.out, "`rules`:`strong`,`moves`:4,");
    assert_status(run(IN_SCRATCH "%s false.cert", checkers[i]), 1);
    assert_status(run(IN_SCRATCH "%s wins.yaml", checkers[i]), 2);
  }
  assert_status(run(IN_SCRATCH "achieve check false.cert first.cert"), 1);
}

static void a_failed_write_leaves_nothing(void **state) {
  (void)state;
  Run result = run(VERIFY "--json --certificate nowhere/out.cert wins.yaml");
  assert_status(result, 4);
  assert_json(result.out, "{`verdict`:`error`");
  assert_contains(result.err, "cannot write nowhere/out.cert");
  assert_status(run(VERIFY "--strategy nowhere/out.yaml wins.yaml"), 4);
  assert_status(run(IN_SCRATCH "mkdir full && echo old >full/kept"), 0);
  assert_status(run("ulimit -f 0; " VERIFY "--certificate full/new wins.yaml"), 4);
  assert_status(run("ulimit -f 0; " VERIFY "--certificate full/kept wins.yaml"), 4);
  assert_string_equal(run(IN_SCRATCH "ls -A full; cat full/kept").out, "kept\nold\n");
  assert_status(run("ulimit -f 0; " VERIFY "wins.yaml"), 4);
}

static void a_refutation_writes_nothing(void **state) {
  (void)state;
  write_scratch("boasts.yaml", FORK "claim: {moves: 1}\nstrategy: {play: a}\n");
  assert_status(run(VERIFY "--certificate none.cert --strategy none.yaml fails.yaml"), 1);
  assert_status(run(VERIFY "--certificate none.cert --strategy none.yaml boasts.yaml"), 1);
  assert_null(strstr(run("ls $SCRATCH").out, "none"));
}

static void a_limit_gives_unknown(void **state) {
  (void)state;
  const char *limits[][2] = {{"--time-limit 0.05", "the time limit of 0.05 s was reached"},
                             {"--memory-limit 1", "the memory limit of 1 MiB was reached"}};
  for (size_t i = 0; i < COUNT_OF(limits); i++) {
    Run result = run(VERIFY "--json --certificate none.cert %s hopeless.yaml", limits[i][0]);
    assert_status(result, 3);
    assert_json(result.out, "{`verdict`:`unknown`");
    assert_contains(result.out, limits[i][1]);
  }
  assert_null(strstr(run("ls $SCRATCH").out, "none"));
}

static void escapes_and_quotes_stay_text(void **state) {
  (void)state;
  const char *text = "format: 1\n"
                     "title: &odd \"\\e[2J\\\"'\\\\%s\\u202E\\x9B\"\n"
                     "game: {cells: [*odd, b, c], sets: [[*odd, b], [*odd, c]]}\n";
  const char *strategies[] = {"{play: *odd, replies: [{name: *odd, at: b, play: c}]}",
                              "{line: [b, *odd, *odd]}", "{*odd : b}"};
  for (int status = 0; status < 3; status++) {
    write_scratch("odd\033.yaml", format_text("%sstrategy: %s\n", text, strategies[status]));
    Run plain = run(VERIFY "odd?.yaml 2>&1"), json = run(VERIFY "--json odd?.yaml 2>&1");
    assert_status(plain, status);
    assert_contains(plain.out, "\\x1B[2J\"'\\%s\\xE2\\x80\\xAE\\xC2\\x9B");
    assert_contains(json.out, "\\u001b[2J\\\"'\\\\%s\\u202e\\u009b");
    assert_null(strpbrk(plain.out, "\033\x9B\xAE"));
    assert_null(strpbrk(json.out, "\033\x9B\xAE"));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(usage_errors),
      cmocka_unit_test(help_and_version),
      cmocka_unit_test(several_files_exit_with_the_highest_code),
      cmocka_unit_test(reports_for_people),
      cmocka_unit_test(certificates_are_deterministic_and_accepted),
      cmocka_unit_test(a_failed_write_leaves_nothing),
      cmocka_unit_test(a_refutation_writes_nothing),
      cmocka_unit_test(a_limit_gives_unknown),
      cmocka_unit_test(escapes_and_quotes_stay_text),
  };
  return cmocka_run_group_tests(tests, write_files, NULL);
}
