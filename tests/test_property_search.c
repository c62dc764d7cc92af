/* What rests on search or on counting agrees with plain minimax: `finish`, claims and filling. */
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  int yes, no;
} Counts;

static void tally(Counts *counts, bool is_yes) {
  ++*(is_yes ? &counts->yes : &counts->no);
}

/* `move` is -1 for a bare `finish`. `only` is NO_WIN for `true`. */
static void write_searching_file(Trial *trial, int move, int only, int finish) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  toy_write(out, &trial->toy);
  fputs("strategy: {", out);
  if (move >= 0) {
    if (only == NO_WIN) fputs("only: true, play: ", out);
    else fprintf(out, "only: %d, play: ", only);
    toy_write_cell(out, &trial->toy, move);
    fputs(", replies: [{at: otherwise, ", out);
  }
  fprintf(out, "finish: %d}%s\n", finish, move >= 0 ? "]}" : "");
  fclose(out);
  trial_set_text(trial, text);
}

static int horizon(const Toy *toy) {
  return toy->cells <= 12 ? (toy->cells + 1) / 2 : toy_horizon(toy);
}

static void expect_finish(Trial *trial, int limit, int expected) {
  write_searching_file(trial, -1, 0, limit);
  achieve_report *report = trial_verify(trial, (achieve_options){0});
  int moves = report->verdict == ACHIEVE_OK ? report->moves : NO_WIN;
  achieve_report_free(report);
  trial_expect(trial, moves == expected, "%d moves, but %d by minimax", moves, expected);
}

static void finish_at_the_root(Trial *trial, void *counts) {
  Toy *toy = &trial->toy;
  toy_draw(toy, &trial->dice);
  int fewest = toy_fewest_moves(toy, toy->start, horizon(toy));
  expect_finish(trial, horizon(toy), fewest);
  tally(counts, fewest < NO_WIN);
  if (fewest == 1 || fewest == NO_WIN) return;
  expect_finish(trial, fewest, fewest);
  expect_finish(trial, fewest - 1, NO_WIN);
}

static void finish_agrees_with_minimax(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(3000, finish_at_the_root, &counts);
  expect_often("wins", counts.yes, 1000);
  expect_often("games with no win", counts.no, 500);
}

static void claim_only(Trial *trial, void *counts) {
  Toy *toy = &trial->toy;
  toy_draw(toy, &trial->dice);
  int most = horizon(toy), fewest = toy_fewest_moves(toy, toy->start, most);
  if (fewest == 1 || fewest == NO_WIN) return;
  int move = mask_pick(&trial->dice, toy_winning_moves(toy, toy->start, fewest));
  int limit = dice_between(&trial->dice, fewest - 1, most);
  Mask others = toy_winning_moves(toy, toy->start, limit) & ~BIT(move);
  write_searching_file(trial, move, 2 * limit >= toy->cells ? NO_WIN : limit, fewest - 1);
  achieve_report *report = trial_verify(trial, (achieve_options){0});
  trial_expect(trial, (report->verdict == ACHIEVE_OK) == !others, "minimax finds %d other moves",
               mask_count(others));
  if (others)
    trial_expect(trial, trial_replay(trial, report->refutation).attacker & others,
                 "the move shown does not win");
  achieve_report_free(report);
  tally(counts, !others);
}

static void only_agrees_with_minimax(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(1500, claim_only, &counts);
  expect_often("true claims", counts.yes, 100);
  expect_often("false claims", counts.no, 100);
}

/* Returns its length, or 0 if the strategy drawn does not win. */
static int draw_winning_plan(Trial *trial) {
  plan_draw(&trial->plan, &trial->toy, &trial->dice);
  int length = plan_length(&trial->plan);
  return length == NO_WIN || length == TOO_COSTLY ? 0 : length;
}

static void claim_moves(Trial *trial, void *counts) {
  int length = draw_winning_plan(trial);
  if (!length) return;
  bool is_true = dice_chance(&trial->dice, 25);
  trial->plan.claimed_moves = is_true ? length : length - 1;
  trial_set_text(trial, plan_write(&trial->plan));
  achieve_report *report = trial_verify(trial, (achieve_options){0});
  trial_expect(trial, (report->verdict == ACHIEVE_OK) == is_true, "it takes %d moves", length);
  if (!is_true)
    trial_expect(trial,
                 report->refutation->length == 2 * length - 1 &&
                     toy_is_over(&trial->toy, trial_replay(trial, report->refutation)),
                 "the game shown is not a win in %d moves", length);
  achieve_report_free(report);
  tally(counts, is_true);
}

static void false_move_counts_are_shown_a_longest_game(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(500, claim_moves, &counts);
  expect_often("true claims", counts.yes, 50);
  expect_often("false claims", counts.no, 150);
}

static void fill_gaps_of_plan(Trial *trial, void *counts) {
  int length = draw_winning_plan(trial);
  if (!length) return;
  trial_set_text(trial, plan_write(&trial->plan));
  achieve_report *report;
  achieve_diagnostic fault;
  achieve_verify(trial->text, strlen(trial->text), &(achieve_options){.fill = true}, &report,
                 &fault);
  if (!report) { /* only the two refusals that docs/strategies.md names */
    trial_expect(trial,
                 strstr(fault.message, "slow lemma") || strstr(fault.message, "off the board"),
                 "%s", fault.message);
    return;
  }
  trial_expect(trial, report->filled, "nothing was filled");
  char *original = strdup(trial->text);
  trial_set_text(trial, strdup(report->filled));
  achieve_report *filled = trial_verify(trial, (achieve_options){0});
  trial_expect(trial,
               filled->verdict == ACHIEVE_OK && filled->moves == report->filled_moves &&
                   filled->moves <= length && !filled->searched,
               "verdict %d, %d moves, searched %d after filling\n%s---", filled->verdict,
               filled->moves, filled->searched, original);
  tally(counts, report->searched);
  free(original);
  achieve_report_free(filled);
  achieve_report_free(report);
}

static void filled_files_verify_without_search(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(600, fill_gaps_of_plan, &counts);
  expect_often("files with gaps", counts.yes, 150);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(finish_agrees_with_minimax),
                                     cmocka_unit_test(only_agrees_with_minimax),
                                     cmocka_unit_test(false_move_counts_are_shown_a_longest_game),
                                     cmocka_unit_test(filled_files_verify_without_search)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
