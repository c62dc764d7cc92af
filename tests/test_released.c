/* Today's programs and library on the samples of each released format. */
#include "support/support.h"

#include "released/library-1/achieve.h"

#include <sqlite3.h>
#include <string.h>

#define RELEASED "tests/released/"

static void assert_record(const char *folder, const char *command) {
  assert_string_equal(run("cd " RELEASED "%s && %s", folder, command).out,
                      read_whole(format_text(RELEASED "%s/verdicts.txt", folder)));
}

static void strategies_keep_their_verdicts(void **state) {
  (void)state;
  assert_record("strategy-1", "LC_ALL=C; achieve verify --no-db --quiet *.yaml");
}

static void certificates_keep_their_theorems(void **state) {
  (void)state;
  for (int format = 1; format <= 3; format++) {
    const char *folder = format_text("certificate-%d", format);
    assert_string_equal(run("head -qn1 " RELEASED "%s/*.cert | uniq", folder).out,
                        format_text("achieve-certificate %d\n", format));
    assert_record(folder, "LC_ALL=C; achieve check *.cert");
    assert_record(
        folder, "LC_ALL=C; for file in *.cert; do printf '%s: ' $file; achieve-check $file; done");
  }
}

static int add_line(void *answer, int count, char **fields, char **names) {
  (void)names, (void)count;
  *(const char **)answer = format_text("%s%s\n", *(const char **)answer, fields[0]);
  return 0;
}

/* With the sample as `old`, and its migrated copy as `main`. */
static const char *sql(const char *script) {
  const char *answer = "";
  sqlite3 *database = NULL;
  assert_int_equal(sqlite3_open(scratch("new.db"), &database), SQLITE_OK);
  script = format_text("ATTACH '%s' AS old; %s", scratch("old.db"), script);
  if (sqlite3_exec(database, script, add_line, &answer, NULL) != SQLITE_OK)
    fail_msg("%s: %s", script, sqlite3_errmsg(database));
  sqlite3_close(database);
  return answer;
}

static void assert_same_views(void) {
  int views = 0;
  for (char *view = strtok(
           format_text("%s", sql("SELECT name FROM old.sqlite_master WHERE type = 'view'")), "\n");
       view; view = strtok(NULL, "\n"), views++) {
    const char *row = sql(format_text("SELECT group_concat('quote(' || name || ')', ' || '','' || "
                                      "') FROM pragma_table_info('%s', 'old')",
                                      view));
    const char *before = sql(format_text("SELECT %s FROM old.%s ORDER BY 1", row, view));
    assert_string_not_equal(before, "");
    assert_string_equal(sql(format_text("SELECT %s FROM main.%s ORDER BY 1", row, view)), before);
  }
  assert_true(views >= 11);
}

static void assert_same_queries(int format) {
  assert_string_equal(run("sh " RELEASED "queries.sh achieve $SCRATCH/new.db").out,
                      read_whole(format_text(RELEASED "store-%d/queries.txt", format)));
  assert_status(run("achieve query check --db $SCRATCH/new.db"), 0);
}

static void stores_keep_their_rows(void **state) {
  (void)state;
  for (int format = 1; format <= 3; format++) {
    assert_status(
        run("tee $SCRATCH/old.db >$SCRATCH/new.db <" RELEASED "store-%d/achieve.db", format), 0);
    assert_string_equal(sql("PRAGMA user_version"), format_text("%d\n", format));
    assert_same_queries(format);
    assert_status(run("cmp $SCRATCH/old.db $SCRATCH/new.db"), 0);
    assert_status(
        run("achieve verify --db $SCRATCH/new.db " RELEASED "strategy-1/verified-filled.yaml"), 0);
    assert_string_equal(sql("PRAGMA user_version"), "3\n");
    sql("DELETE FROM main.stored_result WHERE id NOT IN (SELECT id FROM old.results)");
    assert_same_queries(format);
    assert_same_views();
  }
}

static void a_dump_of_each_store_opens(void **state) {
  (void)state;
  for (int format = 1; format <= 3; format++) {
    assert_status(run("rm -f $SCRATCH/new.db; sqlite3 -readonly " RELEASED
                      "store-%d/achieve.db .dump | sqlite3 $SCRATCH/new.db",
                      format),
                  0);
    assert_string_equal(sql("PRAGMA application_id"), "0\n");
    assert_same_queries(format);
    assert_status(
        run("achieve verify --db $SCRATCH/new.db " RELEASED
            "strategy-1/verified-filled.yaml && achieve query check --db $SCRATCH/new.db"),
        0);
    assert_string_equal(sql("PRAGMA user_version"), "3\n");
  }
  sql("PRAGMA user_version = 0; PRAGMA application_id = 0; UPDATE store_format SET format = 99");
  assert_contains(run("achieve query --db $SCRATCH/new.db").err, "has format 99, newer");
}

/* This file sees the released header. Its achieve_options is shorter, and so is not passed. */
static void a_caller_of_the_first_header_reads_todays_report(void **state) {
  (void)state;
  const char *text = read_whole(RELEASED "strategy-1/refuted-claim.yaml");
  achieve_report *report = NULL;
  achieve_diagnostic error;
  assert_int_equal(achieve_verify(text, strlen(text), NULL, &report, &error), ACHIEVE_REFUTED);
  assert_string_equal(report->cases[1].path, "otherwise");
  assert_string_equal(report->refutation->game[4].name, "[3, 1]");
  achieve_report_free(report);
  assert_int_equal(achieve_solve(text, strlen(text), NULL, &report, &error), ACHIEVE_OK);
  assert_true(report->is_solved && report->moves == 3 && !report->limit);
  achieve_report_free(report);
}

static void no_field_or_constant_has_moved(void **state) {
  (void)state;
  const char *layouts[2], *headers[] = {RELEASED "library-1", "verifier"};
  for (int i = 0; i < 2; i++)
    layouts[i] = run("cc -I%s " RELEASED "library-1/layout.c -o $SCRATCH/layout && $SCRATCH/layout",
                     headers[i])
                     .out;
  assert_contains(layouts[0], "achieve_report.limit ");
  assert_string_equal(layouts[1], layouts[0]);
}

/* It was compiled with the release's own header, so its structs have that release's sizes. */
static void a_released_program_runs_on_the_shared_library(void **state) {
  (void)state;
  assert_status(run("lib=$(cd ${ACHIEVE_BUILD:-build} && pwd) && for header in " RELEASED
                    "library-2 verifier; do "
                    "${CC:-cc} $CFLAGS -I$header " RELEASED
                    "library-2/verify.c -L$lib -lachieve -Wl,-rpath,$lib "
                    "-o $SCRATCH/${header##*/} || exit; done"),
                0);
  const char *programs[] = {"library-2", "verifier"};
  for (int i = 0; i < 2; i++) {
    Run result = run("$SCRATCH/%s certificates/inagaki-matsuura/y.yaml", programs[i]);
    assert_status(result, 0);
    assert_contains(result.out, "verified: Under strong rules the attacker wins within 8 moves");
    result = run("$SCRATCH/%s certificates/refuted/pygmalion-case-2.yaml", programs[i]);
    assert_status(result, 1);
    assert_contains(result.out, "\n  defender ");
  }
}

static void an_abbreviation_keeps_its_option(void **state) {
  (void)state;
  write_scratch("game.yaml", "format: 1\ngame: {board: {square: 3}, goal: I2}\n");
  const char *options[] = {"--c a.cert --s a.yaml", "--ce=a.cert --st=a.yaml"};
  for (int i = 0; i < 2; i++)
    assert_status(run("cd $SCRATCH && rm -f a.* && achieve solve --no game.yaml %s && "
                      "achieve check a.cert && achieve verify --no a.yaml",
                      options[i]),
                  0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(strategies_keep_their_verdicts),
      cmocka_unit_test(certificates_keep_their_theorems),
      cmocka_unit_test(a_released_program_runs_on_the_shared_library),
      cmocka_unit_test(an_abbreviation_keeps_its_option),
      cmocka_unit_test(stores_keep_their_rows),
      cmocka_unit_test(a_dump_of_each_store_opens),
      cmocka_unit_test(a_caller_of_the_first_header_reads_todays_report),
      cmocka_unit_test(no_field_or_constant_has_moved)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
