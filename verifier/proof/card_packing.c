#include "proof/card_packing.h"

#include <assert.h>

CardPacker card_packer(Packer *packer, const Game *game) {
  return (CardPacker){packer, game, {{packer->arena}}, {packer->arena}};
}

static void pack_symmetry(CardPacker *packer, Permutation symmetry) {
  size_t count = packer->symmetries.count;
  size_t **number = (size_t **)table_place(&packer->symmetries, &symmetry, sizeof symmetry);
  pack(packer->packer, *number ? **number : count);
  if (*number) return;
  *number = arena_copy(packer->packer->arena, &count, sizeof count);
  for (int cell = 0; cell < packer->game->cells; cell++)
    pack(packer->packer, (uint64_t)symmetry[cell]);
}

static void pack_definition(CardPacker *packer, const Card *card) {
  Packer *out = packer->packer;
  int words = packer->game->words;
  assert(card->kind != CARD_MOVED);
  pack(out, card->kind);
  pack(out, (uint64_t)card->move);
  if (card->kind == CARD_IMAGE) pack_symmetry(packer, card->symmetry);
  else pack_words(out, card->kind == CARD_WIN ? card->own : card->assumed, words);
  pack(out, (uint64_t)card->branch_count);
  for (const Branch *b = card->branches; b && b < card->branches + card->branch_count; b++) {
    pack(out, (uint64_t)card_list_number(&packer->cards, b->card));
    if (b->replies) pack_words(out, b->replies, words);
  }
}

void pack_card(CardPacker *packer, const Card *card) {
  int first = packer->cards.count;
  if (card) card_list_add(&packer->cards, card);
  pack(packer->packer, (uint64_t)(packer->cards.count - first));
  for (int i = first; i < packer->cards.count; i++) pack_definition(packer, packer->cards.items[i]);
  pack(packer->packer, card ? (uint64_t)card_list_number(&packer->cards, card) + 1 : 0);
}

static Permutation unpack_symmetry(CardUnpacker *unpacker) {
  const Game *game = unpacker->store->game;
  Unpacker *in = unpacker->unpacker;
  int number = unpack_below(in, unpacker->symmetry_count + 1), images[MAX_CELLS];
  if (number < unpacker->symmetry_count) return unpacker->symmetries[number];
  for (int cell = 0; cell < game->cells; cell++) images[cell] = unpack_below(in, game->cells);
  unpack_require(in, keeps_family(game, images, &game->defence));
  Permutation symmetry = card_store_symmetry(unpacker->store, images);
  APPEND(in->arena, unpacker->symmetries, unpacker->symmetry_count, symmetry);
  return symmetry;
}

static const Card *unpack_earlier(const CardUnpacker *unpacker) {
  return unpacker->cards[unpack_below(unpacker->unpacker, unpacker->card_count)];
}

static const Card *unpack_definition(CardUnpacker *unpacker) {
  Branch *room = unpacker->branches;
  Word *replies = unpacker->replies;
  CardStore *store = unpacker->store;
  const Game *game = store->game;
  Unpacker *in = unpacker->unpacker;
  int kind = unpack_below(in, CARD_MOVED), move = unpack_below(in, game->cells),
      words = game->words;
  Permutation symmetry = kind == CARD_IMAGE ? unpack_symmetry(unpacker) : NULL;
  Cells cells = {0};
  if (!symmetry) unpack_words(in, cells, words, game->cells);
  int count = unpack_below(in, game->cells + 1);
  unpack_require(in, (kind == CARD_WIN) == !count);
  for (int i = 0; i < count; i++) {
    room[i] = (Branch){unpack_earlier(unpacker), replies + i * words};
    if (i + 1 < count) unpack_words(in, replies + i * words, words, game->cells);
  }
  if (symmetry) return card_image(store, room->card, symmetry);
  if (count) return card_play(store, move, cells, room, count);
  bits_add(cells, move);
  int set = family_find(&game->attack, cells, words);
  unpack_require(in, set >= 0);
  return card_win(store, move, set);
}

const Card *unpack_card(CardUnpacker *unpacker) {
  Unpacker *in = unpacker->unpacker;
  const Game *game = unpacker->store->game;
  if (!unpacker->branches) {
    unpacker->branches = NEW(in->arena, Branch, game->cells);
    unpacker->replies = NEW(in->arena, Word, game->cells * game->words);
  }
  for (int count = unpack_count(in); count--;) {
    const Card *card = unpack_definition(unpacker);
    APPEND(in->arena, unpacker->cards, unpacker->card_count, card);
  }
  int number = unpack_below(in, unpacker->card_count + 1);
  return number ? unpacker->cards[number - 1] : NULL;
}
