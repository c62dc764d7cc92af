#include "search/shield_list.h"

bool shield_list_has(const ShieldList *list, const Shield *shield) {
  return shield->number < list->count && list->items[shield->number] == shield;
}

static void append(ShieldList *list, const Shield *shield) {
  const Shield **old = list->items;
  ((Shield *)shield)->number = list->count;
  APPEND(list->arena, list->items, list->count, shield);
  if (list->items != old) arena_release(list->arena, (const void *)old);
}

static void add(ShieldList *list, const ShieldStore *store, const Shield *shield) {
  if (shield_list_has(list, shield)) return;
  for (int i = 0; i < shield->child_count; i++) add(list, store, shield_children(store, shield)[i]);
  append(list, shield);
}

static bool names_child(int word) {
  return word == SHIELD_USE || word == SHIELD_IMAGE;
}

int shield_lines(const ShieldStore *store, const Shield *root, Arena *arena, ShieldLines *lines) {
  ShieldList list = {arena};
  add(&list, store, root);
  size_t words = 0;
  for (int i = 0; i < list.count; i++)
    words += (size_t)(list.items[i]->length + list.items[i]->child_count + 2);
  if (words > INT32_MAX / 8)
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "the certificate would pass 1 GiB");
  int *word = NEW(arena, int, words);
  *lines = (ShieldLines){word, (int)words, store->symmetries};
  for (int i = 0; i < list.count; i++) {
    const Shield *const *child = shield_children(store, list.items[i]);
    const int16_t *line = shield_line(store, list.items[i]);
    *word++ = i;
    for (int at = 0; at < list.items[i]->length; at++) {
      *word++ = line[at];
      if (names_child(line[at])) *word++ = (*child++)->number;
    }
    *word++ = SHIELD_END;
  }
  arena_release(arena, (const void *)list.items);
  return list.count - 1;
}

void pack_mask(Packer *packer, Mask cells) {
  pack_words(packer, (Word[]){(Word)cells, (Word)(cells >> 64)}, 2);
}

Mask unpack_mask(const ShieldUnpacker *unpacker) {
  Word halves[2];
  unpack_words(unpacker->unpacker, halves, 2, unpacker->store->board->game->cells);
  return halves[0] | (Mask)halves[1] << 64;
}

static void pack_definition(const ShieldPacker *packer, const Shield *shield) {
  Packer *out = packer->packer;
  const Shield *const *child = shield_children(packer->store, shield);
  const int16_t *line = shield_line(packer->store, shield);
  pack_mask(out, shield->zone);
  pack_mask(out, shield->stake->own);
  pack_mask(out, shield->stake->firm);
  pack_words(out, shield->stops, packer->store->board->words);
  for (int at = 0; at < shield->length; at++) {
    pack(out, (uint64_t)(line[at] - SHIELD_END));
    if (names_child(line[at])) pack(out, (uint64_t)(shield->number - 1 - (*child++)->number));
  }
  pack(out, 0);
}

void pack_shield(ShieldPacker *packer, const Shield *shield) {
  int first = packer->list.count;
  add(&packer->list, packer->store, shield);
  pack(packer->packer, (uint64_t)(packer->list.count - first));
  for (int i = first; i < packer->list.count; i++) pack_definition(packer, packer->list.items[i]);
  pack(packer->packer, (uint64_t)(packer->list.count - 1 - shield->number));
}

static const Shield *unpack_earlier(const ShieldUnpacker *unpacker) {
  const ShieldList *list = &unpacker->list;
  return list->items[list->count - 1 - unpack_below(unpacker->unpacker, list->count)];
}

static const Shield *unpack_definition(ShieldUnpacker *unpacker) {
  Unpacker *in = unpacker->unpacker;
  ShieldStore *store = unpacker->store;
  const Game *game = store->board->game;
  Mask zone = unpack_mask(unpacker);
  Stake stake = {unpack_mask(unpacker)};
  stake.firm = unpack_mask(unpacker);
  SetMask stops = {0};
  unpack_words(in, stops.bits, store->board->words, game->attack.count);
  for (int word = 0; word != SHIELD_END;) {
    int limit = word == SHIELD_BY ? store->symmetries.count : game->cells;
    bool needs_number = word == SHIELD_BY;
    word = unpack_below(in, limit - SHIELD_END) + SHIELD_END;
    unpack_require(in, (word >= 0 || !needs_number) && store->length < LONGEST_SHIELD_LINE &&
                           store->child_count <= MASK_CELLS);
    if (names_child(word)) shield_say_child(store, word, unpack_earlier(unpacker));
    else if (word != SHIELD_END) shield_say(store, word);
  }
  return shield_end_line(store, zone, stake, &stops);
}

const Shield *unpack_shield(ShieldUnpacker *unpacker) {
  for (int count = unpack_count(unpacker->unpacker); count--;)
    append(&unpacker->list, unpack_definition(unpacker));
  return unpack_earlier(unpacker);
}
