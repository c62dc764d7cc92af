/* Side claims against plain minimax, under every rule. True ones are accepted. Damaged ones, and
 * true ones moved to a harder game, are accepted only if they are still true. The second checker
 * gives the kernel's verdicts. What is accepted on the plane holds on a board around the arena. */
#include "game/file.h"
#include "game/plane.h"
#include "search/tree_builder.h"
#include "support/trial.h"
#include "support/variant.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 2500, MOST_CELLS = 11, MOST_GROUPS = 4, MUTANTS = 8, COMPARED = 800 };

typedef struct {
  int wins, no_wins, accepted, false_wins, false_no_wins, compared;
  FILE *verdicts;
} Counts;

typedef struct {
  Trial *trial;
  Counts *counts;
  Variant variant;
  Arena *arena;
  const Game *game;
  Search *search;
  SideClaim claim;
  CellGroup groups[MOST_GROUPS];
  Word cells[MOST_GROUPS];
  bool wins;
} Round;

static void load(Round *round) {
  trial_set_text(round->trial, variant_write(&round->variant));
  round->game = game_read_file(round->arena, round->trial->text, strlen(round->trial->text)).game;
}

static bool owns_a_set(const Mask *sets, int count, Mask stones) {
  for (int i = 0; i < count; i++)
    if (!(sets[i] & ~stones)) return true;
  return false;
}

/* By the toy's numbers. */
static Mask group_of(const Round *round, int step) {
  Mask cells = 0;
  FOR_EACH_BIT (cell, &round->cells[step], 1) {
    const char *name = round->game->names[cell];
    cells |= BIT(round->variant.is_pg ? strtol(name + 1, NULL, 10)
                                      : toy_cell_named(round->variant.toy, name));
  }
  return !step && round->variant.first ? cells & round->variant.first : cells;
}

/* A game that ends on the way counts only if its line can be played to the end. */
static bool goes_on(const Round *round, Mask empty, int step) {
  if (step == round->claim.length) return true;
  FOR_EACH_CELL (cell, group_of(round, step) & empty)
    if (goes_on(round, empty & ~BIT(cell), step + 1)) return true;
  return false;
}

typedef struct {
  int lines, won, ended; /* by the attacker in time; by a set that is completed on the way */
} Outcomes;

static void play_lines(Round *round, Position at, int step, int made, Outcomes *outcomes) {
  const Variant *variant = &round->variant;
  Toy *toy = variant->toy;
  bool has_won = owns_a_set(toy->sets, toy->set_count, at.attacker);
  if (has_won || owns_a_set(variant->defender_sets, variant->defender_set_count, at.defender)) {
    if (!goes_on(round, toy_empty(toy, at), step)) return;
    outcomes->ended++;
    outcomes->won += has_won && made <= round->claim.moves;
    outcomes->lines++;
  } else if (step == round->claim.length) {
    static Variant rest;
    Position start = toy->start;
    rest = *variant;
    rest.first = 0;
    memmove(rest.steps, rest.steps + step, sizeof rest.steps - (size_t)step);
    toy->start = at;
    outcomes->won += made + variant_fewest_moves(&rest) <= round->claim.moves;
    outcomes->lines++;
    toy->start = start;
  } else {
    bool attacks = variant->steps[step] == 'A';
    FOR_EACH_CELL (cell, group_of(round, step) & toy_empty(toy, at))
      play_lines(round, attacks ? after_move(at, cell) : after_reply(at, cell), step + 1,
                 made + attacks, outcomes);
  }
}

static Outcomes minimax(Round *round) {
  Outcomes outcomes = {0};
  play_lines(round, round->variant.toy->start, 0, 0, &outcomes);
  return outcomes;
}

static Word free_cells(const Game *game) {
  return *game->all & ~*game->attacker & ~*game->defender;
}

static Word some_cell(Round *round) {
  return (Word)mask_sample(&round->trial->dice, free_cells(round->game), 1);
}

static void set_group(Round *round, int step, Word cells) {
  bool is_all_but = !cells || dice_chance(&round->trial->dice, 40);
  round->cells[step] = is_all_but ? cells | (*round->game->all & ~free_cells(round->game)) : cells;
  round->groups[step] = (CellGroup){&round->cells[step], is_all_but};
}

static void draw_groups(Round *round, int length) {
  Dice *dice = &round->trial->dice;
  round->claim.groups = round->groups;
  round->claim.length = length;
  for (int step = 0; step < length; step++) {
    int size = dice_between(dice, 1, step + 1 < length ? 2 : 5);
    set_group(round, step, (Word)mask_sample(dice, free_cells(round->game), size));
  }
}

static bool submit(Round *round, Proof *proof) {
  proof->sides = &round->claim;
  proof->side_count = 1;
  Text text = proof_write(proof);
  trial_set_text(round->trial, strdup(text.data));
  KernelVerdict verdict = trial_check(round->trial);
  Counts *counts = round->counts;
  if (counts->compared < COMPARED) {
    write_scratch(format_text("%04d.cert", counts->compared++), text.data);
    fprintf(counts->verdicts, "%d\n", verdict == KERNEL_VERIFIED);
  }
  return verdict == KERNEL_VERIFIED;
}

/* The main claim is the empty one, that he does not win in no moves. */
static bool is_accepted(Round *round) {
  Proof *proof = proof_new(round->game);
  Tree *over = tree_new(round->arena);
  tree_add(over, TREE_LEAF);
  proof->no_win = over;
  proof->no_win_within = 0;
  return submit(round, proof);
}

static void add_card(void *argument) {
  Round *round = argument;
  const Board *board = round->search->board;
  int made = 0;
  for (int step = 0; step < board->ply; step++) made += !board->is_defenders[step];
  Horizon horizon = horizon_new(board, round->claim.moves);
  const Card *card = search_win(round->search, horizon.moves - made);
  trial_expect(round->trial, card, "the search finds no win, and minimax does");
  APPEND(round->arena, round->claim.cards, round->claim.card_count, card);
}

/* Draws a claim that is true, and of a kind that has a proof. */
static bool draw_claim(Round *round) {
  Dice *dice = &round->trial->dice;
  Board *board = round->search->board;
  Horizon horizon = horizon_new(board, dice_between(dice, 1, 5));
  if (!horizon.steps) return false;
  round->claim = (SideClaim){.moves = horizon.moves};
  draw_groups(round,
              1 + dice_below(dice, horizon.steps < MOST_GROUPS ? horizon.steps : MOST_GROUPS));
  if (round->game->restricts_first) set_group(round, 0, round->cells[0] & *round->game->first);
  int length = round->claim.length;
  Outcomes outcomes = minimax(round);
  round->wins = outcomes.won;
  if (!outcomes.lines || outcomes.ended) return false;
  if (!round->wins) {
    round->claim.never_wins = horizon.moves == game_move_limit(round->game);
    round->claim.no_win = build_no_win_after(round->search, &horizon, &round->claim);
    return true;
  }
  if (outcomes.won < outcomes.lines || !board->is_defenders[length - 1] ||
      !horizon.from[length].suits_cards)
    return false;
  side_claim_visit(&round->claim, length, board, add_card, round);
  return true;
}

static void change_game(Round *round) {
  Variant *variant = &round->variant;
  Dice *dice = &round->trial->dice;
  Toy *toy = variant->toy;
  if (toy->lattice || dice_chance(dice, 30)) {
    variant->steps[dice_below(dice, (int)strlen(variant->steps))] = round->wins ? 'D' : 'A';
    variant->keys = (TurnKeys){0};
    memcpy(variant->keys.spelled, variant->steps, sizeof variant->steps);
  } else {
    Mask set = mask_sample(dice, toy_empty(toy, toy->start), dice_between(dice, 1, 3));
    if (toy_has_set(toy, set)) return;
    bool is_shared = toy->is_strong && !variant->has_separate_sets;
    if (is_shared || !round->wins) toy_add_set(toy, set);
    if (is_shared || (round->wins && toy->is_strong))
      variant->defender_sets[variant->defender_set_count++] = set;
  }
  if (strchr(variant->steps, 'A')) load(round);
}

static void damage(Round *round) {
  Dice *dice = &round->trial->dice;
  SideClaim *claim = &round->claim;
  int step = dice_below(dice, claim->length), kind = dice_below(dice, 6);
  Word cells = round->cells[step] & free_cells(round->game);
  if (kind == 0) set_group(round, step, cells | some_cell(round));
  else if (kind == 1) set_group(round, step, (cells & ~some_cell(round)) | some_cell(round));
  else if (kind == 2) set_group(round, step, free_cells(round->game) & ~cells);
  else if (kind == 3 && !claim->never_wins) claim->moves += round->wins ? -1 : 1;
  else change_game(round);
}

static void judge_damaged(Round *round) {
  if (!strchr(round->variant.steps, 'A')) return;
  if (round->claim.never_wins) round->claim.moves = game_move_limit(round->game);
  bool accepted = is_accepted(round);
  Outcomes outcomes = minimax(round);
  bool is_true = outcomes.won == (round->wins ? outcomes.lines : 0);
  round->counts->accepted += accepted;
  if (is_true) return;
  ++*(round->wins ? &round->counts->false_wins : &round->counts->false_no_wins);
  trial_expect(round->trial, !accepted, "the kernel accepts a false side claim");
}

static void play_round(void *argument) {
  Round *round = argument;
  Toy *toy = round->variant.toy;
  load(round);
  const Game *game = round->game;
  round->search = search_new(card_store_new(board_new(round->arena, game)), group_new(game),
                             transpositions_new(round->arena));
  for (int tries = 0; !draw_claim(round) || (!round->wins && tries < 3); tries++)
    if (tries == 8) return;
  trial_expect(round->trial, is_accepted(round), "the kernel refuses a true side claim");
  ++*(round->wins ? &round->counts->wins : &round->counts->no_wins);
  static Round original;
  original = *round;
  for (int i = 0, sets = toy->set_count; i < MUTANTS; i++) {
    damage(round);
    judge_damaged(round);
    *round = original;
    toy->set_count = sets;
  }
}

static void run_round(Round *round, void (*play)(void *)) {
  round->arena = arena_new(&(achieve_options){0});
  achieve_diagnostic fault = {0};
  achieve_status status = arena_run(round->arena, play, round, &fault);
  arena_free(round->arena);
  trial_expect(round->trial, status == ACHIEVE_OK, "%s", fault.message);
}

static void try_variant(Trial *trial, void *counts) {
  Round round = {trial, counts};
  variant_draw(&round.variant, &trial->toy, &trial->dice);
  if (trial->toy.cells <= MOST_CELLS) run_round(&round, play_round);
}

/* On the plane, the arena is the middle of a toy board of this size. */
enum { WIDTH = 9, RADIUS = 2, PLANE_GAMES = 250 };

static void lay_plane(Round *round) {
  Toy *toy = &round->trial->toy;
  Dice *dice = &round->trial->dice;
  toy_clear(toy);
  toy->is_strong = dice_chance(dice, 85);
  toy->lattice = SQUARES;
  toy->width = toy->height = WIDTH;
  toy_lay_board(toy);
  int bend = dice_below(dice, 2);
  toy_add_copies(toy, &(Shape){3, {{0, 0}, {1, 0}, {2 - bend, bend}}});
  const char *text = arena_format(
      round->arena, "format: 1\ngame: {rules: %s, board: {plane: square}, goal: %c3}\n",
      toy->is_strong ? "strong" : "weak", "IV"[bend]);
  const Game *plane = game_read_file(round->arena, text, strlen(text)).game;
  round->game = game_in_disc(plane, (Point){WIDTH / 2, WIDTH / 2}, RADIUS, 3);
}

/* A ghost stands for every cell outside the arena. */
static Mask group_on_plane(const Round *round, int step) {
  const Toy *toy = &round->trial->toy;
  Mask cells = 0;
  for (int place = 0; place < toy->cells; place++) {
    int cell = game_cell(round->game, (Point){toy->sites[place].x, toy->sites[place].y});
    if (bits_has(&round->cells[step], cell == NO_CELL ? game_real_cells(round->game) : cell))
      cells |= BIT(place);
  }
  return cells;
}

static bool wins_on_plane(Round *round, const Mask *groups, Position at, int step) {
  Toy *toy = &round->trial->toy;
  if (toy_is_over(toy, at)) return step % 2;
  if (step == MOST_GROUPS)
    return toy_fewest_moves(toy, at, round->claim.moves - step / 2) != NO_WIN;
  FOR_EACH_CELL (cell, groups[step] & toy_empty(toy, at))
    if (!wins_on_plane(round, groups, step % 2 ? after_reply(at, cell) : after_move(at, cell),
                       step + 1))
      return false;
  return true;
}

/* Narrows the last group to the replies that the search answers; but it cannot name a far one. */
static void add_card_or_exception(void *argument) {
  Round *round = argument;
  const Board *board = round->search->board;
  SideClaim *claim = &round->claim;
  int reply = board->history[board->ply - 1];
  const Card *card = search_win(round->search, claim->moves - claim->length / 2);
  if (card) APPEND(round->arena, claim->cards, claim->card_count, card);
  else if (reply < game_real_cells(round->game)) bits_remove(&round->cells[board->ply - 1], reply);
}

static void play_on_plane(void *argument) {
  Round *round = argument;
  Dice *dice = &round->trial->dice;
  lay_plane(round);
  const Game *game = round->game;
  round->search = search_new(card_store_new(board_new(round->arena, game)), group_new(game),
                             transpositions_new(round->arena));
  Proof *proof = proof_by_cards(game, (Line){0}, search_win(round->search, 3), 3);
  round->claim =
      (SideClaim){.groups = round->groups, .length = 4, .moves = dice_between(dice, 3, 4)};
  Word arena = *game->all;
  game_remove_ghosts(game, &arena);
  Mask groups[MOST_GROUPS];
  for (int step = 0; step < MOST_GROUPS; step++) {
    bool is_all_but = step == 3 || (step == 1 && dice_chance(dice, 50));
    Word named = (Word)mask_sample(dice, arena, step == 1 && is_all_but ? 23 : 1);
    round->cells[step] = is_all_but ? *game->all & ~named : named;
    round->groups[step] = (CellGroup){&round->cells[step], is_all_but};
  }
  side_claim_visit(&round->claim, MOST_GROUPS, round->search->board, add_card_or_exception, round);
  bool accepted = submit(round, proof);
  for (int step = 0; step < MOST_GROUPS; step++) groups[step] = group_on_plane(round, step);
  bool is_true = wins_on_plane(round, groups, (Position){0}, 0);
  trial_expect(round->trial, is_true || !accepted, "the kernel accepts a false side claim");
  round->counts->accepted += accepted;
  round->counts->false_wins += !is_true;
}

static void try_plane(Trial *trial, void *counts) {
  run_round(&(Round){trial, counts}, play_on_plane);
}

static Counts start_counting(void) {
  assert_status(run("rm -f $SCRATCH/*.cert"), 0);
  Counts counts = {.verdicts = fopen(scratch("verdicts"), "w")};
  assert_non_null(counts.verdicts);
  return counts;
}

static void compare_checkers(const Counts *counts) {
  fclose(counts->verdicts);
  assert_status(
      run("python3 tools/check_certificate.py --json $SCRATCH/*.cert | "
          "sed 's/.*\"verdict\": \"verified\".*/1/; s/^{.*/0/' | diff $SCRATCH/verdicts -"),
      0);
}

static void side_claims_agree_with_minimax(void **state) {
  (void)state;
  Counts counts = start_counting();
  run_trials(GAMES, try_variant, &counts);
  expect_often("true wins", counts.wins, GAMES / 10);
  expect_often("true claims of no win", counts.no_wins, GAMES / 3);
  expect_often("false wins", counts.false_wins, GAMES / 5);
  expect_often("false claims of no win", counts.false_no_wins, GAMES / 3);
  expect_often("damaged, but still proved", counts.accepted, GAMES);
  compare_checkers(&counts);
}

static void on_the_plane_they_hold_against_far_replies(void **state) {
  (void)state;
  Counts counts = start_counting();
  run_trials(PLANE_GAMES, try_plane, &counts);
  expect_often("accepted", counts.accepted, PLANE_GAMES / 10);
  expect_often("false, for a far reply", counts.false_wins, PLANE_GAMES / 10);
  compare_checkers(&counts);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(side_claims_agree_with_minimax),
                                     cmocka_unit_test(on_the_plane_they_hold_against_far_replies)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
