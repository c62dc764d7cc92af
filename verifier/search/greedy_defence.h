/* A quick test near the move limit: whether a defender who always blocks the most weight stops a
 * move. It looks only at the sets that the moves left can complete, and ignores the defender's own
 * sets, which could only help him. Its memory is the board's arena's. */
#ifndef ACHIEVE_SEARCH_GREEDY_DEFENCE_H
#define ACHIEVE_SEARCH_GREEDY_DEFENCE_H

#include "search/few_sets.h"
#include "search/parameters.h"

typedef struct GreedyDefence GreedyDefence;

/* It keeps the pointers. */
GreedyDefence *greedy_defence_new(const Rater *rater, const Parameters *parameters);
/* Sets the position for tests with so many moves, from 2 to MOST_GREEDY_MOVES. The attacker is to
 * move, and has no win in one. It keeps the pointers, and lasts through tests with fewer moves. */
void greedy_defence_start(GreedyDefence *defence, int moves, const uint8_t *lacking,
                          const Word *stones);
/* If so, no win within `moves` starts on the cell. */
bool greedy_defence_stops(GreedyDefence *defence, int moves, int cell);

#endif
