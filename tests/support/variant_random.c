/* Draws a game: its board, each player's sets, any stones, and then the turns. */
#include "variant.h"

#include <string.h>

typedef struct {
  int least_size, most_size; /* of a set */
  int sets_per_cell;         /* at most */
  Images symmetry;
} Recipe;

static Mask all_cells(const Toy *toy) {
  return BIT(toy->cells) - 1;
}

static Images draw_symmetry(const Toy *toy, Dice *dice) {
  Images symmetry = view_plain().images;
  int length = dice_chance(dice, 15) ? toy->cells : dice_between(dice, 2, 4);
  for (Mask rest = all_cells(toy); mask_count(rest) >= length;) {
    Mask cycle = mask_sample(dice, rest, length);
    int previous = 0;
    FOR_EACH_CELL (cell, cycle) previous = cell;
    FOR_EACH_CELL (cell, cycle) {
      symmetry.of[cell] = (uint8_t)previous;
      previous = cell;
    }
    rest &= ~cycle;
  }
  return symmetry;
}

static void draw_listed_sets(Toy *toy, Dice *dice, const Recipe *recipe) {
  int most = recipe->sets_per_cell * toy->cells, wanted = dice_between(dice, most / 4, most);
  for (int tries = 0; tries < wanted && toy->set_count < wanted; tries++) {
    int size = dice_between(dice, recipe->least_size, recipe->most_size);
    for (Mask set = mask_sample(dice, all_cells(toy), size); !toy_has_set(toy, set);
         set = images_of(&recipe->symmetry, set))
      toy_add_set(toy, set);
  }
}

static void add_wrapped_copies(Toy *toy) {
  int width = toy->width, height = toy->height;
  for (int orientation = 0; orientation < 8; orientation++)
    for (int shift = 0; shift < toy->cells; shift++) {
      Mask copy = 0;
      for (int i = 0; i < toy->goal.count; i++) {
        Site at = toy->goal.sites[i];
        if (orientation & 1) at = (Site){at.y, at.x};
        int x = (orientation & 2 ? -at.x : at.x) + shift % width;
        int y = (orientation & 4 ? -at.y : at.y) + shift / width;
        copy |= BIT((y % height + height) % height * width + (x % width + width) % width);
      }
      if (mask_count(copy) == toy->goal.count) toy_add_set(toy, copy);
    }
}

/* Any cells of the board make a goal, joined or not. */
static void draw_sets(Toy *toy, Dice *dice, const Recipe *recipe) {
  toy->set_count = toy->goal.count = 0;
  if (!toy->lattice) {
    draw_listed_sets(toy, dice, recipe);
    return;
  }
  int size = dice_between(dice, recipe->least_size, recipe->most_size);
  FOR_EACH_CELL (cell, mask_sample(dice, all_cells(toy), size))
    toy->goal.sites[toy->goal.count++] = toy->sites[cell];
  if (toy->is_torus) add_wrapped_copies(toy);
  else toy_add_copies(toy, &toy->goal);
}

static void draw_rules(Variant *variant, Dice *dice, Recipe recipe) {
  Toy *toy = variant->toy;
  toy->is_strong = dice_chance(dice, 65);
  variant->is_pg = dice_chance(dice, 35);
  variant->has_separate_sets = toy->is_strong && dice_chance(dice, 40);
  variant->is_symmetric = !toy->lattice && dice_chance(dice, 50);
  recipe.symmetry = variant->is_symmetric ? draw_symmetry(toy, dice) : view_plain().images;
  draw_sets(toy, dice, &recipe);
  variant->defender_goal = toy->goal;
  variant->defender_set_count = toy->is_strong ? toy->set_count : 0;
  memcpy(variant->defender_sets, toy->sets, sizeof(Mask) * (size_t)toy->set_count);
  if (variant->has_separate_sets) draw_sets(toy, dice, &recipe);
}

static bool owns_any(Mask stones, const Mask *sets, int count) {
  for (int i = 0; i < count; i++)
    if (!(sets[i] & ~stones)) return true;
  return false;
}

static void draw_stones(const Variant *variant, Dice *dice) {
  Toy *toy = variant->toy;
  Mask attacker = mask_sample(dice, all_cells(toy), dice_below(dice, 3));
  Mask defender = mask_sample(dice, all_cells(toy) & ~attacker, dice_below(dice, 3));
  if (!owns_any(attacker, toy->sets, toy->set_count)) toy->start.attacker = attacker;
  if (!owns_any(defender, variant->defender_sets, variant->defender_set_count))
    toy->start.defender = defender;
}

static TurnKeys draw_keys(Dice *dice, int empty) {
  TurnKeys keys = {0};
  if (dice_chance(dice, 25)) {
    for (int step = dice_between(dice, empty / 2 + 1, empty + 2); step--;)
      keys.spelled[step] = dice_chance(dice, 55) ? 'A' : 'D';
    return keys;
  }
  keys.defender_starts = dice_chance(dice, 35);
  if (dice_chance(dice, 35))
    for (int player = 0; player < 2; player++) keys.stones[player] = dice_between(dice, 1, 3);
  if (dice_chance(dice, 25)) keys.handicap = dice_between(dice, 1, 2);
  if (dice_chance(dice, 25)) keys.limit = dice_between(dice, 1, 5);
  return keys;
}

static void spell_steps(Variant *variant) {
  const TurnKeys *keys = &variant->keys;
  int empty = mask_count(toy_empty(variant->toy, variant->toy->start));
  if (keys->spelled[0]) {
    memcpy(variant->steps, keys->spelled, (size_t)empty);
    return;
  }
  int length = 0, moves = 0;
  for (int player = keys->defender_starts; length < empty; player = !player) {
    int stones = keys->stones[player] ? keys->stones[player] : 1;
    if (!player && !moves) stones += keys->handicap;
    for (; stones && length < empty; stones--) {
      variant->steps[length++] = "AD"[player];
      if (!player && ++moves == keys->limit) return;
    }
  }
}

static void lay_squares(Toy *toy, Dice *dice, int width, int height) {
  toy->is_torus = dice_chance(dice, 55);
  toy->lattice = SQUARES;
  toy->width = width;
  toy->height = height;
  toy_lay_board(toy);
}

static void draw_board(Toy *toy, Dice *dice) {
  if (dice_chance(dice, 60)) {
    toy->cells = dice_between(dice, 5, 11);
  } else if (dice_chance(dice, 80)) {
    int height = dice_between(dice, 2, 3);
    lay_squares(toy, dice, dice_between(dice, 3, 7 - height), height);
  } else {
    toy->lattice = dice_chance(dice, 50) ? HEXAGONS : TRIANGLES;
    toy->width = toy->lattice == HEXAGONS ? 2 : 3;
    toy_lay_board(toy);
  }
}

void variant_draw(Variant *variant, Toy *toy, Dice *dice) {
  toy_clear(toy);
  *variant = (Variant){toy};
  draw_board(toy, dice);
  int least_size = dice_chance(dice, 2) ? 1 : dice_chance(dice, 20) ? 2 : 3;
  draw_rules(variant, dice, (Recipe){least_size, dice_between(dice, 3, 4), 2});
  if (dice_chance(dice, 30)) draw_stones(variant, dice);
  Mask empty = toy_empty(toy, toy->start);
  if (dice_chance(dice, 80)) variant->keys = draw_keys(dice, mask_count(empty));
  spell_steps(variant);
  if (dice_chance(dice, 20)) {
    variant->first = mask_sample(dice, empty, 1);
    variant->first |= mask_sample(dice, all_cells(toy), dice_below(dice, 3));
  }
}

void variant_draw_long(Variant *variant, Toy *toy, Dice *dice) {
  toy_clear(toy);
  *variant = (Variant){toy};
  int cells = dice_between(dice, 12, dice_chance(dice, 25) ? VARIANT_CELLS : 13);
  if (cells % 4 == 0 && dice_chance(dice, 30)) lay_squares(toy, dice, 4, cells / 4);
  else toy->cells = cells;
  draw_rules(variant, dice, (Recipe){4, 4, 5});
  spell_steps(variant);
}
