#include "base/table.h"

#include <string.h>

enum { LARGE_ROOM = 1 << 14 /* from which old slots are worth giving back */ };

typedef struct {
  void *value;
  size_t bytes;
  unsigned char key[];
} TableEntry;

struct TableSlot {
  uint64_t hash;
  TableEntry *entry;
};

static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 32;
}

uint64_t hash_bytes(const void *key, size_t bytes) {
  const unsigned char *at = key;
  uint64_t hash = bytes, word = 0;
  for (; bytes >= sizeof word; at += sizeof word, bytes -= sizeof word) {
    memcpy(&word, at, sizeof word);
    hash = mix(hash, word);
  }
  for (word = 0; bytes; bytes--) word = word << 8 | *at++;
  return mix(hash, word);
}

static TableSlot *find_slot(const Table *table, uint64_t hash, const void *key, size_t bytes) {
  for (size_t i = hash;; i++) {
    TableSlot *slot = &table->slots[i & (table->room - 1)];
    if (!slot->entry) return slot;
    if (slot->hash == hash && slot->entry->bytes == bytes && !memcmp(slot->entry->key, key, bytes))
      return slot;
  }
}

void *table_get(const Table *table, const void *key, size_t bytes) {
  if (!table->count) return NULL;
  const TableEntry *entry = find_slot(table, hash_bytes(key, bytes), key, bytes)->entry;
  return entry ? entry->value : NULL;
}

static void enlarge(Table *table) {
  size_t room = table->room ? 4 * table->room : 64;
  TableSlot *slots = NEW(table->arena, TableSlot, room);
  for (size_t old = 0; old < table->room; old++) {
    if (!table->slots[old].entry) continue;
    size_t i = table->slots[old].hash;
    while (slots[i & (room - 1)].entry) i++;
    slots[i & (room - 1)] = table->slots[old];
  }
  if (table->room >= LARGE_ROOM) arena_release(table->arena, table->slots);
  table->slots = slots;
  table->room = room;
}

void **table_place(Table *table, const void *key, size_t bytes) {
  if (3 * table->count >= 2 * table->room) enlarge(table);
  uint64_t hash = hash_bytes(key, bytes);
  TableSlot *slot = find_slot(table, hash, key, bytes);
  if (!slot->entry) {
    TableEntry *entry = arena_allocate(table->arena, sizeof *entry + bytes);
    entry->bytes = bytes;
    memcpy(entry->key, key, bytes);
    *slot = (TableSlot){hash, entry};
    table->count++;
  }
  return &slot->entry->value;
}
