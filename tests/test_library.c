/* The proof library gives the results that docs/papers.md reports. */
#include "support/example.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *file;
  int moves;
  bool is_written_out, is_small;
} LibraryProof;

static const LibraryProof PROOFS[] = {
    {"farrell-wright/pygmalion-1", 4, false, true}, {"farrell-wright/pygmalion-2", 4, false, true},
    {"inagaki-matsuura/y", 8, true, true},          {"inagaki-matsuura/z", 7, true, false},
    {"inagaki-matsuura/c", 9, true, false},
};

static Run verify(const char *file, const char *options) {
  return run("achieve verify --no-db --json certificates/%s.yaml %s", file, options);
}

static void assert_case_moves(const char *report, const char *path, int moves) {
  assert_json(report, format_text("`path`:`%s`,`moves`:%d,", path, moves));
}

static void the_five_proofs_verify_and_both_checkers_agree(void **state) {
  (void)state;
  for (const LibraryProof *proof = PROOFS; proof < PROOFS + COUNT_OF(PROOFS); proof++) {
    Run result = verify(proof->file, proof->is_small ? "--certificate $SCRATCH/new --exhaustive"
                                                     : "--certificate $SCRATCH/new");
    assert_status(result, 0);
    assert_json(result.out, format_text("`rules`:`strong`,`moves`:%d,", proof->moves));
    assert_json(result.out, "`warnings`:[]");
    assert_null(strstr(result.out, "unreached"));
    if (proof->is_written_out) assert_json(result.out, "`searched`:false,`cases`");
    Run fresh = run("achieve-check $SCRATCH/new");
    assert_contains(fresh.out,
                    format_text("strong rules the attacker wins within %d", proof->moves));
    assert_string_equal(run("achieve-check certificates/%s.cert", proof->file).out, fresh.out);
    assert_status(
        run("python3 tools/check_certificate.py $SCRATCH/new certificates/%s.cert", proof->file),
        0);
  }
}

static void the_hexagonal_strategies_also_win_under_weak_rules(void **state) {
  (void)state;
  for (const LibraryProof *proof = PROOFS + 2; proof < PROOFS + COUNT_OF(PROOFS); proof++) {
    const char *text = read_whole(format_text("certificates/%s.yaml", proof->file));
    Run result = verify_example(replace_once(text, "rules: strong", "rules: weak"), "");
    assert_json(result.out, format_text("`rules`:`weak`,`moves`:%d,", proof->moves));
    assert_status(result, 0);
  }
}

static void the_fewest_moves_are_certified_from_both_sides(void **state) {
  (void)state;
  const LibraryProof fewest[] = {{"fewest/y", 7}, {"fewest/z", 7}, {"fewest/c", 8}};
  for (size_t i = 0; i < COUNT_OF(fewest); i++) {
    int moves = fewest[i].moves;
    const char *report = verify(fewest[i].file, "--certificate $SCRATCH/new").out;
    assert_json(report, format_text("`rules`:`strong`,`moves`:%d,", moves));
    assert_json(report, "`searched`:false,`cases`");
    const char *theorem = run("achieve-check certificates/%s.cert", fewest[i].file).out;
    assert_contains(theorem,
                    format_text("wins within %d moves, and not within %d,", moves, moves - 1));
    const char *fresh = run("achieve-check $SCRATCH/new | sed '/^After every/,$d'").out;
    assert_contains(theorem, strstr(fresh, " in this game"));
    assert_status(run("python3 tools/check_certificate.py certificates/%s.cert", fewest[i].file),
                  0);
  }
}

static void the_lemmas_hold_on_their_own(void **state) {
  (void)state;
  Run result = run("for f in certificates/inagaki-matsuura/y.yaml certificates/checks/*.yaml "
                   "$(grep -l ^lemmas certificates/refuted/*.yaml); do "
                   "achieve verify --no-db --json $f; done");
  assert_json(result.out, "`name`:`arm-end`,`status`:`holds`");
  assert_null(strstr(result.out, "on its own"));
}

static void the_hexagonal_strategies_read_like_a_paper(void **state) {
  (void)state;
  const char *files[] = {"inagaki-matsuura/y",
                         "inagaki-matsuura/z",
                         "inagaki-matsuura/c",
                         "fewest/y",
                         "fewest/z",
                         "fewest/c",
                         "plane/z",
                         "plane/c",
                         "plane/c-in-eight"};
  for (size_t i = 0; i < COUNT_OF(files); i++) {
    const char *text = read_whole(format_text("certificates/%s.yaml", files[i]));
    assert_null(strstr(text, "one_of"));
    assert_null(strstr(text, "own:"));
    assert_json(verify(files[i], "").out, "`warnings`:[]");
    const char *drawn = run("achieve show --json --depth 99 certificates/%s.yaml", files[i]).out;
    assert_in_range(strtol(strstr(drawn, "\"panels\":") + strlen("\"panels\":"), NULL, 10), 10, 40);
  }
}

static void z_needs_a_line_of_its_own_for_b(void **state) {
  (void)state;
  const char *text = read_whole("certificates/inagaki-matsuura/z.yaml");
  const char *start = strstr(text, "        - name: b\n"), *end = strstr(text, "        # c also");
  Run result = verify_example(
      format_text("%.*s        - {name: b, mirror: a}\n%s", (int)(start - text), text, end), "");
  assert_status(result, 1);
  assert_json(result.out, "[[0, 0],[-1, -1],[0, 1],[2, -3],[1, 1],[2, 1],[1, 2],[0, 2],[-1, 0],");
}

static void c_has_the_counts_that_are_reported(void **state) {
  (void)state;
  const char *report = verify("inagaki-matsuura/c", "").out;
  const char *eights[] = {"1/b", "1/d", "1/e/3i", "1/e/3j", "1/e/3k", "2/s", "2/t"};
  for (size_t i = 0; i < COUNT_OF(eights); i++) assert_case_moves(report, eights[i], 8);
  assert_case_moves(report, "1/a", 9);
  assert_case_moves(report, "1/c", 9);
}

static void y_has_the_papers_counts(void **state) {
  (void)state;
  const char *report = verify("inagaki-matsuura/y", "").out;
  const char *sevens[] = {"1/a", "1/b", "1/c", "1/d", "1/c'", "2/v", "2/w", "2/x", "2/y"};
  const char *eights[] = {"1/e/3i", "1/e/3j", "2/z"};
  for (size_t i = 0; i < COUNT_OF(sevens); i++) assert_case_moves(report, sevens[i], 7);
  for (size_t i = 0; i < COUNT_OF(eights); i++) assert_case_moves(report, eights[i], 8);
}

static void pygmalion_has_108_symmetries_and_1404_games(void **state) {
  (void)state;
  for (int version = 0; version < 2; version++) {
    const char *report = verify(PROOFS[version].file, "--exhaustive").out;
    assert_json(report, "`cells`:9,`sets`:9,`symmetries`:`108`");
    /* 9 openings; case 1 has 6 replies and 2 choices, case 2 has 2 replies. After either, 5 of 6
     * replies lose at once in case 1 and none in case 2; the last reply is always one of 4. */
    assert_json(report,
                format_text("`games`:{`3`:%d,`4`:%d}", 9 * 6 * 2 * 5, 9 * (6 * 2 * 1 + 2 * 6) * 4));
  }
}

static void the_checks_hold(void **state) {
  (void)state;
  assert_status(run("achieve verify --no-db certificates/checks/*.yaml"), 0);
  const struct {
    const char *file;
    int neighbour, other;
  } openings[] = {
      {"checks/y-opening", 8, 7}, {"checks/z-opening", 7, 7}, {"checks/c-opening", 8, 8}};
  for (size_t i = 0; i < COUNT_OF(openings); i++) {
    const char *report = verify(openings[i].file, "").out;
    assert_case_moves(report, "neighbour", openings[i].neighbour);
    assert_case_moves(report, "other", openings[i].other);
  }
}

static void the_failures_are_refuted_as_documented(void **state) {
  (void)state;
  const char *failures[][3] = {
      {"pygmalion-case-2", "[`LAG`,`YON`,`GIN`,`GYM`]", "no forced win"},
      {"silverman", "[]", "no forced win within 5"},
      {"y-counterattack", "[[1, 0],[-2, 0],[2, -1],[-1, 0]]", "ignores a counterattack"},
      {"y-case-1-in-seven", "[[0, 0],[0, -1],[0, 1],[1, 0]]", "no forced win within 5"},
      {"z-one-defence-counterattack", "[[-1, 0],[-5, 3],[0, 1],[-4, 3],[0, 2],[-4, 5]]",
       "ignores a counterattack"},
      {"l-propeller-one-end-taken", "[]", "no forced win within 2"},
  };
  for (size_t i = 0; i < COUNT_OF(failures); i++) {
    Run result = verify(format_text("refuted/%s", failures[i][0]), "");
    assert_status(result, 1);
    assert_json(result.out, format_text("`counterexample`:%s,", failures[i][1]));
    assert_contains(result.out, failures[i][2]);
  }
  assert_string_equal(run("ls certificates/refuted/*.yaml | wc -l").out,
                      format_text("%zu\n", COUNT_OF(failures)));
}

/* It has 8 sets, and each line of the layout is one of them. */
static void silvermans_game_is_tic_tac_toe(void **state) {
  (void)state;
  assert_json(verify("refuted/silverman", "").out, "`cells`:9,`sets`:8,");
  const char *text = read_whole("certificates/refuted/silverman.yaml");
  const char *lines[] = {"FISH, SOUP, SWAN", "GIRL, HORN, ARMY", "KNIT, VOTE, CHAT",
                         "FISH, GIRL, KNIT", "SOUP, HORN, VOTE", "SWAN, ARMY, CHAT",
                         "FISH, HORN, CHAT", "SWAN, HORN, KNIT"};
  for (size_t i = 0; i < COUNT_OF(lines); i++) {
    const char *owning = format_text("  attacker: [%s]\n  take:", lines[i]);
    assert_contains(verify_example(replace_once(text, "  take:", owning), "").out, "owns the set");
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_five_proofs_verify_and_both_checkers_agree),
      cmocka_unit_test(the_hexagonal_strategies_also_win_under_weak_rules),
      cmocka_unit_test(the_fewest_moves_are_certified_from_both_sides),
      cmocka_unit_test(the_lemmas_hold_on_their_own),
      cmocka_unit_test(the_hexagonal_strategies_read_like_a_paper),
      cmocka_unit_test(z_needs_a_line_of_its_own_for_b),
      cmocka_unit_test(c_has_the_counts_that_are_reported),
      cmocka_unit_test(y_has_the_papers_counts),
      cmocka_unit_test(pygmalion_has_108_symmetries_and_1404_games),
      cmocka_unit_test(the_checks_hold),
      cmocka_unit_test(the_failures_are_refuted_as_documented),
      cmocka_unit_test(silvermans_game_is_tic_tac_toe),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
