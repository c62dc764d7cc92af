/* The proof numbers of positions, by 96 bits of their hash. It grows up to a quarter of the memory
 * limit, and then forgets what took least work. Its memory is the arena's. */
#ifndef ACHIEVE_SEARCH_PROOF_NUMBERS_H
#define ACHIEVE_SEARCH_PROOF_NUMBERS_H

#include "base/packing.h"
#include "game/board.h"

enum { IMPOSSIBLE = 1 << 30 };

/* The estimated work of proving each outcome, by whether it is the defender's. 0 is proved. */
typedef struct {
  uint32_t of[2];
} Costs;

typedef struct {
  uint64_t first;
  uint32_t second, work; /* 0 in an empty entry */
  Costs costs;
} ProofEntry;

typedef struct {
  Arena *arena;
  ProofEntry *entries;
  size_t room, count;
} ProofNumbers;

ProofNumbers proof_numbers_new(Arena *arena);
/* NULL if there is none. Valid until the next note. */
const ProofEntry *proof_numbers_find(const ProofNumbers *numbers, Hash hash);
/* Adds `work`, which is at least 1, to what the position has had. */
void proof_numbers_note(ProofNumbers *numbers, Hash hash, Costs costs, uint64_t work);

/* Those that took some work. */
void proof_numbers_pack(const ProofNumbers *numbers, Packer *packer);
void proof_numbers_unpack(ProofNumbers *numbers, Unpacker *unpacker);

#endif
