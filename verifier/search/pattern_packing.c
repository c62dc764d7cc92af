#include "search/pattern_packing.h"

#include <string.h>

enum { FARTHEST = PATCH_SIDE / 2 - 1, MOST_HEIGHT = 1 << 12 };

static void pack_point(Packer *packer, Point point) {
  pack_int(packer, point.x);
  pack_int(packer, point.y);
}

static void pack_offsets(Packer *packer, const Offset *offsets, int count) {
  pack(packer, (uint64_t)count);
  for (int i = 0; i < count; i++) pack_point(packer, offset_point(offsets[i]));
}

static void pack_motion(const Patch *patch, Packer *packer, Motion motion) {
  pack_point(packer, motion.shift);
  motion.shift = (Point){0, 0};
  int way = 0;
  while (memcmp(&patch->turned[way], &motion, sizeof motion) != 0) way++;
  pack(packer, (uint64_t)way);
}

/* After any children that are not yet packed. Returns its number. */
static uint64_t pack_pattern_win(const Patch *patch, Packer *packer, Table *numbers,
                                 const PatternWin *card) {
  const uint64_t *known = table_get(numbers, (const void *)&card, sizeof(const PatternWin *));
  if (known) return *known;
  for (int i = 0; i < card->child_count; i++)
    pack_pattern_win(patch, packer, numbers, card->children[i].card);
  pack(packer, (uint64_t)card->height);
  pack_point(packer, card->move);
  pack_offsets(packer, card->own, card->own_count);
  pack_offsets(packer, card->zone, card->zone_count);
  pack(packer, (uint64_t)card->child_count);
  for (int i = 0; i < card->child_count; i++) {
    pack(packer, pack_pattern_win(patch, packer, numbers, card->children[i].card));
    pack_motion(patch, packer, card->children[i].motion);
  }
  uint64_t number = numbers->count;
  *table_place(numbers, (const void *)&card, sizeof(const PatternWin *)) =
      arena_copy(packer->arena, &number, sizeof number);
  return number;
}

void pattern_index_pack(const PatternIndex *index, Packer *packer) {
  Table numbers = {packer->arena};
  for (const PatternNews *news = index->first_news->next; news; news = news->next)
    pack_pattern_win(index->patch, packer, &numbers, news->card);
  pack(packer, 0);
}

static Point unpack_point(Unpacker *unpacker, int farthest) {
  int x = unpack_int(unpacker, -farthest, farthest);
  return (Point){x, unpack_int(unpacker, -farthest, farthest)};
}

static const Offset *unpack_offsets(Unpacker *unpacker, int count, int farthest) {
  Offset *offsets = NEW(unpacker->arena, Offset, count);
  for (int i = 0; i < count; i++) {
    Point point = unpack_point(unpacker, farthest);
    offsets[i] = (Offset){(int8_t)point.x, (int8_t)point.y};
  }
  return offsets;
}

static PlacedWin unpack_child(const Patch *patch, Unpacker *unpacker, PatternWin **cards,
                              int count) {
  const PatternWin *card = cards[unpack_below(unpacker, count)];
  Point shift = unpack_point(unpacker, INT8_MAX);
  Motion motion = patch->turned[unpack_below(unpacker, patch->orientations)];
  motion.shift = shift;
  return (PlacedWin){card, motion};
}

void pattern_index_unpack(PatternIndex *index, Unpacker *unpacker) {
  const Patch *patch = index->patch;
  Unpacker in = {patch->arena, unpacker->at, unpacker->end};
  PatternWin **cards = NEW(patch->arena, PatternWin *, 1);
  for (int count = 0, height; (height = unpack_below(&in, MOST_HEIGHT));) {
    PatternWin *card = NEW(patch->arena, PatternWin, 1);
    card->height = height;
    card->move = unpack_point(&in, INT8_MAX);
    card->own_count = unpack_below(&in, MOST_STONES);
    card->own = unpack_offsets(&in, card->own_count, FARTHEST);
    card->zone_count = unpack_below(&in, SITES);
    card->zone = unpack_offsets(&in, card->zone_count, INT8_MAX);
    card->child_count = unpack_count(&in);
    PlacedWin *children = NEW(patch->arena, PlacedWin, card->child_count);
    for (int i = 0; i < card->child_count; i++)
      children[i] = unpack_child(patch, &in, cards, count);
    card->children = children;
    pattern_win_measure(card, patch->grid);
    APPEND(patch->arena, cards, count, card);
    pattern_index_adopt(index, card, true);
  }
  unpacker->at = in.at;
}
