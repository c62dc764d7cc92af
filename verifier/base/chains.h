/* A hash table of records by a 64-bit key, which threads may add to and read at the same time. A
 * record starts with a Link, and is in the arena of whoever added it. */
#ifndef ACHIEVE_BASE_CHAINS_H
#define ACHIEVE_BASE_CHAINS_H

#include "base/arena.h"

#include <stdatomic.h>

typedef struct Link {
  struct Link *next;
  uint64_t key;
} Link;

typedef struct {
  Arena *arena;
  _Atomic(Link *) *heads;
  size_t room;
  _Atomic size_t count;
} Chains;

void chains_start(Chains *chains, Arena *arena);
/* Forgets the records, and keeps its room. No other thread may be using the table. */
void chains_empty(Chains *chains);
/* Adds the record, unless one has its key already. Returns the one that the table holds. */
void *chains_add(Chains *chains, Link *record);
/* The record under the key. If it is new, it has so many bytes, zero after its link. */
void *chains_place(Chains *chains, Arena *arena, uint64_t key, size_t bytes);
/* Keeps the chains short, even after so many more records. No other thread may be using the table.
 */
void chains_make_room(Chains *chains, size_t more);

static inline void *link_find(Link *link, uint64_t key) {
  while (link && link->key != key) link = link->next;
  return link;
}

static inline void chains_prefetch(const Chains *chains, uint64_t key) {
  __builtin_prefetch(&chains->heads[key & (chains->room - 1)]);
}

/* NULL if there is none. */
static inline void *chains_find(const Chains *chains, uint64_t key) {
  return link_find(chains->heads[key & (chains->room - 1)], key);
}

#endif
