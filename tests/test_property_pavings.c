/* The kernel's verdict on random and damaged pavings is that of brute force on a patch of the
 * plane, which shares no arithmetic with it. */
#include "kernel/kernel.h"
#include "support/sites.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { PAVINGS = 3000, MOST_PAIRS = 24 };

typedef struct {
  ToyLattice lattice;
  Site periods[2], pairs[MOST_PAIRS][2];
  int pair_count;
  PlaneGoal goal;
} Paving;

typedef struct {
  int pair_at[SIDE][SIDE], pairs; /* each shifted pair has a number of its own, from 1 */
} Patch;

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

static bool holds_pair(const void *context, const PlaneGoal *copy) {
  const Patch *patch = context;
  int pairs[MOST_GOAL];
  for (int i = 0; i < copy->size; i++) {
    pairs[i] = patch->pair_at[copy->sites[i].x + REACH][copy->sites[i].y + REACH];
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
  return each_copy(paving->lattice, &paving->goal, holds_pair, &patch);
}

static char *write_paving(const Paving *paving) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  write_plane_head(out, paving->lattice, &paving->goal, "paving", paving->periods);
  for (int i = 0; i < paving->pair_count; i++)
    write_sites(out, "pair", paving->lattice, paving->pairs[i], 2);
  fputs("end\n", out);
  fclose(out);
  return text;
}

static bool compare(Trial *trial, const Paving *paving) {
  trial_set_text(trial, write_paving(paving));
  KernelVerdict verdict = trial_check(trial);
  bool expected = is_valid(paving);
  trial_expect(trial, verdict == (expected ? KERNEL_VERIFIED : KERNEL_REJECTED),
               "brute force says %d, and the kernel %d", expected, verdict);
  return expected;
}

static void draw_paving(Paving *paving, Dice *dice) {
  ToyLattice lattice = (ToyLattice)dice_between(dice, SQUARES, TRIANGLES);
  *paving = (Paving){lattice};
  for (int i = 0; i < 2; i++) paving->periods[i] = draw_period(lattice, dice);
  paving->goal = draw_plane_goal(lattice, dice);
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
  else paving->goal.size--;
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
