/* achieve_solve agrees with plain minimax under every rule, and certifies what it says. The kernel
 * accepts no mutated tree whose claims minimax finds false. */
#include "kernel/kernel.h"
#include "search/parameters.h"
#include "support/trial.h"
#include "support/variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 6000, LONG_GAMES = 400, MUTATED_GAMES = 600, MUTANTS = 60 };
enum { TRAITS = 16, LONG_WIN = 5, MOST_WORDS = 4000, MOST_CHANGES = 3 };

typedef struct {
  const char *name;
  bool holds;
} Trait;

typedef struct {
  const char *name;
  int wins, losses;
} Tally;

static void tally_traits(Tally *tallies, const Variant *variant, bool wins) {
  const Toy *toy = variant->toy;
  TurnKeys keys = variant->is_pg ? (TurnKeys){0} : variant->keys;
  bool repeats = strstr(variant->steps, "AA") || strstr(variant->steps, "DD");
  const Trait traits[TRAITS] = {
      {"weak rules", !toy->is_strong},
      {"strong rules", toy->is_strong && !variant->has_separate_sets},
      {"separate sets", variant->has_separate_sets},
      {"alternating turns", variant->steps[0] == 'A' && !repeats && !variant->first},
      {"the defender first", keys.defender_starts},
      {"several stones a turn", keys.stones[0] > 1 || keys.stones[1] > 1},
      {"a handicap", keys.handicap > 0},
      {"a limit", keys.limit > 0},
      {"spelled turns", keys.spelled[0] != 0},
      {"a restricted first move", variant->first && variant->steps[0] == 'A'},
      {"a restricted first reply", variant->first && variant->steps[0] == 'D'},
      {"stones beforehand", toy->start.attacker || toy->start.defender},
      {"a torus", toy->is_torus && !variant->is_pg},
      {"a plain board", toy->lattice && !toy->is_torus && !variant->is_pg},
      {"symmetric sets", variant->is_symmetric},
      {"a .pg file", variant->is_pg}};
  for (int i = 0; i < TRAITS; i++) {
    tallies[i].name = traits[i].name;
    tallies[i].wins += traits[i].holds && wins;
    tallies[i].losses += traits[i].holds && !wins;
  }
}

static KernelResult check(const char *certificate) {
  KernelResult result = achieve_kernel_check(certificate, strlen(certificate), KERNEL_MAX_MEMORY);
  free(result.theorem);
  result.theorem = NULL;
  return result;
}

static achieve_report *solve(const Trial *trial, int moves) {
  achieve_options options = {.moves = moves, .fewest = true, .certify_bound = true};
  achieve_report *report;
  achieve_diagnostic diagnostic = {0};
  achieve_status status =
      achieve_solve(trial->text, strlen(trial->text), &options, &report, &diagnostic);
  trial_expect(trial, status == ACHIEVE_OK || status == ACHIEVE_REFUTED, "status %d: %d:%d: %s",
               status, diagnostic.line, diagnostic.column, diagnostic.message);
  trial_expect(trial, status == (report->moves ? ACHIEVE_OK : ACHIEVE_REFUTED),
               "status %d with %d moves", status, report->moves);
  trial_expect(trial, report->at_least_certified && report->certificate,
               "moves %d: the bound is uncertified", moves);
  return report;
}

static void expect_solution(const Trial *trial, const Variant *variant, int fewest, int moves) {
  int steps = variant_attacker_steps(variant), horizon = moves && moves < steps ? moves : steps;
  int win = fewest <= horizon ? fewest : 0, no_win_within = win ? win - 1 : horizon;
  bool never_wins = no_win_within == steps;
  achieve_report *report = solve(trial, moves);
  trial_expect(trial,
               report->moves == win && report->at_least == no_win_within + 1 &&
                   report->never_wins == never_wins,
               "moves %d: solve says win %d, at least %d, never %d; minimax says %d", moves,
               report->moves, report->at_least, report->never_wins, fewest);
  KernelResult proved = check(report->certificate);
  trial_expect(trial,
               proved.verdict == KERNEL_VERIFIED && proved.moves == win &&
                   proved.no_win_within == no_win_within && proved.never_wins == never_wins,
               "moves %d: the certificate proves something else\n%s", moves, report->certificate);
  achieve_report_free(report);
}

/* Returns the fewest moves, or NO_WIN. */
static int compare_with_minimax(Trial *trial, const Variant *variant) {
  trial_set_text(trial, variant_write(variant));
  int fewest = variant_fewest_moves(variant);
  int moves = fewest == NO_WIN ? variant_attacker_steps(variant) : fewest;
  expect_solution(trial, variant, fewest, 0);
  if (moves > 0) expect_solution(trial, variant, fewest, moves);
  if (moves > 1) expect_solution(trial, variant, fewest, moves - 1);
  return fewest;
}

static void solve_variant(Trial *trial, void *tallies) {
  Variant variant;
  variant_draw(&variant, &trial->toy, &trial->dice);
  tally_traits(tallies, &variant, compare_with_minimax(trial, &variant) != NO_WIN);
}

/* A move wins if the game wins when it must start there. */
static achieve_result *solve_text(const char *text, const achieve_settings *settings) {
  achieve_result *loaded = achieve_load_game(NULL, text, strlen(text), settings);
  achieve_result *result = achieve_solve_game(achieve_result_game(loaded), settings);
  achieve_result_free(loaded);
  return result;
}

/* An end of its range, or a small value, since the games are small. */
static void set_at_random(achieve_settings *settings, const Parameter *parameter, Dice *dice) {
  double value = dice_chance(dice, 25) ? parameter->most : parameter->least + dice_below(dice, 4);
  char text[32];
  snprintf(text, sizeof text, "%.10g", value < parameter->most ? value : parameter->most);
  achieve_diagnostic error;
  assert_int_equal(achieve_set_parameter(settings, parameter->name, text, &error), ACHIEVE_OK);
}

static void solve_with_any_parameters(Trial *trial, void *wins) {
  Variant variant;
  (dice_chance(&trial->dice, 10) ? variant_draw_long : variant_draw)(&variant, &trial->toy,
                                                                     &trial->dice);
  trial_set_text(trial, variant_write(&variant));
  achieve_diagnostic error;
  achieve_settings *settings = achieve_settings_new();
  achieve_set(settings, "fewest", "true", &error);
  achieve_set(settings, "certify-bound", "true", &error);
  achieve_set(settings, "threads", dice_chance(&trial->dice, 10) ? "2" : "1", &error);
  for (int i = 0; parameter_at(i); i++) set_at_random(settings, parameter_at(i), &trial->dice);
  achieve_result *result = solve_text(trial->text, settings);
  achieve_settings_free(settings);
  const achieve_report *report = achieve_result_report(result);
  trial_expect(trial, report && report->at_least_certified, "%s", achieve_result_messages(result));
  int fewest = variant_fewest_moves(&variant);
  trial_expect(trial, report && report->moves == (fewest == NO_WIN ? 0 : fewest), "minimax says %d",
               fewest);
  *(int *)wins += fewest != NO_WIN;
  achieve_result_free(result);
}

static void no_parameter_changes_a_verdict(void **state) {
  (void)state;
  int wins = 0;
  run_trials(GAMES / 4, solve_with_any_parameters, &wins);
  expect_often("wins", wins, GAMES / 40);
}

static void list_moves(Trial *trial, void *count) {
  Variant variant;
  variant_draw(&variant, &trial->toy, &trial->dice);
  if (variant.steps[0] != 'A') return;
  trial_set_text(trial, variant_write(&variant));
  int most = dice_chance(&trial->dice, 50) ? 0 : dice_between(&trial->dice, 1, 5), listed = 0;
  achieve_diagnostic error = {0};
  achieve_settings *settings = achieve_settings_new();
  achieve_set(settings, "all-moves", "true", &error);
  achieve_set(settings, "moves", most ? format_text("%d", most) : NULL, &error);
  achieve_result *result = solve_text(trial->text, settings);
  achieve_settings_free(settings);
  const achieve_report *report = achieve_result_report(result);
  trial_expect(trial, report && !report->all_moves->undecided_count, "%s", error.message);
  if (!report) return;
  const achieve_moves *all = report->all_moves;
  const Toy *toy = variant.toy;
  Mask legal = variant.first ? variant.first : ~(Mask)0;
  int expected[NO_WIN + 1] = {0}, shortest = 0;
  for (int cell = 0; cell < toy->cells; cell++) {
    variant.first = legal & ~(toy->start.attacker | toy->start.defender) & (Mask)1 << cell;
    int fewest = variant.first ? variant_fewest_moves(&variant) : NO_WIN;
    if (fewest != NO_WIN && (!most || fewest <= most)) expected[fewest]++, listed++;
  }
  trial_expect(trial, all->winning_count == listed, "%d moves win, and %d are listed", listed,
               all->winning_count);
  for (int i = 0; i < listed; i++) {
    trial_expect(trial, expected[all->lengths[i]]--, "%s is given %d moves", all->winning[i].name,
                 all->lengths[i]);
    shortest +=
        !strcmp(all->winning[i].name, report->move->name) && all->lengths[i] == report->moves;
  }
  trial_expect(trial, shortest == !!listed, "the move that is named is no shortest win");
  *(int *)count += listed;
  achieve_result_free(result);
}

static void all_moves_agree_with_minimax(void **state) {
  (void)state;
  int count = 0;
  run_trials(GAMES / 4, list_moves, &count);
  expect_often("winning moves", count, GAMES / 4);
}

static void every_variant_agrees_with_minimax(void **state) {
  (void)state;
  Tally tallies[TRAITS] = {0};
  run_trials(GAMES, solve_variant, tallies);
  for (const Tally *tally = tallies; tally < tallies + TRAITS; tally++) {
    expect_often(format_text("wins with %s", tally->name), tally->wins, GAMES / 100);
    expect_often(format_text("losses with %s", tally->name), tally->losses, GAMES / 100);
  }
}

typedef struct {
  int long_wins[2]; /* under weak and under strong rules */
  int longer_wins, large_wins, losses;
} LongCounts;

static void solve_long_game(Trial *trial, void *argument) {
  LongCounts *counts = argument;
  Variant variant;
  variant_draw_long(&variant, &trial->toy, &trial->dice);
  int fewest = compare_with_minimax(trial, &variant);
  counts->losses += fewest == NO_WIN;
  if (fewest == NO_WIN || fewest < LONG_WIN) return;
  counts->long_wins[trial->toy.is_strong]++;
  counts->longer_wins += fewest > LONG_WIN;
  counts->large_wins += trial->toy.cells >= 15;
}

/* The search narrows its choice of moves only in long games. */
static void long_games_agree_with_minimax(void **state) {
  (void)state;
  LongCounts counts = {0};
  run_trials(LONG_GAMES, solve_long_game, &counts);
  expect_often("weak wins of 5 or more moves", counts.long_wins[false], LONG_GAMES / 10);
  expect_often("strong wins of 5 or more moves", counts.long_wins[true], LONG_GAMES / 10);
  expect_often("of them with 6 or more", counts.longer_wins, LONG_GAMES / 100);
  expect_often("of them on 15 or 16 cells", counts.large_wins, LONG_GAMES / 100);
  expect_often("losses", counts.losses, LONG_GAMES / 10);
}

/* The words of a certificate from its first claim on. A line's end is a word. */
typedef struct {
  int count;
  const char *words[MOST_WORDS];
} Proofs;

typedef struct {
  int verdicts[KERNEL_UNKNOWN + 1], new_claims;
} MutantCounts;

static const char *const NUMBERS[VARIANT_CELLS] = {"0", "1", "2",  "3",  "4",  "5",  "6",  "7",
                                                   "8", "9", "10", "11", "12", "13", "14", "15"};

/* False if there are too many. The words point into `text`. */
static bool split(Proofs *proofs, char *text) {
  char *lines, *words;
  proofs->count = 0;
  for (char *line = strtok_r(text, "\n", &lines); line; line = strtok_r(NULL, "\n", &lines)) {
    for (char *word = strtok_r(line, " ", &words); word; word = strtok_r(NULL, " ", &words)) {
      if (proofs->count + 2 > MOST_WORDS) return false;
      proofs->words[proofs->count++] = word;
    }
    if (proofs->count < MOST_WORDS) proofs->words[proofs->count++] = "\n";
  }
  return true;
}

static char *join(const char *certificate, int game_length, const Proofs *proofs) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  fprintf(out, "%.*s", game_length, certificate);
  for (int i = 0; i < proofs->count; i++) {
    fputs(proofs->words[i], out);
    fputc(' ', out);
  }
  fclose(out);
  return text;
}

static bool is_word(const Proofs *proofs, int place, const char *word) {
  return place < proofs->count && !strcmp(proofs->words[place], word);
}

/* The place of one of its occurrences, or -1. */
static int pick_word(const Proofs *proofs, Dice *dice, const char *word) {
  int place = -1;
  for (int i = 0, seen = 0; i < proofs->count; i++)
    if (is_word(proofs, i, word) && !dice_below(dice, ++seen)) place = i;
  return place;
}

/* Mostly to the next stronger claim, which is false. */
static void mutate_claim(Proofs *proofs, Dice *dice) {
  int place = pick_word(proofs, dice, "claim");
  if (place < 0) return;
  const char **kind = &proofs->words[place + 1], **number = kind + 1;
  bool is_win = !strcmp(*kind, "win-within");
  int moves = (int)strtol(*number, NULL, 10);
  moves += dice_chance(dice, 60) ? (is_win ? -1 : 1) : dice_between(dice, -2, 2);
  if (!strcmp(*kind, "no-win")) {
    *kind = dice_chance(dice, 50) ? "win-within 5" : "no-win-within 3";
  } else if (dice_chance(dice, 15)) {
    *kind = "no-win";
    *number = "";
  } else if (moves >= 0 && moves < VARIANT_CELLS) {
    *number = NUMBERS[moves];
  }
}

/* Replaces a list of the opponent's moves, so that the tree stays well formed. */
static void prune_list(Proofs *proofs, Dice *dice) {
  static const char *const LEAVES[] = {".", ".", "=", "~ 0", "~ 1", "( )"};
  int first = pick_word(proofs, dice, "(");
  if (first < 0) return;
  for (int place = first + 1, depth = 1; depth && place < proofs->count; place++) {
    depth += is_word(proofs, place, "(") - is_word(proofs, place, ")");
    proofs->words[place] = "";
  }
  proofs->words[first] = LEAVES[dice_below(dice, sizeof LEAVES / sizeof *LEAVES)];
}

static void mutate_tree(Proofs *proofs, Dice *dice, int cells) {
  int kind = dice_below(dice, 10);
  const char *sought = kind == 0 ? "=" : kind == 1 ? "-" : NUMBERS[dice_below(dice, cells)];
  int place = pick_word(proofs, dice, sought);
  if (kind >= 7 || place < 0) prune_list(proofs, dice);
  else if (kind == 0) proofs->words[place] = ".";
  else if (kind == 2) proofs->words[place] = "-";
  else if (kind == 3 && is_word(proofs, place + 1, "."))
    proofs->words[place] = proofs->words[place + 1] = "";
  else proofs->words[place] = NUMBERS[dice_below(dice, cells)];
}

static void judge_mutant(const Trial *trial, int fewest, MutantCounts *counts) {
  KernelResult result = check(trial->text);
  counts->verdicts[result.verdict]++;
  if (result.verdict != KERNEL_VERIFIED) return;
  trial_expect(trial,
               (!result.moves || fewest <= result.moves) && fewest > result.no_win_within &&
                   (!result.never_wins || fewest == NO_WIN),
               "the kernel accepts a false claim; minimax says %d", fewest);
  counts->new_claims += fewest == NO_WIN
                            ? !result.never_wins
                            : result.moves != fewest || result.no_win_within != fewest - 1;
}

static void mutate_certificate(Trial *trial, void *counts) {
  static Proofs original, mutant;
  Dice *dice = &trial->dice;
  Variant variant;
  variant_draw(&variant, &trial->toy, dice);
  trial_set_text(trial, variant_write(&variant));
  int fewest = variant_fewest_moves(&variant);
  achieve_report *report = solve(trial, 0);
  int game_length = (int)(strstr(report->certificate, "\nclaim ") + 1 - report->certificate);
  char *proofs = strdup(report->certificate + game_length);
  bool is_small = split(&original, proofs);
  for (int i = 0; is_small && i < MUTANTS; i++) {
    mutant = original;
    bool changes_claim = dice_chance(dice, 70);
    if (changes_claim) mutate_claim(&mutant, dice);
    for (int changes = dice_between(dice, !changes_claim, MOST_CHANGES); changes; changes--)
      mutate_tree(&mutant, dice, trial->toy.cells);
    trial_set_text(trial, join(report->certificate, game_length, &mutant));
    judge_mutant(trial, fewest, counts);
  }
  free(proofs);
  achieve_report_free(report);
}

static void no_false_tree_is_accepted(void **state) {
  (void)state;
  MutantCounts counts = {0};
  run_trials(MUTATED_GAMES, mutate_certificate, &counts);
  expect_often("accepted", counts.verdicts[KERNEL_VERIFIED], 3 * MUTATED_GAMES);
  expect_often("accepted with a changed claim", counts.new_claims, MUTATED_GAMES);
  expect_often("well formed but rejected", counts.verdicts[KERNEL_REJECTED], 20 * MUTATED_GAMES);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_variant_agrees_with_minimax),
      cmocka_unit_test(no_parameter_changes_a_verdict),
      cmocka_unit_test(all_moves_agree_with_minimax),
      cmocka_unit_test(long_games_agree_with_minimax),
      cmocka_unit_test(no_false_tree_is_accepted),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
