/* Defences, right and damaged, against a player of docs/defences.md that shares no code with the
 * verifier, and against --exhaustive; and those that `solve` writes. */
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 12, MOST_SYMMETRIES = 48, MOST_ANSWERS = 400, DEEPEST = 3 };

typedef enum { GOES_ON, ENDS_IN_PAIRS, ENDS_IN_SEARCH, REUSES } AnswerKind;

typedef struct Answer {
  Mask at, after; /* the first is 0 for `otherwise` */
  int reply;      /* or -1 */
  AnswerKind kind;
  int partners[MOST_CELLS]; /* or -1 */
  struct Answer *cases, *next;
  const struct Answer *original;
  bool is_mirror, is_whole;
} Answer;

typedef struct {
  Toy *toy;
  Dice *dice;
  int count;
  Answer answers[MOST_ANSWERS]; /* the first is the whole defence */
} Defence;

typedef struct {
  int verified, with_reuse, with_images, refuted, won_games, written;
  int images;
} Tally;

static bool attacker_wins(Toy *toy, Position at) {
  return toy_fewest_moves(toy, at, (mask_count(toy_empty(toy, at)) + 1) / 2) < NO_WIN;
}

/* The player. `attacks` tells who is to move. */

static bool is_live(const Toy *toy, Position at, Mask set, bool attacks) {
  return !(set & at.defender) &&
         mask_count(set & ~at.attacker) <= (mask_count(toy_empty(toy, at)) + attacks) / 2;
}

static bool is_safe(const Toy *toy, Position at, bool attacks) {
  for (int i = 0; i < toy->set_count; i++)
    if (is_live(toy, at, toy->sets[i], attacks)) return false;
  return true;
}

static int partner_of(const Toy *toy, const Answer *answer, const View *view, int cell) {
  for (int written = 0; written < toy->cells; written++)
    if (answer->partners[written] >= 0 && view_cell(toy, view, written) == cell)
      return view_cell(toy, view, answer->partners[written]);
  return -1;
}

/* The attacker has `moves` left. */
static bool pairs_hold(const Toy *toy, const Answer *answer, const View *view, Position at,
                       int moves) {
  for (int i = 0; i < toy->set_count; i++) {
    Mask open = toy->sets[i] & ~at.attacker;
    bool is_stopped = (open & at.defender) || mask_count(open) > moves;
    FOR_EACH_CELL (cell, open) is_stopped |= mask_has(open, partner_of(toy, answer, view, cell));
    if (!is_stopped) return false;
  }
  return true;
}

static Mask holding_replies(Toy *toy, Position at) {
  Mask replies = 0;
  FOR_EACH_CELL (reply, toy_empty(toy, at))
    if (!attacker_wins(toy, after_reply(at, reply))) replies |= BIT(reply);
  return replies;
}

static bool holds_before_move(Toy *toy, const Answer *answer, const View *view, Position at,
                              Tally *tally);

static bool holds_after_move(Toy *toy, const Answer *answer, View view, Position at, int move,
                             Tally *tally) {
  if (is_safe(toy, at, false) || toy_defender_threatens(toy, at)) return true;
  if (!answer) return false;
  for (; answer->kind == REUSES; answer = answer->original) {
    View mirror = view_mirror(toy);
    if (answer->is_mirror) view = view_within(toy, &view, &mirror);
  }
  Mask empty = toy_empty(toy, at);
  if (answer->reply >= 0) {
    int reply = view_cell(toy, &view, answer->reply);
    return mask_has(empty, reply) &&
           holds_before_move(toy, answer, &view, after_reply(at, reply), tally);
  }
  if (answer->kind == ENDS_IN_SEARCH) return holding_replies(toy, at);
  int partner = partner_of(toy, answer, &view, move);
  return pairs_hold(toy, answer, &view, mask_has(empty, partner) ? after_reply(at, partner) : at,
                    mask_count(empty) / 2);
}

static const Answer *case_for(const Toy *toy, const Answer *cases, View *view, Position at,
                              int move, Tally *tally) {
  const Answer *otherwise = NULL;
  for (int by_symmetry = 0; by_symmetry < 2; by_symmetry++)
    for (const Answer *listing = cases; listing; listing = listing->next) {
      if (!listing->at) otherwise = listing;
      if (listing->after && !(view_mask(toy, view, listing->after) & at.attacker)) continue;
      FOR_EACH_CELL (written, listing->at) {
        int cell = view_cell(toy, view, written);
        if (cell == move) return listing;
        for (int i = 0; by_symmetry && cell >= 0 && i < toy->symmetry_count; i++) {
          if (toy->symmetries[i].of[cell] != move || !images_fix(&toy->symmetries[i], at)) continue;
          *view = view_mapped(toy, &toy->symmetries[i], view);
          tally->images++;
          return listing;
        }
      }
    }
  return otherwise;
}

static bool holds_before_move(Toy *toy, const Answer *answer, const View *view, Position at,
                              Tally *tally) {
  if (is_safe(toy, at, true)) return true;
  if (answer->kind == ENDS_IN_SEARCH) return !attacker_wins(toy, at);
  if (answer->kind == ENDS_IN_PAIRS)
    return pairs_hold(toy, answer, view, at, (mask_count(toy_empty(toy, at)) + 1) / 2);
  if (toy_threats(toy, at.attacker, at.defender)) return false;
  FOR_EACH_CELL (move, toy_empty(toy, at)) {
    View mapped = *view;
    const Answer *listing = case_for(toy, answer->cases, &mapped, at, move, tally);
    if (!holds_after_move(toy, listing, mapped, after_move(at, move), move, tally)) return false;
  }
  return true;
}

/* The author, who finds his answers by minimax and by trial. */

static void draw_pairs(const Defence *defence, Answer *answer, Position at) {
  const Toy *toy = defence->toy;
  memset(answer->partners, -1, sizeof answer->partners);
  Mask unpaired = toy_empty(toy, at);
  for (int i = 0, first = dice_below(defence->dice, 64); i < toy->set_count; i++) {
    Mask set = toy->sets[(first + i) % toy->set_count],
         pair = mask_sample(defence->dice, set & unpaired, 2);
    if ((set & at.defender) || mask_count(pair) < 2) continue;
    int one = mask_first(pair), other = mask_first(pair & ~BIT(one));
    answer->partners[one] = other;
    answer->partners[other] = one;
    unpaired &= ~pair;
  }
  answer->kind = unpaired == toy_empty(toy, at) ? ENDS_IN_SEARCH : ENDS_IN_PAIRS;
}

static void write_on(Defence *defence, Answer *answer, Position at, int depth);

static void find_answer(Defence *defence, Answer *answer, Position before, int move, int depth) {
  Toy *toy = defence->toy;
  Dice *dice = defence->dice;
  Position at = after_move(before, move);
  Tally ignored = {0};
  for (int tries = 0; tries < 6; tries++) {
    *answer = (Answer){.reply = -1,
                       REUSES,
                       .original = &defence->answers[dice_below(dice, defence->count)],
                       .is_mirror = toy->lattice && dice_chance(dice, 50)};
    if (answer->original->is_whole &&
        holds_after_move(toy, answer, view_plain(), at, move, &ignored))
      return;
  }
  *answer = (Answer){.reply = -1};
  draw_pairs(defence, answer, before);
  if (dice_chance(dice, 40) && holds_after_move(toy, answer, view_plain(), at, move, &ignored))
    return;
  Mask replies = holding_replies(toy, at);
  answer->reply = mask_pick(dice, replies ? replies : toy_empty(toy, at));
  write_on(defence, answer, after_reply(at, answer->reply), depth + 1);
}

static void add_cases(Defence *defence, Answer *parent, Position at, int depth) {
  Toy *toy = defence->toy;
  Dice *dice = defence->dice;
  Tally ignored = {0};
  Mask open = toy_empty(toy, at);
  FOR_EACH_CELL (move, open)
    if (holds_after_move(toy, NULL, view_plain(), after_move(at, move), move, &ignored))
      open &= ~BIT(move);
  for (Answer **last = &parent->cases; open && defence->count < MOST_ANSWERS;
       last = &(*last)->next) {
    int move = mask_pick(dice, open);
    Answer *added = *last = &defence->answers[defence->count++];
    find_answer(defence, added, at, move, depth);
    added->is_whole = true;
    added->at = BIT(move);
    FOR_EACH_CELL (other, open)
      if (holds_after_move(toy, added, view_plain(), after_move(at, other), other, &ignored))
        added->at |= BIT(other);
    if (at.attacker && dice_chance(dice, 10)) added->after = mask_sample(dice, at.attacker, 1);
    bool is_rest = added->at == open && !added->after && dice_chance(dice, 70);
    FOR_EACH_CELL (listed, added->at)
      open &= ~(dice_chance(dice, 80) ? toy_orbit(toy, at, listed) : BIT(listed));
    if (is_rest) added->at = 0;
  }
}

static void write_on(Defence *defence, Answer *answer, Position at, int depth) {
  Tally ignored = {0};
  View plain = view_plain();
  for (int tries = 0; tries < 2 * depth; tries++) {
    draw_pairs(defence, answer, at);
    if (holds_before_move(defence->toy, answer, &plain, at, &ignored)) return;
  }
  answer->kind =
      depth == DEEPEST || dice_chance(defence->dice, 15 * depth) ? ENDS_IN_SEARCH : GOES_ON;
  if (answer->kind == GOES_ON && !toy_threats(defence->toy, at.attacker, at.defender))
    add_cases(defence, answer, at, depth);
}

static void damage(Defence *defence) {
  const Toy *toy = defence->toy;
  Dice *dice = defence->dice;
  Answer *answer = &defence->answers[dice_between(dice, 1, defence->count - 1)];
  int kind = dice_below(dice, 6), cell = dice_below(dice, toy->cells);
  if (kind == 0 && answer->reply >= 0) answer->reply = cell;
  if (kind == 1 && answer->at) answer->at = BIT(cell) | (dice_chance(dice, 50) ? answer->at : 0);
  if (kind == 2 && answer->at) answer->after = BIT(cell);
  if (kind == 3 && answer->kind == ENDS_IN_PAIRS) draw_pairs(defence, answer, toy->start);
  if (kind == 4 && answer->kind == ENDS_IN_SEARCH && answer->reply >= 0) answer->kind = GOES_ON;
  if (kind == 5 && toy->lattice) answer->is_mirror = !answer->is_mirror;
}

static void write_answer(FILE *out, const Defence *defence, const Answer *answer) {
  const Toy *toy = defence->toy;
  if (answer->kind == REUSES) {
    fprintf(out, "%s: n%td", answer->is_mirror ? "mirror" : "as",
            answer->original - defence->answers);
    return;
  }
  if (answer->reply >= 0) {
    fputs("play: ", out);
    toy_write_cell(out, toy, answer->reply);
    fputs(", ", out);
  }
  fputs(answer->kind == GOES_ON         ? "cases: ["
        : answer->kind == ENDS_IN_PAIRS ? "pairs: ["
                                        : "finish: true",
        out);
  for (int cell = 0; answer->kind == ENDS_IN_PAIRS && cell < toy->cells; cell++) {
    if (answer->partners[cell] < cell) continue;
    toy_write_cells(out, toy, BIT(cell) | BIT(answer->partners[cell]), false);
    fputs(", ", out);
  }
  for (const Answer *listing = answer->cases; listing; listing = listing->next) {
    fprintf(out, "\n  {name: n%td, at: %s", listing - defence->answers,
            listing->at ? "" : "otherwise");
    if (listing->at) toy_write_cells(out, toy, listing->at, false);
    fputs(listing->after ? ", after: " : "", out);
    if (listing->after) toy_write_cells(out, toy, listing->after, false);
    fputs(", ", out);
    write_answer(out, defence, listing);
    fputs("},", out);
  }
  if (answer->kind != ENDS_IN_SEARCH) fputc(']', out);
}

static void check_refutation(const Trial *trial, const achieve_refutation *refutation,
                             Tally *tally) {
  Position end = trial_replay(trial, refutation);
  bool is_won = false;
  for (int i = 0; i < trial->toy.set_count; i++) is_won |= !(trial->toy.sets[i] & ~end.attacker);
  trial_expect(trial,
               is_won == (strstr(refutation->reason, "the attacker has completed") ||
                          strstr(refutation->reason, "wins by force")),
               "the game does not end as the reason says: %s", refutation->reason);
  tally->refuted++;
  tally->won_games += is_won;
}

static void compare(Trial *trial, const Defence *defence, Tally *tally) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  toy_write(out, defence->toy);
  fputs("defence: {", out);
  write_answer(out, defence, defence->answers);
  fputs("}\n", out);
  fclose(out);
  trial_set_text(trial, text);
  View plain = view_plain();
  tally->images = 0;
  bool holds =
      holds_before_move(defence->toy, defence->answers, &plain, defence->toy->start, tally);
  achieve_report *report = trial_verify(trial, (achieve_options){.exhaustive = true});
  trial_expect(trial, holds == !report->refutation, "the player says %d", holds);
  trial_expect(trial,
               !holds || (report->never_wins && !attacker_wins(defence->toy, defence->toy->start)),
               "minimax finds a win");
  if (report->refutation) check_refutation(trial, report->refutation, tally);
  tally->verified += holds;
  tally->with_reuse += holds && (strstr(text, "as: n") || strstr(text, "mirror: n"));
  tally->with_images += holds && tally->images;
  achieve_report_free(report);
}

static void try_solving(Trial *trial, Tally *tally) {
  achieve_report *report;
  achieve_diagnostic fault;
  achieve_status status = achieve_solve(trial->text, strlen(trial->text),
                                        &(achieve_options){.fill = true}, &report, &fault);
  trial_expect(trial, status == ACHIEVE_REFUTED && report->filled, "solve writes no defence");
  trial_set_text(trial, strdup(report->filled));
  achieve_report_free(report);
  report = trial_verify(trial, (achieve_options){0});
  trial_expect(trial, report->never_wins && !report->searched && !report->warning_count,
               "the defence is not whole");
  achieve_report_free(report);
  tally->written++;
}

static void try_defence(Trial *trial, void *tally) {
  Toy *toy = &trial->toy;
  Dice *dice = &trial->dice;
  toy_draw(toy, dice);
  if (toy->cells > MOST_CELLS || !toy_find_symmetries(toy) || toy->symmetry_count > MOST_SYMMETRIES)
    return;
  while (attacker_wins(toy, toy->start) && dice_chance(dice, 90)) {
    Position harder = after_reply(toy->start, mask_pick(dice, toy_empty(toy, toy->start)));
    if (toy_is_over(toy, harder) || toy_defender_threatens(toy, harder)) return;
    toy->start = harder;
  }
  static Defence defence;
  defence = (Defence){toy, dice, 1, {{.reply = -1}}};
  write_on(&defence, defence.answers, toy->start, 0);
  compare(trial, &defence, tally);
  for (int round = 0; round < 3 && defence.count > 1; round++) {
    damage(&defence);
    compare(trial, &defence, tally);
  }
  if (!attacker_wins(toy, toy->start)) try_solving(trial, tally);
}

static void defences_agree_with_an_independent_player(void **state) {
  (void)state;
  Tally tally = {0};
  run_trials(1000, try_defence, &tally);
  expect_often("verified", tally.verified, 400);
  expect_often("of them with reuse", tally.with_reuse, 100);
  expect_often("with a move matched by symmetry", tally.with_images, 50);
  expect_often("refuted", tally.refuted, 200);
  expect_often("of them by a game that the attacker wins", tally.won_games, 100);
  expect_often("written by solve", tally.written, 200);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(defences_agree_with_an_independent_player)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
