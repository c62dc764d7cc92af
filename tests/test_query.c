/* achieve query: its listings and formats, exports, and the re-check of an edited store. */
#include "support/support.h"

#include <sqlite3.h>

static const char DOMINO[] = "format: 1\n"
                             "title: Two\n"
                             "game: {rules: weak, board: {square: [3, 1]}, goal: domino}\n"
                             "strategy: {play: [1, 0]}\n";

#define QUERY(...) run("cd $SCRATCH; achieve query " __VA_ARGS__)

/* The ids are 1 for Pygmalion, 2 for DOMINO and 3 for a refuted strategy. */
static int fill_store(void **state) {
  (void)state;
  write_scratch("two.yaml", DOMINO);
  write_scratch("end.yaml", replace_once(replace_once(DOMINO, "[1, 0]", "[0, 0]"), "Two", "End"));
  assert_status(run("achieve verify --exhaustive --db $SCRATCH/achieve.db"
                    " certificates/farrell-wright/pygmalion-1.yaml $SCRATCH/two.yaml"
                    " $SCRATCH/end.yaml"),
                1);
  return 0;
}

static const char *ids(const char *arguments) {
  return QUERY("%s --csv | sed 1d | cut -d, -f1 | uniq | xargs", arguments).out;
}

static void lists_results(void **state) {
  (void)state;
  assert_string_equal(
      QUERY("--rules weak").out,
      "id  verdict   title  shape   board       rules  moves      how      cards\n"
      " 2  verified  Two    domino  square 3x1  weak   at most 2  written      3\n"
      " 3  refuted   End    domino  square 3x1  weak   -          -            -\n");
  assert_string_equal(QUERY("").out, QUERY("proofs").out);
  assert_string_equal(ids("refutations"), "3\n");
  assert_contains(QUERY("claims").out, "holds   yes        the win takes at most 4 moves");
  assert_contains(QUERY("lengths --id 2").out, "verified  Two    weak       2      2\n");
}

static void gives_move_counts(void **state) {
  (void)state;
  assert_string_equal(QUERY("moves").out,
                      "title        shape   board       rules   moves      how       id\n"
                      "Pygmalion I  -       9 words     strong  at most 4  searched   1\n"
                      "Two          domino  square 3x1  weak    at most 2  written    2\n");
  assert_string_equal(QUERY("moves --by shape --csv").out,
                      "shape,grid,stones,variant,rules,fewest_moves,most_moves,games,won,proofs\r\n"
                      "domino,square,,,weak,2,2,1,1,1\r\n");
  assert_string_equal(
      QUERY("moves --by board --board '9 words' --json").out,
      "{\"board\":\"9 words\",\"stones\":null,\"variant\":null,\"rules\":\"strong\","
      "\"fewest_moves\":4,\"most_moves\":4,\"games\":1,\"won\":1,\"proofs\":1}\n");
  assert_contains(QUERY("moves --by case").out,
                  "Pygmalion I  strong  1                4        6          1  written\n");
}

static void filters_combine(void **state) {
  (void)state;
  assert_string_equal(ids(""), "1 2 3\n");
  assert_string_equal(ids("--shape DOMINO"), "2 3\n");
  assert_string_equal(ids("--board '9 words'"), "1\n");
  assert_string_equal(ids("--title malion"), "1\n");
  assert_string_equal(ids("check --rules weak --id 3"), "3\n");
  assert_string_equal(ids("--rules strong --id 3"), "\n");
  assert_string_equal(ids("--title %"), "\n");
  assert_string_equal(ids("--shape \"' OR 1 --\""), "\n");
  assert_string_equal(QUERY("--id 9").out, "no results\n");
  assert_string_equal(QUERY("--id 9 --json").out, "");
}

static void exports_texts(void **state) {
  (void)state;
  assert_string_equal(QUERY("strategy 2").out, DOMINO);
  assert_contains(QUERY("certificate 1 | achieve-check -").out, "wins within 4 moves");
  assert_string_equal(QUERY("certificate 2 --out two.cert").out, "");
  assert_string_equal(read_whole(scratch("two.cert")), QUERY("certificate 2").out);
  assert_contains(QUERY("certificate 2 --json").out, "\"certificate\":\"achieve-certificate 1\\n");
  assert_status(QUERY("certificate 2 --out missing/two.cert"), 4);
}

static void a_strategy_comes_back_byte_for_byte(void **state) {
  (void)state;
  const char *text = format_text("\xEF\xBB\xBF%s# \xC3\xA9\r\n#", DOMINO);
  assert_status(run("achieve verify --db $SCRATCH/bytes.db %s", write_scratch("b.yaml", text)), 0);
  assert_string_equal(QUERY("strategy 1 --db bytes.db").out, text);
}

static void explains_bad_usage(void **state) {
  (void)state;
  static const char *const faults[][2] = {
      {"theorems", "no query 'theorems'"},
      {"proofs 1", "unexpected '1'"},
      {"--colour", "bad option"},
      {"moves --by size", "--by takes"},
      {"--by game", "--by goes with"},
      {"moves --by shape --id 1", "--id does not go with"},
      {"--out a", "--out does not go with"},
      {"--rules fair", "strong or weak"},
      {"--csv --json", "not both"},
      {"--id 0", "whole number"},
      {"strategy 1x", "whole number"},
      {"strategy 99999999999999999999", "whole number"},
      {"certificate", "give a result's id"},
      {"certificate 9", "no result has the id 9"},
      {"certificate 3", "has no certificate"},
      {"certificate 1 --out ./achieve.db", "would overwrite the database"}};
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
    Run result = QUERY("%s", faults[i][0]);
    assert_status(result, 2);
    assert_contains(result.err, faults[i][1]);
  }
  assert_contains(QUERY("theorems --json").out, "{\"verdict\":\"error\"");
  assert_contains(QUERY("--help").out, "usage: achieve query");
}

static void store_title(const char *yaml) {
  assert_status(run("rm -f $SCRATCH/title.db; achieve verify --db $SCRATCH/title.db %s",
                    write_scratch("title.yaml", replace_once(DOMINO, "Two", yaml))),
                0);
}

static void titles_stay_text(void **state) {
  (void)state;
  store_title("\"a\\\"b, '); DROP TABLE stored_result; --\\e[2J\\nc\"");
  assert_contains(QUERY("--db title.db").out,
                  "a\"b, '); DROP TABLE stored_result; --\\x1B[2J\\x0Ac");
  assert_contains(QUERY("--db title.db --csv").out,
                  ",\"a\"\"b, '); DROP TABLE stored_result; --\x1B[2J\nc\",");
  assert_contains(QUERY("--db title.db --json").out,
                  "\"a\\\"b, '); DROP TABLE stored_result; --\\u001b[2J\\nc\"");
  assert_status(QUERY("check --db title.db"), 0);
}

static void csv_holds_no_formula(void **state) {
  (void)state;
  static const char *const titles[][2] = {{"'=1+1'", ",'=1+1,"},
                                          {"'+1'", ",'+1,"},
                                          {"'-1'", ",'-1,"},
                                          {"'@A1'", ",'@A1,"},
                                          {"\"\\t=1\"", ",\"'\t=1\","},
                                          {"\"\\r=1\"", ",\"'\r=1\","}};
  for (size_t i = 0; i < sizeof titles / sizeof *titles; i++) {
    store_title(titles[i][0]);
    assert_contains(QUERY("--db title.db --csv").out, titles[i][1]);
  }
}

static void edit_copy(const char *script) {
  assert_status(run("cp $SCRATCH/achieve.db $SCRATCH/edited.db"), 0);
  sqlite3 *database = NULL;
  assert_int_equal(sqlite3_open(scratch("edited.db"), &database), SQLITE_OK);
  assert_int_equal(sqlite3_exec(database, script, NULL, NULL, NULL), SQLITE_OK);
  sqlite3_close(database);
}

static void assert_caught(const char *script, const char *fault) {
  edit_copy(script);
  Run result = QUERY("check --db edited.db");
  assert_status(result, 1);
  assert_contains(result.out, fault);
  assert_contains(result.out, "3 checked, 1 rejected");
}

#define EDIT(id, assignments) "UPDATE stored_result SET " assignments " WHERE id = " #id

static void check_catches_edits(void **state) {
  (void)state;
  assert_status(QUERY("check"), 0);
  assert_caught(EDIT(1, "game = game || ' '"), "the game does not match");
  assert_caught(EDIT(3, "strategy = NULL"), "the strategy does not match");
  assert_caught(EDIT(1, "certificate = certificate || '#'"), "the certificate does not match");
  assert_status(QUERY("certificate 1 --db edited.db"), 1);
  assert_caught(EDIT(2, "rules = 'strong'"), "states other rules");
  assert_caught(EDIT(1, "at_most = 3"), "states another move bound");
  assert_caught(EDIT(1, "cards = 1"), "another number of");
  assert_caught(EDIT(1,
                     "(certificate, certificate_sha256) ="
                     " (SELECT certificate, certificate_sha256 FROM stored_result WHERE id = 2)"),
                "states another game");
  assert_caught(
      "PRAGMA ignore_check_constraints = ON;" EDIT(3, "verdict = 'verified', at_most = 1"),
      "has no certificate");
  assert_caught(EDIT(2, "shape = 'Snaky'"), "edited");
  assert_caught(EDIT(3, "reason = 'none'"), "edited");
  assert_caught("UPDATE stored_case SET moves = 2 WHERE result = 1", "edited");
  assert_caught("DELETE FROM stored_claim WHERE number = 2", "edited");
  assert_caught("INSERT INTO stored_length VALUES (2, 1, 1)", "edited");
  assert_contains(QUERY("check --db edited.db --json").out, "{\"id\":2,\"verdict\":\"rejected\"");
}

static void check_compares_lower_bounds(void **state) {
  (void)state;
  static const char *const edits[][2] = {
      {EDIT(1, "at_least = 1"), "another lower bound"},
      {EDIT(2, "at_least = 5"), "another lower bound"},
      {EDIT(2, "never_wins = 1"), "another lower bound"},
      {EDIT(2, "verdict = 'win', at_most = 9"), "another move bound"},
      {EDIT(3, "at_least = 7, at_least_certified = 1"), "another lower bound"},
      {"PRAGMA ignore_check_constraints = ON;" EDIT(
           2, "certificate = NULL, certificate_sha256 = NULL"),
       "has no certificate"},
      {EDIT(2, "variant = 'first 0,0'"), "edited"}};
  run("cd $SCRATCH; mv achieve.db verified.db\n"
      "for options in --fewest '--moves 1' ''; do achieve solve $options two.yaml; done");
  assert_contains(QUERY("check").out, "3 checked, 0 rejected");
  for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) assert_caught(edits[i][0], edits[i][1]);
  assert_status(run("cd $SCRATCH; mv verified.db achieve.db"), 0);
}

static void check_runs_the_kernel(void **state) {
  (void)state;
  const char *forged = replace_once(QUERY("certificate 2").out, "win-within 2", "win-within 1");
  const char *sha256 = run("sha256sum %s", write_scratch("forged.cert", forged)).out;
  assert_caught(
      format_text(EDIT(2, "at_most = 1, certificate = '%s', certificate_sha256 = '%.64s'"), forged,
                  sha256),
      "the kernel rejects");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(lists_results),
                                     cmocka_unit_test(gives_move_counts),
                                     cmocka_unit_test(filters_combine),
                                     cmocka_unit_test(exports_texts),
                                     cmocka_unit_test(a_strategy_comes_back_byte_for_byte),
                                     cmocka_unit_test(explains_bad_usage),
                                     cmocka_unit_test(titles_stay_text),
                                     cmocka_unit_test(csv_holds_no_formula),
                                     cmocka_unit_test(check_catches_edits),
                                     cmocka_unit_test(check_runs_the_kernel),
                                     cmocka_unit_test(check_compares_lower_bounds)};
  return cmocka_run_group_tests(tests, fill_store, NULL);
}
