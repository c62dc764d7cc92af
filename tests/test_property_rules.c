/* `threats`, and `rules` with tables, right and damaged, against a player of docs/tables.md that
 * shares no code with the verifier, and against --exhaustive. */
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 150, MOST_SYMMETRIES = 48, MOST_CELLS = 16 };

enum { NEVER_BLOCKS, BLOCKS_FIRST, BLOCKS_AFTER_TABLE };

typedef struct {
  Position at;
  Mask choices;
  int move;
  bool is_reached;
} BookEntry;

typedef struct {
  Toy *toy;
  int blocks;
  bool has_table;
  int threats; /* 0 for no such rule */
  int count;
  BookEntry entries[MOST_ENTRIES];
} Book;

typedef struct {
  int verified, refuted, long_tables, runs, counterattacks, unreached;
} Tally;

static int shortest_run(const Toy *toy, Position at, int most) {
  if (toy_threats(toy, at.attacker, at.defender)) return 1;
  int best = NO_WIN;
  FOR_EACH_CELL (cell, most > 1 ? toy_empty(toy, at) : 0) {
    Position after = after_move(at, cell);
    Mask threats = toy_threats(toy, after.attacker, after.defender);
    if (!threats || toy_defender_threatens(toy, after)) continue;
    int length = 1 + shortest_run(toy, after_reply(after, mask_first(threats)), most - 1);
    if (length < best) best = length;
  }
  return best;
}

static bool entry_has(const BookEntry *entry, const Images *symmetry, Position at) {
  if (images_of(symmetry, entry->at.attacker) != at.attacker) return false;
  Mask stones = images_of(symmetry, entry->at.defender);
  if (!entry->choices) return stones == at.defender;
  FOR_EACH_CELL (cell, images_of(symmetry, entry->choices))
    if ((stones | BIT(cell)) == at.defender) return true;
  return false;
}

static int look_up(Book *book, Position at) {
  for (BookEntry *entry = book->entries; entry < book->entries + book->count; entry++)
    for (int i = 0; i < book->toy->symmetry_count; i++)
      if (entry_has(entry, &book->toy->symmetries[i], at)) {
        entry->is_reached = true;
        return book->toy->symmetries[i].of[entry->move];
      }
  return -1;
}

/* -1 if neither a block nor the table applies. */
static int ruled_move(Book *book, Position at) {
  int block =
      book->toy->is_strong ? mask_first(toy_threats(book->toy, at.defender, at.attacker)) : -1;
  if (book->blocks == BLOCKS_FIRST && block >= 0) return block;
  int move = look_up(book, at);
  return move < 0 && book->blocks == BLOCKS_AFTER_TABLE ? block : move;
}

static int longest_game(Book *book, Position at);

static int longest_game_after(Book *book, Position at, int move) {
  at = after_move(at, move);
  if (!toy_empty(book->toy, at) || toy_defender_threatens(book->toy, at)) return NO_WIN;
  int longest = 1;
  FOR_EACH_CELL (reply, toy_empty(book->toy, at)) {
    int length = longest_game(book, after_reply(at, reply));
    if (length >= NO_WIN) return NO_WIN;
    if (length > longest) longest = length;
  }
  return 1 + longest;
}

static int longest_game(Book *book, Position at) {
  if (toy_threats(book->toy, at.attacker, at.defender)) return 1;
  int move = ruled_move(book, at);
  return move >= 0 ? longest_game_after(book, at, move)
                   : shortest_run(book->toy, at, book->threats);
}

/* Adds winning moves where the rules have none, and at times where a run would do. */
static void fill_book(Book *book, Dice *dice, Position at, Mask last, int moves) {
  Toy *toy = book->toy;
  if (moves < 2 || toy_threats(toy, at.attacker, at.defender)) return;
  int move = ruled_move(book, at);
  if (move < 0) {
    if (shortest_run(toy, at, book->threats) < NO_WIN && dice_chance(dice, 70)) return;
    move = mask_pick(dice, toy_winning_moves(toy, at, moves));
    if (move < 0 || book->count == MOST_ENTRIES) return;
    BookEntry *entry = &book->entries[book->count++];
    *entry = (BookEntry){at, 0, move};
    if (last && dice_chance(dice, 30)) {
      entry->at.defender &= ~last;
      entry->choices = last;
      FOR_EACH_CELL (other, mask_sample(dice, toy_empty(toy, at) & ~BIT(move), 3))
        if (toy_move_wins(toy, after_reply(entry->at, other), move, moves))
          entry->choices |= BIT(other);
    }
  }
  at = after_move(at, move);
  FOR_EACH_CELL (reply, toy_defender_threatens(toy, at) ? 0 : toy_empty(toy, at))
    fill_book(book, dice, after_reply(at, reply), BIT(reply), moves - 1);
}

static void damage(Book *book, Dice *dice) {
  BookEntry *entry = &book->entries[dice_below(dice, book->count)];
  Mask empty = toy_empty(book->toy, entry->at) & ~entry->choices;
  int kind = dice_below(dice, 4);
  if (kind == 0) *entry = book->entries[--book->count];
  if (kind == 1 && book->count < MOST_ENTRIES) book->entries[book->count++] = *entry;
  if (kind == 1 || kind == 2) entry->move = mask_pick(dice, empty);
  if (kind == 3 && entry->choices)
    entry->choices |= mask_sample(dice, empty & ~BIT(entry->move), 2);
}

static void write_table(FILE *out, const Book *book) {
  fputs("{table: [", out);
  for (const BookEntry *entry = book->entries; entry < book->entries + book->count; entry++) {
    fputs("\n  {attacker: ", out);
    toy_write_cells(out, book->toy, entry->at.attacker, false);
    fputs(", defender: ", out);
    toy_write_cells(out, book->toy, entry->at.defender, false);
    fputs(", defender_one_of: ", out);
    toy_write_cells(out, book->toy, entry->choices, false);
    fputs(", play: ", out);
    toy_write_cell(out, book->toy, entry->move);
    fputs("},", out);
  }
  fputs("]}, ", out);
}

static void write_instruction(FILE *out, const Book *book) {
  if (!book->has_table && book->blocks == NEVER_BLOCKS && book->threats) {
    fprintf(out, "threats: %d", book->threats);
    return;
  }
  fprintf(out, "rules: [win, %s", book->blocks == BLOCKS_FIRST ? "block, " : "");
  if (book->has_table) write_table(out, book);
  if (book->blocks == BLOCKS_AFTER_TABLE) fputs("block, ", out);
  if (book->threats) fprintf(out, "{threats: %d}", book->threats);
  fputc(']', out);
}

/* With an opening move, unless that is -1; or as the only choice, which is measured otherwise. */
static char *write_file(const Book *book, int opening, bool is_choice) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  toy_write(out, book->toy);
  fputs("strategy: {", out);
  if (opening >= 0) {
    fputs("play: ", out);
    toy_write_cell(out, book->toy, opening);
    fputs(", replies: [{at: otherwise, ", out);
  }
  fputs(is_choice ? "one_of: [{" : "", out);
  write_instruction(out, book);
  fprintf(out, "%s%s}\n", is_choice ? "}]" : "", opening >= 0 ? "}]" : "");
  fclose(out);
  return text;
}

static int entries_missed(const achieve_report *report) {
  for (int i = 0; i < report->warning_count; i++) {
    const char *message = report->warnings[i].message;
    if (strstr(message, "this entry is never reached")) return 1;
    if (strstr(message, "entries are never reached")) return (int)strtol(message, NULL, 10);
  }
  return 0;
}

/* A refutation for want of a rule must end where none applies. */
static void check_refutation(const Trial *trial, Book *book, const achieve_refutation *refutation) {
  Position end = trial_replay(trial, refutation);
  if (!strstr(refutation->reason, "no rule applies") &&
      !strstr(refutation->reason, "`threats` fails"))
    return;
  trial_expect(trial,
               ruled_move(book, end) < 0 && shortest_run(book->toy, end, book->threats) >= NO_WIN,
               "a rule applies: %s", refutation->reason);
}

static void compare(Trial *trial, Book *book, int opening, Tally *tally) {
  const Toy *toy = book->toy;
  bool is_choice = dice_chance(&trial->dice, 20);
  trial_set_text(trial, write_file(book, opening, is_choice));
  for (int i = 0; i < book->count; i++) book->entries[i].is_reached = false;
  int expected =
      opening >= 0 ? longest_game_after(book, toy->start, opening) : longest_game(book, toy->start);
  achieve_report *report = trial_verify(trial, (achieve_options){.exhaustive = true});
  trial_expect(trial,
               expected >= NO_WIN ? report->refutation != NULL
                                  : !report->refutation && report->moves == expected,
               "the player takes %d moves", expected);
  if (report->refutation) {
    check_refutation(trial, book, report->refutation);
    tally->refuted++;
    tally->counterattacks += strstr(report->refutation->reason, "counterattack") != NULL;
  } else {
    int missed = 0;
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; entry++)
      missed +=
          !entry->is_reached && !mask_has(toy_threats(toy, entry->at.attacker, 0), entry->move);
    trial_expect(trial, entries_missed(report) == missed, "the player misses %d entries", missed);
    tally->verified++;
    tally->unreached += missed > 0;
    tally->long_tables += book->count > 4;
    tally->runs += report->uses_threats;
  }
  achieve_report_free(report);
}

static void try_book(Trial *trial, void *tally) {
  Toy *toy = &trial->toy;
  Dice *dice = &trial->dice;
  toy_draw(toy, dice);
  if (toy->cells > MOST_CELLS || !toy_find_symmetries(toy) ||
      toy->symmetry_count > MOST_SYMMETRIES ||
      toy_threats(toy, toy->start.attacker, toy->start.defender))
    return;
  int moves = toy_horizon(toy);
  Mask winning = toy_winning_moves(toy, toy->start, moves);
  if (!winning && dice_chance(dice, 90)) return;
  static Book book;
  book = (Book){toy, dice_below(dice, 3), dice_chance(dice, 80),
                dice_chance(dice, 70) ? dice_between(dice, 1, 5) : 0};
  int opening = dice_chance(dice, book.has_table ? 30 : 80) ? mask_pick(dice, winning) : -1;
  Position opened = opening >= 0 ? after_move(toy->start, opening) : toy->start;
  if (book.has_table && opening < 0) fill_book(&book, dice, opened, 0, moves);
  FOR_EACH_CELL (reply, book.has_table && opening >= 0 ? toy_empty(toy, opened) : 0)
    fill_book(&book, dice, after_reply(opened, reply), BIT(reply), moves - 1);
  compare(trial, &book, opening, tally);
  if (!book.count) return;
  damage(&book, dice);
  compare(trial, &book, opening, tally);
}

static void rules_agree_with_an_independent_player(void **state) {
  (void)state;
  Tally tally = {0};
  run_trials(2000, try_book, &tally);
  expect_often("verified", tally.verified, 400);
  expect_often("of them with five entries or more", tally.long_tables, 100);
  expect_often("with runs of threats", tally.runs, 150);
  expect_often("with entries never reached", tally.unreached, 30);
  expect_often("refuted", tally.refuted, 200);
  expect_often("of them by a counterattack", tally.counterattacks, 10);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(rules_agree_with_an_independent_player)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
