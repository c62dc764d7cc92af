#include "search/proof_numbers.h"

enum { WAYS = 4, FIRST_ROOM = 1 << 8, LEAST_PACKED_WORK = 16 };

ProofNumbers proof_numbers_new(Arena *arena) {
  return (ProofNumbers){arena, NEW(arena, ProofEntry, FIRST_ROOM), FIRST_ROOM, 0};
}

/* The position's entry, or else the one that it would replace. */
static ProofEntry *place_of(const ProofNumbers *numbers, uint64_t first, uint32_t second) {
  ProofEntry *bucket = numbers->entries + (first * WAYS & (numbers->room - 1)), *least = bucket;
  for (ProofEntry *entry = bucket; entry < bucket + WAYS; entry++) {
    if (entry->first == first && entry->second == second) return entry;
    if (entry->work < least->work) least = entry;
  }
  return least;
}

const ProofEntry *proof_numbers_find(const ProofNumbers *numbers, Hash hash) {
  const ProofEntry *entry = place_of(numbers, hash.first, (uint32_t)hash.second);
  return entry->first == hash.first && entry->second == (uint32_t)hash.second ? entry : NULL;
}

static void enlarge(ProofNumbers *numbers) {
  const ProofEntry *old = numbers->entries, *end = old + numbers->room;
  numbers->entries = NEW(numbers->arena, ProofEntry, 2 * numbers->room);
  numbers->room *= 2;
  for (; old < end; old++)
    if (old->work) *place_of(numbers, old->first, old->second) = *old;
}

void proof_numbers_note(ProofNumbers *numbers, Hash hash, Costs costs, uint64_t work) {
  const ProofEntry *known = proof_numbers_find(numbers, hash);
  if (known) work += known->work;
  else if (++numbers->count > numbers->room / 2 &&
           4 * numbers->room * sizeof(ProofEntry) <= arena_memory_limit(numbers->arena) / 4)
    enlarge(numbers);
  *place_of(numbers, hash.first, (uint32_t)hash.second) = (ProofEntry){
      hash.first, (uint32_t)hash.second, work < UINT32_MAX ? (uint32_t)work : UINT32_MAX, costs};
}

void proof_numbers_pack(const ProofNumbers *numbers, Packer *packer) {
  for (const ProofEntry *entry = numbers->entries; entry < numbers->entries + numbers->room;
       entry++)
    if (entry->work >= LEAST_PACKED_WORK)
      pack_words(packer,
                 (Word[]){entry->work, entry->first, entry->second, entry->costs.of[0],
                          entry->costs.of[1]},
                 5);
  pack(packer, 0);
}

void proof_numbers_unpack(ProofNumbers *numbers, Unpacker *unpacker) {
  for (uint64_t work; (work = unpack(unpacker));) {
    Hash hash = {unpack(unpacker)};
    hash.second = unpack(unpacker);
    Costs costs;
    for (int i = 0; i < 2; i++) costs.of[i] = (uint32_t)unpack_below(unpacker, IMPOSSIBLE + 1);
    proof_numbers_note(numbers, hash, costs, work);
  }
}
