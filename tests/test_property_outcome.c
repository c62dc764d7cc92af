/* `solve --outcome` against plain minimax, under every variant of the rules. */
#include "support/trial.h"
#include "support/variant.h"

#include <string.h>

enum { MOST_CELLS = 12 };

/* Of the defender's stones; or NO_WIN. */
static int defenders_fewest_moves(const Variant *variant) {
  static Toy toy;
  static Variant other;
  toy = *variant->toy;
  other = *variant;
  other.toy = &toy;
  toy.start = (Position){toy.start.defender, toy.start.attacker};
  memcpy(toy.sets, variant->defender_sets, sizeof toy.sets);
  memcpy(other.defender_sets, variant->toy->sets, sizeof toy.sets);
  toy.set_count = variant->defender_set_count;
  other.defender_set_count = variant->toy->set_count;
  for (char *step = other.steps; *step; step++) *step = *step == 'A' ? 'D' : 'A';
  return variant_fewest_moves(&other);
}

static void try_outcome(Trial *trial, void *argument) {
  int *counts = argument;
  static Variant variant;
  variant_draw(&variant, &trial->toy, &trial->dice);
  if (trial->toy.cells > MOST_CELLS) return;
  trial_set_text(trial, variant_write(&variant));
  int moves = defenders_fewest_moves(&variant);
  achieve_outcome expected = variant_fewest_moves(&variant) < NO_WIN   ? ACHIEVE_ATTACKER_WINS
                             : moves < NO_WIN || !trial->toy.is_strong ? ACHIEVE_DEFENDER_WINS
                                                                       : ACHIEVE_DRAW;
  achieve_settings *settings = achieve_settings_new();
  achieve_set(settings, "outcome", "true", &(achieve_diagnostic){0});
  achieve_result *loaded = achieve_load_game(NULL, trial->text, strlen(trial->text), NULL);
  achieve_result *solved = achieve_solve_game(achieve_result_game(loaded), settings);
  const achieve_report *report = achieve_result_report(solved);
  trial_expect(trial,
               report && report->outcome == expected && report->defender_moves == moves % NO_WIN,
               "minimax says %d, with %d moves for the defender. %s", expected, moves,
               achieve_result_messages(solved));
  counts[expected] += trial->toy.is_strong;
  achieve_result_free(solved);
  achieve_result_free(loaded);
  achieve_settings_free(settings);
}

static void the_outcome_is_that_of_minimax(void **state) {
  (void)state;
  int counts[ACHIEVE_DEFENDER_WINS + 1] = {0};
  run_trials(1500, try_outcome, counts);
  expect_often("strong wins of the attacker", counts[ACHIEVE_ATTACKER_WINS], 50);
  expect_often("draws", counts[ACHIEVE_DRAW], 50);
  expect_often("strong wins of the defender", counts[ACHIEVE_DEFENDER_WINS], 50);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_outcome_is_that_of_minimax)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
