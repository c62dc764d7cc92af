/* The searches for a draw agree with plain minimax under every rule, and certify each draw. Moved
 * to a harder game, their pairings, dominated moves and shields never prove a draw that minimax
 * denies. */
#include "game/file.h"
#include "search/shield_search.h"
#include "search/tree_builder.h"
#include "support/trial.h"
#include "support/variant.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 4000, LONG_GAMES = 300, MUTANTS = 12 };

typedef struct {
  int wins, draws, paired, only_dominated, false_claims, accepted;
  int shields, missed, swaps, threats, images;
} Counts;

typedef struct {
  Trial *trial;
  Counts *counts;
  Variant variant;
  Arena *arena;
} Round;

static const Game *load(Round *round) {
  trial_set_text(round->trial, variant_write(&round->variant));
  return game_read_file(round->arena, round->trial->text, strlen(round->trial->text)).game;
}

static Proof *draw_by(const Game *game, const Tree *tree) {
  Proof *proof = proof_new(game);
  proof->never_wins = true;
  proof->no_win = tree;
  return proof;
}

static bool is_verified(const Game *game, const Tree *tree) {
  return proof_submit(draw_by(game, tree)).verdict == KERNEL_VERIFIED;
}

static const char *tree_text(const Game *game, const Tree *tree) {
  return strstr(proof_write(draw_by(game, tree)).data, "\ntree\n");
}

/* Gives the attacker one step of the defender's or one more set, or takes a set from the defender.
 */
static void make_harder(Variant *variant, Dice *dice) {
  Toy *toy = variant->toy;
  int steps = (int)strlen(variant->steps);
  if (!steps) return;
  if (toy->lattice || dice_chance(dice, 30)) {
    variant->steps[dice_below(dice, steps)] = 'A';
    variant->keys = (TurnKeys){0};
    memcpy(variant->keys.spelled, variant->steps, sizeof variant->steps);
    return;
  }
  if (variant->has_separate_sets && variant->defender_set_count > 1 && dice_chance(dice, 30)) {
    variant->defender_set_count--;
    return;
  }
  Mask set = mask_sample(dice, toy_empty(toy, toy->start), dice_between(dice, 2, 4));
  if (toy_has_set(toy, set)) return;
  toy_add_set(toy, set);
  if (toy->is_strong && !variant->has_separate_sets)
    variant->defender_sets[variant->defender_set_count++] = set;
}

static void try_on_harder_games(Round *round, const Tree *tree, const char *text) {
  const Variant original = round->variant;
  int sets = original.toy->set_count;
  for (int i = 0; i < MUTANTS; i++) {
    round->variant = original;
    original.toy->set_count = sets;
    make_harder(&round->variant, &round->trial->dice);
    bool is_accepted = is_verified(load(round), tree);
    if (!is_accepted && i) continue; /* minimax is slow */
    bool is_false = variant_fewest_moves(&round->variant) != NO_WIN;
    trial_expect(round->trial, !is_accepted || !is_false, "the kernel accepts the tree %s", text);
    round->counts->false_claims += is_false;
    round->counts->accepted += is_accepted;
  }
  round->variant = original;
  original.toy->set_count = sets;
}

/* Only under strong rules may it miss a draw. */
static void look_for_shield(Round *round, Group *group, bool is_draw) {
  Counts *counts = round->counts;
  Dice *dice = &round->trial->dice;
  Parameters parameters = DEFAULT_PARAMETERS;
  parameters.image_work = parameters.rescan_work = 1;
  if (dice_chance(dice, 70)) parameters.pairing_potential = 0; /* or most proofs are one pairing */
  Counters counters = {0};
  ShieldSearch *search = shield_search_new(
      group, (LongSearchOrder){1, 1, &parameters, &counters, arena_new_helper(round->arena)});
  DrawResult result = DRAW_OPEN;
  for (uint64_t visits = 1; result == DRAW_OPEN; visits *= 2)
    result = shield_search_run(search, visits);
  bool is_missed = is_draw && result == DRAW_FAILS && group->game->rules == RULES_STRONG;
  counts->missed += is_missed;
  trial_expect(round->trial, is_missed || is_draw == (result == DRAW_HOLDS),
               "minimax says %d of the shield", is_draw);
  if (result != DRAW_HOLDS) return;
  const Tree *tree = shield_search_tree(search);
  const char *text = strstr(proof_write(draw_by(group->game, tree)).data, "\nshields\n");
  trial_expect(round->trial, is_verified(group->game, tree), "the kernel refuses %s", text);
  counts->shields++;
  counts->swaps += strstr(text, "swap") != NULL;
  counts->threats += strstr(text, "threat") != NULL;
  counts->images += strstr(text, "image") != NULL;
  try_on_harder_games(round, tree, text);
}

static void solve_and_compare(void *argument) {
  Round *round = argument;
  const Game *game = load(round);
  Search *search = search_new(card_store_new(board_new(round->arena, game)), group_new(game),
                              transpositions_new(round->arena));
  Horizon horizon = horizon_new(search->board, game->steps);
  DrawSearch *defence = draw_search_new(search, horizon);
  DrawResult result = DRAW_OPEN;
  for (uint64_t visits = 1; result == DRAW_OPEN; visits *= 2)
    result = draw_search_run(defence, visits);
  bool is_draw = variant_fewest_moves(&round->variant) == NO_WIN;
  trial_expect(round->trial, is_draw == (result == DRAW_HOLDS), "minimax says %d", is_draw);
  round->counts->wins += !is_draw;
  if (shield_search_suits(game)) look_for_shield(round, search->group, is_draw);
  if (!is_draw) return;
  Defender defender = defender_by_search(defence);
  const Tree *tree = build_no_win(search, &horizon, &defender);
  const char *text = tree_text(game, tree);
  trial_expect(round->trial, is_verified(game, tree), "the kernel refuses %s", text);
  bool is_paired = strchr(text, '[');
  round->counts->draws++;
  round->counts->paired += is_paired;
  round->counts->only_dominated += tree->drops_dominated && !is_paired;
  if (tree->drops_dominated || is_paired) try_on_harder_games(round, tree, text);
}

static void play_round(Trial *trial, Counts *counts, void (*draw)(Variant *, Toy *, Dice *)) {
  Round round = {trial, counts, .arena = arena_new(&(achieve_options){0})};
  draw(&round.variant, &trial->toy, &trial->dice);
  achieve_diagnostic fault = {0};
  achieve_status status = arena_run(round.arena, solve_and_compare, &round, &fault);
  arena_free(round.arena);
  trial_expect(trial, status == ACHIEVE_OK, "%s", fault.message);
}

static void try_variant(Trial *trial, void *counts) {
  play_round(trial, counts, variant_draw);
}

static void try_long_game(Trial *trial, void *counts) {
  play_round(trial, counts, variant_draw_long);
}

static void draws_agree_with_minimax(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(GAMES, try_variant, &counts);
  run_trials(LONG_GAMES, try_long_game, &counts);
  expect_often("wins", counts.wins, GAMES / 10);
  expect_often("draws", counts.draws, GAMES / 10);
  expect_often("draws with pairings", counts.paired, GAMES / 50);
  expect_often("draws with dominated moves alone", counts.only_dominated, GAMES / 200);
  expect_often("harder games that are won", counts.false_claims, GAMES / 100);
  expect_often("harder games that the proof still draws", counts.accepted, GAMES / 10);
  expect_often("draws with shields", counts.shields, GAMES / 50);
  expect_often("shields with swaps", counts.swaps, GAMES / 500);
  expect_often("shields with threats", counts.threats, GAMES / 500);
  expect_often("shields with images", counts.images, GAMES / 1000);
  assert_in_range(counts.missed, 0, counts.shields / 50);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(draws_agree_with_minimax)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
