#include "proof/card_index.h"

#include "base/chains.h"
#include "proof/draft.h"

typedef struct {
  _Atomic(const Card *) card; /* NULL until its zone is written */
  Word zone[];                /* a copy, as it turns most cards down */
} Filed;

/* Cards with the same own cells lie side by side, as a look-up mostly waits for memory. Each folder
 * has twice the room of the one before. */
typedef struct Folder {
  struct Folder *earlier;
  int room;
  _Atomic int taken; /* may pass the room */
  Word contents[];
} Folder;

/* Some cells that start the own cells of a card, in rising order. */
typedef struct {
  Link link;
  _Atomic Word sequels; /* has a bit for each cell that can come next, by its number modulo 64 */
  _Atomic(Folder *) latest;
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

static size_t filed_bytes(const CardIndex *index) {
  return sizeof(Filed) + sizeof(Word) * (size_t)index->words;
}

static Filed *filed_at(const CardIndex *index, Folder *folder, int place) {
  return (Filed *)((char *)folder->contents + filed_bytes(index) * (size_t)place);
}

static Filed *take_place(const CardIndex *index, Arena *arena, Prefix *prefix) {
  enum { MOST_ROOM = 64 };
  Folder *latest = prefix->latest;
  int place = latest ? latest->taken++ : 0;
  if (latest && place < latest->room) return filed_at(index, latest, place);
  int room = !latest ? 1 : latest->room < MOST_ROOM ? 2 * latest->room : MOST_ROOM;
  Folder *folder = arena_allocate(arena, sizeof *folder + filed_bytes(index) * (size_t)room);
  *folder = (Folder){latest, room, 1};
  while (!atomic_compare_exchange_weak(&prefix->latest, &folder->earlier, folder)) continue;
  return filed_at(index, folder, 0);
}

void card_index_add(CardIndex *index, Arena *arena, const Card *card) {
  uint64_t key = 0;
  FOR_EACH_BIT (cell, card->own, index->words) {
    Prefix *prefix = chains_place(&index->prefixes, arena, key, sizeof *prefix);
    if (!(prefix->sequels >> cell % 64 & 1)) prefix->sequels |= (Word)1 << cell % 64;
    key = longer_key(index, key, cell);
  }
  Filed *filed =
      take_place(index, arena, chains_place(&index->prefixes, arena, key, sizeof(Prefix)));
  bits_copy(filed->zone, card->zone, index->words);
  filed->card = card;
}

void card_index_make_room(CardIndex *index, size_t more) {
  chains_make_room(&index->prefixes, more);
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

static void try_card(SubsetWalk *walk, const Card *card) {
  if (card->height > walk->height || !bits_within(card->own, walk->own, walk->index->words)) return;
  if (walk->symmetry) card = card_image(walk->store, card, walk->symmetry);
  if (!card_applies(walk->store, card)) return;
  walk->lowest = card;
  walk->height = card->height - 1;
}

static void try_folders(SubsetWalk *walk, Folder *folder) {
  const CardIndex *index = walk->index;
  for (int left = index->shelf; folder && left; folder = folder->earlier) {
    __builtin_prefetch(folder->earlier);
    int place = folder->taken;
    for (place = place < folder->room ? place : folder->room; left && place--; left--) {
      const Filed *filed = filed_at(index, folder, place);
      const Card *card = filed->card;
      if (card && bits_within(filed->zone, walk->empty, index->words)) try_card(walk, card);
    }
  }
}

static void walk_from(SubsetWalk *walk, uint64_t key, int next) {
  const CardIndex *index = walk->index;
  const Prefix *prefix = chains_find(&index->prefixes, key);
  if (!prefix) return;
  Word sequels = prefix->sequels;
  for (int i = next; sequels && i < walk->stone_count; i++)
    if (sequels >> walk->stones[i] % 64 & 1)
      chains_prefetch(&index->prefixes, longer_key(index, key, walk->stones[i]));
  try_folders(walk, prefix->latest);
  for (; sequels && next < walk->stone_count; next++)
    if (sequels >> walk->stones[next] % 64 & 1)
      walk_from(walk, longer_key(index, key, walk->stones[next]), next + 1);
}

const Card *card_index_find(const CardIndex *index, CardStore *store, int height,
                            Permutation symmetry) {
  const Board *board = store->board;
  SubsetWalk walk;        /* too large to clear */
#ifdef __clang_analyzer__ /* which cannot see that only `words` words of it are read */
  walk = (SubsetWalk){0};
#endif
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
