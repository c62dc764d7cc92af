#include "search/shield_table.h"

#include "search/shield_stock.h"

#include <stdatomic.h>

/* A key is the hash, with the shelf and HOLDS in its lowest bits. */
enum { FIRST_ROOM = 1 << 10, HOLDS = SHELF_COUNT, FLAG_BITS = 4 };

/* The key is mixed with the two halves, so that a torn entry matches nothing. */
typedef struct {
  _Atomic uint64_t mixed_key, halves[2];
} TableEntry;

typedef struct {
  uint64_t key, halves[2];
} Note;

struct ShieldTable {
  Arena *arena;
  TableEntry *entries;
  size_t room;
};

ShieldTable *shield_table_new(Arena *arena) {
  ShieldTable table = {arena, NEW(arena, TableEntry, FIRST_ROOM), FIRST_ROOM};
  return arena_copy(arena, &table, sizeof table);
}

static TableEntry *place_of(const ShieldTable *table, uint64_t hash) {
  return &table->entries[hash >> FLAG_BITS & (table->room - 1)];
}

static uint64_t mix_of(const uint64_t *halves) {
  return halves[0] * 0x9E3779B97F4A7C15U ^ halves[1] * 0xD6E8FEB86659FD93U;
}

static void store(const ShieldTable *table, Note note) {
  TableEntry *entry = place_of(table, note.key);
  for (int i = 0; i < 2; i++)
    atomic_store_explicit(&entry->halves[i], note.halves[i], memory_order_release);
  atomic_store_explicit(&entry->mixed_key, note.key ^ mix_of(note.halves), memory_order_release);
}

static Note load(const TableEntry *entry) {
  Note note = {entry->mixed_key, {entry->halves[0], entry->halves[1]}};
  note.key ^= mix_of(note.halves);
  return note;
}

void shield_table_make_room(ShieldTable *table, uint64_t positions, size_t bytes) {
  const TableEntry *old = table->entries;
  size_t old_room = table->room, room = old_room;
  while (room < positions && 2 * room * sizeof *old <= bytes) room *= 2;
  if (room == old_room) return;
  table->entries = NEW(table->arena, TableEntry, room);
  table->room = room;
  for (size_t i = 0; i < old_room; i++)
    if (old[i].mixed_key) store(table, load(&old[i]));
  arena_release(table->arena, old);
}

void shield_table_note(ShieldTable *table, uint64_t hash, Decision decision, int shelf) {
  uint64_t key = hash >> FLAG_BITS << FLAG_BITS | (uint64_t)shelf;
  store(table, decision.shield ? (Note){key | HOLDS, {(uintptr_t)decision.shield}}
                               : (Note){key, {(Word)decision.loss, (Word)(decision.loss >> 64)}});
}

static Decision decision_of(Note note) {
  if (!(note.key & HOLDS)) return (Decision){NULL, note.halves[0] | (Mask)note.halves[1] << 64};
  return (Decision){(const Shield *)(uintptr_t)note.halves[0]}; // NOLINT(performance-no-int-to-ptr)
}

bool shield_table_recall(const ShieldTable *table, uint64_t hash, Decision *decision) {
  Note note = load(place_of(table, hash));
  *decision = decision_of(note);
  return note.key && !((note.key ^ hash) >> FLAG_BITS);
}

void shield_table_pack(const ShieldTable *table, int lowest, ShieldPacker *packer) {
  for (const TableEntry *entry = table->entries; entry < table->entries + table->room; entry++) {
    Note note = load(entry);
    Decision decision = decision_of(note);
    if (!note.key || (int)(note.key % SHELF_COUNT) < lowest ||
        (decision.shield && !shield_list_has(&packer->list, decision.shield)))
      continue;
    pack(packer->packer, note.key);
    if (decision.shield) pack_shield(packer, decision.shield);
    else pack_mask(packer->packer, decision.loss);
  }
  pack(packer->packer, 0);
}

void shield_table_unpack(ShieldTable *table, ShieldUnpacker *unpacker) {
  for (uint64_t key; (key = unpack(unpacker->unpacker));) {
    Decision decision =
        key & HOLDS ? (Decision){unpack_shield(unpacker)} : (Decision){NULL, unpack_mask(unpacker)};
    shield_table_note(table, key, decision, (int)(key % SHELF_COUNT));
  }
}
