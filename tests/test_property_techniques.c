/* Each technique of the search, forced on in small random games, agrees with plain minimax. */
#include "support/trial.h"
#include "support/variant.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  int wins, found, second_player_wins, uses;
  const char *path;
} Tally;

/* The words are NAME=VALUE: a setting, or else a parameter. */
static achieve_result *solve_with(const Trial *trial, const char *words) {
  achieve_diagnostic error;
  achieve_settings *settings = achieve_settings_new();
  char name[64], value[256];
  for (int used; sscanf(words, " %63[^=]=%255s%n", name, value, &used) == 2; words += used)
    if (achieve_set(settings, name, value, &error) != ACHIEVE_OK)
      assert_int_equal(achieve_set_parameter(settings, name, value, &error), ACHIEVE_OK);
  assert_int_equal(achieve_set(settings, "statistics", "true", &error), ACHIEVE_OK);
  assert_int_equal(achieve_set(settings, "json", "true", &error), ACHIEVE_OK);
  achieve_result *loaded = achieve_load_game(NULL, trial->text, strlen(trial->text), settings);
  achieve_result *result = achieve_solve_game(achieve_result_game(loaded), settings);
  achieve_result_free(loaded);
  achieve_settings_free(settings);
  trial_expect(trial, achieve_result_report(result), "%s", achieve_result_messages(result));
  return result;
}

static int moves_of(const achieve_result *result) {
  const achieve_report *report = achieve_result_report(result);
  return report && report->moves ? report->moves : NO_WIN;
}

static bool has_counted(achieve_result *result, const char *counter) {
  const char *field = strstr(achieve_result_output(result, NULL), counter);
  assert_non_null(field);
  return field && strtol(strchr(field, ':') + 1, NULL, 10) > 0;
}

static void draw_variant(Trial *trial, Variant *variant, int percent_long) {
  (dice_chance(&trial->dice, percent_long) ? variant_draw_long : variant_draw)(variant, &trial->toy,
                                                                               &trial->dice);
  trial_set_text(trial, variant_write(variant));
}

static void force_greedy_defence(Trial *trial, void *context) {
  Tally *tally = context;
  Variant variant;
  draw_variant(trial, &variant, 50);
  char words[200];
  snprintf(
      words, sizeof words,
      "fewest=true few_sets=%d bare_moves=0 few_steps=0 plain_steps=4096 shield_head_start=1e9",
      dice_below(&trial->dice, 12));
  achieve_result *result = solve_with(trial, words);
  int fewest = variant_fewest_moves(&variant);
  trial_expect(trial, moves_of(result) == fewest, "%s: minimax says %d", words, fewest);
  tally->uses += has_counted(result, "greedy_cuts");
  tally->found += has_counted(result, "bare_cuts");
  achieve_result_free(result);
}

static void the_greedy_defender_agrees_with_minimax(void **state) {
  (void)state;
  Tally tally = {0};
  run_trials(1000, force_greedy_defence, &tally);
  expect_often("games with a greedy cut", tally.uses, 100);
  expect_often("games with a cut by bare stones", tally.found, 30);
}

/* A goal of four or five cells on a board too large for minimax, with a few stones. */
static char *draw_sparse_game(Dice *dice) {
  static const char *const GOALS[] = {"I4", "L5", "Y5", "N5", "P5", "T5", "W5", "O4"};
  enum { SIDE = 9 };
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  fprintf(out, "format: 1\ngame:\n  rules: %s\n  board: {square: %d}\n  goal: %s\n",
          dice_chance(dice, 50) ? "weak" : "strong", SIDE,
          GOALS[dice_below(dice, sizeof GOALS / sizeof *GOALS)]);
  int cell = dice_below(dice, SIDE * SIDE);
  for (int player = 0; player < 2; player++) {
    fputs(player ? "  defender: [" : "  attacker: [", out);
    for (int count = dice_below(dice, player ? 6 : 3); count--;) {
      cell = (cell + dice_between(dice, 1, 11)) % (SIDE * SIDE);
      fprintf(out, "[%d, %d]%s", cell % SIDE, cell / SIDE, count ? ", " : "");
    }
    fputs("]\n", out);
  }
  fclose(out);
  return text;
}

static void compare_on_sparse_game(Trial *trial, void *context) {
  Tally *tally = context;
  trial_set_text(trial, draw_sparse_game(&trial->dice));
  achieve_result *plain = solve_with(trial, "moves=6 all-moves=true greedy_moves=0"),
                 *greedy = solve_with(trial, "moves=6 all-moves=true");
  const achieve_moves *expected = achieve_result_report(plain)->all_moves,
                      *got = achieve_result_report(greedy)->all_moves;
  trial_expect(
      trial,
      got->winning_count == expected->winning_count &&
          !memcmp(got->lengths, expected->lengths, sizeof(int) * (size_t)got->winning_count),
      "%d winning moves, but %d without the greedy defender", got->winning_count,
      expected->winning_count);
  tally->wins += got->winning_count > 0;
  tally->uses += has_counted(greedy, "greedy_cuts");
  achieve_result_free(plain);
  achieve_result_free(greedy);
}

static void the_greedy_defender_loses_no_move_on_a_large_board(void **state) {
  (void)state;
  Tally tally = {0};
  run_trials(60, compare_on_sparse_game, &tally);
  expect_often("games with a win", tally.wins, 10);
  expect_often("games with a greedy cut", tally.uses, 30);
}

static bool places_single_stones(const Variant *variant) {
  return !variant->first && !strstr(variant->steps, "AA") && !strstr(variant->steps, "DD") &&
         strchr(variant->steps, 'A');
}

static void force_proof_numbers(Trial *trial, void *context) {
  Tally *tally = context;
  Variant variant;
  draw_variant(trial, &variant, 20);
  if (!places_single_stones(&variant)) return;
  int fewest = variant_fewest_moves(&variant);
  for (int is_deep = 0; is_deep < 2; is_deep++) {
    char words[200];
    snprintf(words, sizeof words,
             "%s=true exact_head_start=0 proof_number_share=1000 narrow_head_start=0 "
             "narrow_share=0 first_slice=1",
             is_deep ? "deep" : "fewest");
    achieve_result *result = solve_with(trial, words);
    int moves = moves_of(result);
    bool is_no_win = achieve_result_status(result) == ACHIEVE_REFUTED;
    trial_expect(trial, is_deep && !is_no_win ? moves >= fewest : moves == fewest,
                 "minimax says %d", fewest);
    tally->wins += is_deep && fewest != NO_WIN;
    tally->found += is_deep && moves != NO_WIN;
    tally->second_player_wins += is_deep && moves != NO_WIN && *variant.steps == 'D';
    achieve_result_free(result);
  }
}

static void proof_numbers_agree_with_minimax(void **state) {
  (void)state;
  Tally tally = {0};
  run_trials(6000, force_proof_numbers, &tally);
  expect_often("wins by proof numbers", tally.found, tally.wins - tally.wins / 50);
  expect_often("of them with the defender first", tally.second_player_wins, 6000 / 200);
}

/* Turns are tiny, so that even these games have many, and some end within a narrow round. */
static const char SHORT_TURNS[] =
    "ticks_alone=0 least_shared=3 first_slice=1 exact_head_start=0 "
    "narrow_head_start=0 proof_number_share=4 "
    "shield_head_start=0 few_steps=0 plain_steps=0 private_visits=2 "
    "shared_shelf=0 image_work=1 kept_shelf=0 "
    "narrow_width=1 wide_width=2 least_narrowed=3 "
    "early_ticks_per_visit=1 late_ticks_per_visit=1 "
    "first_effort=16 least_trimmed=0 least_trimmed_together=0 certify-bound=true";

static const char *short_turn_words(Dice *dice, bool is_deep) {
  static char words[1000];
  snprintf(words, sizeof words,
           "%s %s=true pairing_potential=%d kept_visits=%d run_positions=%d quick_win=%d",
           SHORT_TURNS, is_deep ? "deep" : "fewest", dice_chance(dice, 30) ? 100 : 0,
           dice_between(dice, 1, 4), dice_below(dice, 4), dice_below(dice, 4));
  return words;
}

/* A deep search may miss either answer, and its win may be longer than need be. */
static void expect_minimax(const Trial *trial, achieve_result *result, int fewest, bool is_deep,
                           const char *words) {
  int moves = moves_of(result);
  bool is_no_win = achieve_result_status(result) == ACHIEVE_REFUTED;
  trial_expect(trial, is_deep && !is_no_win ? moves >= fewest : moves == fewest,
               "%s: minimax says %d", words, fewest);
  trial_expect(trial, is_deep || achieve_result_report(result)->at_least_certified, "%s: %s", words,
               achieve_result_output(result, NULL));
}

static void share_and_trim(Trial *trial, void *context) {
  Tally *tally = context;
  Variant variant;
  draw_variant(trial, &variant, 50);
  bool is_deep = places_single_stones(&variant) && dice_chance(&trial->dice, 60);
  char words[1100];
  snprintf(words, sizeof words, "%s threads=%d", short_turn_words(&trial->dice, is_deep),
           dice_between(&trial->dice, 1, 5));
  achieve_result *result = solve_with(trial, words);
  expect_minimax(trial, result, variant_fewest_moves(&variant), is_deep, words);
  tally->wins += has_counted(result, "moves_weighed");
  tally->found += has_counted(result, "shield_visits");
  tally->uses += has_counted(result, "cards_trimmed");
  achieve_result_free(result);
}

static void threads_and_trimming_agree_with_minimax(void **state) {
  (void)state;
  Tally tally = {0};
  run_trials(600, share_and_trim, &tally);
  expect_often("searches by proof numbers", tally.wins, 50);
  expect_often("searches for a shield", tally.found, 100);
  expect_often("trimmed wins", tally.uses, 10);
}

/* The first run leaves the last state in which the game was open; the second starts from it. */
static void save_and_resume(Trial *trial, void *context) {
  Tally *tally = context;
  Variant variant;
  draw_variant(trial, &variant, 60);
  bool is_deep = places_single_stones(&variant) && dice_chance(&trial->dice, 60);
  int fewest = variant_fewest_moves(&variant);
  remove(tally->path);
  for (int run = 0; run < 2; run++) {
    char words[1400];
    snprintf(words, sizeof words, "%s checkpoint=%s checkpoint_seconds=%d",
             short_turn_words(&trial->dice, is_deep), tally->path, run ? 1000 : 0);
    achieve_result *result = solve_with(trial, words);
    expect_minimax(trial, result, fewest, is_deep, words);
    tally->wins += run && moves_of(result) != NO_WIN;
    tally->found += run && achieve_result_status(result) == ACHIEVE_REFUTED;
    achieve_result_free(result);
  }
}

static void a_resumed_search_agrees_with_minimax(void **state) {
  (void)state;
  Tally tally = {.path = scratch("checkpoint")};
  run_trials(200, save_and_resume, &tally);
  expect_often("wins", tally.wins, 40);
  expect_often("games with no win", tally.found, 40);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_greedy_defender_agrees_with_minimax),
      cmocka_unit_test(the_greedy_defender_loses_no_move_on_a_large_board),
      cmocka_unit_test(proof_numbers_agree_with_minimax),
      cmocka_unit_test(threads_and_trimming_agree_with_minimax),
      cmocka_unit_test(a_resumed_search_agrees_with_minimax)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
