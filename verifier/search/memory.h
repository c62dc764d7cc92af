/* What search remembers: positions by a 128-bit hash, and cards by the attacker's stones. Threads
 * may share it without locks while it is frozen at its size. Newcomers evict what they must. */
#ifndef ACHIEVE_MEMORY_H
#define ACHIEVE_MEMORY_H

#include "search/card.h"

#include <stdatomic.h>

enum { HAND_SIZE = 8, BUSY_SLOTS = 1 << 12, NOTE_BITS = 24 };

/* The note sits in the low bits of `first`. `second` is mixed with it, so a torn pair matches
 * nothing. */
typedef struct {
  _Atomic uint64_t first, second;
} Slot;

typedef struct {
  _Atomic(const Card *) cards[HAND_SIZE]; /* the latest to serve comes first */
} Hand;

typedef struct {
  Job *job;
  bool is_shared;
  Slot *slots;
  size_t slot_count, notes_stored;
  Hand *hands;
  size_t hand_count, cards_stored;
  _Atomic uint64_t *busy; /* positions that some thread is searching */
} Memory;

Memory *memory_new(Job *job);
/* Makes room for so many notes, and from then on grows only here, with no other thread running. */
void memory_share(Memory *memory, uint64_t notes);

void memory_note(Memory *memory, Hash hash, uint32_t note);
/* A card of at most `moves` that applies to the deck's board, or NULL. */
const Card *memory_card(const Memory *memory, Deck *deck, int moves);
void memory_keep(Memory *memory, const Deck *deck, const Card *card);

static inline Slot *memory_slot(const Memory *memory, uint64_t first) {
  return &memory->slots[first >> NOTE_BITS & (memory->slot_count - 1)];
}

/* 0 if there is none. */
static inline uint32_t memory_recall(const Memory *memory, Hash hash) {
  const Slot *slot = memory_slot(memory, hash.first);
  uint64_t first = atomic_load_explicit(&slot->first, memory_order_relaxed);
  uint64_t second = atomic_load_explicit(&slot->second, memory_order_relaxed);
  bool matches = (first ^ hash.first) >> NOTE_BITS == 0 && (first ^ second) == hash.second;
  return matches ? (uint32_t)(first & ((1U << NOTE_BITS) - 1)) : 0;
}

static inline bool memory_is_busy(const Memory *memory, Hash hash) {
  return atomic_load_explicit(&memory->busy[hash.second % BUSY_SLOTS], memory_order_relaxed) ==
         hash.first;
}

static inline void memory_set_busy(Memory *memory, Hash hash, bool is_busy) {
  atomic_store_explicit(&memory->busy[hash.second % BUSY_SLOTS], is_busy ? hash.first : 0,
                        memory_order_relaxed);
}

#endif
