/* achieve show --html: what the page says, and how it plays in a real browser. */
#include "support/support.h"

#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#define SNAKY "../shared/data/snaky/snaky21.cards"
#define PYGMALION "certificates/farrell-wright/pygmalion-1.yaml"
#define HOSTILE_TITLE "</script><img src=x onerror=alert(1)>\"&amp;%s\\=1+1"
#define HOSTILE_CELL "<i>\"&lt;%s\\"
#define HUB "'" HOSTILE_CELL "'"

/* Three in a row, in either row. The attacker owns the root's move, and so has a stone to spare. */
static const char MOVED_CARD[] = "achieve-certificate 1\nrules weak\nturns alternate\ngrid square\n"
                                 "board square 6 2\ngoal 0,0 1,0 2,0\nattacker 2,0 2,1\n"
                                 "claim win-within 3\nproof cards\n"
                                 "0 win 1 own 2 3\n1 win 4 own 2 3\n2 play 3 on 1 use 1 else 0\n"
                                 "3 move 2 by 0 0 0,1\n4 play 2 on 1 3 4 use 3 else 2\nend\n";

/* The attacker takes the hub, and then the middle of whichever fork is left whole. */
static const char HOSTILE_FILE[] =
    "format: 1\n"
    "title: \"\\e[31m</script><img src=x onerror=alert(1)>\\\"&amp;%s\\\\=1+1\"\n"
    "game:\n"
    "  rules: weak\n"
    "  cells: [" HUB ", a, b, c, d, e, f]\n"
    "  sets: [[" HUB ", a, b], [" HUB ", a, c], [" HUB ", d, e], [" HUB ", d, f]]\n"
    "strategy:\n"
    "  play: " HUB "\n"
    "  replies:\n"
    "    - {name: '<i>\"%s', at: [a, b, c], play: d}\n"
    "    - {at: otherwise, play: a}\n";

/* Writes NAME.html, and returns its text. */
static const char *write_page(const char *name, const char *file, int status) {
  assert_status(run("achieve show %s --html >$SCRATCH/%s.html", file, name), status);
  return read_whole(scratch(format_text("%s.html", name)));
}

static void page_of_certificate(const char *name, const char *file) {
  assert_status(run("achieve check %s --json >$SCRATCH/%s.json", file, name), 0);
  write_page(name, file, 0);
}

static void page_of_strategy(const char *name, const char *file) {
  assert_status(run("achieve verify --db $SCRATCH/pages.db %s --certificate $SCRATCH/new.cert &&"
                    " achieve check $SCRATCH/new.cert --json >$SCRATCH/%s.json",
                    file, name),
                0);
  write_page(name, file, 0);
}

static void page_of_refuted(const char *name, const char *file) {
  assert_status(run("achieve verify --no-db %s --json >$SCRATCH/%s.json", file, name), 1);
  write_page(name, file, 0);
}

static const char *solved(const char *name, const char *game, int status) {
  const char *file = write_scratch("game.yaml", format_text("format: 1\ngame: %s\n", game));
  const char *certificate = scratch(format_text("%s.cert", name));
  assert_status(run("achieve solve --db $SCRATCH/pages.db %s --certificate %s", file, certificate),
                status);
  return certificate;
}

static int write_pages(void **state) {
  (void)state;
  page_of_strategy("y", "certificates/inagaki-matsuura/y.yaml");
  page_of_strategy("z", "certificates/inagaki-matsuura/z.yaml");
  page_of_certificate("c", "certificates/inagaki-matsuura/c.cert");
  page_of_strategy("pygmalion", PYGMALION);
  page_of_certificate("points", "certificates/farrell-wright/pygmalion-2.cert");
  page_of_certificate("square", solved("square", "{board: {square: [4, 4]}, goal: L4}", 0));
  page_of_certificate("triangle", solved("triangle", "{board: {triangle: 4}, goal: triamond}", 0));
  page_of_certificate("lead",
                      solved("lead", "{board: {square: [5, 5]}, goal: I4, handicap: 1}", 0));
  page_of_refuted("counterattack", "certificates/refuted/y-counterattack.yaml");
  page_of_refuted("case-2", "certificates/refuted/pygmalion-case-2.yaml");
  return 0;
}

static const char *page(const char *name) {
  return read_whole(scratch(format_text("%s.html", name)));
}

static void drive(const char *checks) {
  assert_status(
      run("DRIVE=$PWD/tests/page/drive.py; cd $SCRATCH; /usr/bin/python3 $DRIVE %s", checks), 0);
}

static void assert_stored_hash(const char *name, const char *text, const char *which) {
  sqlite3 *database = NULL;
  sqlite3_stmt *query = NULL;
  assert_int_equal(sqlite3_open(scratch("pages.db"), &database), SQLITE_OK);
  const char *sql = format_text("SELECT %s_sha256 FROM results WHERE %s", text, which);
  assert_int_equal(sqlite3_prepare_v2(database, sql, -1, &query, NULL), SQLITE_OK);
  assert_int_equal(sqlite3_step(query), SQLITE_ROW);
  const char *code = format_text("\"%s-sha256\">%s<", text, sqlite3_column_text(query, 0));
  sqlite3_finalize(query);
  sqlite3_close(database);
  assert_contains(page(name), code);
}

static void hashes_are_the_stores(void **state) {
  (void)state;
  const char *texts[] = {"game", "certificate", "strategy"};
  for (int i = 0; i < 3; i++) assert_stored_hash("y", texts[i], "shape = 'Y'");
  for (int i = 0; i < 3; i++) assert_stored_hash("pygmalion", texts[i], "title = 'Pygmalion I'");
  for (int i = 0; i < 2; i++) assert_stored_hash("triangle", texts[i], "shape = 'triamond'");
  for (int i = 0; i < 2; i++) assert_stored_hash("lead", texts[i], "shape = 'I4'");
}

static void counts_cases_and_games(void **state) {
  (void)state;
  assert_contains(page("y"), ">3i</span></a></th><td>8</td><td>2</td><td>written</td>");
  assert_contains(page("y"), "Games by length");
  assert_contains(page("z"), "First replies by longest game");
  assert_contains(page("z"), "too many to count");
  assert_string_equal(write_page("again", PYGMALION, 0), page("pygmalion"));
  /* The last number of each of the histogram's rows, added up. */
  const char *total = "sed -n '/class=\"bar\"/{s/.*<td>//; s/[^0-9]//gp}' $SCRATCH/%s.html |"
                      " awk '{sum += $1} END {print sum}'";
  assert_string_equal(run(total, "y").out, "54799596\n");
  assert_string_equal(run(total, "z").out, "90\n");
  assert_string_equal(run(total, "lead").out, "23\n");
}

static void says_why_there_is_no_board(void **state) {
  (void)state;
  const char *game = "format: 1\ngame: {board: {square: [5, 5]}, goal: I3}\n";
  const char *pages[][2] = {
      {write_scratch("bare.yaml", game), "a game but no proof"},
      {"tests/certificates/verified/tiling-of-bricks.cert", "not play tilings"}};
  for (size_t i = 0; i < sizeof pages / sizeof *pages; i++) {
    const char *text = write_page("boardless", pages[i][0], 0);
    assert_contains(text, pages[i][1]);
    assert_null(strstr(text, "id=\"board\""));
  }
}

static void plays_the_files_own_moves_from_each_figure(void **state) {
  (void)state;
  assert_status(run("echo $PWD/certificates/inagaki-matsuura/y.yaml >$SCRATCH/y.txt;"
                    "echo $PWD/" PYGMALION " >$SCRATCH/pygmalion.txt"),
                0);
  write_page("defence", "certificates/classics/four-by-four.yaml", 0);
  drive("own_moves,figures=y.html own_moves,figures=pygmalion.html figures=z.html figures=c.html"
        " holds,figures=defence.html");
}

static void a_small_game_is_played_perfectly_on_either_side(void **state) {
  (void)state;
  page_of_certificate("draw", solved("draw", "{board: {square: [3, 3]}, goal: {row: 3}}", 1));
  page_of_certificate("weak",
                      solved("weak", "{rules: weak, board: {square: [3, 3]}, goal: {row: 3}}", 0));
  assert_contains(page("pygmalion"), "the first to hold 3 words that share a letter");
  assert_contains(run("achieve show certificates/classics/triangle-on-k5.yaml --html").out,
                  "take an edge in turn. The winner is the first to own a copy of the goal (");
  assert_contains(write_page("letters", "certificates/farrell-wright/pygmalion-2.yaml", 0),
                  "letters of one of these words (GIN, GYM,");
  drive("cards,perfect=pygmalion.html perfect=draw.html perfect=weak.html");
}

/* Case 3j is for the reply [-1, 2]. Its mirror image has no answer either. */
static void a_refutation_lies_as_the_file_does(void **state) {
  (void)state;
  assert_status(run("sed '/# B now has three cells of a Y/,/forced:/d' "
                    "certificates/inagaki-matsuura/y.yaml >$SCRATCH/short.yaml"),
                0);
  const char *text = write_page("short", scratch("short.yaml"), 0);
  assert_contains(text, "the reply [-1, 2] has no answer");
  assert_contains(text, "<code>forced</code>");
  assert_contains(text, " 166  - name: e\n");
  assert_contains(text, "<mark> 179    replies:</mark>");
  assert_null(strstr(text, "reaches an image"));
}

static void the_page_carries_its_certificate(void **state) {
  (void)state;
  Run result = run("sed -n 's/.*octet-stream,\\([^\"]*\\).*/\\1/p' $SCRATCH/c.html | python3 -c "
                   "'import sys, urllib.parse; print(urllib.parse.unquote(input()), end=\"\")' |"
                   " cmp - certificates/inagaki-matsuura/c.cert");
  assert_status(result, 0);
  assert_contains(page("c"), ">achieve-check proof.cert<");
  assert_contains(page("c"), "<h1>C on hexagon 6</h1>");
}

static void random_defences_lose_in_time(void **state) {
  (void)state;
  page_of_certificate("moved", write_scratch("moved.cert", MOVED_CARD));
  const char *sequence = read_whole("certificates/sequences/square-n5.yaml");
  page_of_strategy("sequence", write_scratch("sequence.yaml",
                                             replace_once(sequence, "plane: square", "square: 7")));
  bool has_snaky = access(SNAKY, R_OK) == 0;
  if (has_snaky) page_of_certificate("snaky", SNAKY);
  else print_message("skipped: " SNAKY " is absent\n");
  drive(format_text("defences,arrows=y.html defences=z.html defences=c.html"
                    " defences,arrows=pygmalion.html defences,arrows=points.html"
                    " defences,arrows=square.html defences,arrows=triangle.html"
                    " defences=lead.html defences=moved.html defences=sequence.html %s",
                    has_snaky ? "zoom,defences,narrow=snaky.html" : ""));
}

static void works_by_mouse_keyboard_and_touch(void **state) {
  (void)state;
  drive("keyboard,mouse=y.html keyboard=triangle.html breaking=counterattack.html"
        " breaking,narrow=case-2.html touch=y.html touch=pygmalion.html narrow=z.html");
}

static void hostile_text_stays_text(void **state) {
  (void)state;
  page_of_strategy("hostile", write_scratch("hostile.yaml", HOSTILE_FILE));
  assert_null(strchr(page("hostile"), '\033'));
  write_scratch("hostile.txt", "title\t" HOSTILE_TITLE "\nh1\t" HOSTILE_TITLE "\n"
                               "#board title\t" HOSTILE_CELL "\n#status\t" HOSTILE_CELL "\n"
                               "#record li\t" HOSTILE_CELL "\n#cards button\t" HOSTILE_CELL
                               "\n#labels li\t<i>\"%s\n"
                               "#case-table th\t<i>\"%s\nfigcaption\t<i>\"%s\n");
  const char *broken = replace_once(HOSTILE_FILE, "play: d", "play: " HUB);
  page_of_refuted("broken", write_scratch("broken.yaml", broken));
  write_scratch("broken.txt",
                "#reason\t<i>\"%s\n#reason\t" HOSTILE_CELL "\n#failing-lines\t" HOSTILE_CELL "\n");
  drive("text,defences,arrows,narrow=hostile.html text,narrow=broken.html");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(hashes_are_the_stores),
      cmocka_unit_test(counts_cases_and_games),
      cmocka_unit_test(says_why_there_is_no_board),
      cmocka_unit_test(plays_the_files_own_moves_from_each_figure),
      cmocka_unit_test(a_small_game_is_played_perfectly_on_either_side),
      cmocka_unit_test(a_refutation_lies_as_the_file_does),
      cmocka_unit_test(the_page_carries_its_certificate),
      cmocka_unit_test(random_defences_lose_in_time),
      cmocka_unit_test(works_by_mouse_keyboard_and_touch),
      cmocka_unit_test(hostile_text_stays_text),
  };
  return cmocka_run_group_tests(tests, write_pages, NULL);
}
