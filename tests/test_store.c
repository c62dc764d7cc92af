/* What `verify` and `solve` leave in the store, and how they treat unusable databases. */
#include "support/support.h"

#include "api/store_internal.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char THREE[] = "format: 1\n"
                            "title: Three\n"
                            "game: {board: {square: 4}, goal: I3}\n"
                            "claim: {moves: 3}\n"
                            "strategy:\n"
                            "  play: [1, 1]\n"
                            "  replies:\n"
                            "    - {name: row, at: [[0, 1], [2, 1], [3, 1]], play: [1, 2]}\n"
                            "    - {at: otherwise, finish: 2}\n"
                            "    - {name: taken, at: [[1, 1]], finish: 2}\n";

#define ACHIEVE(...) run("cd $SCRATCH/work; achieve " __VA_ARGS__)
#define SHELL(...) run("cd $SCRATCH/work; " __VA_ARGS__)
#define assert_sql(query, expected) assert_string_equal(sql(query), expected)

static int add_row(void *answer, int count, char **fields, char **names) {
  (void)names;
  const char **text = answer;
  for (int i = 0; i < count; i++)
    *text = format_text("%s%s%c", *text, fields[i] ? fields[i] : "-", i + 1 < count ? '|' : '\n');
  return 0;
}

static sqlite3 *begin_sql(const char *script, const char **answer) {
  sqlite3 *database = NULL;
  assert_int_equal(sqlite3_open(scratch("work/achieve.db"), &database), SQLITE_OK);
  if (sqlite3_exec(database, script, answer ? add_row : NULL, answer, NULL) != SQLITE_OK)
    fail_msg("%s: %s", script, sqlite3_errmsg(database));
  return database;
}

static const char *sql(const char *script) {
  const char *answer = "";
  sqlite3_close(begin_sql(script, &answer));
  return answer;
}

static void write_variant(const char *name, const char *old, const char *replacement) {
  write_scratch(format_text("work/%s.yaml", name), replace_once(THREE, old, replacement));
}

static int set_up(void **state) {
  (void)state;
  assert_status(run("rm -rf $SCRATCH/work; mkdir $SCRATCH/work"), 0);
  write_scratch("work/three.yaml", THREE);
  write_variant("weak", "game: {", "game: {rules: weak, ");
  write_variant("boast", "moves: 3", "moves: 2");
  write_variant("broken", "play: [1, 2]", "play: [1, 1]");
  return 0;
}

static const char *fingerprint(void) {
  return SHELL("sha256sum achieve.db*").out;
}

static void assert_refused(int status, const char *message) {
  const char *before = fingerprint();
  const char *commands[] = {"verify weak.yaml", "query", "query check"};
  for (int i = 0; i < 3; i++) {
    Run result = ACHIEVE("%s", commands[i]);
    assert_status(result, status);
    assert_contains(result.err, message);
  }
  assert_string_equal(fingerprint(), before);
}

static void stores_a_proof_with_its_texts(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml --certificate three.cert"), 0);
  assert_sql("SELECT id, verdict, title, shape, grid, board, stones, rules, bound, moves, at_most,"
             " at_least, how, cells, sets, origin, tool_version FROM proofs",
             "1|verified|Three|I3|square|square 4x4|-|strong|at most|3|3|-|searched|16|16|"
             "verify|" ACHIEVE_VERSION "\n");
  assert_sql("SELECT strategy FROM texts", format_text("%s\n", THREE));
  assert_sql("SELECT certificate FROM texts", SHELL("cat three.cert; echo").out);
  assert_sql("SELECT strategy_sha256 FROM proofs", SHELL("sha256sum three.yaml | cut -c-64").out);
  assert_sql("SELECT certificate_sha256 FROM proofs",
             SHELL("sha256sum three.cert | cut -c-64").out);
  assert_sql("SELECT game_sha256 FROM proofs",
             SHELL("sed '1d; /^claim/,$d' three.cert | sha256sum | cut -c-64").out);
  assert_sql("SELECT path, line, depth, named, moves, replies, positions, how FROM moves_by_case",
             "row|8|1|1|3|6|1|written\notherwise|9|1|0|3|9|1|searched\n"
             "taken|10|1|1|-|0|0|not reached\n");
  assert_sql("SELECT line, kind, status, certified FROM claims", "4|moves|holds|1\n");
}

static void a_refutation_is_never_a_bound(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify boast.yaml broken.yaml"), 1);
  assert_sql("SELECT id, verdict, bound, moves, at_most, certificate_sha256 FROM results",
             "1|refuted|-|-|-|-\n2|refuted|-|-|-|-\n");
  assert_sql("SELECT failed_case, failed_line, json_array_length(counterexample),"
             " json_extract(counterexample, '$[0]') FROM refutations WHERE id = 1",
             "-|4|5|[1,1]\n");
  assert_sql("SELECT failed_case, instr(reason, '[1, 1]') > 0 FROM refutations WHERE id = 2",
             "row|1\n");
  assert_sql("SELECT status FROM claims", "fails\nunchecked\n");
  assert_sql("SELECT DISTINCT id, verdict FROM cases", "1|refuted\n");
  const char *views[] = {"proofs", "moves_by_game", "moves_by_shape", "moves_by_board",
                         "moves_by_case"};
  for (int i = 0; i < 5; i++) assert_sql(format_text("SELECT * FROM %s", views[i]), "");
}

static void move_counts_take_the_best_proof_of_each_game(void **state) {
  (void)state;
  const char *start = "format: 1\ngame: {board: {square: 4}, goal: I3}\nstrategy: {finish: 4}\n";
  const char *detour = "play: [1, 1], replies: [{at: otherwise, finish: 2},"
                       " {at: [[1, 0]], play: [1, 2], replies: [{at: otherwise, finish: 2}]}]";
  write_scratch("work/slow.yaml", replace_once(start, "finish: 4", detour));
  write_scratch("work/narrow.yaml", replace_once(start, "square: 4", "square: [4, 3]"));
  write_scratch("work/domino.yaml", replace_once(start, "I3", "domino"));
  write_scratch("work/ahead.yaml", replace_once(start, "I3", "I3, attacker: [[1, 1]]"));
  assert_status(ACHIEVE("verify slow.yaml three.yaml weak.yaml narrow.yaml domino.yaml ahead.yaml "
                        "boast.yaml"),
                1);
  assert_sql("SELECT moves > 3 FROM proofs WHERE id = 1", "1\n");
  assert_sql("SELECT id, rules, moves, proofs FROM moves_by_game ORDER BY id",
             "2|strong|3|2\n3|weak|3|1\n4|strong|4|1\n5|strong|2|1\n6|strong|2|1\n");
  assert_sql("SELECT * FROM moves_by_shape ORDER BY shape, stones, rules",
             "I3|square|-|-|strong|3|4|2|2|3\nI3|square|-|-|weak|3|3|1|1|1\n"
             "I3|square|attacker 1,1|-|strong|2|2|1|1|1\ndomino|square|-|-|strong|2|2|1|1|1\n");
  assert_sql("SELECT * FROM moves_by_board ORDER BY board, stones, rules",
             "square 4x3|-|-|strong|4|4|1|1|1\nsquare 4x4|-|-|strong|2|3|2|2|3\n"
             "square 4x4|-|-|weak|3|3|1|1|1\nsquare 4x4|attacker 1,1|-|strong|2|2|1|1|1\n");
}

#define BOUNDS "bound, moves, at_least, at_least_certified, best_certified_at_least"

static void lower_bounds_join_upper_ones(void **state) {
  (void)state;
  const char *bound = "SELECT id, " BOUNDS " FROM moves_by_game";
  assert_status(ACHIEVE("solve --moves 1 three.yaml"), 1);
  assert_sql(bound, "1|at least|2|2|1|2\n");
  assert_status(ACHIEVE("verify three.yaml"), 0);
  assert_sql(bound, "2|at most|3|2|1|2\n");
  assert_contains(ACHIEVE("query moves").out, "  at most 3, at least 2  ");
  assert_status(ACHIEVE("solve --moves 2 three.yaml"), 1);
  assert_sql(bound, "2|exactly|3|3|1|3\n");
}

static Origin origin_of(const achieve_report *report) {
  return report->is_solved ? FROM_SOLVE : FROM_VERIFY;
}

/* As when the bound's certificate is given up. */
static void store_uncertified(const char *text, achieve_options options) {
  achieve_diagnostic error;
  achieve_report *report = NULL;
  Store *store = NULL;
  achieve_solve(text, strlen(text), &options, &report, &error);
  assert_non_null(report);
  assert_int_equal(store_open(scratch("work/achieve.db"), STORE_WRITE, &store, &error), ACHIEVE_OK);
  assert_int_equal(store_save(store, report, origin_of(report), &error), ACHIEVE_OK);
  store_close(store);
  achieve_report_free(report);
}

static void solving_again_keeps_every_bound(void **state) {
  (void)state;
  for (int round = 0; round < 2; round++) {
    assert_status(ACHIEVE("solve --fewest three.yaml"), 0);
    store_uncertified(THREE, (achieve_options){.fewest = true});
    assert_status(ACHIEVE("solve three.yaml"), 0);
    assert_status(ACHIEVE("solve --moves 1 three.yaml"), 1);
    assert_sql("SELECT id, verdict, " BOUNDS " FROM results ORDER BY id",
               "1|win|exactly|3|3|1|3\n2|win|exactly|3|3|0|-\n3|win|at most|3|-|-|-\n"
               "4|no_win|at least|2|2|1|2\n");
    assert_sql("SELECT id, " BOUNDS " FROM moves_by_game", "1|exactly|3|3|1|3\n");
  }
  assert_sql("SELECT DISTINCT origin, how, strategy_sha256 FROM results", "solve|searched|-\n");
  assert_contains(ACHIEVE("query check").out, "4 checked, 0 rejected");
}

static void an_uncertified_bound_hides_no_certified_one(void **state) {
  (void)state;
  assert_status(ACHIEVE("solve --moves 1 three.yaml"), 1);
  store_uncertified(THREE, (achieve_options){.moves = 2});
  assert_sql("SELECT " BOUNDS " FROM moves_by_game", "at least|3|3|0|2\n");
  assert_contains(ACHIEVE("query").out, "at least 3 (uncertified)");
  assert_contains(ACHIEVE("query check").out, "at least 3 (uncertified)");
  assert_contains(ACHIEVE("query moves").out, "at least 3 (uncertified; at least 2 is certified)");
  assert_status(ACHIEVE("verify three.yaml"), 0);
  assert_contains(ACHIEVE("query moves").out,
                  "exactly 3 (lower bound uncertified; at least 2 is certified)");
  store_uncertified(replace_once(THREE, "square: 4", "square: 3"), (achieve_options){0});
  assert_contains(ACHIEVE("query moves").out, "never (uncertified)");
  assert_sql("SELECT fewest_moves, most_moves, games, won FROM moves_by_shape", "3|3|2|1\n");
}

static void variants_stay_apart(void **state) {
  (void)state;
  const char *keys[] = {"rules: strong", "limit: 3", "first: [[0, 0]]", "defender_goal: domino",
                        ("turns: AAA, defender_goal: domino, attacker: [[1, 1]],"
                         " defender: [[3, 3]], first: [[0, 0]]")};
  for (int i = 0; i < 5; i++) {
    write_variant("variant", "I3", format_text("I3, %s", keys[i]));
    assert_in_range(ACHIEVE("solve --moves 3 variant.yaml").status, 0, 1);
  }
  const char *views[] = {"moves_by_shape", "moves_by_board"};
  for (int i = 0; i < 2; i++)
    assert_sql(format_text("SELECT stones, variant, games FROM %s ORDER BY variant", views[i]),
               "-|-|1\n-|against goal 0,0 1,0|1\n-|first 0,0|1\n"
               "attacker 1,1; defender 3,3|turns AAA; against goal 0,0 1,0; first 0,0|1\n"
               "-|turns ADADA|1\n");
  assert_contains(ACHIEVE("query moves --by shape").out, "turns ADADA");
}

static void verifying_again_refreshes_the_row(void **state) {
  (void)state;
  const char *counts = "SELECT group_concat(id), (SELECT count(*) FROM cases),"
                       " (SELECT count(*) FROM claims), (SELECT games FROM game_lengths)"
                       " FROM (SELECT id FROM results ORDER BY id)";
  assert_status(ACHIEVE("verify --exhaustive three.yaml broken.yaml"), 1);
  assert_sql(counts, "1,2|3|2|195\n");
  assert_status(ACHIEVE("verify broken.yaml - three.yaml <three.yaml"), 1);
  assert_sql(counts, "1,2|3|2|195\n");
  assert_status(ACHIEVE("query check"), 0);
}

static void edited_counts_are_not_kept(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify --exhaustive three.yaml"), 0);
  sql("UPDATE stored_length SET games = 1");
  assert_status(ACHIEVE("verify three.yaml"), 0);
  assert_sql("SELECT * FROM game_lengths", "");
}

static void a_new_verdict_replaces_the_old(void **state) {
  (void)state;
  achieve_diagnostic error;
  achieve_report *report = NULL;
  Store *store = NULL;
  assert_int_equal(achieve_verify(THREE, strlen(THREE), NULL, &report, &error), ACHIEVE_OK);
  assert_int_equal(store_open(scratch("work/achieve.db"), STORE_WRITE, &store, &error), ACHIEVE_OK);
  achieve_report older = *report;
  older.certificate = NULL;
  older.certificate_length = 0;
  older.refutation = &(achieve_refutation){.reason = "a slip", .case_path = ""};
  older.games = (const uint64_t[]){0, 0, 0, UINT64_MAX};
  assert_int_equal(store_save(store, &older, origin_of(&older), &error), ACHIEVE_OK);
  store_close(store);
  achieve_report_free(report);
  assert_sql("SELECT verdict, games FROM game_lengths", "refuted|18446744073709551615\n");
  assert_status(ACHIEVE("verify three.yaml"), 0);
  assert_sql("SELECT id, verdict, moves FROM results", "1|verified|3\n");
  assert_sql("SELECT * FROM refutations; SELECT * FROM game_lengths", "");
}

static void no_file_appears_unless_something_is_stored(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify --no-db three.yaml"), 0);
  assert_status(ACHIEVE("verify missing.yaml"), 2);
  Run result = ACHIEVE("query");
  assert_status(result, 2);
  assert_contains(result.err, "run `achieve verify FILE` first");
  assert_int_not_equal(access(scratch("work/achieve.db"), F_OK), 0);
}

static void a_path_is_a_path(void **state) {
  (void)state;
  const char *names[] = {":memory:", "file:a.db?mode=memory"};
  for (int i = 0; i < 2; i++) {
    assert_status(ACHIEVE("verify three.yaml --db '%s' && test -s '%s'", names[i], names[i]), 0);
    assert_contains(ACHIEVE("query --db '%s'", names[i]).out, "Three");
  }
}

static void an_empty_file_is_an_empty_store(void **state) {
  (void)state;
  write_scratch("work/achieve.db", "");
  assert_string_equal(ACHIEVE("query && test ! -s achieve.db && echo empty").out,
                      "no results\nempty\n");
  assert_status(ACHIEVE("verify three.yaml"), 0);
  assert_sql("SELECT id FROM proofs", "1\n");
}

static void refuses_a_file_that_is_no_database(void **state) {
  (void)state;
  const char *texts[] = {THREE, "x"};
  for (int i = 0; i < 2; i++) {
    write_scratch("work/achieve.db", texts[i]);
    assert_refused(2, "no SQLite file");
  }
}

static void refuses_a_foreign_database(void **state) {
  (void)state;
  sql("CREATE TABLE mine (x); PRAGMA user_version = 1");
  assert_refused(2, "belongs to another program");
  sqlite3 *database = begin_sql("PRAGMA journal_mode = WAL; INSERT INTO mine VALUES (1)", NULL);
  sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  sqlite3_close(database);
  assert_refused(2, "belongs to another program");
}

static void refuses_a_newer_database(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml"), 0);
  sql("PRAGMA user_version = 999");
  assert_refused(2, "has format 999");
}

static void refuses_a_damaged_database(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml && truncate -s 5000 achieve.db"), 0);
  assert_refused(2, "is damaged");
}

static void gives_up_on_a_locked_database(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml"), 0);
  const char *before = fingerprint();
  sqlite3 *holder = begin_sql("BEGIN EXCLUSIVE", NULL);
  Run result = SHELL("achieve query & achieve verify weak.yaml; echo $?; wait $!; echo $?");
  sqlite3_close(holder);
  assert_string_equal(result.out, "4\n4\n");
  assert_contains(result.err, "is locked");
  assert_string_equal(fingerprint(), before);
}

static void a_full_disk_leaves_the_store_whole(void **state) {
  (void)state;
  write_scratch("work/long.yaml", format_text("%s#%400000s\n", THREE, ""));
  assert_status(SHELL("ulimit -f 8; achieve verify three.yaml"), 4);
  assert_status(ACHIEVE("verify three.yaml"), 0);
  const char *before = fingerprint();
  Run result = SHELL("ulimit -f 200; achieve verify --json long.yaml");
  assert_status(result, 4);
  assert_contains(result.out, "\"verdict\":\"error\"");
  assert_contains(result.err, "cannot write the database");
  assert_string_equal(fingerprint(), before);
  assert_status(SHELL("ulimit -f 200; achieve verify long.yaml weak.yaml"), 4);
  assert_contains(ACHIEVE("query check").out, "2 checked, 0 rejected");
}

static void interrupt_a_write(void) {
  assert_status(ACHIEVE("verify three.yaml"), 0);
  sqlite3 *writer = begin_sql("BEGIN; DELETE FROM stored_result", NULL);
  sqlite3_db_cacheflush(writer);
  assert_status(SHELL("cp achieve.db cut.db; cp achieve.db-journal cut.db-journal"), 0);
  sqlite3_close(writer);
}

static void the_next_command_undoes_an_interrupted_write(void **state) {
  (void)state;
  interrupt_a_write();
  assert_contains(ACHIEVE("query check --db cut.db").out, "1 checked, 0 rejected");
  interrupt_a_write();
  assert_status(ACHIEVE("verify weak.yaml --db cut.db"), 0);
  assert_contains(ACHIEVE("query check --db cut.db").out, "2 checked, 0 rejected");
}

static void an_unusable_path_fails_before_any_file_is_read(void **state) {
  (void)state;
  const char *paths[] = {"missing/a.db", "three.yaml/a.db", "."};
  for (int i = 0; i < 3; i++) {
    Run result = ACHIEVE("verify unread.yaml --db %s", paths[i]);
    assert_status(result, 4);
    assert_null(strstr(result.err, "unread.yaml"));
  }
}

/* A prefix that runs ./achieve with no right to ignore permissions. */
static const char *plain_user(void) {
  const char *user = geteuid() ? "" : "setpriv --reuid 65534 --regid 65534 --clear-groups";
  if (run("%s true", user).status != 0) skip();
  assert_status(SHELL("cp \"$(command -v achieve)\" . && chmod -R a+rX $SCRATCH"), 0);
  return user;
}

static void a_read_only_store_can_only_be_read(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml"), 0);
  const char *user = plain_user();
  const char *before = fingerprint();
  const char *modes[] = {"chmod 777 .; chmod 444 achieve.db", "chmod 555 .; chmod 666 achieve.db"};
  for (int i = 0; i < 2; i++) {
    Run result = SHELL("%s; %s ./achieve verify weak.yaml", modes[i], user);
    Run query = SHELL("%s ./achieve query check; status=$?; chmod 755 .; exit $status", user);
    assert_status(result, 4);
    assert_contains(result.err, "Permission denied");
    assert_status(query, 0);
  }
  assert_string_equal(fingerprint(), before);
}

static void a_reader_that_may_not_write_says_who_can_undo_a_write(void **state) {
  (void)state;
  interrupt_a_write();
  Run result = SHELL("chmod 444 cut.db*; %s ./achieve query --db cut.db", plain_user());
  assert_status(result, 4);
  assert_contains(result.err, "as a user who may write to it");
}

static Store *open_store(void) {
  achieve_diagnostic error;
  Store *store = NULL;
  assert_int_equal(store_open(scratch("work/achieve.db"), STORE_WRITE, &store, &error), ACHIEVE_OK);
  return store;
}

static achieve_report *verify(const char *text) {
  achieve_diagnostic error;
  achieve_report *report = NULL;
  assert_int_equal(achieve_verify(text, strlen(text), NULL, &report, &error), ACHIEVE_OK);
  return report;
}

static sqlite3 *lock_holder;
static int microseconds_slept;

/* In place of sleeping: the file changes every second, and its lock is free after a minute. */
static int let_others_write(sqlite3_vfs *system, int microseconds) {
  (void)system;
  microseconds_slept += microseconds;
  struct timespec times[] = {{0}, {microseconds_slept / 1000000, 0}};
  utimensat(AT_FDCWD, sqlite3_db_filename(lock_holder, "main"), times, 0);
  if (times[1].tv_sec >= 60) sqlite3_exec(lock_holder, "COMMIT", NULL, NULL, NULL);
  return microseconds;
}

static void a_writer_waits_while_others_take_turns(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml"), 0);
  lock_holder = begin_sql("BEGIN IMMEDIATE", NULL);
  sqlite3_vfs *system = sqlite3_vfs_find(NULL), real = *system;
  system->xSleep = let_others_write;
  store_close(open_store());
  system->xSleep = real.xSleep;
  sqlite3_close(lock_holder);
  assert_true(microseconds_slept >= 60000000);
}

static void a_result_too_large_for_sqlite_is_named(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify weak.yaml"), 0);
  achieve_diagnostic error;
  achieve_report *report = verify(format_text("%s#%9000s\n", THREE, ""));
  Store *store = open_store();
  sqlite3_limit(store->database, SQLITE_LIMIT_LENGTH, 8000);
  assert_int_equal(store_save(store, report, origin_of(report), &error), ACHIEVE_CANNOT_WRITE);
  assert_contains(error.message, "larger than the 8000 bytes");
  store_close(store);
  achieve_report_free(report);
  assert_contains(ACHIEVE("query check").out, "1 checked, 0 rejected");
}

static void bytes_that_are_no_text_are_stored_as_a_blob(void **state) {
  (void)state;
  achieve_diagnostic error;
  achieve_report *report = verify(THREE);
  Store *store = open_store();
  const char *files[] = {"\xC3\xA9\n\n", "\xFF\xFE\n\n", "#\0\n\0"};
  for (int i = 0; i < 3; i++) {
    report->strategy = files[i];
    report->strategy_length = 4;
    assert_int_equal(store_save(store, report, origin_of(report), &error), ACHIEVE_OK);
  }
  store_close(store);
  achieve_report_free(report);
  assert_sql("SELECT typeof(strategy) FROM texts ORDER BY id", "text\nblob\nblob\n");
  assert_string_equal(ACHIEVE("query strategy 3 | od -An -tx1").out, " 23 00 0a 00\n");
  assert_status(ACHIEVE("query check"), 0);
}

static void a_verified_paving_is_a_no_win(void **state) {
  (void)state;
  const char *bricks = "format: 1\ngame: {board: {plane: square}, goal: Fatty}\npaving:\n"
                       "  periods: [[2, 0], [1, 1]]\n  pairs: [[[0, 0], [1, 0]]]\n";
  achieve_report *report = verify(bricks);
  assert_int_equal(report->verdict, ACHIEVE_OK);
  achieve_report_free(report);
  assert_status(ACHIEVE("verify %s", write_scratch("bricks.yaml", bricks)), 0);
  assert_sql("SELECT verdict, bound FROM results", "no_win|never\n");
}

static void triggers_do_not_fire(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml"), 0);
  sql("CREATE TRIGGER tidy AFTER INSERT ON stored_result BEGIN DELETE FROM stored_case; END");
  assert_status(ACHIEVE("verify weak.yaml"), 0);
  assert_contains(ACHIEVE("query check").out, "2 checked, 0 rejected");
}

static void a_changed_view_is_damage(void **state) {
  (void)state;
  assert_status(ACHIEVE("verify three.yaml boast.yaml"), 1);
  sql("CREATE VIEW mine AS SELECT title FROM proofs; CREATE TABLE notes (id, note)");
  assert_status(ACHIEVE("query check"), 0);
  sql("DROP VIEW proofs; CREATE VIEW proofs AS SELECT * FROM results");
  Run result = ACHIEVE("query moves");
  assert_status(result, 2);
  assert_contains(result.err, "the definition of proofs has been changed");
  assert_status(ACHIEVE("query check"), 2);
}

static void any_page_size_can_be_migrated(void **state) {
  (void)state;
  assert_status(run("cat tests/released/store-1/achieve.db >$SCRATCH/work/achieve.db"), 0);
  sql("PRAGMA page_size = 1024; VACUUM");
  assert_status(ACHIEVE("query check"), 0);
}

#define TEST(name) cmocka_unit_test_setup(name, set_up)

int main(void) {
  const struct CMUnitTest tests[] = {TEST(stores_a_proof_with_its_texts),
                                     TEST(a_refutation_is_never_a_bound),
                                     TEST(move_counts_take_the_best_proof_of_each_game),
                                     TEST(lower_bounds_join_upper_ones),
                                     TEST(solving_again_keeps_every_bound),
                                     TEST(an_uncertified_bound_hides_no_certified_one),
                                     TEST(variants_stay_apart),
                                     TEST(verifying_again_refreshes_the_row),
                                     TEST(edited_counts_are_not_kept),
                                     TEST(a_new_verdict_replaces_the_old),
                                     TEST(no_file_appears_unless_something_is_stored),
                                     TEST(a_path_is_a_path),
                                     TEST(an_empty_file_is_an_empty_store),
                                     TEST(refuses_a_file_that_is_no_database),
                                     TEST(refuses_a_foreign_database),
                                     TEST(refuses_a_newer_database),
                                     TEST(refuses_a_damaged_database),
                                     TEST(gives_up_on_a_locked_database),
                                     TEST(a_full_disk_leaves_the_store_whole),
                                     TEST(the_next_command_undoes_an_interrupted_write),
                                     TEST(an_unusable_path_fails_before_any_file_is_read),
                                     TEST(a_read_only_store_can_only_be_read),
                                     TEST(a_reader_that_may_not_write_says_who_can_undo_a_write),
                                     TEST(a_writer_waits_while_others_take_turns),
                                     TEST(a_result_too_large_for_sqlite_is_named),
                                     TEST(bytes_that_are_no_text_are_stored_as_a_blob),
                                     TEST(a_verified_paving_is_a_no_win),
                                     TEST(triggers_do_not_fire),
                                     TEST(a_changed_view_is_damage),
                                     TEST(any_page_size_can_be_migrated)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
