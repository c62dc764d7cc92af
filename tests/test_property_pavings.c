/* The kernel's verdict on random and damaged pavings is that of brute force on a patch of the
 * plane, which shares no arithmetic with it. */
#include "kernel/kernel.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { PAVINGS = 3000, MOST_PAIRS = 24, MOST_GOAL = 19, NEAR = 2, LONGEST_PERIOD = 3 };
/* Every copy is a period away from one whose shift is within SHIFTS, and the periods that reach the
 * patch are among the MULTIPLES. */
enum { SHIFTS = LONGEST_PERIOD, REACH = 12, SIDE = 2 * REACH + 1, MULTIPLES = 90 };

/* Triangles are known by their centres. */
typedef struct {
  ToyLattice lattice;
  Site periods[2], pairs[MOST_PAIRS][2], goal[MOST_GOAL];
  int pair_count, goal_size;
} Paving;

typedef struct {
  int pair_at[SIDE][SIDE], pairs; /* each shifted pair has a number of its own, from 1 */
} Patch;

static bool is_shift(ToyLattice lattice, Site site) {
  return lattice != TRIANGLES || (site.x + 2 * site.y) % 3 == 0;
}

static Site draw_site(Dice *dice, int most) {
  int x = dice_between(dice, -most, most);
  return (Site){x, dice_between(dice, -most, most)};
}

static Site draw_cell(ToyLattice lattice, Dice *dice) {
  Site site = draw_site(dice, NEAR);
  return lattice == TRIANGLES && is_shift(lattice, site) ? draw_cell(lattice, dice) : site;
}

static Site draw_period(ToyLattice lattice, Dice *dice) {
  Site site = draw_site(dice, LONGEST_PERIOD);
  return is_shift(lattice, site) ? site : draw_period(lattice, dice);
}

/* False if a cell would be in two pairs. */
static bool lay_pair(Patch *patch, const Paving *paving, const Site *pair) {
  const Site u = paving->periods[0], v = paving->periods[1];
  for (int i = -MULTIPLES; i <= MULTIPLES; i++)
    for (int j = -MULTIPLES; j <= MULTIPLES; j++) {
      patch->pairs++;
      for (const Site *cell = pair; cell < pair + 2; cell++) {
        int x = cell->x + i * u.x + j * v.x, y = cell->y + i * u.y + j * v.y;
        if (abs(x) > REACH || abs(y) > REACH) continue;
        if (patch->pair_at[x + REACH][y + REACH]) return false;
        patch->pair_at[x + REACH][y + REACH] = patch->pairs;
      }
    }
  return true;
}

static bool holds_pair(const Patch *patch, const Paving *paving, int orientation, Site shift) {
  int pairs[MOST_GOAL];
  for (int i = 0; i < paving->goal_size; i++) {
    Site at = paving->goal[i];
    if (orientation % 2) at = (Site){at.y, at.x};
    for (int turn = 0; turn < orientation / 2; turn++)
      at = (Site){-at.y, paving->lattice == SQUARES ? at.x : at.x + at.y};
    pairs[i] = patch->pair_at[at.x + shift.x + REACH][at.y + shift.y + REACH];
    for (int j = 0; j < i; j++)
      if (pairs[i] && pairs[i] == pairs[j]) return true;
  }
  return false;
}

static bool is_valid(const Paving *paving) {
  const Site u = paving->periods[0], v = paving->periods[1];
  if (u.x * v.y == u.y * v.x || !is_shift(paving->lattice, u) || !is_shift(paving->lattice, v))
    return false;
  Patch patch = {0};
  for (int i = 0; i < paving->pair_count; i++)
    if (!lay_pair(&patch, paving, paving->pairs[i])) return false;
  for (int orientation = 0; orientation < 12; orientation++)
    for (Site shift = {-SHIFTS, 0}; shift.x <= SHIFTS; shift.x++)
      for (shift.y = -SHIFTS; shift.y <= SHIFTS; shift.y++)
        if (is_shift(paving->lattice, shift) && !holds_pair(&patch, paving, orientation, shift))
          return false;
  return true;
}

static void write_cells(FILE *out, const char *key, ToyLattice lattice, const Site *cells,
                        int count) {
  fputs(key, out);
  for (const Site *at = cells; at < cells + count; at++) {
    int thirds = at->x + 2 * at->y; /* three for each row, and one or two more */
    fprintf(out, " %d,%d", at->x, lattice == TRIANGLES ? (thirds + 30) / 3 - 10 : at->y);
  }
  fputc('\n', out);
}

static char *write_paving(const Paving *paving) {
  static const char *const GRIDS[] = {"none", "square", "hexagonal", "triangular"};
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  fprintf(out, "achieve-certificate 2\nrules weak\nturns alternate\ngrid %s\nboard plane\n",
          GRIDS[paving->lattice]);
  write_cells(out, "goal", paving->lattice, paving->goal, paving->goal_size);
  write_cells(out, "claim no-win\nproof paving\nperiod", SQUARES, paving->periods, 2);
  for (int i = 0; i < paving->pair_count; i++)
    write_cells(out, "pair", paving->lattice, paving->pairs[i], 2);
  fputs("end\n", out);
  fclose(out);
  return text;
}

static bool compare(Trial *trial, const Paving *paving) {
  trial_set_text(trial, write_paving(paving));
  KernelResult result = achieve_kernel_check(trial->text, strlen(trial->text), KERNEL_MAX_MEMORY);
  free(result.theorem);
  bool expected = is_valid(paving);
  trial_expect(trial, result.verdict == (expected ? KERNEL_VERIFIED : KERNEL_REJECTED),
               "brute force says %d, and the kernel '%s'", expected, result.fault);
  return expected;
}

static void add_goal_cell(Paving *paving, Site cell) {
  for (int i = 0; i < paving->goal_size; i++)
    if (paving->goal[i].x == cell.x && paving->goal[i].y == cell.y) return;
  if (paving->goal_size < MOST_GOAL) paving->goal[paving->goal_size++] = cell;
}

static void draw_paving(Paving *paving, Dice *dice) {
  ToyLattice lattice = (ToyLattice)dice_between(dice, SQUARES, TRIANGLES);
  *paving = (Paving){lattice};
  for (int i = 0; i < 2; i++) paving->periods[i] = draw_period(lattice, dice);
  for (int tries = dice_between(dice, 8, 40); tries; tries--)
    add_goal_cell(paving, draw_cell(lattice, dice));
  Patch patch = {0};
  for (int tries = 0; tries < MOST_PAIRS; tries++) {
    Site *pair = paving->pairs[paving->pair_count];
    for (int i = 0; i < 2; i++) pair[i] = draw_cell(lattice, dice);
    if (patch.pair_at[pair[0].x + REACH][pair[0].y + REACH] ||
        patch.pair_at[pair[1].x + REACH][pair[1].y + REACH])
      continue;
    Patch longer = patch;
    if (lay_pair(&longer, paving, pair)) patch = longer, paving->pair_count++;
  }
}

/* For a valid paving, which has a pair and a goal of two cells or more. */
static void damage(Paving *paving, Dice *dice) {
  int kind = dice_below(dice, 6), pair = dice_below(dice, paving->pair_count);
  int end = dice_below(dice, 2);
  if (kind == 0) paving->periods[end] = draw_site(dice, LONGEST_PERIOD);
  else if (kind == 1) paving->pairs[pair][end] = draw_cell(paving->lattice, dice);
  else if (kind == 2) paving->pair_count--;
  else paving->goal_size--;
}

typedef struct {
  int valid[TRIANGLES + 1], broken[TRIANGLES + 1];
} Counts;

/* Damage goes on until it tells, so the last two pavings lie on either side of the border. */
static void try_paving(Trial *trial, void *argument) {
  Counts *counts = argument;
  Paving paving;
  draw_paving(&paving, &trial->dice);
  if (!compare(trial, &paving)) return;
  do {
    counts->valid[paving.lattice]++;
    damage(&paving, &trial->dice);
  } while (compare(trial, &paving));
  counts->broken[paving.lattice]++;
}

static void the_kernel_agrees_with_brute_force(void **state) {
  (void)state;
  Counts counts = {0};
  run_trials(PAVINGS, try_paving, &counts);
  for (int lattice = SQUARES; lattice <= TRIANGLES; lattice++) {
    expect_often("valid pavings on a grid", counts.valid[lattice], PAVINGS / 10);
    expect_often("barely broken pavings on a grid", counts.broken[lattice], PAVINGS / 20);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_kernel_agrees_with_brute_force)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
