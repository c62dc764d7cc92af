/* The decided positions of the search for a shield, with the attacker to move, by 60 bits of their
 * hash. Threads may share it without locks. A newcomer evicts. Its memory is the arena's. */
#ifndef ACHIEVE_SEARCH_SHIELD_TABLE_H
#define ACHIEVE_SEARCH_SHIELD_TABLE_H

#include "search/shield_list.h"

typedef struct {
  const Shield *shield; /* NULL if the attacker wins */
  Mask loss;            /* the cells that he then uses */
} Decision;

typedef struct ShieldTable ShieldTable;

ShieldTable *shield_table_new(Arena *arena);
/* For so many positions, within so many bytes. No other thread may be using it. */
void shield_table_make_room(ShieldTable *table, uint64_t positions, size_t bytes);
/* `shelf` tells the work that it took. */
void shield_table_note(ShieldTable *table, uint64_t hash, Decision decision, int shelf);
bool shield_table_recall(const ShieldTable *table, uint64_t hash, Decision *decision);

/* Those from that shelf up, but for the shields that are not packed already. */
void shield_table_pack(const ShieldTable *table, int lowest, ShieldPacker *packer);
void shield_table_unpack(ShieldTable *table, ShieldUnpacker *unpacker);

#endif
