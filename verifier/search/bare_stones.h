/* A test for sparse positions: whether the greedy defender stops a move even with his earlier
 * stones taken off. The answer depends on the attacker's stones alone, so it serves for every order
 * in which he may play them, and for their images. Its memory is the board's arena's. */
#ifndef ACHIEVE_SEARCH_BARE_STONES_H
#define ACHIEVE_SEARCH_BARE_STONES_H

#include "search/alternating.h"

BareStones *bare_stones_new(Search *search);
/* With the attacker to move: removes from `cells` moves that cannot win within MOST_GREEDY_MOVES.
 * It does nothing where that has seldom paid. */
void bare_stones_sift(BareStones *bare, Word *cells);

#endif
