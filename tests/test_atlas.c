/* achieve atlas, on small atlases of its own making and on the committed one. */
#include "support/support.h"

#include "api/atlas_finding.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#define SHELL(...) run("cd $SCRATCH/work; " __VA_ARGS__)
#define ATLAS(...) SHELL("achieve atlas " __VA_ARGS__)
#define assert_row(shape, columns, expected)                                                       \
  assert_string_equal(row_of(scratch("work/atlas"), "square", shape, columns), expected)
#define assert_committed(grid, shape, columns, expected)                                           \
  assert_string_equal(row_of("certificates/atlas", grid, shape, columns), expected)

/* The winners of up to three squares, with a budget that no search comes near. */
#define SMALL "--grid square --cells 3 --time-limit 600"

static int start_afresh(void **state) {
  (void)state;
  return run("rm -rf $SCRATCH/work; mkdir $SCRATCH/work").status;
}

/* The columns, of the table's rows that meet an awk condition; c["id"] is the column `id`. */
static const char *select_rows(const char *folder, const char *condition, const char *columns) {
  Run result = run("awk -F'\\t' -v wanted='%s' 'NR == 1 {split($0, names); next}"
                   " {for (i in names) c[names[i]] = $i}"
                   " %s {n = split(wanted, w, \" \"); for (i = 1; i <= n; i++)"
                   " {printf \"%%s%%s\", gap, c[w[i]]; gap = \" \"}}' %s/table.tsv",
                   columns, condition, folder);
  assert_status(result, 0);
  return result.out;
}

static const char *row_of(const char *folder, const char *grid, const char *shape,
                          const char *columns) {
  return select_rows(
      folder,
      format_text("c[\"grid\"] == \"%s\" && ($1 == \"%s\" || $2 == \"%s\")", grid, shape, shape),
      columns);
}

static int run_sql(const char *script) {
  sqlite3 *database = NULL;
  sqlite3_stmt *statement = NULL;
  assert_int_equal(sqlite3_open(scratch("work/achieve.db"), &database), SQLITE_OK);
  int number = 0;
  while (*script) {
    assert_int_equal(sqlite3_prepare_v2(database, script, -1, &statement, &script), SQLITE_OK);
    if (statement && sqlite3_step(statement) == SQLITE_ROW)
      number = sqlite3_column_int(statement, 0);
    sqlite3_finalize(statement);
  }
  sqlite3_close(database);
  return number;
}

/* Solves a game, and puts its certificate into the atlas under any name. */
static void add_by_hand(const char *name, const char *game) {
  write_scratch("work/game.yaml", format_text("format: 1\ngame: {%s}\n", game));
  assert_in_range(SHELL("achieve solve game.yaml --no-db --certificate 'atlas/%s'", name).status, 0,
                  1);
}

static void lists_the_known_numbers_of_shapes(void **state) {
  (void)state;
  static const char *const known[][3] = {{"square", "1 1 2 5 12 35 108 369 1285 ", "44\n"},
                                         {"hexagonal", "1 1 3 7 22 82 333 1448 6572 ", "83\n"},
                                         {"triangular", "1 1 1 3 4 12 24 66 160 ", "1\n"}};
  for (int i = 0; i < 3; i++) {
    assert_status(ATLAS("shapes --grid %s --cells 9 >shapes", known[i][0]), 0);
    assert_string_equal(SHELL("cut -d- -f1 shapes | uniq -c | awk '{printf $1 \" \"}'").out,
                        known[i][1]);
    assert_string_equal(SHELL("grep -c hole shapes").out, known[i][2]);
  }
  assert_contains(ATLAS("shapes --grid square --cells 4-4 --json").out,
                  "{\"id\":\"sq4-4\",\"name\":\"O4\",\"grid\":\"square\","
                  "\"shape\":\"0,0 1,0 0,1 1,1\",\"cells\":4,\"holes\":0}\n");
}

static void settles_small_shapes_and_stores_them(void **state) {
  (void)state;
  assert_status(ATLAS(SMALL), 0);
  const char *columns = "status weak_board_at_least weak_board weak_moves weak_moves_at_least "
                        "strong_board_at_least strong_board strong_moves strong_moves_at_least";
  assert_row("I3", columns, "winner 4 4 3 3 4 4 3 3");
  assert_row("V3", columns, "winner 3 3 3 3 3 3 3 3");
  assert_contains(ATLAS("check").out, "atlas: verified: ");
  assert_status(SHELL("achieve query check"), 0);
  assert_string_equal(SHELL("achieve query --csv >stored; for c in atlas/*/*/*.cert; do"
                            " grep -q $(sha256sum <$c | cut -c-64) stored || echo $c; done")
                          .out,
                      "");
  assert_contains(ATLAS(SMALL).out, "; 0 searches, 0 results kept");
  assert_contains(ATLAS("--db fresh.db --time-limit 600 --json").out, "\"kept\":0,");
}

static void a_larger_shape_inherits_a_paving(void **state) {
  (void)state;
  Run result = ATLAS("--grid square --cells 5 --shape O4,p5 --ask plane --time-limit 600");
  assert_contains(result.out, "sq5-04, weak, plane: no win, by the paving of sq4-4\n");
  assert_contains(result.out, "; 1 search, 2 results kept");
  assert_row("P5", "status minimal contains", "loser no sq4-4");
  assert_row("O4", "status minimal", "loser open");
  assert_row("V3", "status certificate", "open -");
  assert_status(ATLAS("--cells 3 --ask plane --time-limit 600"), 0);
  assert_row("O4", "status minimal", "loser yes");
  assert_contains(read_whole(scratch("work/atlas/index.html")), "The paving. A bar joins");
}

static void only_a_larger_budget_repeats_a_failure(void **state) {
  (void)state;
  const char *snaky = "--grid square --cells 6 --shape Snaky --ask plane --time-limit";
  assert_contains(ATLAS("%s 0.002", snaky).out, "plane: unknown\n");
  assert_row("Snaky", "status", "open");
  assert_contains(ATLAS("%s 0.002", snaky).out, "0 searches, 0 results kept, 1 earlier failure");
  assert_contains(ATLAS("%s 0.001", snaky).out, "; 0 searches");
  assert_contains(ATLAS("%s 0.003", snaky).out, "; 1 search,");
  assert_contains(ATLAS("%s 0.003 --again", snaky).out, "; 1 search,");
  assert_int_equal(run_sql("SELECT count(*) FROM attempts WHERE seconds = 0.003"), 2);
  assert_status(ATLAS("%s 600 --total-time 0.05", snaky), 3);
  assert_int_equal(run_sql("SELECT count(*) FROM attempts"), 3);
  assert_status(ATLAS("check"), 0);
}

static void states_a_bound_only_as_far_as_it_is_certified(void **state) {
  (void)state;
  const char *columns = "weak_board_at_least weak_board weak_moves weak_moves_at_least";
  assert_contains(ATLAS(SMALL " --bound-size 0").out, "is too large to keep");
  assert_row("I3", columns, "1 4 3 1");
  assert_contains(read_whole(scratch("work/atlas/index.html")),
                  "Smallest board known: <b>square 4x4</b>, in at most");
  assert_contains(ATLAS(SMALL " --bound-size 0").out, "; 0 searches");
  assert_status(ATLAS(SMALL), 0);
  assert_row("I3", columns, "4 4 3 3");
}

/* The kill comes once the plane is settled for all four shapes. */
static void resumes_after_a_kill(void **state) {
  (void)state;
  assert_status(ATLAS("whole --no-db " SMALL), 0);
  assert_status(SHELL("mkfifo out; achieve atlas " SMALL " >out & head -n 5 out; kill -9 $!; wait"),
                0);
  Run resumed = ATLAS(SMALL);
  assert_status(resumed, 0);
  assert_null(strstr(resumed.out, "weak, plane"));
  assert_status(ATLAS("check"), 0);
  assert_status(SHELL("cmp atlas/table.tsv whole/table.tsv && achieve query check"), 0);
}

static void two_programs_share_an_atlas(void **state) {
  (void)state;
  assert_status(ATLAS("whole --no-db " SMALL), 0);
  assert_status(ATLAS(SMALL " --part 1/2 >one & achieve atlas " SMALL " --part 2/2 && wait $!"), 0);
  assert_status(SHELL("grep -q sq3-1 one && ! grep -q sq3-2 one"), 0);
  assert_status(ATLAS("check && cmp atlas/table.tsv whole/table.tsv"), 0);
}

static void reads_the_game_from_the_certificate(void **state) {
  (void)state;
  assert_status(ATLAS("write --grid square --cells 3"), 0);
  static const char *const others[] = {
      "board: {torus: 3}, goal: I3",
      "board: {square: 3}, goal: I3, attacker: [[1, 1]]",
      "board: {square: 3}, goal: [I3, V3]",
      "board: {square: 3}, goal: I3, stones: [2, 1]",
      "board: {square: 4}, goal: I3, first: [[1, 1]]",
      "board: {square: 4}, goal: I3, defender_goal: O4",
      "board: {square: 4}, goal: {cells: [[0, 0], [1, 0], [3, 0]]}"};
  for (int i = 0; i < 7; i++) add_by_hand(format_text("sq3-1-win-%d.cert", i), others[i]);
  add_by_hand("short.cert", "rules: weak, board: {square: 4}, goal: I3, limit: 2");
  add_by_hand("extra.cert", "rules: weak, board: {square: 3}, goal: I3, handicap: 1");
  add_by_hand("strong.cert", "board: {square: 3}, goal: I3");
  assert_status(ATLAS("check"), 1);
  assert_status(ATLAS("write"), 0);
  assert_row("I3", "status weak_board_at_least strong_board_at_least", "open 1 1");
  assert_row("I3", "handicap no_win_board no_win_within", "1 4 2");
  assert_string_equal(SHELL("sed -n '/other-games/,$p' atlas/index.html | grep -c '^<li>'").out,
                      "7\n");

  add_by_hand("oblong.cert", "board: {square: [4, 3]}, goal: I3");
  add_by_hand("=<b>\t.cert", "board: {square: 5}, goal: {cells: [[7, 2], [7, 1], [7, 3]]}");
  assert_status(ATLAS("write && achieve atlas check"), 0);
  assert_row("I3", "status weak_board strong_board certificate", "winner 5 5 %3D%3Cb%3E%09.cert");
  assert_null(strstr(read_whole(scratch("work/atlas/index.html")), "=<b>"));
}

static void keeps_files_that_are_not_its_own(void **state) {
  (void)state;
  assert_status(ATLAS("write --grid square --cells 3 && mkdir -p atlas/square/sq3-1"), 0);
  add_by_hand("mine.cert", "rules: weak, board: {square: 6}, goal: I3");
  add_by_hand("square/sq3-1/weak-square7-win.cert", "rules: weak, board: {square: 7}, goal: I3");
  add_by_hand("square/sq3-1/weak-square4-win.cert", "board: {torus: 3}, goal: I3");
  assert_status(ATLAS(SMALL), 0);
  assert_row("I3", "certificate", "square/sq3-1/weak-square4-win-2.cert");
  assert_status(SHELL("test -f atlas/mine.cert && cd atlas/square/sq3-1 &&"
                      " grep -q torus weak-square4-win.cert && test ! -f weak-square7-win.cert"),
                0);
}

static void a_copy_or_link_displaces_nothing(void **state) {
  (void)state;
  assert_status(ATLAS(SMALL), 0);
  const char *before = SHELL("find atlas/square -type f | sort").out;
  assert_status(SHELL("cp -r atlas/square atlas/backup; ln -s $(cd atlas; ls square/sq1*/* | head "
                      "-1) atlas/a.cert; achieve atlas write"),
                0);
  assert_string_equal(SHELL("find atlas/square -type f | sort").out, before);
}

static void a_compressed_certificate_counts_and_is_replaced(void **state) {
  (void)state;
  assert_status(ATLAS("write --grid square --cells 3 && mkdir -p atlas/square/sq3-1"), 0);
  add_by_hand("square/sq3-1/weak-square7-win.cert", "rules: weak, board: {square: 7}, goal: I3");
  assert_status(SHELL("gzip atlas/square/sq3-1/*.cert; achieve atlas write"), 0);
  assert_row("I3", "certificate", "square/sq3-1/weak-square7-win.cert.gz");
  assert_status(ATLAS(SMALL " && test ! -f atlas/square/sq3-1/weak-square7-win.cert.gz"), 0);
}

static void a_new_atlas_overwrites_nothing(void **state) {
  (void)state;
  assert_status(SHELL("mkdir atlas; echo mine >atlas/index.html; achieve atlas " SMALL), 2);
  assert_string_equal(SHELL("cat atlas/index.html").out, "mine\n");
}

static void a_paving_serves_under_both_rules(void **state) {
  (void)state;
  assert_status(ATLAS("write --grid square --cells 4"), 0);
  write_scratch("work/game.yaml", "format: 1\ngame: {board: {plane: square}, goal: O4}\n");
  assert_status(SHELL("achieve solve game.yaml --certificate atlas/mine.cert; achieve atlas write"),
                0);
  assert_row("O4", "status", "loser");
}

static void tells_the_plane_from_a_board(void **state) {
  (void)state;
  const char *columns = "status strong_board strong_plane_moves strong_plane_certificate";
  assert_status(ATLAS("write --grid square --cells 3"), 0);
  add_by_hand("board.cert", "board: {square: 4}, goal: I3");
  add_by_hand("weak.cert", "rules: weak, board: {plane: square}, goal: I3");
  add_by_hand("plane.cert", "board: {plane: square}, goal: V3");
  assert_status(ATLAS("write"), 0);
  assert_row("I3", columns, "winner 4 - -");
  assert_row("V3", columns, "winner - 3 plane.cert");
  assert_contains(read_whole(scratch("work/atlas/summary.tsv")),
                  "square\t3\t2\t0\t2\t1\t0\t0\t0\t1\n");

  const char *question = "--ask plane --rules strong --time-limit 600";
  assert_contains(ATLAS("%s --win-size 0", question).out, "too large to keep");
  Run result = ATLAS("%s", question);
  assert_contains(result.out, "sq3-1, strong, plane: win within 3\n");
  assert_contains(result.out, "; 1 search, 1 result kept");
  assert_row("I3", columns, "winner 4 3 square/sq3-1/strong-plane-win.cert");
  assert_contains(read_whole(scratch("work/atlas/index.html")),
                  "Plane, strong rules</dt><dd>Won in <a href=\"square/sq3-1/strong-plane-win");
  assert_int_equal(run_sql("SELECT moves FROM proofs WHERE rules = 'strong' AND board = 'plane'"),
                   3);
  assert_status(ATLAS("check && achieve query check"), 0);
}

static void check_finds_every_kind_of_damage(void **state) {
  (void)state;
  assert_status(ATLAS("good --no-db " SMALL), 0);
  static const char *const damage[][2] = {
      {"sed -i 's/winner/loser/' table.tsv", "table.tsv:2:1: rejected: this is not what"},
      {"echo >>index.html", "index.html:"},
      {"rm summary.tsv", "summary.tsv: rejected: it is missing"},
      {"rm square/sq3-1/weak-square3-no-win.cert", "table.tsv:4:1: rejected"},
      {"sed -i 's/within 3/within 2/' square/sq3-1/weak-square4-win.cert",
       "weak-square4-win.cert:"},
      {"mkdir games; echo junk >games/x.cert", "games/x.cert:1:1: rejected"}};
  for (int i = 0; i < 6; i++) {
    Run result =
        SHELL("rm -rf atlas; cp -r good atlas; (cd atlas; %s); achieve atlas check", damage[i][0]);
    assert_status(result, 1);
    assert_contains(result.out, damage[i][1]);
  }
  assert_contains(ATLAS("check --json").out, "{\"verdict\":\"rejected\",\"file\":\"atlas/games/");
  assert_status(ATLAS("write"), 1);
}

/* The kernel accepts no such pair, so these findings are made up. */
static void tells_which_findings_contradict(void **state) {
  (void)state;
  Arena *arena = arena_new(&(achieve_options){0});
  const Polyform *domino = polyforms_list(arena, GRID_SQUARE, 3).items + 1, *tromino = domino + 1;
  const Finding win = {.game = {"a"}, .moves = 3, NO_BOUND, tromino, .size = 4};
  const struct {
    Finding bound;
    bool contradicts;
  } cases[] = {{{.no_win_within = 3, tromino, .size = 4}, true},
               {{.no_win_within = 2, tromino, .size = 4}, false},
               {{.no_win_within = FOREVER, tromino, .size = 5}, true},
               {{.no_win_within = FOREVER, tromino, .size = 3}, false},
               {{.no_win_within = FOREVER, tromino, .rules = RULES_STRONG, .size = 4}, false},
               {{.no_win_within = FOREVER, domino, .size = PLANE}, true},
               {{.no_win_within = FOREVER, tromino + 1, .size = PLANE}, false},
               {{.game = {"a"}, .no_win_within = 3}, true},
               {{.game = {"b"}, .no_win_within = 3}, false}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_int_equal(findings_contradict(&win, &cases[i].bound), cases[i].contradicts);
  arena_free(arena);
}

static void refuses_bad_usage(void **state) {
  (void)state;
  static const char *const faults[][2] = {{"", "there is no atlas in atlas"},
                                          {"check nowhere", "there is no atlas in nowhere"},
                                          {"check --grid square", "takes no --grid"},
                                          {"shapes --grid square", "give both --grid and --cells"},
                                          {"--grid round --cells 3", "--grid takes"},
                                          {"--grid square --cells 11", "--cells takes"},
                                          {"--grid square --cells 3-2", "--cells takes"},
                                          {SMALL " --shape O4", "is called 'O4'"},
                                          {SMALL " --ask plane,all", "--ask takes"},
                                          {SMALL " --part 3/2", "--part takes"},
                                          {SMALL " --db x --no-db", "not both"},
                                          {"one two", "one argument too many"}};
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
    Run result = ATLAS("%s", faults[i][0]);
    assert_status(result, 2);
    assert_contains(result.err, faults[i][1]);
  }
  assert_string_equal(SHELL("ls").out, "");
  assert_status(SHELL("touch file; achieve atlas file/atlas " SMALL), 4);
  assert_contains(SHELL("mkdir a; echo square 99 >a/sizes.txt; achieve atlas check a").err,
                  "each line is a grid and a size");
}

static void brings_a_format_1_store_up_to_date(void **state) {
  (void)state;
  write_scratch("work/game.yaml", "format: 1\ntitle: Old\ngame: {board: {square: 6}, goal: I3}\n");
  assert_status(SHELL("achieve solve game.yaml --db new.db"), 0);
  run_sql(read_whole("schemas/store-1.sql"));
  run_sql(format_text("ATTACH '%s' AS new; INSERT INTO stored_result SELECT * FROM"
                      " new.stored_result; PRAGMA application_id = 0x41636876;"
                      " PRAGMA user_version = 1",
                      scratch("work/new.db")));
  assert_contains(SHELL("achieve query").out, "Old");
  assert_int_equal(run_sql("PRAGMA user_version"), 1);
  assert_status(ATLAS(SMALL " --bound-size 0"), 0);
  assert_int_equal(run_sql("PRAGMA user_version"), 3);
  assert_true(run_sql("SELECT count(*) FROM attempts WHERE certificate_bytes") > 0);
  assert_contains(SHELL("achieve query check --id 1").out, "Old");
  assert_status(SHELL("achieve query check"), 0);
}

static void the_committed_atlas_checks(void **state) {
  (void)state;
  assert_status(run("achieve atlas check"), 0);
  assert_in_range(
      strtol(run("find certificates -name '*.cert*' -exec cat {} + | wc -c").out, NULL, 10), 1,
      40000000);
}

static int committed_number(const char *shape, const char *column) {
  return (int)strtol(row_of("certificates/atlas", "square", shape, column), NULL, 10);
}

/* The comparison in docs/atlas.md. */
static void the_square_winners_meet_the_published_figures(void **state) {
  (void)state;
  static const struct {
    const char *shape;
    int board, moves, smaller_board, fewer_moves;
  } published[] = {{"monomino", 1, 1}, {"domino", 2, 2},   {"I3", 4, 3},       {"V3", 3, 3},
                   {"L4", 4, 4},       {"T4", 5, 4},       {"Z4", 3, 5},       {"I4", 7, 8, 0, 7},
                   {"N5", 6, 6, 5},    {"Y5", 7, 9, 6, 6}, {"L5", 7, 10, 0, 9}};
  for (int i = 0; i < 11; i++) {
    const char *shape = published[i].shape;
    int board = published[i].smaller_board ? published[i].smaller_board : published[i].board;
    int moves = published[i].fewer_moves ? published[i].fewer_moves : published[i].moves;
    assert_int_equal(committed_number(shape, "strong_board"), board);
    assert_int_equal(committed_number(shape, "strong_moves"), moves);
    assert_int_equal(committed_number(shape, "strong_board_at_least"), board);
    int unproved = strcmp(shape, "L5") == 0; /* it takes 8 or 9 */
    assert_in_range(committed_number(shape, "strong_moves_at_least"), moves - unproved, moves);
  }
  const char *on_published = "achieve check certificates/atlas/published/%s.cert | tr '\\n' ' '";
  assert_contains(run(on_published, "N5-strong-square6").out, "within 6 moves");
  assert_contains(run(on_published, "Y5-strong-square7").out, "within 6 moves");
}

static void the_statuses_are_the_published_ones(void **state) {
  (void)state;
  assert_string_equal(
      select_rows("certificates/atlas", "/^sq[1-6]-/ && c[\"minimal\"] == \"yes\"", "name"),
      "O4 I5 U5 V5 T5 F5 W5 Z5 X5 - - -");
  assert_string_equal(
      select_rows("certificates/atlas", "/^sq[1-6]-/ && c[\"status\"] != \"loser\"", "name"),
      "monomino domino I3 V3 I4 L4 T4 Z4 L5 Y5 N5 Snaky");
  assert_string_equal(select_rows("certificates/atlas",
                                  "/^tri[1-6]-/ && c[\"status\"] != \"loser\"",
                                  "name strong_board"),
                      "moniamond 1 diamond 2 triamond 3");
  assert_string_equal(select_rows("certificates/atlas",
                                  "/^hex[1-5]-/ && $2 != \"I\" && c[\"strong_board\"] == \"-\"",
                                  "cells status"),
                      "5 loser 5 loser");
  assert_committed("hexagonal", "L", "strong_board_at_least strong_board strong_moves", "5 5 8");
  assert_committed("square", "Snaky", "status", "winner");
  assert_committed("hexagonal", "I", "status handicap", "open 1");
  assert_contains(read_whole("certificates/atlas/summary.tsv"),
                  "hexagonal\t6\t82\t1\t56\t25\t15\t6\t11\t45\n");
}

static void the_winners_of_up_to_five_cells_win_strongly_on_the_plane(void **state) {
  (void)state;
  assert_string_equal(select_rows("certificates/atlas",
                                  "c[\"cells\"] <= 5 && (c[\"status\"] == \"winner\") != "
                                  "(c[\"strong_plane_moves\"] != \"-\")",
                                  "id"),
                      "");
  assert_string_equal(
      select_rows("certificates/atlas", "/^hex5/ && $2 ~ /^[YZCL]$/", "name strong_plane_moves"),
      "L 8 Z 7 C 8 Y 7");
  assert_status(run("python3 tools/check_certificate.py certificates/atlas/hexagonal/hex5-17/"
                    "strong-plane-win.cert"),
                0);
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup(name, start_afresh)
  const struct CMUnitTest tests[] = {
      TEST(lists_the_known_numbers_of_shapes),
      TEST(settles_small_shapes_and_stores_them),
      TEST(a_larger_shape_inherits_a_paving),
      TEST(only_a_larger_budget_repeats_a_failure),
      TEST(states_a_bound_only_as_far_as_it_is_certified),
      TEST(resumes_after_a_kill),
      TEST(two_programs_share_an_atlas),
      TEST(reads_the_game_from_the_certificate),
      TEST(keeps_files_that_are_not_its_own),
      TEST(a_copy_or_link_displaces_nothing),
      TEST(a_compressed_certificate_counts_and_is_replaced),
      TEST(a_new_atlas_overwrites_nothing),
      TEST(a_paving_serves_under_both_rules),
      TEST(tells_the_plane_from_a_board),
      TEST(check_finds_every_kind_of_damage),
      TEST(tells_which_findings_contradict),
      TEST(refuses_bad_usage),
      TEST(brings_a_format_1_store_up_to_date),
      TEST(the_committed_atlas_checks),
      TEST(the_square_winners_meet_the_published_figures),
      TEST(the_winners_of_up_to_five_cells_win_strongly_on_the_plane),
      TEST(the_statuses_are_the_published_ones)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
