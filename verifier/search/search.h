/* Depth-bounded search for a win from the board's position. It is complete: it finds a win
 * exactly when plain minimax does. Its tables are in the job's memory. */
#ifndef ACHIEVE_SEARCH_H
#define ACHIEVE_SEARCH_H

#include "search/card.h"

typedef struct Search Search;

Search *search_new(Deck *deck, Group *group);
/* With the attacker to move: a shortest win of at most `moves` moves, or NULL. */
const Card *search_win(Search *search, int moves);
/* Whether playing `cell`, which does not win at once, wins within `moves` moves in all. */
bool search_move_wins(Search *search, int cell, int moves);

#endif
