/* On right and damaged strategies, the fast path, --exhaustive and the reference player agree. */
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 1500, LEMMA_GAMES = 600, DAMAGES = 8 };

static const char *const CONSTRUCTS[] = {
    "rules: strong", "rules: weak", "sets:",        "square:",   "square: [9", "hexagon:",
    "triangle:",     "attacker:",   "defender:",    "play:",     "line:",      "otherwise",
    "after:",        "finish:",     "one_of:",      "either:",   "lemmas:",    "lemma:",
    "to_move:",      "exits:",      "forced: true", "forced: [", " as:",       "mirror:",
    "sending:",      "except:",     "or_symmetric:"};
enum { CONSTRUCT_COUNT = sizeof CONSTRUCTS / sizeof *CONSTRUCTS, LONGEST = 5 };

typedef struct {
  int verified, refuted, large_groups;
  int of_length[LONGEST + 1], verified_with[CONSTRUCT_COUNT], refuted_with[CONSTRUCT_COUNT];
} Counts;

static void count(Counts *counts, const Trial *trial, int length) {
  bool wins = length < NO_WIN;
  ++*(wins ? &counts->verified : &counts->refuted);
  if (length <= LONGEST) counts->of_length[length]++;
  counts->large_groups += wins && trial->toy.symmetry_count > 512;
  for (int i = 0; i < CONSTRUCT_COUNT; i++)
    if (strstr(trial->text, CONSTRUCTS[i]))
      (wins ? counts->verified_with : counts->refuted_with)[i]++;
}

static void expect_length(const Trial *trial, bool is_exhaustive, int length) {
  achieve_report *report = trial_verify(trial, (achieve_options){.exhaustive = is_exhaustive});
  int moves = report->verdict == ACHIEVE_OK ? report->moves : NO_WIN;
  bool same_game = report->sets == trial->toy.set_count &&
                   (int)strtol(report->symmetries, NULL, 10) == trial->toy.symmetry_count;
  achieve_report_free(report);
  trial_expect(trial, same_game, "expected %d sets and %d symmetries", trial->toy.set_count,
               trial->toy.symmetry_count);
  trial_expect(trial, moves == length, "%d moves, but %d for the reference player (%d: no win)",
               moves, length, NO_WIN);
}

static int compare_players(Trial *trial, Counts *counts) {
  int length = plan_length(&trial->plan);
  if (length == TOO_COSTLY) return length;
  trial_set_text(trial, plan_write(&trial->plan));
  expect_length(trial, true, length);
  count(counts, trial, length);
  return length;
}

/* Harmless damage is kept, so the strategy drifts towards one that only just wins. */
static void damage_repeatedly(Trial *trial, void *counts) {
  static Plan winning;
  int length = compare_players(trial, counts);
  if (length != TOO_COSTLY) expect_length(trial, false, length);
  if (length == TOO_COSTLY || length == NO_WIN) return;
  for (int i = 0; i < DAMAGES; i++) {
    winning = trial->plan;
    plan_damage(&trial->plan, &trial->dice);
    length = compare_players(trial, counts);
    if (length == TOO_COSTLY || length == NO_WIN) trial->plan = winning;
  }
}

static void try_any_plan(Trial *trial, void *counts) {
  plan_draw(&trial->plan, &trial->toy, &trial->dice);
  damage_repeatedly(trial, counts);
}

static bool has_lemma_beside_otherwise(const Plan *plan) {
  return plan->lemma_count && plan->root->kind == PLAY && plan->root->turn->otherwise;
}

static void try_plan_with_lemmas(Trial *trial, void *counts) {
  trial->dice.state = ~trial->dice.state; /* other games than those of try_any_plan */
  do plan_draw(&trial->plan, &trial->toy, &trial->dice);
  while (!has_lemma_beside_otherwise(&trial->plan));
  damage_repeatedly(trial, counts);
}

static void they_agree_where_lemmas_compete_with_otherwise(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(LEMMA_GAMES, try_plan_with_lemmas, &counts);
  expect_often("verified", counts.verified, LEMMA_GAMES);
  expect_often("refuted", counts.refuted, LEMMA_GAMES / 2);
}

static void three_players_agree(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(GAMES, try_any_plan, &counts);
  expect_often("verified", counts.verified, 2 * GAMES);
  expect_often("refuted", counts.refuted, GAMES);
  expect_often("verified with over 512 symmetries", counts.large_groups, 100);
  for (int moves = 2; moves <= LONGEST; moves++)
    expect_often(format_text("verified in %d moves", moves), counts.of_length[moves], 50);
  for (int i = 0; i < CONSTRUCT_COUNT; i++) {
    expect_often(format_text("verified with `%s`", CONSTRUCTS[i]), counts.verified_with[i], 10);
    assert_in_range(counts.refuted_with[i], 5, INT32_MAX);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(three_players_agree),
      cmocka_unit_test(they_agree_where_lemmas_compete_with_otherwise)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
