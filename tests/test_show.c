/* achieve show: what the panels hold, for each kind of file. test_render.c covers the forms. */
#include "support/small_games.h"
#include "support/support.h"

#include <glob.h>
#include <string.h>

#define Y "certificates/inagaki-matsuura/y.yaml"

static const char *shown(const char *text, const char *options) {
  Run result = run("achieve show %s %s", write_scratch("shown", text), options);
  assert_status(result, 0);
  return result.out;
}

static const char *case_of_y(const char *path) {
  Run result = run("achieve show " Y " --depth 1 --case \"%s\"", path);
  assert_status(result, 0);
  return result.out;
}

static void the_library_renders_in_every_form(void **state) {
  (void)state;
  static const char *const FORMS[][2] = {
      {"", "Board: "}, {"--svg", "</svg>"}, {"--tikz", "\\end{document}"}};
  glob_t files;
  assert_int_equal(glob("certificates/*/*.[cy][ea][rm][tl]", 0, NULL, &files), 0);
  assert_true(files.gl_pathc > 30);
  for (size_t i = 0; i < files.gl_pathc; i++)
    for (size_t form = 0; form < sizeof FORMS / sizeof *FORMS; form++) {
      Run result = run("achieve show %s %s", files.gl_pathv[i], FORMS[form][0]);
      assert_status(result, 0);
      assert_contains(result.out, FORMS[form][1]);
      assert_contains(result.out,
                      strstr(files.gl_pathv[i], "refuted") ? "Refuted at" : "Verified:");
    }
  globfree(&files);
}

static void the_y_proof_fits_on_two_pages(void **state) {
  (void)state;
  if (run("command -v pdflatex && command -v pdfinfo").status) skip();
  Run result =
      run("achieve show " Y " --tikz --out $SCRATCH/y.tex && cd $SCRATCH && "
          "pdflatex -interaction=batchmode -halt-on-error y.tex && pdfinfo y.pdf | tr -s ' '");
  assert_status(result, 0);
  assert_contains(result.out, "Pages: 2\n");
}

static void captions_say_where_a_lemma_lies(void **state) {
  (void)state;
  const char *drawn =
      run("COLUMNS=40 achieve show certificates/inagaki-matsuura/c.yaml | tr -s '\\n ' ' '").out;
  assert_contains(drawn, "XB XC O2");
  /* The forced reply 3 is not yet there when these lemmas are placed. */
  assert_contains(drawn, "Other reply 3: one-defence on 231; run-1 on 132 or 123. Any reply 4:");
  /* Case u reuses this one without the stone that would block the second place. */
  assert_contains(drawn, "Other reply 3: run-1 on 213 or 231.");
}

static void each_case_has_its_move_count(void **state) {
  (void)state;
  const char *text = run("achieve show " Y).out;
  assert_contains(text, "Opening (8 moves)");
  assert_contains(text, "Case 1/a (7 moves)");
  assert_contains(text, "Case 1/e/3j (8 moves)");
  assert_contains(text, "Note: Rebuilt from the paper's prose");
  assert_contains(case_of_y("1/b"), "The mirror image of case 1/a.");
  assert_contains(case_of_y("one-defence"), "Lemma one-defence");
  assert_null(strstr(case_of_y("1/e"), "Case 1/a"));
  assert_contains(case_of_y("1"), "Cases below level 1 are not drawn.");
}

#define STRIP(goal) GAME("rules: weak, board: {square: [5, 1]}, goal: " goal ", attacker: [[1, 0]]")

static void a_double_threat_ends_a_line(void **state) {
  (void)state;
  const char *text = shown(STRIP("I3") STEP("play: [2, 0]"), "");
  assert_contains(text, "X2? X   X1  X2? .");
}

static void a_forced_line_is_one_panel(void **state) {
  (void)state;
  const char *file = CHAIN STEP("line: [a, b, c]");
  const char *text = shown(file, "");
  static const char *const MARKS[] = {"a=X1", "b=O1", "c=X2", "d=X3?", "e=X3?"};
  for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) assert_contains(text, MARKS[i]);
  assert_contains(shown(file, "--json"), "\"panels\":1,");
}

static void a_choice_is_hatched(void **state) {
  (void)state;
  const char *file = TWINS PLAY("p") CASE("at: otherwise, one_of: [a, d]");
  assert_contains(shown(file, ""), "a=#");
  assert_contains(shown(file, ""), "d=#");
  assert_contains(shown(file, ""), "Case otherwise (3 moves)");
}

#define THREE_IN_A_ROW GAME("rules: weak, board: {square: 5}, goal: I3")
#define CENTRE PLAY("[2, 2]")
#define THE_REST CASE("at: otherwise, finish: 2")

static void an_unchecked_lemma_says_so(void **state) {
  (void)state;
  const char *file =
      THREE_IN_A_ROW CENTRE THE_REST "lemmas: [{name: boast, to_move: defender, own: [[0, 0]], "
                                     "open: [[2, 0]], exits: [[2, 0]], forced: true}]\n";
  assert_contains(shown(file, "--case boast --svg"), "Never needed");
  assert_contains(run("achieve verify --no-db $SCRATCH/shown").err, "lemma boast is never needed");
  assert_null(strstr(case_of_y("propeller"), "Never needed"));
}

static void a_win_in_one_comes_before_the_file(void **state) {
  (void)state;
  const char *text = shown(GAME("board: {square: [4, 1]}, goal: I3, attacker: [[0, 0], [1, 0]]")
                               STEP("play: [3, 0]"),
                           "");
  assert_contains(text, "X  X  X1 .");
}

static void a_case_whose_after_fails_has_no_letter(void **state) {
  (void)state;
  const char *file =
      THREE_IN_A_ROW CENTRE CASE("name: q, at: [[0, 0]], after: [[4, 3]], play: [0, 4]") THE_REST;
  const char *text = shown(file, "--tikz");
  assert_contains(text, "No game reaches it");
  assert_null(strstr(text, "{q}"));
  assert_contains(shown(replace_once(file, "after: [[4, 3]], play: [0, 4]", "finish: 2"), "--tikz"),
                  "{q}");
}

static void a_counterexample_is_numbered(void **state) {
  (void)state;
  const char *text = shown(CHAIN STEP("play: a"), "");
  assert_contains(text, "Refuted at line 3");
  assert_contains(text, "a=X1");
  assert_contains(text, "b=O1");
  assert_contains(text, "Unanswered replies");
  assert_null(strstr(text, "Verified"));
}

static const char STRIP_CERTIFICATE[] =
    "\xEF\xBB\xBF# made by hand\r\nachieve-certificate 1\r\nrules weak\r\nturns alternate\r\ngrid "
    "square\r\n"
    "board square 3 1\r\ngoal 0,0 1,0\r\nclaim win-within 2\r\nproof cards\r\n0 win 0 own 1\r\n\r\n"
    "  # the other end\r\n1 move 0 by 0 2 2,0\r\n2 play 1 on 0 use 1 else 0\r\nend";

static void a_certificate_is_drawn_only_if_accepted(void **state) {
  (void)state;
  assert_contains(shown(STRIP_CERTIFICATE, ""), "X2? X1  X2?");
  const char *broken = replace_once(STRIP_CERTIFICATE, "on 0 use 1 ", "");
  Run result = run("achieve show %s --svg", write_scratch("broken", broken));
  assert_status(result, 1);
  assert_string_equal(result.out, "");
  assert_contains(result.err, "the certificate is rejected");
}

static void a_stored_result_is_drawn(void **state) {
  (void)state;
  const char *game =
      write_scratch("game.yaml", "title: Noughts\n" GAME("board: {square: 3}, goal: I3"));
  assert_status(run("achieve verify " Y " --db $SCRATCH/db"), 0);
  assert_status(run("achieve solve %s --db $SCRATCH/db", game), 1);
  assert_string_equal(run("achieve show --id 1 --db $SCRATCH/db").out, run("achieve show " Y).out);
  const char *draw = run("achieve show --id 2 --db $SCRATCH/db").out;
  assert_contains(draw, "Noughts");
  assert_contains(draw, "the attacker cannot force a win.");
  assert_status(run("achieve show --id 3 --db $SCRATCH/db"), 2);
}

static void names_stay_text_through_a_certificate(void **state) {
  (void)state;
  const char *file = write_scratch(
      "names.yaml", GAME("cells: ['<script>', '100%', 'a\\b', set], sets: [['<script>', '100%'], "
                         "['<script>', 'a\\b'], ['<script>', set]]"));
  assert_status(run("achieve solve --no-db %s --certificate $SCRATCH/names.cert", file), 0);
  const char *text = run("achieve show $SCRATCH/names.cert").out;
  assert_contains(text, "<script>=X1");
  assert_contains(text, "100%=X2?");
  assert_contains(text, "a\\b=X2?");
  assert_null(strstr(run("achieve show $SCRATCH/names.cert --svg").out, "<script"));
}

static void a_bare_figure_is_cropped_and_has_no_words(void **state) {
  (void)state;
  const char *show = "achieve show certificates/inagaki-matsuura/y.yaml --bare";
  const char *text = run("%s --case 1/c", show).out;
  assert_contains(text, "X5");
  assert_null(strpbrk(text, "aeiou"));
  assert_true(strlen(text) < strlen(run("%s --case 2", show).out));
  assert_contains(run("%s", show).out, "X1");
  assert_string_equal(
      run("%s --case 1/c --svg | rsvg-convert -f pdf | pdftotext - - | tr -cd 'a-zA-Z'", show).out,
      "");
  Run page =
      run("%s --case 1/c --tikz >$SCRATCH/bare.tex && cd $SCRATCH && pdflatex -halt-on-error "
          "bare.tex >/dev/null &&"
          " pdfinfo bare.pdf | awk '/^Pages/ {print $2} /^Page size/ {print $3 < 200 && $5 < 200}'",
          show);
  assert_string_equal(page.out, "1\n1\n");
  assert_says(run("%s --html", show), 2, "--bare gives one figure");
}

static void a_diagonal_pair_is_a_straight_bar(void **state) {
  (void)state;
  const char *file =
      write_scratch("diagonal.yaml",
                    "format: 1\ngame: {board: {square: [2, 2]}, goal: {cells: [[0, 0], [1, 1]]}}\n"
                    "defence: {pairs: [[[0, 0], [1, 1]], [[1, 0], [0, 1]]]}\n");
  const char *svg = run("achieve show %s --svg --bare", file).out;
  assert_contains(svg, "stroke-width=\"11\"");
  assert_null(strstr(svg, "stroke-width=\"3\""));
}

static void bad_usage_is_named(void **state) {
  (void)state;
  static const char *const USES[][2] = {{"", "name one file"},
                                        {Y " --id 1", "name one file"},
                                        {Y " --svg --html", "only one of"},
                                        {Y " --depth 0", "--depth takes"},
                                        {Y " --case 3", "no case has the path '3'"},
                                        {Y " --out " Y, "would overwrite"},
                                        {"README.md", "README.md:"}};
  for (size_t i = 0; i < sizeof USES / sizeof *USES; i++) {
    Run result = run("achieve show %s", USES[i][0]);
    assert_status(result, 2);
    assert_contains(result.err, USES[i][1]);
  }
  assert_status(run("achieve show " Y " --out $SCRATCH/missing/y.txt"), 4);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_library_renders_in_every_form),
      cmocka_unit_test(the_y_proof_fits_on_two_pages),
      cmocka_unit_test(captions_say_where_a_lemma_lies),
      cmocka_unit_test(each_case_has_its_move_count),
      cmocka_unit_test(a_double_threat_ends_a_line),
      cmocka_unit_test(a_forced_line_is_one_panel),
      cmocka_unit_test(a_choice_is_hatched),
      cmocka_unit_test(an_unchecked_lemma_says_so),
      cmocka_unit_test(a_win_in_one_comes_before_the_file),
      cmocka_unit_test(a_case_whose_after_fails_has_no_letter),
      cmocka_unit_test(a_counterexample_is_numbered),
      cmocka_unit_test(a_certificate_is_drawn_only_if_accepted),
      cmocka_unit_test(a_stored_result_is_drawn),
      cmocka_unit_test(names_stay_text_through_a_certificate),
      cmocka_unit_test(a_bare_figure_is_cropped_and_has_no_words),
      cmocka_unit_test(a_diagonal_pair_is_a_straight_bar),
      cmocka_unit_test(bad_usage_is_named),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
