/* The kernel accepts no mutated certificate whose statement minimax finds false. */
#include "kernel/kernel.h"
#include "support/trial.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 300, MUTANTS = 120, MOST_LINES = 400, MOST_WORDS = 100, WORD_BYTES = 24 };

typedef struct {
  int count;
  char words[MOST_WORDS][WORD_BYTES];
} Line;

typedef struct {
  int count;
  Line *lines[MOST_LINES];
  int stored;
  Line store[MOST_LINES];
} Mutant;

typedef struct {
  int verdicts[KERNEL_UNKNOWN + 1], new_statements;
} Counts;

static Line *insert_line(Mutant *mutant, int place) {
  for (int i = mutant->count++; i > place; i--) mutant->lines[i] = mutant->lines[i - 1];
  Line *line = mutant->lines[place] = &mutant->store[mutant->stored++];
  line->count = 0;
  return line;
}

static void add_word(Line *line, const char *word) {
  if (line->count < MOST_WORDS) snprintf(line->words[line->count++], WORD_BYTES, "%s", word);
}

/* Side claims are left out: test_property_side_claims.c damages those. */
static void split(Mutant *mutant, const char *certificate) {
  char *text = strdup(certificate), *lines, *words, *sides = strstr(text, "\n# ");
  if (sides) memcpy(sides, "\nend", sizeof "\nend");
  mutant->count = mutant->stored = 0;
  for (char *row = strtok_r(text, "\n", &lines); row; row = strtok_r(NULL, "\n", &lines)) {
    Line *line = insert_line(mutant, mutant->count);
    for (char *word = strtok_r(row, " ", &words); word; word = strtok_r(NULL, " ", &words))
      add_word(line, word);
  }
  free(text);
}

static char *join(const Mutant *mutant) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  for (int i = 0; i < mutant->count; i++)
    for (int w = 0; w < mutant->lines[i]->count; w++) {
      fputs(mutant->lines[i]->words[w], out);
      fputc(w + 1 < mutant->lines[i]->count ? ' ' : '\n', out);
    }
  fclose(out);
  return text;
}

/* The line that starts with `key`, or else the claim, or else the first. */
static int find_line(const Mutant *mutant, const char *key) {
  for (int i = 0; i < mutant->count; i++)
    if (!strcmp(mutant->lines[i]->words[0], key) || !strcmp(mutant->lines[i]->words[0], "claim"))
      return i;
  return 0;
}

static void change_number(Line *line, Dice *dice, int cells) {
  char *word = line->words[dice_below(dice, line->count)], *digits = strpbrk(word, "0123456789");
  if (!digits) return;
  long number = strtol(digits, NULL, 10);
  number = dice_chance(dice, 50) ? dice_below(dice, cells) : number + dice_between(dice, -1, 1);
  char *rest = strdup(digits + strspn(digits, "0123456789"));
  snprintf(digits, (size_t)(word + WORD_BYTES - digits), "%ld%s", number, rest);
  free(rest);
}

static void drop_words(Line *line, Dice *dice) {
  int first = dice_below(dice, line->count), count = dice_chance(dice, 70) ? 1 : 4;
  if (!first || first + count > line->count) return;
  line->count -= count;
  memmove(line->words + first, line->words + first + count,
          (size_t)(line->count - first) * WORD_BYTES);
}

static void swap_words(Line *line, Dice *dice) {
  char kept[WORD_BYTES], *a = line->words[dice_below(dice, line->count)];
  char *b = line->words[dice_below(dice, line->count)];
  memcpy(kept, a, WORD_BYTES);
  memmove(a, b, WORD_BYTES);
  memcpy(b, kept, WORD_BYTES);
}

static void move_line(Mutant *mutant, int from, int to) {
  Line *moved = mutant->lines[from];
  for (int i = from; i + 1 < mutant->count; i++) mutant->lines[i] = mutant->lines[i + 1];
  for (int i = mutant->count - 1; i > to; i--) mutant->lines[i] = mutant->lines[i - 1];
  mutant->lines[to] = moved;
}

static void drop_line(Mutant *mutant, int place) {
  move_line(mutant, place, mutant->count - 1);
  mutant->count--;
}

static void renumber(Mutant *mutant) {
  for (int i = 0, card = 0; i < mutant->count; i++)
    if (isdigit((unsigned char)mutant->lines[i]->words[0][0]))
      snprintf(mutant->lines[i]->words[0], WORD_BYTES, "%d", card++);
}

/* Adds to the line that starts with `key`, or to a new one in its place. */
static void add_cells(Mutant *mutant, const Toy *toy, const char *key, int place, Mask cells) {
  bool extends = strcmp(key, "set") != 0 && !strcmp(mutant->lines[place]->words[0], key);
  Line *line = extends ? mutant->lines[place] : insert_line(mutant, place);
  if (!extends) add_word(line, key);
  FOR_EACH_CELL (cell, cells) {
    char word[WORD_BYTES];
    Site at = toy_coordinates(toy, toy->sites[cell]);
    if (toy->lattice) snprintf(word, sizeof word, "%d,%d", at.x, at.y);
    else snprintf(word, sizeof word, "c%d", cell);
    add_word(line, word);
  }
}

static void set_last_word(Mutant *mutant, const char *key, const char *word) {
  Line *line = mutant->lines[find_line(mutant, key)];
  line->count--;
  add_word(line, word);
}

static void mutate_statement(Mutant *mutant, const Toy *toy, Dice *dice) {
  Mask empty = toy_empty(toy, toy->start);
  int kind = dice_below(dice, toy->lattice ? 4 : 6);
  if (kind == 0) set_last_word(mutant, "rules", toy->is_strong ? "weak" : "strong");
  else if (kind == 1) set_last_word(mutant, "claim", (char[]){"12345"[dice_below(dice, 5)], 0});
  else if (kind <= 3)
    add_cells(mutant, toy, "defender", find_line(mutant, "defender"), mask_sample(dice, empty, 1));
  else
    add_cells(mutant, toy, "set", find_line(mutant, "set"),
              mask_sample(dice, BIT(toy->cells) - 1, dice_between(dice, 1, 3)));
}

static void mutate(Mutant *mutant, const Toy *toy, Dice *dice) {
  int place = dice_below(dice, mutant->count), kind = dice_below(dice, 12);
  if (dice_chance(dice, 30)) place = mutant->count - 2; /* the root */
  if (kind < 4) mutate_statement(mutant, toy, dice);
  else if (kind < 7) change_number(mutant->lines[place], dice, toy->cells);
  else if (kind < 9) drop_words(mutant->lines[place], dice);
  else if (kind < 10) swap_words(mutant->lines[place], dice);
  else if (kind < 11) drop_line(mutant, place);
  else move_line(mutant, place, dice_below(dice, mutant->count));
  if (dice_chance(dice, 70)) renumber(mutant);
}

static void judge_mutant(Trial *trial, const char *original, Counts *counts) {
  static Toy stated;
  KernelVerdict verdict = trial_check(trial);
  counts->verdicts[verdict]++;
  if (verdict != KERNEL_VERIFIED) return;
  int moves = toy_read_statement(&stated, trial->text);
  if (moves == NO_WIN) return;
  trial_expect(trial,
               !toy_is_over(&stated, stated.start) &&
                   toy_fewest_moves(&stated, stated.start, moves) <= moves,
               "the kernel accepts a false statement");
  size_t statement_length = (size_t)(strstr(original, "proof") - original);
  counts->new_statements += strncmp(original, trial->text, statement_length) != 0;
}

static void mutate_certificate(Trial *trial, void *counts) {
  static Mutant mutant;
  plan_draw(&trial->plan, &trial->toy, &trial->dice);
  trial_set_text(trial, plan_write(&trial->plan));
  achieve_report *report = trial_verify(trial, (achieve_options){0});
  bool is_small = report->cards + report->sets < MOST_LINES / 3 && report->cells <= 20;
  for (int i = 0; report->certificate && is_small && i < MUTANTS; i++) {
    split(&mutant, report->certificate);
    for (int changes = dice_between(&trial->dice, 1, 3); changes; changes--)
      mutate(&mutant, &trial->toy, &trial->dice);
    trial_set_text(trial, join(&mutant));
    judge_mutant(trial, report->certificate, counts);
  }
  achieve_report_free(report);
}

static void no_false_statement_is_accepted(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(GAMES, mutate_certificate, &counts);
  expect_often("accepted", counts.verdicts[KERNEL_VERIFIED], 2000);
  expect_often("accepted with a changed statement", counts.new_statements, 1000);
  expect_often("well formed but rejected", counts.verdicts[KERNEL_REJECTED], 10000);
  expect_often("malformed", counts.verdicts[KERNEL_ERROR], 2000);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(no_false_statement_is_accepted)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
