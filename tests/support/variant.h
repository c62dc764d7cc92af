/* A Toy of at most 16 cells under any of the rules in docs/games.md: drawn at random, written as
 * YAML or .pg, and solved by plain minimax. The caller owns the Variant and its Toy. */
#ifndef ACHIEVE_TEST_VARIANT_H
#define ACHIEVE_TEST_VARIANT_H

#include "toy.h"

enum { VARIANT_CELLS = 16 };

/* The keys that set the turns. A zero is a key that is left out. */
typedef struct {
  bool defender_starts;
  int stones[2], handicap, limit;
  char spelled[VARIANT_CELLS + 3];
} TurnKeys;

typedef struct {
  Toy *toy; /* the board, the attacker's sets and the stones placed beforehand */
  bool is_symmetric, has_separate_sets, is_pg;
  Shape defender_goal;
  int defender_set_count;
  Mask defender_sets[TOY_SETS];
  TurnKeys keys;
  char steps[VARIANT_CELLS + 1]; /* what the keys come to */
  Mask first;                    /* 0 for any cell */
} Variant;

/* variant_random.c */
void variant_draw(Variant *variant, Toy *toy, Dice *dice);
/* Alternating play on 12 to 16 cells, with sets that are slow to complete. */
void variant_draw_long(Variant *variant, Toy *toy, Dice *dice);

/* variant_write.c: the text is from malloc. */
char *variant_write(const Variant *variant);

/* variant_minimax.c */
int variant_attacker_steps(const Variant *variant);
int variant_fewest_moves(const Variant *variant); /* or NO_WIN */

#endif
