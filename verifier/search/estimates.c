#include "search/estimates.h"

#include <string.h>

enum { FEWEST_ESTIMATES = 1 << 12 };

void estimates_clear(Estimates *estimates, Arena *arena, uint64_t wanted, size_t bytes) {
  size_t count = FEWEST_ESTIMATES;
  while (count < wanted && 2 * count * sizeof(Estimate) <= bytes) count *= 2;
  if (count > estimates->room) {
    arena_release(arena, estimates->items);
    *estimates = (Estimates){0};
    *estimates = (Estimates){NEW(arena, Estimate, count), count, count};
  } else {
    memset(estimates->items, 0, count * sizeof(Estimate));
  }
  estimates->count = count;
}

void estimates_add(Estimates *estimates, uint64_t hash, float value, uint64_t effort) {
  Estimate *ways = estimates_ways(estimates, hash), *estimate = ways;
  for (int i = 0; i < ESTIMATE_WAYS && estimate->hash != hash; i++)
    if (ways[i].hash == hash || ways[i].effort < estimate->effort) estimate = &ways[i];
  effort += estimate->hash == hash ? estimate->effort : 0;
  *estimate = (Estimate){hash, value,
                         effort < 1            ? 1
                         : effort > UINT32_MAX ? UINT32_MAX
                                               : (uint32_t)effort};
}
