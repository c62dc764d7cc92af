/* Decides whether the defender holds out to the horizon, by depth-first proof-number search. Its
 * lines end at pairings, and it leaves out dominated moves, so it shows a draw with far less work
 * than deepening does. It gives no bound on the length of a win. It is in its search's arena. */
#ifndef ACHIEVE_SEARCH_DRAW_SEARCH_H
#define ACHIEVE_SEARCH_DRAW_SEARCH_H

#include "search/pairing_search.h"
#include "search/proof_numbers.h"
#include "search/steps.h"

typedef struct DrawSearch DrawSearch;
typedef enum { DRAW_OPEN, DRAW_HOLDS, DRAW_FAILS } DrawResult;

DrawSearch *draw_search_new(Search *search, Horizon horizon);

/* All that it remembers. */
ProofNumbers *draw_search_numbers(DrawSearch *draw);

/* These speak of the board's position, in which nobody has won yet. */

/* Visits about so many more positions. A later call goes on from there. */
DrawResult draw_search_run(DrawSearch *draw, uint64_t visits);
/* A pairing that ends the proof here, if it finds one. */
CellPairs draw_search_pairing(DrawSearch *draw);
/* Where whoever is to move succeeds: a step that keeps it so, or NO_CELL for the defender to pass.
 */
int draw_search_step(DrawSearch *draw);

#endif
