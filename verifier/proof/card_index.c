#include "proof/card_index.h"

#include "base/chains.h"
#include "proof/draft.h"

#include <string.h>

typedef struct Filed {
  const struct Filed *earlier;
  const Card *card;
  Word zone[]; /* a copy, as it turns most cards down */
} Filed;

/* Some cells that start the own cells of a card, in rising order. */
typedef struct {
  Link link;
  _Atomic Word sequels; /* has a bit for each cell that can come next, by its number modulo 64 */
  _Atomic(const Filed *) latest;
} Prefix;

struct CardIndex {
  Chains prefixes;
  const Hash *cell_hashes;
  int words, shelf;
};

CardIndex *card_index_new(const Board *board, int shelf) {
  CardIndex *index = NEW(board->arena, CardIndex, 1);
  chains_start(&index->prefixes, board->arena);
  index->cell_hashes = board->cell_hashes;
  index->words = board->words;
  index->shelf = shelf;
  return index;
}

static uint64_t longer_key(const CardIndex *index, uint64_t key, int cell) {
  return key ^ index->cell_hashes[2 * cell].first;
}

void card_index_add(CardIndex *index, Arena *arena, const Card *card) {
  size_t zone_bytes = sizeof(Word) * (size_t)index->words;
  uint64_t key = 0;
  FOR_EACH_BIT (cell, card->own, index->words) {
    Prefix *prefix = chains_place(&index->prefixes, arena, key, sizeof *prefix);
    if (!(prefix->sequels >> cell % 64 & 1)) prefix->sequels |= (Word)1 << cell % 64;
    key = longer_key(index, key, cell);
  }
  Prefix *whole = chains_place(&index->prefixes, arena, key, sizeof *whole);
  Filed *filed = arena_allocate(arena, sizeof *filed + zone_bytes);
  filed->card = card;
  memcpy(filed->zone, card->zone, zone_bytes);
  while (!atomic_compare_exchange_weak(&whole->latest, &filed->earlier, filed)) continue;
}

void card_index_make_room(CardIndex *index) {
  chains_make_room(&index->prefixes);
}

typedef struct {
  const CardIndex *index;
  CardStore *store;
  int height;
  const Card *lowest;
  Permutation symmetry;
  Cells own, empty; /* the cells that it takes to those of the board */
  int stone_count;
  int16_t stones[MAX_CELLS];
} SubsetWalk;

static void walk_from(SubsetWalk *walk, uint64_t key, int next) {
  const Prefix *prefix = chains_find(&walk->index->prefixes, key);
  if (!prefix) return;
  int words = walk->index->words, left = walk->index->shelf;
  for (const Filed *filed = prefix->latest; filed && left--; filed = filed->earlier) {
    const Card *card = filed->card;
    if (!bits_within(filed->zone, walk->empty, words) || card->height > walk->height ||
        !bits_within(card->own, walk->own, words))
      continue;
    if (walk->symmetry) card = card_image(walk->store, card, walk->symmetry);
    if (!card_applies(walk->store, card)) continue;
    walk->lowest = card;
    walk->height = card->height - 1;
  }
  for (Word sequels = prefix->sequels; sequels && next < walk->stone_count; next++)
    if (sequels >> walk->stones[next] % 64 & 1)
      walk_from(walk, longer_key(walk->index, key, walk->stones[next]), next + 1);
}

const Card *card_index_find(const CardIndex *index, CardStore *store, int height,
                            Permutation symmetry) {
  const Board *board = store->board;
  SubsetWalk walk; /* too large to clear */
  walk.index = index;
  walk.store = store;
  walk.height = height;
  walk.lowest = NULL;
  walk.symmetry = symmetry;
  bits_copy(walk.own, board->attacker.stones, index->words);
  bits_copy(walk.empty, board->empty, index->words);
  for (int w = 0; symmetry && w < index->words; w++) {
    walk.own[w] = walk.empty[w] = 0;
    for (int cell = 64 * w; cell < 64 * (w + 1) && cell < board->game->cells; cell++) {
      walk.own[w] |= (Word)bits_has(board->attacker.stones, symmetry[cell]) << cell % 64;
      walk.empty[w] |= (Word)bits_has(board->empty, symmetry[cell]) << cell % 64;
    }
  }
  walk.stone_count = 0;
  FOR_EACH_BIT (cell, walk.own, index->words) walk.stones[walk.stone_count++] = (int16_t)cell;
  walk_from(&walk, 0, 0);
  return walk.lowest;
}
