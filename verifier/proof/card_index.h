/* Cards filed by their own cells, to find those that apply to a position. Threads may add and look
 * up at the same time. Its memory is that of the arenas that it is given. */
#ifndef ACHIEVE_PROOF_CARD_INDEX_H
#define ACHIEVE_PROOF_CARD_INDEX_H

#include "proof/card.h"

typedef struct CardIndex CardIndex;

/* A look-up tries only the latest `shelf` cards of those with the same own cells. */
CardIndex *card_index_new(const Board *board, int shelf);
void card_index_add(CardIndex *index, Arena *arena, const Card *card);
/* Keeps look-ups quick as it grows, even by so many more sets of own cells. No other thread may be
 * using it. */
void card_index_make_room(CardIndex *index, size_t more);

/* The lowest card of at most `height` that applies to the store's board, or NULL. With a symmetry,
 * it looks among the cards' images under that. */
const Card *card_index_find(const CardIndex *index, CardStore *store, int height,
                            Permutation symmetry);

#endif
