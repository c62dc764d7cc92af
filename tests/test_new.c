/* Writing a strategy case by case: `achieve new`, and the replies that `verify` finds unanswered.
 */
#include "support/example.h"

#include <string.h>

#define VERIFY "achieve verify --no-db"
#define VALIDATE "/usr/bin/python3 tests/check_schemas.py "
#define DIAGONAL "{cells: [[0, 0], [1, 1], [2, 2]]}"
#define FOUR_BY_THREE                                                                              \
  "format: 1\ngame: {board: {square: [4, 3]}, goal: [I3, " DIAGONAL "]}\nstrategy:\n"

static const char *unanswered_in(const char *text) {
  Run result = verify_example(text, "");
  assert_status(result, 1);
  assert_contains(result.out, "\"unanswered\":");
  return strstr(result.out, "\"unanswered\":");
}

/* The figure that `verify` prints, with its key and indentation. */
static const char *printed_figure(const char *text) {
  Run result = run(VERIFY " %s | sed -n '/figure: |2/,/^$/p'", write_scratch("draft.yaml", text));
  assert_contains(result.out, "figure: |2\n");
  return result.out;
}

static void new_files_load_on_every_board(void **state) {
  (void)state;
  const char *games[][2] = {{"--board 'hexagon 5' --goal Y", "`hexagon 5`,`shape`:`Y`"},
                            {"--board square:4x3 --goal tic", "`square 4x3`,`shape`:`I3`"},
                            {"--board Square=4 --goal '0,0 1,0 1,1'", "`shape`:`0,0 1,0 1,1`"},
                            {"--board 'square 1x7' --goal '[[0, -1], [0, 0], [0, 1]]'", "`sets`:5"},
                            {"--board 'square 45' --goal Snaky", "`cells`:2025"},
                            {"--board square:3 --goal I3 --goal '0,0 1,1 2,2'", "`sets`:8"},
                            {"--board 'triangle 4' --goal triamond", "`triangle 4`"},
                            {"--board 'torus 5x5' --goal F5 --rules weak", "`rules`:`weak`"},
                            {"certificates/farrell-wright/pygmalion-2.yaml", "`Pygmalion II`"}};
  for (size_t i = 0; i < COUNT_OF(games); i++) {
    assert_status(run("achieve new %s --out $SCRATCH/new%zu.yaml", games[i][0], i), 0);
    const char *text = read_whole(scratch(format_text("new%zu.yaml", i)));
    assert_contains(text, "\n  figure: |2\n");
    assert_json(verify_example(text, "").out, games[i][1]);
    assert_json(unanswered_in(text), "`classes`:[{`label`:`a`");
  }
  assert_status(run(VALIDATE "strategy $SCRATCH/new?.yaml"), 0);
}

/* Each letter of the pasted figure becomes a case, and search does the rest. */
static void a_pasted_figure_answers_every_reply(void **state) {
  (void)state;
  const char *games[] = {
      "board: {square: [4, 3]}, goal: I3",
      "board: {hexagon: 3}, goal: bee",
      "board: {triangle: 5}, goal: triamond",
      "board: {torus: 4}, goal: L4, attacker: [[0, 0]], defender: [[3, 3]]",
      "rules: weak, goal: {cells: [[0, 0], [0, 1], [0, 2]]}, attacker: [[0, 1], [0, 7]], board: "
      "{grid: hexagonal, cells: [[0, 0], [0, 1], [0, 2], [0, 3], [0, 6], [0, 7], [0, 8]]}",
      "rules: weak, cells: [a, X, x/y, (p), é, b], sets: [[a, X, x/y], [a, X, (p)], [a, é, b], "
      "[a, é, X], [a, b, x/y], [a, b, (p)]], layout: \"a X -\\nx/y ((p)) é\\n- - b\""};
  int pasted = 0;
  for (size_t i = 0; i < COUNT_OF(games); i++) {
    write_scratch("game.yaml", format_text("format: 1\ngame: {%s}\n", games[i]));
    Run made = run("achieve new $SCRATCH/game.yaml");
    assert_status(made, 0);
    Run first = verify_example(made.out, "");
    assert_in_range(first.status, 0, 1);
    if (first.status == 0) continue;
    const char *text =
        format_text("%.*s%s%s  replies:\n", (int)(strstr(made.out, "  figure:") - made.out),
                    made.out, printed_figure(made.out), strstr(made.out, "  play:"));
    for (const char *at = first.out; (at = strstr(at, "\"label\":\""));) {
      at += strlen("\"label\":\"");
      text = format_text("%s    - {name: %.*s, finish: 5}\n", text, (int)strcspn(at, "\""), at);
    }
    Run result = verify_example(text, "--exhaustive");
    assert_status(result, 0);
    assert_json(result.out, "`warnings`:[]");
    pasted++;
  }
  assert_true(pasted >= 5);
}

static void a_game_with_no_layout_gets_a_list(void **state) {
  (void)state;
  write_scratch("fan.pg", "#times\n1 2 3 4 5\n#blackturns\n1 3 5\n#positions\nhub p q r s\n"
                          "#blackwins\nhub p q\nhub r s\n");
  Run result = run("achieve new $SCRATCH/fan.pg | " VERIFY " -");
  assert_status(result, 1);
  assert_contains(result.out, "leaves 4 replies unanswered, 1 up to symmetry\n  stones: X hub\n"
                              "    at: p    # and by symmetry q, r, s\n");
  write_scratch(
      "odd.yaml",
      "format: 1\ngame: {cells: [a, '*b', c], sets: [[a, '*b', c]]}\nstrategy: {play: a}\n");
  assert_contains(run(VERIFY " $SCRATCH/odd.yaml").out, "    at: \"*b\"    # and by symmetry c\n");
}

static void new_refuses_bad_requests(void **state) {
  (void)state;
  write_scratch("late.yaml", "format: 1\ngame: {board: {square: 3}, goal: I3, handicap: 1}\n");
  const char *requests[][2] = {
      {"", "give --board and --goal"},
      {"--board hexagon 5 --goal Y", "put quotes around a board"},
      {"--board 'ball 3' --goal Y", "cannot read the board 'ball 3'"},
      {"--board 'hexagon 5x5' --goal Y", "cannot read the board"},
      {"--board 'square 4x' --goal I3", "cannot read the board"},
      {"--board 'square 0' --goal I3", "the board's size"},
      {"--board 'square 99' --goal I3", "2048"},
      {"--board 'square 4' --goal Y", "achieve: error: no square shape is called 'Y'"},
      {"--board 'square 4' --goal 'I3} #'", "no square shape is called 'I3} #'"},
      {"--board 'square 4' --goal '0,0 1'", "cannot read the goal"},
      {"--board 'square 2' --goal I3", "board (square 2x2)"},
      {"--board 'square 4' --goal I3 --rules fair", "--rules takes strong or weak"},
      {"--board 'square 4' --goal I3 --title \"$(printf '\\377')\"", "UTF-8"},
      {"$SCRATCH/late.yaml", "use `achieve solve`"},
      {"$SCRATCH/missing.yaml", "cannot open it"}};
  for (size_t i = 0; i < COUNT_OF(requests); i++) {
    Run result = run("achieve new --json --out $SCRATCH/never.yaml %s", requests[i][0]);
    assert_status(result, 2);
    assert_contains(result.err, requests[i][1]);
    assert_json(result.out, "{`verdict`:`error`");
  }
  assert_status(run("test -e $SCRATCH/never.yaml"), 1);
}

static void new_overwrites_nothing(void **state) {
  (void)state;
  const char *path = write_scratch("mine.yaml", "a day's work");
  Run result = run("achieve new --board square:3 --goal I3 --out %s", path);
  assert_status(result, 2);
  assert_contains(result.err, "mine.yaml exists");
  assert_string_equal(read_whole(path), "a day's work");
  assert_status(run("achieve new --board square:3 --goal I3 --out $SCRATCH/no/such.yaml"), 4);
}

static void a_title_stays_text(void **state) {
  (void)state;
  Run result =
      run("achieve new --board square:3 --goal I3 --title "
          "\"$(printf '=1+1 <script> \"%%%%s\\\\ \\033[2J\\ngame: #')\" | " VERIFY " --json -");
  assert_json(result.out, "`title`:`=1+1 <script> \\`%s\\\\ \\u001b[2J\\ngame: #`");
}

static void replies_are_grouped_by_symmetry(void **state) {
  (void)state;
  const char *text = "format: 1\ngame: {board: {square: 3}, goal: V3}\nstrategy:\n"
                     "  figure: |\n    . a .\n    . X .\n    . . .\n"
                     "  play: [1, 1]\n  replies: [{name: a, finish: 2}]\n";
  assert_json(unanswered_in(text),
              "{`line`:4,`replies`:4,`path`:``,`stones`:[[1, 1]],`classes`:[{`label`:`b`,"
              "`cells`:[[0, 0],[2, 0],[0, 2],[2, 2]]}],"
              "`figure`:`b   a   b'\\n.   X   .\\nb'  .   b'\\n`,`others`:[]}");
  assert_null(strstr(run(VERIFY " --quiet %s", write_scratch("q.yaml", text)).out, "figure"));
}

/* The upper image of the listed reply comes first on the board, and breaks the case too. */
static void the_figure_fits_the_case_as_written(void **state) {
  (void)state;
  const char *head = FOUR_BY_THREE "  play: [1, 1]\n  replies:\n    - at: otherwise\n"
                                   "      finish: 3\n    - name: a\n      origin: [1, 1]\n";
  head = replace_once(head, "game: {", "game: {rules: weak, ");
  const char *figure = "      figure: |\n        2  .  .\n        . (X) .\n        .  a  .\n";
  const char *text = format_text("%s%s      play: 2\n", head, figure);
  assert_json(verify_example(text, "").out, "`counterexample`:[[1, 1],[1, 2],[0, 0],[2, 2]]");
  assert_json(unanswered_in(text), "`path`:`a`,`stones`:[[1, 1],[1, 2],[0, 0]],"
                                   "`classes`:[{`label`:`b`,`cells`:[[2, 2]]}]");
  assert_wins(format_text("%s%s      play: 2\n      replies: [{name: b, finish: 3}]\n", head,
                          printed_figure(text)),
              4);
}

static void other_incomplete_cases_are_listed(void **state) {
  (void)state;
  const char *text = FOUR_BY_THREE "  play: [1, 1]\n  replies:\n"
                                   "    - {name: left, at: [0, 1], play: [2, 1]}\n"
                                   "    - {name: right, at: [3, 1], play: [2, 1]}\n"
                                   "    - {name: whole, at: [1, 0], play: [2, 1]}\n"
                                   "    - {name: gap, at: [2, 0], finish: 2}\n"
                                   "    - {name: choice, at: [2, 1], one_of: [{play: [3, 0]}, "
                                   "{finish: 3}]}\n"
                                   "    - {name: again, at: [3, 0], as: whole}\n";
  assert_json(unanswered_in(text), "`others`:[{`line`:6,`replies`:1,`path`:`left`},"
                                   "{`line`:7,`replies`:1,`path`:`right`}]");
  assert_contains(run(VERIFY " %s", write_scratch("others.yaml", text)).out,
                  "also incomplete:\n    case left (line 6): 1 reply\n");
  assert_status(run("(" VERIFY " --json $SCRATCH/others.yaml; achieve new --json "
                    "$SCRATCH/others.yaml) >$SCRATCH/out.json; " VALIDATE
                    "result $SCRATCH/out.json"),
                0);
}

static void replies_that_a_lemma_answers_are_left_out(void **state) {
  (void)state;
  const char *text = FOUR_BY_THREE "  play: [1, 1]\n"
                                   "lemmas: [{name: pair, figure: '+ X 1 +', play: 1}]\n";
  assert_json(unanswered_in(text), "`replies`:3,`path`:``");
  assert_json(unanswered_in(text), "`figure`:`.   .   .   .\\na   X   b   c\\n.   .   .   .\\n`");
}

static void other_faults_have_no_such_figure(void **state) {
  (void)state;
  const char *text = FOUR_BY_THREE "  play: [1, 1]\n  replies: [{at: otherwise, play: [1, 1]}]\n";
  Run result = verify_example(text, "");
  assert_contains(result.out, "which is occupied");
  assert_null(strstr(result.out, "unanswered"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(new_files_load_on_every_board),
      cmocka_unit_test(a_pasted_figure_answers_every_reply),
      cmocka_unit_test(a_game_with_no_layout_gets_a_list),
      cmocka_unit_test(new_refuses_bad_requests),
      cmocka_unit_test(new_overwrites_nothing),
      cmocka_unit_test(a_title_stays_text),
      cmocka_unit_test(replies_are_grouped_by_symmetry),
      cmocka_unit_test(the_figure_fits_the_case_as_written),
      cmocka_unit_test(other_incomplete_cases_are_listed),
      cmocka_unit_test(replies_that_a_lemma_answers_are_left_out),
      cmocka_unit_test(other_faults_have_no_such_figure),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
