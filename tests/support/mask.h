/* Sets of up to 128 cells. */
#ifndef ACHIEVE_TEST_MASK_H
#define ACHIEVE_TEST_MASK_H

#include "dice.h"

typedef unsigned __int128 Mask;

#define BIT(cell) ((Mask)1 << ((cell)&127))
#define FOR_EACH_CELL(cell, mask)                                                                  \
  for (Mask rest_##cell = (mask); rest_##cell; rest_##cell &= rest_##cell - 1)                     \
    for (int cell = mask_first(rest_##cell); cell >= 0; cell = -1)

static inline bool mask_has(Mask mask, int cell) {
  return cell >= 0 && (mask >> cell & 1);
}

static inline int mask_count(Mask mask) {
  return __builtin_popcountll((uint64_t)mask) + __builtin_popcountll((uint64_t)(mask >> 64));
}

static inline int mask_first(Mask mask) {
  if ((uint64_t)mask) return __builtin_ctzll((uint64_t)mask);
  return mask ? 64 + __builtin_ctzll((uint64_t)(mask >> 64)) : -1;
}

/* -1 if the mask is empty. */
static inline int mask_pick(Dice *dice, Mask mask) {
  for (int skipped = mask ? dice_below(dice, mask_count(mask)) : 0; skipped; skipped--)
    mask &= mask - 1;
  return mask_first(mask);
}

/* `count` of its cells, or all if it has fewer. */
static inline Mask mask_sample(Dice *dice, Mask mask, int count) {
  Mask sample = 0;
  for (; count > 0 && sample != mask; count--) sample |= BIT(mask_pick(dice, mask & ~sample));
  return sample;
}

#endif
