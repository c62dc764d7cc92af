/* `achieve query next`: asking a proof about a position. */
#include "support/small_games.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

#define Y "certificates/inagaki-matsuura/y.yaml"
#define WORDS "certificates/farrell-wright/pygmalion-1.yaml"

static const char *value_of(const char *json, const char *key) {
  const char *field = format_text("\"%s\":", key);
  assert_contains(json, field);
  return strstr(json, field) + strlen(field);
}

static int number_of(const char *json, const char *key) {
  return (int)strtol(value_of(json, key), NULL, 10);
}

static Run ask(const char *file, const char *moves) {
  return run("achieve query next --json %s %s", file, moves);
}

/* The replies to the game lead into these cases, whose longest games are those of the report. */
static void compare_cases(const char *file, const char *game, const char *replies,
                          const char *const *paths) {
  const char *report = run("achieve verify --no-db --json %s", file).out;
  const char *answers =
      run("for reply in %s; do achieve query next --json %s %s $reply; done", replies, file, game)
          .out;
  for (; *paths; paths++) {
    int longest = 0;
    for (const char *line = answers; *line; line = strchr(line, '\n') + 1) {
      const char *quoted = format_text("\"%s\"", *paths);
      if (strncmp(value_of(line, "verdict"), "\"verified\"", strlen("\"verified\"")) != 0) continue;
      if (!strncmp(value_of(line, "case"), quoted, strlen(quoted)) &&
          number_of(line, "moves") > longest)
        longest = number_of(line, "moves");
    }
    const char *listed = strstr(value_of(report, "cases"), format_text("\"%s\"", *paths));
    assert_non_null(listed);
    assert_int_equal(longest, number_of(listed, "moves"));
  }
}

static void case_counts_agree_with_the_report(void **state) {
  (void)state;
  const char *cells = "";
  for (int q = -4; q <= 4; q++)
    for (int r = -4; r <= 4; r++)
      if (abs(q + r) <= 4) cells = format_text("%s %d,%d", cells, q, r);
  compare_cases(Y, "0,0", "0,-1 1,0 0,-2 2,2 -1,3", (const char *[]){"1", "2", NULL});
  compare_cases(Y, "0,0 0,-1 0,1", cells,
                (const char *[]){"1/a", "1/b", "1/c", "1/d", "1/c'", "1/e", NULL});
  compare_cases(WORDS, "LAG", "GIN GYM IMP MOA OIL PAN PLY YON", (const char *[]){"1", "2", NULL});
}

static const char *with_cell(const Toy *toy, const char *game, int cell) {
  if (!toy->lattice) return format_text("%s c%d", game, cell);
  Site site = toy_coordinates(toy, toy->sites[cell]);
  return format_text("%s %d,%d", game, site.x, site.y);
}

static int cell_of(const Toy *toy, const char *json, const char *key) {
  const char *value = value_of(json, key);
  return toy_cell_named(toy, value + (*value == '"'));
}

/* The attacker tries a random move, and keeps it if the file allows it. The count starts at the
 * reference player's, and only such a move may raise it. */
static void follow_a_plan(Trial *trial, void *other_choices) {
  Toy *toy = &trial->toy;
  plan_draw(&trial->plan, toy, &trial->dice);
  int promised = plan_length(&trial->plan);
  if (promised == NO_WIN || promised == TOO_COSTLY) return;
  trial_set_text(trial, plan_write(&trial->plan));
  const char *file = write_scratch("plan.yaml", trial->text), *game = "";
  bool must_keep = true;
  for (Position at = toy->start;;) {
    Run answer = ask(file, game);
    trial_expect(trial, !answer.status, "%s: %s", game, answer.err);
    int moves = number_of(answer.out, "moves"), move = cell_of(toy, answer.out, "move");
    trial_expect(trial, must_keep ? moves == promised : moves <= promised, "%s: %s", game,
                 answer.out);
    if (number_of(answer.out, "moves_left") == 1) {
      trial_expect(trial, mask_has(toy_threats(toy, at.attacker, at.defender), move), "%s", game);
      return;
    }
    int other = mask_pick(&trial->dice, toy_empty(toy, at));
    answer = ask(file, with_cell(toy, game, other));
    bool takes_other = !answer.status && other != move;
    *(int *)other_choices += takes_other;
    if (takes_other) move = other;
    game = with_cell(toy, game, move);
    at = after_move(at, move);
    if (!takes_other) answer = ask(file, game);
    promised = number_of(answer.out, "moves");
    trial_expect(trial, !answer.status && (takes_other || promised <= moves), "%s: %s", game,
                 answer.out);
    must_keep = dice_chance(&trial->dice, 50);
    int reply =
        must_keep ? cell_of(toy, answer.out, "reply") : mask_pick(&trial->dice, toy_empty(toy, at));
    game = with_cell(toy, game, reply);
    at = after_reply(at, reply);
    trial_expect(trial, !toy_is_over(toy, at), "%s: the defender wins", game);
  }
}

static void random_strategies_are_followed(void **state) {
  (void)state;
  int other_choices = 0;
  run_trials(80, follow_a_plan, &other_choices);
  expect_often("moves that literal play does not take", other_choices, 5);
}

static void expect(const char *arguments, int status, const char *part) {
  Run result = run("achieve query next %s", arguments);
  assert_status(result, status);
  assert_contains(status ? result.err : result.out, part);
}

static void it_gives_the_move_its_case_and_the_moves_left(void **state) {
  (void)state;
  expect(Y " 0,0 0,-1 0,1 -2,0", 0,
         "move:       [-1, 2]\ncase:       1/b\nas in:      1/a\n"
         "moves left: at most 5, this one included; 7 in all\n");
  expect(Y " 0,0 0,-1 0,1", 0, "reply:      [1, 0] holds out longest\ncase:       1\n");
  expect(Y " 0,0 0,-1 0,1 -4,0 1,1 -4,1", 0, "lemma:      three-defences\n");
  expect(WORDS " LAG GYM MOA PAN OIL --json", 0,
         "\"to_move\":\"defender\",\"move\":null,\"reply\":\"PLY\",\"moves_left\":1,\"moves\":4,");
  expect(WORDS " LAG YON IMP OIL", 0, "found by:   search, as `finish` asks\n");
  expect("certificates/inagaki-matsuura/y.cert --json", 0,
         "\"move\":[0, 0],\"reply\":null,\"moves_left\":8,\"moves\":8,\"by\":\"cards\"");
}

static void moves_are_read_in_every_spelling(void **state) {
  (void)state;
  const char *points[] = {"0,0 -1,0",
                          "[0, 0] [-1, 0]",
                          "'[0, 0]' '[-1,0]'",
                          "'[[0, 0], [-1, 0]]'",
                          "-- 0,0 -1,0",
                          "'  game: X1 [0, 0], O1 [-1, 0]'",
                          "'{\"moves\":7,\"counterexample\":[[0, 0],[-1, 0]],\"line\":3}'"};
  for (size_t i = 0; i < sizeof points / sizeof *points; i++)
    expect(format_text("--json " Y " %s", points[i]), 0, "\"game\":[[0, 0],[-1, 0]],");
  const char *names[] = {"lag Gym", "LAG,GYM", "'[LAG, GYM]'", "game: X1 LAG, O1 GYM",
                         "'[\"LAG\",\"\\u0047YM\"]'"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    expect(format_text("--json " WORDS " %s", names[i]), 0, "\"game\":[\"LAG\",\"GYM\"],");
  expect(WORDS " \"$(achieve verify --no-db --json certificates/refuted/pygmalion-case-2.yaml)\"",
         2, "stone 3: GIN is not the proof's move; it plays IMP there (case 2)");
}

static void any_choice_of_the_file_may_be_taken(void **state) {
  (void)state;
  expect(WORDS " LAG GYM MOA", 0, "reply:      PAN");
  expect(WORDS " LAG GYM PLY", 0, "reply:      OIL");
  expect(WORDS " OIL", 0, "at most 3; 4 in all");
  expect("certificates/farrell-wright/pygmalion-1.cert OIL", 0, "at most 3; 4 in all");
  const char *file =
      write_scratch("choice.yaml", SLOW_AND_FAST STEP("one_of: [{line: [a, b, c]}, {play: x}]"));
  expect(file, 0, "move:       x\n");
  expect(format_text("%s a b", file), 0, "move:       c\n");
  expect(format_text("%s y", file), 2, "stone 1: y is not the proof's move; it plays x there");
}

static void stored_proofs_and_trees_answer(void **state) {
  (void)state;
  const char *game = write_scratch(
      "late.yaml", GAME("board: {square: 4}, goal: I3, rules: weak, starts: defender"));
  assert_status(
      run("achieve solve --db $SCRATCH/db %s && achieve verify --db $SCRATCH/db " Y, game), 0);
  expect("--db $SCRATCH/db --id 1 1,1", 0, "found by:   the solver");
  expect("--db $SCRATCH/db --id 1 1,1 0,0", 2, "stone 2: [0, 0] is not the proof's move");
  assert_contains(run("achieve query --db $SCRATCH/db --id 2 next 0,0 -1,0").out,
                  "case:       1\n");
}

static void faults_are_named(void **state) {
  (void)state;
  expect("", 2, "give a file, or the --id");
  expect(Y " --csv", 2, "bad option '--csv'; see `achieve query next --help`");
  expect("--help", 0, "usage: achieve query next");
  expect(Y " 0,0 0,0", 2, "stone 2: [0, 0] is occupied by the attacker");
  expect(Y " 0,0 -5,0", 2, "stone 2: cell [-5, 0] is off the board (hexagon 5)");
  expect(Y " 0,0 1", 2, "stone 2: '1' is not a cell");
  expect(WORDS " LAG RUM", 2, "stone 2: no cell is called 'RUM'; the cells are GIN, GYM,");
  expect(WORDS " LAG GYM MOA GIN PAN", 2, "the game is over: the attacker has completed");
  expect(WORDS " LAG GYM MOA GIN PAN OIL", 2, "stone 6: the game is over");
  expect(WORDS " LAG GYM MOA GIN OIL", 2, "stone 5: OIL is not the proof's move; it plays PAN");
  expect("certificates/refuted/y-counterattack.yaml", 1, "the strategy is refuted");
  expect(write_scratch("bare.yaml", FORK), 2, "there is no proof of a win here");
  assert_contains(run("achieve query next --json " Y " 9,9").out, "{\"verdict\":\"error\"");
}

static void hostile_names_stay_text(void **state) {
  (void)state;
  const char *file = write_scratch(
      "hostile.yaml",
      GAME("cells: [\"\\e[2J\", '%s, \"b\"', -1, X1], sets: [[\"\\e[2J\", -1], [\"\\e[2J\", X1]]")
          PLAY("\"\\e[2J\"") CASE("name: \"<\\e%n\", at: [-1], play: X1"));
  expect(file, 0, "move:       \\x1B[2J\n");
  expect(format_text("%s \"$(printf '\\033[2J')\" -1", file), 0, "move:       X1\n");
  expect(format_text("--json %s '[\"\\u001b[2J\",\"%%s, \\\"b\\\"\"]'", file), 0,
         "\"game\":[\"\\u001b[2J\",\"%s, \\\"b\\\"\"]");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(case_counts_agree_with_the_report),
      cmocka_unit_test(random_strategies_are_followed),
      cmocka_unit_test(it_gives_the_move_its_case_and_the_moves_left),
      cmocka_unit_test(moves_are_read_in_every_spelling),
      cmocka_unit_test(any_choice_of_the_file_may_be_taken),
      cmocka_unit_test(stored_proofs_and_trees_answer),
      cmocka_unit_test(faults_are_named),
      cmocka_unit_test(hostile_names_stay_text)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
