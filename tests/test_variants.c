/* Schedules, first moves, the defender's own sets and tori: as stated, written and verified. */
#include "support/example.h"
#include "support/game_file.h"

#include <glob.h>

#define FILE_OF(game) "format: 1\ngame: {" game "}\n"
#define NINE "board: {square: 3}, goal: I3"
#define FORK "cells: [a, b, c, d], sets: [[a, b], [a, c]]"
#define RING "rules: weak, board: {torus: [5, 1]}, goal: domino"

static void schedules(void **state) {
  (void)state;
  const char *games[][2] = {{"", "alternate"},
                            {"starts: Defender", "DADADADAD"},
                            {"stones: [2, 1]", "AADAADAAD"},
                            {"stones: [1, 3], starts: defender", "DDDADDDAD"},
                            {"handicap: 2", "AAADADADA"},
                            {"handicap: 1, stones: [2, 2], starts: defender, limit: 4", "DDAAADDA"},
                            {"handicap: 5, limit: 2", "AA"},
                            {"limit: 3", "ADADA"},
                            {"limit: 5", "alternate"},
                            {"limit: 99", "alternate"},
                            {"limit: 4, defender: [[0, 0]]", "ADADADA"},
                            {"turns: add aad", "ADDAAD"},
                            {"turns: D", "D"},
                            {"turns: ADADADADADDD", "alternate"},
                            {"turns: AADDAADDAA, attacker: [[1, 1]]", "AADDAADD"}};
  for (size_t i = 0; i < COUNT_OF(games); i++) {
    const char *file = format_text(FILE_OF(NINE ", %s"), games[i][0]);
    assert_contains(statement_of(file), format_text("\nturns %s\n", games[i][1]));
    assert_round_trips(file);
  }
  const char *full = FILE_OF("cells: [a], sets: [], attacker: [a], turns: DA");
  assert_contains(statement_of(full), "turns alternate\n");
  assert_round_trips(full);
}

static void every_short_schedule_is_written_faithfully(void **state) {
  (void)state;
  for (unsigned code = 2; code < 256; code++) {
    const char *turns = "";
    for (unsigned rest = code; rest > 1; rest /= 2)
      turns = format_text("%s%c", turns, "AD"[rest % 2]);
    assert_round_trips(format_text(FILE_OF("board: {hexagon: 2}, goal: I3, turns: %s"), turns));
  }
}

static void statements(void **state) {
  (void)state;
  const char *games[][2] = {
      {FORK ", defender_sets: [[d, b]], attacker: [c], first: [a, c]",
       "rules strong\nturns alternate\ngrid none\ncells a b c d\nset a b\nset a c\n"
       "against\nset b d\nattacker c\nfirst a\n"},
      {FORK ", defender_sets: [[c, a], [a, b]]",
       "rules strong\nturns alternate\ngrid none\ncells a b c d\nset a b\nset a c\n"},
      {FORK ", defender_sets: []",
       "rules strong\nturns alternate\ngrid none\ncells a b c d\nset a b\nset a c\nagainst\n"},
      {"board: {torus: [4, 3]}, goal: I3, defender_goal: [domino, monomino], first: [[3, 2]]",
       "rules strong\nturns alternate\ngrid square\nboard torus 4 3\ngoal 0,0 1,0 2,0\n"
       "against\ngoal 0,0 1,0\ngoal 0,0\nfirst 3,2\n"}};
  for (size_t i = 0; i < COUNT_OF(games); i++) {
    const char *file = format_text(FILE_OF("%s"), games[i][0]);
    assert_string_equal(statement_of(file), games[i][1]);
    assert_round_trips(file);
  }
}

static void every_kind_of_game_round_trips(void **state) {
  (void)state;
  assert_round_trips(FILE_OF("board: {triangle: 3}, goal: [diamond, {name: 'a: b', figure: v^v}]"));
  assert_round_trips(FILE_OF("board: {grid: triangular, figure: \"v^v\\n^v^\"}, goal: diamond"));
  assert_round_trips(FILE_OF("words: [GIN, GYM, GAP], take: letters, defender_sets: [[N, Y]]"));
  assert_round_trips(
      FILE_OF("cells: [no, '007', 'a b', a_b, 'a,b', '#x', '%', \"\\\"\\\\\\t\\n\", "
              "\u00E9, \"\\u00A0\", '~', '*'], sets: [['a b', 'a,b'], ['%', '#x']]"));
  assert_round_trips(FILE_OF(FORK ", layout: \"- a  b\\nc d  -\""));
  glob_t found;
  assert_int_equal(glob("certificates/*/*.yaml", 0, NULL, &found), 0);
  for (size_t i = 0; i < found.gl_pathc; i++) assert_round_trips(read_whole(found.gl_pathv[i]));
  globfree(&found);
}

static void yaml_is_written_as_a_person_would(void **state) {
  (void)state;
  const char *file = "format: 1\ntitle: Snakes\ngame:\n  rules: strong\n  board: {torus: [6, 5]}\n"
                     "  goal: Snaky\n  defender_goal: {name: hook, cells: [[0, 0], [1, 2]]}\n"
                     "  attacker: [[0, 0]]\n  starts: defender\n  stones: [2, 1]\n  handicap: 1\n"
                     "  limit: 9\n  first: [[1, 1], [2, 2]]\n";
  assert_string_equal(converted(file, ACHIEVE_YAML), file);
  assert_status(run("/usr/bin/python3 tests/check_schemas.py strategy %s",
                    write_scratch("all.yaml", format_text("%sstrategy: {finish: 1}\n", file))),
                0);
}

static void assert_counts(const char *game, int sets, int symmetries) {
  assert_json(verify_example(format_text(FILE_OF("%s") "strategy: {finish: 0}", game), "").out,
              format_text("`sets`:%d,`symmetries`:`%d`", sets, symmetries));
}

static void sets_and_symmetries(void **state) {
  (void)state;
  assert_counts("board: {torus: 5}, goal: domino", 2 * 25, 8 * 25);
  assert_counts("board: {torus: [5, 3]}, goal: domino", 2 * 15, 10 * 6);
  /* Upright copies overlap themselves, and each row is one set. */
  assert_counts("board: {torus: [3, 2]}, goal: I3", 2, 6 * 6 * 2);
  assert_counts(FORK, 2, 2);
  assert_counts(FORK ", defender_sets: [[b, d]]", 2, 1);
  /* No symmetry trades one player's set for the other's. */
  assert_counts("cells: [a, b, c, d], sets: [[a, b]], defender_sets: [[c, d]]", 1, 4);
}

static void refutations(void **state) {
  (void)state;
  assert_refuted(FILE_OF(FORK ", defender_sets: [[d]]") "strategy: {play: a}\n", "[`a`,`d`]", 3, "",
                 "the move a ignores a counterattack");
  Run slow = verify_example(FILE_OF(FORK ", limit: 1") "strategy: {play: a}\n", "");
  assert_status(slow, 1);
  assert_contains(slow.out, "the game's limit of 1 move is false: this game takes 2");
  assert_json(slow.out, "`counterexample`:[`a`,");
  assert_status(verify_example(FILE_OF(FORK ", turns: AD") "strategy: {play: a}\n", ""), 1);
}

static void wins(void **state) {
  (void)state;
  assert_wins(FILE_OF(FORK ", limit: 2") "strategy: {play: a}\n", 2);
  assert_wins(FILE_OF(FORK ", defender_sets: [[b, d]]") "strategy: {play: a}\n", 2);
  assert_wins(FILE_OF(RING) "strategy: {play: [0, 0]}\n", 2);
}

static void motions_wrap_round_a_torus(void **state) {
  (void)state;
  /* Only the open three across the seam fits the lemma. */
  assert_wins(FILE_OF("rules: weak, board: {torus: [7, 1]}, goal: I3, attacker: [[6, 0]], "
                      "defender: [[4, 0]]") "lemmas: [{name: open, own: [[0, 0]], open: [[-1, 0], "
                                            "[1, 0], [2, 0]], play: [1, 0]}]\n"
                                            "strategy: {lemma: open}\n",
              2);
  assert_wins(
      FILE_OF(
          "rules: weak, board: {torus: [7, 1]}, goal: I3, attacker: [[3, 0]]") "strategy:\n  play: "
                                                                               "[0, 0]\n  "
                                                                               "replies:\n"
                                                                               "    - {name: "
                                                                               "right, at: [[1, "
                                                                               "0], [2, 0]], "
                                                                               "finish: 3}\n"
                                                                               "    - {mirror: "
                                                                               "right, sending: "
                                                                               "[[[0, 0], [0, 0]], "
                                                                               "[[1, 0], [6, "
                                                                               "0]]]}\n"
                                                                               "    - {at: "
                                                                               "otherwise, finish: "
                                                                               "3}\n",
      3);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(schedules),
      cmocka_unit_test(every_short_schedule_is_written_faithfully),
      cmocka_unit_test(statements),
      cmocka_unit_test(every_kind_of_game_round_trips),
      cmocka_unit_test(yaml_is_written_as_a_person_would),
      cmocka_unit_test(sets_and_symmetries),
      cmocka_unit_test(refutations),
      cmocka_unit_test(wins),
      cmocka_unit_test(motions_wrap_round_a_torus),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
