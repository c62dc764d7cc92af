/* Shields in an order that a certificate can have, each after its children: as a certificate's
 * lines, or as packed bytes. A list is in its arena. */
#ifndef ACHIEVE_SEARCH_SHIELD_LIST_H
#define ACHIEVE_SEARCH_SHIELD_LIST_H

#include "base/packing.h"
#include "search/shield_store.h"

/* Ready for use once `arena` is set and the rest is zero. The shields hold their own numbers, so
 * only the latest list is good. */
typedef struct {
  Arena *arena;
  const Shield **items;
  int count;
} ShieldList;

bool shield_list_has(const ShieldList *list, const Shield *shield);
/* The lines that `root` rests on, in the arena. Its own is the last, and has the number returned.
 */
int shield_lines(const ShieldStore *store, const Shield *root, Arena *arena, ShieldLines *lines);

typedef struct {
  Packer *packer;
  const ShieldStore *store;
  ShieldList list;
} ShieldPacker;

typedef struct {
  Unpacker *unpacker;
  ShieldStore *store;
  ShieldList list;
} ShieldUnpacker;

/* With its children. Each is packed once, however often it is named. */
void pack_shield(ShieldPacker *packer, const Shield *shield);
/* Only the kernel can tell whether it is sound. */
const Shield *unpack_shield(ShieldUnpacker *unpacker);
void pack_mask(Packer *packer, Mask cells);
Mask unpack_mask(const ShieldUnpacker *unpacker);

#endif
