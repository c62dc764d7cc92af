/* Cards as packed bytes, each once however often it is named. None may be a moved card. The lists
 * are in the packer's and the unpacker's arenas. */
#ifndef ACHIEVE_PROOF_CARD_PACKING_H
#define ACHIEVE_PROOF_CARD_PACKING_H

#include "base/packing.h"
#include "proof/card_list.h"

typedef struct {
  Packer *packer;
  const Game *game;
  CardList cards;
  Table symmetries; /* their numbers, by address */
} CardPacker;

typedef struct {
  Unpacker *unpacker;
  CardStore *store;
  const Card **cards;
  Permutation *symmetries;
  int card_count, symmetry_count;
  Branch *branches; /* scratch, like the next */
  Word *replies;
} CardUnpacker;

CardPacker card_packer(Packer *packer, const Game *game);
/* With those that it rests on. The card may be NULL. */
void pack_card(CardPacker *packer, const Card *card);
/* Makes it in the store. Only the kernel can tell whether it is sound. */
const Card *unpack_card(CardUnpacker *unpacker);

#endif
