#include "proof/card.h"

#include <assert.h>
#include <string.h>

static CardStore *store_in(Arena *arena, const Game *game) {
  CardStore *store = NEW(arena, CardStore, 1);
  *store = (CardStore){arena, game, game->words, NULL, {arena}, {arena}, {arena}};
  store->no_cells = NEW(arena, Word, game->words);
  store->key = NEW(arena, Word, (game->cells + 1) * (game->words + 1));
  return store;
}

CardStore *card_store_without_board(const Game *game) {
  return store_in(game->arena, game);
}

CardStore *card_store_new(Board *board) {
  CardStore *store = store_in(board->arena, board->game);
  int length = board->defender.length;
  store->board = board;
  store->need_one = memset(NEW(store->arena, uint8_t, length), 1, (size_t)length);
  store->counts = NEW(store->arena, uint8_t, length);
  store->sums = NEW(store->arena, uint8_t, length);
  return store;
}

Permutation card_store_symmetry(CardStore *store, Permutation symmetry) {
  size_t bytes = sizeof(int) * (size_t)store->game->cells;
  void **known = table_place(&store->symmetries, symmetry, bytes);
  if (!*known) *known = arena_copy(store->arena, symmetry, bytes);
  return *known;
}

static const Word *keep_cells(const CardStore *store, const Word *cells) {
  return arena_copy(store->arena, cells, sizeof(Word) * (size_t)store->words);
}

/* The card under `key`. If it is new, it is all zero. */
static Card *intern(CardStore *store, const Word *key, size_t words) {
  Card **card = (Card **)table_place(&store->known, key, words * sizeof(Word));
  if (!*card) *card = NEW(store->arena, Card, 1);
  return *card;
}

const Card *card_win(CardStore *store, int move, int set) {
  assert(set >= 0 && bits_has(family_set(&store->game->attack, set, store->words), move));
  Word key = CARD_WIN | (Word)move << 8 | (Word)set << 32;
  Card *card = intern(store, &key, 1);
  if (card->height) return card;
  Cells zone = {0}, own;
  bits_add(zone, move);
  bits_copy(own, family_set(&store->game->attack, set, store->words), store->words);
  bits_remove(own, move);
  *card = (Card){.kind = CARD_WIN,
                 .height = 1,
                 .move = move,
                 .own = keep_cells(store, own),
                 .zone = keep_cells(store, zone),
                 .assumed = store->no_cells,
                 .need = store->need_one};
  return card;
}

const Card *card_win_with(CardStore *store, int move, const Word *own) {
  Cells set;
  bits_copy(set, own, store->words);
  bits_add(set, move);
  return card_win(store, move, family_find(&store->game->attack, set, store->words));
}

static const int *defence_images(CardStore *store, Permutation symmetry) {
  const Game *game = store->game;
  int **images = (int **)table_place(&store->set_images, &symmetry, sizeof symmetry);
  if (*images) return *images;
  *images = NEW(store->arena, int, game->defence.count);
  for (int s = 0; s < game->defence.count; s++)
    (*images)[s] = permute_set(game, symmetry, &game->defence, s);
  return *images;
}

static const Word *keep_mapped(const CardStore *store, const Card *copy, const Word *cells) {
  Word *image = NEW(store->arena, Word, store->words);
  FOR_EACH_BIT (cell, cells, store->words) bits_add(image, card_maps_cell(store->game, copy, cell));
  return image;
}

/* The copy has its kind and its map. The height comes last, as it says that the card is whole. */
static void derive_copy(const CardStore *store, Card *copy, const Card *original) {
  copy->move = card_maps_cell(store->game, copy, original->move);
  copy->branches = arena_copy(store->arena, &(Branch){original, NULL}, sizeof(Branch));
  copy->branch_count = 1;
  copy->own = keep_mapped(store, copy, original->own);
  copy->zone = keep_mapped(store, copy, original->zone);
  copy->assumed =
      copy->kind == CARD_IMAGE ? keep_mapped(store, copy, original->assumed) : store->no_cells;
  copy->height = original->height;
}

const Card *card_image(CardStore *store, const Card *card, Permutation symmetry) {
  Word key[] = {CARD_IMAGE, (uintptr_t)card, (uintptr_t)symmetry};
  Card *image = intern(store, key, 3);
  if (image->height) return image;
  *image = (Card){.kind = CARD_IMAGE, .symmetry = symmetry};
  if (store->board) {
    const int *set_image = defence_images(store, symmetry);
    uint8_t *need = NEW(store->arena, uint8_t, store->board->defender.length);
    for (int s = 0; s < store->game->defence.count; s++) need[set_image[s]] = card->need[s];
    image->need = need;
  }
  derive_copy(store, image, card);
  return image;
}

const Card *card_moved(CardStore *store, const Card *card, Motion motion) {
  assert(store->game->rules == RULES_WEAK); /* so there is no need to move */
  Word key[4] = {CARD_MOVED, (uintptr_t)card};
  memcpy(key + 2, &motion, sizeof motion);
  Card *moved = intern(store, key, 4);
  if (moved->height) return moved;
  *moved = (Card){.kind = CARD_MOVED,
                  .motion = arena_copy(store->arena, &motion, sizeof motion),
                  .need = store->need_one};
  derive_copy(store, moved, card);
  return moved;
}

/* Adds to each set's byte the number of its cells in `cells`, negated. */
static void take_cells(CardStore *store, uint8_t *counts, const Word *cells) {
  const Board *board = store->board;
  FOR_EACH_BIT (cell, cells, board->words)
    board->vectors->take(counts, counts, side_mask(&board->defender, cell), board->defender.length);
}

/* Raises `need` to what one child asks of its parent. */
static void add_need(CardStore *store, uint8_t *need, const Word *assumed, const Card *child,
                     const Word *replies) {
  const Board *board = store->board;
  int words = board->words, length = board->defender.length;
  uint8_t *restrict imagined = store->sums, *restrict replied = store->counts;
  Cells cells;
  EACH_WORD(cells[w] = child->assumed[w] & ~assumed[w]);
  take_cells(store, memset(imagined, 0, (size_t)length), cells);
  bits_copy(cells, replies, words);
  bits_subtract(cells, child->assumed, words);
  if (2 * bits_count(cells, words) < board->game->cells) {
    take_cells(store, memset(replied, 0, (size_t)length), cells);
  } else { /* fewer cells are left out than taken */
    Cells others;
    bits_copy(others, board->game->all, words);
    bits_subtract(others, cells, words);
    take_cells(store, memcpy(replied, board->defender.sizes, (size_t)length), others);
  }
  const uint8_t *restrict inherited = child->need;
  for (int s = 0; s < length; s++) {
    uint8_t extra = (uint8_t)((replied[s] != 0) - imagined[s]);
    uint8_t room = (uint8_t)(BLOCKED - inherited[s]);
    uint8_t sum = (uint8_t)(inherited[s] + (extra < room ? extra : room));
    need[s] = sum > need[s] ? sum : need[s];
  }
}

/* Fills in a new card from its key: the move, the assumed stones, and the branches. */
static void derive(CardStore *store, Card *card, const Word *key, int branch_count) {
  const Board *board = store->board;
  const Game *game = store->game;
  int words = store->words, length = board ? board->defender.length : 0;
  Branch *branches = NEW(store->arena, Branch, branch_count);
  Word *own = NEW(store->arena, Word, 2 * words), *zone = own + words;
  uint8_t *need = board ? NEW(store->arena, uint8_t, length) : NULL;
  card->kind = CARD_PLAY;
  card->move = (int)(key[0] >> 8);
  card->assumed = bits_any(key + 1, words) ? keep_cells(store, key + 1) : store->no_cells;
  Cells rest;
  bits_copy(rest, game->all, words);
  bits_subtract(rest, card->assumed, words);
  bits_remove(rest, card->move);
  bits_add(zone, card->move);
  for (int i = 0; i < branch_count; i++) {
    key += 1 + words;
    const Card *child = card_at_key(key);
    bool is_last = i + 1 == branch_count;
    branches[i] = (Branch){child, is_last ? NULL : keep_cells(store, key + 1)};
    if (is_last) {
      EACH_WORD(own[w] |= rest[w] & child->zone[w]);
    }
    bits_subtract(rest, is_last ? child->zone : key + 1, words);
    bits_unite(own, child->own, words);
    bits_unite(zone, child->zone, words);
    if (card->height <= child->height) card->height = child->height + 1;
    if (length) add_need(store, need, card->assumed, child, is_last ? rest : key + 1);
  }
  const uint8_t *blocked = length ? side_mask(&board->defender, card->move) : NULL;
  for (int s = 0; s < length; s++) need[s] &= (uint8_t)~blocked[s];
  card->branches = branches;
  card->branch_count = branch_count;
  bits_remove(own, card->move);
  card->own = own;
  card->zone = zone;
  card->need = need;
}

const Card *card_play_by_key(CardStore *store, const Word *end, int branch_count) {
  Card *card = intern(store, store->key, (size_t)(end - store->key));
  if (!card->height) derive(store, card, store->key, branch_count);
  return card;
}

const Card *card_play(CardStore *store, int move, const Word *assumed, const Branch *branches,
                      int branch_count) {
  assert(branch_count > 0 && branch_count <= store->game->cells);
  Word *end = store->key;
  *end++ = play_key(move);
  bits_copy(end, assumed, store->words);
  for (int i = 0; i < branch_count; i++) {
    end += store->words;
    *end++ = (uintptr_t)branches[i].card;
    if (i + 1 < branch_count) bits_copy(end, branches[i].replies, store->words);
  }
  return card_play_by_key(store, end, branch_count);
}
