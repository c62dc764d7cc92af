/* What a round of the search guesses about positions, by their hash. No verdict rests on it. Its
 * memory is the arena's. */
#ifndef ACHIEVE_SEARCH_ESTIMATES_H
#define ACHIEVE_SEARCH_ESTIMATES_H

#include "base/arena.h"

enum { ESTIMATE_WAYS = 4 };

typedef struct {
  uint64_t hash;
  float value;
  uint32_t effort;
} Estimate;

typedef struct {
  Estimate *items;
  size_t count, room;
} Estimates;

/* Empties it, with room for about so many estimates, within so many bytes. */
void estimates_clear(Estimates *estimates, Arena *arena, uint64_t wanted, size_t bytes);
/* Sets the value, and adds to the effort. The estimate that took least effort makes way. */
void estimates_add(Estimates *estimates, uint64_t hash, float value, uint64_t effort);

static inline Estimate *estimates_ways(const Estimates *estimates, uint64_t hash) {
  return estimates->items + (hash & (estimates->count - ESTIMATE_WAYS));
}

static inline const Estimate *estimates_find(const Estimates *estimates, uint64_t hash) {
  const Estimate *ways = estimates_ways(estimates, hash);
  for (int i = 0; i < ESTIMATE_WAYS; i++)
    if (ways[i].hash == hash && ways[i].effort) return &ways[i];
  return NULL;
}

#endif
