/* Draws small games: sets at random, some closed under permutations, and shapes on boards. */
#include "toy.h"

enum { MOST_RANDOM_SETS = 60 };

static void add_cycle(Images *images, Mask cells) {
  int previous = mask_first(cells);
  FOR_EACH_CELL (cell, cells) {
    images->of[cell] = (uint8_t)previous;
    previous = cell;
  }
  images->of[mask_first(cells)] = (uint8_t)previous;
}

static Images cycles_on(Dice *dice, Mask cells, int length) {
  Images images = view_plain().images;
  while (mask_count(cells) >= length) {
    Mask cycle = mask_sample(dice, cells, length);
    if (dice_chance(dice, 85)) add_cycle(&images, cycle);
    cells &= ~cycle;
  }
  return images;
}

/* The generators permute the twins in every way, and perhaps the other live cells in some. */
static void draw_sets(Toy *toy, Dice *dice, Mask live, Mask twins) {
  Images generators[4];
  for (int i = 0; i < 2; i++)
    generators[i] = cycles_on(dice, dice_chance(dice, i ? 20 : 65) ? live & ~twins : 0,
                              dice_chance(dice, 75) ? 2 : 3);
  generators[2] = cycles_on(dice, twins, twins ? mask_count(twins) : 1);
  generators[3] = cycles_on(dice, mask_sample(dice, twins, 2), 2);
  int wanted = dice_between(dice, mask_count(live) / 2 + 1, 2 * mask_count(live));
  for (int tries = 0, closed = 0; tries < wanted && toy->set_count < wanted; tries++) {
    int size = dice_chance(dice, 6) ? 2 : dice_chance(dice, 85) ? 3 : 4;
    toy_add_set(toy, mask_sample(dice, live, size));
    for (; closed < toy->set_count && toy->set_count < MOST_RANDOM_SETS; closed++)
      for (int i = 0; i < 4; i++) toy_add_set(toy, images_of(&generators[i], toy->sets[closed]));
  }
}

static void draw_set_game(Toy *toy, Dice *dice) {
  bool has_large_group = dice_chance(dice, 15);
  toy->cells = has_large_group ? dice_between(dice, 11, 14) : dice_between(dice, 5, 14);
  Mask all = BIT(toy->cells) - 1;
  int dead = has_large_group ? dice_between(dice, 4, 6) : dice_below(dice, toy->cells / 4 + 1);
  int twins = has_large_group ? (dead < 6 ? 8 - dead : 0) : 2 * dice_chance(dice, 20);
  Mask live = all & ~mask_sample(dice, all, dead);
  draw_sets(toy, dice, live, mask_sample(dice, live, twins));
}

static bool are_neighbours(const Toy *toy, int a, int b) {
  int x = toy->sites[a].x - toy->sites[b].x, y = toy->sites[a].y - toy->sites[b].y;
  return x * x + y * y + (toy->lattice == SQUARES ? 0 : x * y) == 1;
}

static void draw_goal(Toy *toy, Dice *dice, int size) {
  Mask goal = 0, border = BIT(toy->cells) - 1;
  while (toy->goal.count < size) {
    int added = mask_pick(dice, border & ~goal);
    if (!goal) border = 0;
    goal |= BIT(added);
    toy->goal.sites[toy->goal.count++] = toy->sites[added];
    for (int cell = 0; cell < toy->cells; cell++)
      if (are_neighbours(toy, added, cell)) border |= BIT(cell);
  }
  toy_add_copies(toy, &toy->goal);
}

static void draw_board_game(Toy *toy, Dice *dice) {
  bool is_large = dice_below(dice, 60) == 0;
  toy->lattice = is_large || dice_chance(dice, 55) ? SQUARES
                 : dice_chance(dice, 50)           ? HEXAGONS
                                                   : TRIANGLES;
  toy->width = is_large ? 9 : dice_between(dice, 3, toy->lattice == SQUARES ? 5 : 4);
  toy->width -= toy->lattice == HEXAGONS;
  if (toy->lattice == SQUARES) toy->height = is_large ? 8 : dice_between(dice, 2, 4);
  toy_lay_board(toy);
  draw_goal(toy, dice, dice_chance(dice, 4) ? 2 : dice_between(dice, 3, 4));
}

static void draw_stones(Toy *toy, Dice *dice) {
  Position *start = &toy->start;
  if (dice_chance(dice, toy->goal.count == 4 ? 75 : 25))
    start->attacker = mask_sample(dice, toy_empty(toy, *start), dice_between(dice, 1, 2));
  if (dice_chance(dice, 25))
    start->defender = mask_sample(dice, toy_empty(toy, *start), dice_between(dice, 1, 2));
}

void toy_draw(Toy *toy, Dice *dice) {
  bool is_strong = dice_chance(dice, 55);
  do {
    toy_clear(toy);
    if (dice_chance(dice, 65)) draw_set_game(toy, dice);
    else draw_board_game(toy, dice);
    draw_stones(toy, dice);
    toy->is_strong = true;
  } while (toy_is_over(toy, toy->start));
  toy->is_strong = is_strong;
}

int toy_horizon(const Toy *toy) {
  return toy->cells <= 11 ? 5 : toy->cells <= 20 ? 4 : 3;
}
