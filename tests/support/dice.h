/* Seeded random choices, the same on every machine. */
#ifndef ACHIEVE_TEST_DICE_H
#define ACHIEVE_TEST_DICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t state;
} Dice;

int dice_below(Dice *dice, int bound);
int dice_between(Dice *dice, int least, int most);
bool dice_chance(Dice *dice, int percent);

#endif
