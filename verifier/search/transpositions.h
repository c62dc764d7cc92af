/* What search remembers: positions by a 128-bit hash, and cards by the attacker's stones. Threads
 * may share it without locks while it is frozen at its size. Newcomers evict what they must. */
#ifndef ACHIEVE_SEARCH_TRANSPOSITIONS_H
#define ACHIEVE_SEARCH_TRANSPOSITIONS_H

#include "proof/card_packing.h"
#include "proof/draft.h"

#include <stdatomic.h>

enum { BUCKET_SIZE = 8, BUSY_SLOTS = 1 << 12, NOTE_BITS = 24, SLOT_WAYS = 4 };

/* The note sits in the low bits of `first`. `second` is mixed with it, so a torn pair matches
 * nothing. */
typedef struct {
  _Atomic uint64_t first, second;
} Slot;

typedef struct {
  _Atomic(const Card *) cards[BUCKET_SIZE]; /* the latest to serve comes first */
} CardBucket;

typedef struct {
  Arena *arena;
  bool is_shared;
  Slot *slots;
  size_t slot_count, notes_stored;
  CardBucket *buckets;
  size_t bucket_count, cards_stored;
  _Atomic uint64_t *busy; /* positions that some thread is searching */
} Transpositions;

Transpositions *transpositions_new(Arena *arena);
/* About how many notes it holds. No other thread may be running. */
uint64_t transpositions_count(const Transpositions *table);
/* Makes room for so many notes, and from then on grows only here, with no other thread running. */
void transpositions_share(Transpositions *table, uint64_t notes);

void transpositions_note(Transpositions *table, Hash hash, uint32_t note);
/* A card of at most `moves` that applies to the store's board, or NULL. */
const Card *transpositions_card(const Transpositions *table, CardStore *store, int moves);
void transpositions_keep(Transpositions *table, const CardStore *store, const Card *card);

/* The notes and cards that took most work. No other thread may be running. */
void transpositions_pack(const Transpositions *table, const Game *game, Packer *packer);
/* Into a table that is not shared. */
void transpositions_unpack(Transpositions *table, CardStore *store, Unpacker *unpacker);

/* The first of the slots in which a note may stand. They share a cache line. */
static inline Slot *transpositions_slot(const Transpositions *table, uint64_t first) {
  return &table->slots[first >> NOTE_BITS & (table->slot_count - SLOT_WAYS)];
}

/* 0 if there is none. */
static inline uint32_t transpositions_recall(const Transpositions *table, Hash hash) {
  const Slot *slots = transpositions_slot(table, hash.first);
  for (const Slot *slot = slots; slot < slots + SLOT_WAYS; slot++) {
    uint64_t first = atomic_load_explicit(&slot->first, memory_order_relaxed);
    if ((first ^ hash.first) >> NOTE_BITS) continue;
    uint64_t second = atomic_load_explicit(&slot->second, memory_order_relaxed);
    return (first ^ second) == hash.second ? (uint32_t)(first & ((1U << NOTE_BITS) - 1)) : 0;
  }
  return 0;
}

static inline bool transpositions_is_busy(const Transpositions *table, Hash hash) {
  return atomic_load_explicit(&table->busy[hash.second % BUSY_SLOTS], memory_order_relaxed) ==
         hash.first;
}

static inline void transpositions_set_busy(Transpositions *table, Hash hash, bool is_busy) {
  atomic_store_explicit(&table->busy[hash.second % BUSY_SLOTS], is_busy ? hash.first : 0,
                        memory_order_relaxed);
}

#endif
