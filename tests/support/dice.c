#include "dice.h"

/* SplitMix64 */
int dice_below(Dice *dice, int bound) {
  uint64_t bits = dice->state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (int)((bits ^ bits >> 31) % (uint64_t)bound);
}

int dice_between(Dice *dice, int least, int most) {
  return least + dice_below(dice, most - least + 1);
}

bool dice_chance(Dice *dice, int percent) {
  return dice_below(dice, 100) < percent;
}
