/* However an editor or another program saves a file, the result is the clean file's. */
#include "support/example.h"

static const char SQUARES[] = "format: 1\n"
                              "game:\n"
                              "  rules: weak\n"
                              "  board: {square: 4}\n"
                              "  goal:\n"
                              "    figure: |\n"
                              "      XXX\n"
                              "strategy:\n"
                              "  figure: |\n"
                              "    . . . .\n"
                              "    r X r r\n"
                              "    . 1 . .\n"
                              "    . . . .\n"
                              "  play: [1, 1]\n"
                              "  replies:\n"
                              "    - {name: r, play: 1, replies: []}\n"
                              "    - {at: otherwise, finish: 2}\n";

static const char HEXAGONS[] = "format: 1\n"
                               "game: {board: {hexagon: 2}, goal: triangle}\n"
                               "strategy:\n"
                               "  figure: |2\n"
                               "        a\n"
                               "    .       .\n"
                               "        X\n"
                               "    .       .\n"
                               "        1\n"
                               "  line: [[0, 0], a, 1]\n";

/* The theorem and its proof, and the number of games */
static const char *outcome(const char *text) {
  assert_status(verify_example(text, "--certificate $SCRATCH/out.cert"), 0);
  const char *games =
      run("achieve verify --no-db --exhaustive $SCRATCH/example.yaml | tail -n 1").out;
  return format_text("%s%s", read_whole(scratch("out.cert")), games);
}

static void assert_same(const char *clean, const char *saved) {
  assert_string_not_equal(saved, clean);
  assert_string_equal(outcome(saved), outcome(clean));
}

static void assert_same_after(const char *clean, const char *filter) {
  assert_same(clean, run("<%s %s", write_scratch("clean.yaml", clean), filter).out);
}

static void marks_and_line_ends(void **state) {
  (void)state;
  const char *filters[] = {"sed '1s/^/\xEF\xBB\xBF/'",
                           "sed 's/$/\\r/'",
                           "tr '\\n' '\\r'",
                           "head -c -1",
                           "sed 's/$/  /'",
                           "sed G",
                           "sed -e '1i---' -e '$a...'"};
  for (size_t i = 0; i < COUNT_OF(filters); i++) {
    assert_same_after(SQUARES, filters[i]);
    assert_same_after(HEXAGONS, filters[i]);
  }
}

static void tabs_in_figures(void **state) {
  (void)state;
  assert_same(SQUARES, replace_once(SQUARES, "r X r r", "r\tX\tr\tr\t"));
  assert_same_after(HEXAGONS, "sed 's/^        /    \\t/'");
}

static void other_spaces_in_figures(void **state) {
  (void)state;
  const char *spaces[] = {"\u00A0", "\u2002", "\u2007", "\u2009", "\u202F", "\u3000"};
  for (size_t i = 0; i < COUNT_OF(spaces); i++) {
    assert_same(SQUARES, replace_once(SQUARES, "r X", format_text("r%sX", spaces[i])));
    assert_same(SQUARES,
                replace_once(SQUARES, "XXX", format_text("%sXXX%s", spaces[i], spaces[i])));
    assert_same(HEXAGONS, replace_once(HEXAGONS, " X", format_text("%sX", spaces[i])));
  }
}

static void keys_and_keywords_in_capitals(void **state) {
  (void)state;
  assert_same_after(SQUARES, "sed -E 's/[a-z]+:|weak|otherwise/\\U&/g'");
}

static void an_empty_list_written_as_null(void **state) {
  (void)state;
  const char *forms[] = {"replies: ", "replies: null", "replies: ~"};
  for (size_t i = 0; i < COUNT_OF(forms); i++)
    assert_same(SQUARES, replace_once(SQUARES, "replies: []", forms[i]));
}

static void json(void **state) {
  (void)state;
  assert_same(
      HEXAGONS,
      with_double_quotes(
          "{\n\t`format`:1,\n"
          "\t`game`:{`board`:{`hexagon`:2},`goal`:`triangle`},\n"
          "\t`strategy`:{`figure`:` a\\n. .\\n X\\n. .\\n 1\\n`,`line`:[[0,0],`a`,`1`]}\n}"));
  assert_same(SQUARES, replace_once(SQUARES, "{at: otherwise,", "{\"at\": \"otherwise\","));
}

static void a_keyword_in_quotes_yields_to_a_name(void **state) {
  (void)state;
  const char *text = "format: 1\n"
                     "game: {cells: [a, b, c], sets: [[a, b], [b, c], [c, a]]}\n"
                     "strategy: {play: a, or_symmetric: 'all'}\n";
  assert_json(assert_wins(text, 2), "`games`:{`2`:6}");
  text = replace_once(text, "b, c], sets: [[a, b], [b, c], [c, a]]",
                      "b, all], sets: [[a, b], [b, all], [all, a]]");
  assert_json(assert_wins(text, 2), "`games`:{`2`:4}");
}

static void anchors_and_aliases(void **state) {
  (void)state;
  assert_same(SQUARES, replace_once(replace_once(SQUARES, "[1, 1]", "[*one, *one]"), "format: 1",
                                    "format: &one 1"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(marks_and_line_ends),
      cmocka_unit_test(tabs_in_figures),
      cmocka_unit_test(other_spaces_in_figures),
      cmocka_unit_test(keys_and_keywords_in_capitals),
      cmocka_unit_test(an_empty_list_written_as_null),
      cmocka_unit_test(json),
      cmocka_unit_test(a_keyword_in_quotes_yields_to_a_name),
      cmocka_unit_test(anchors_and_aliases),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
