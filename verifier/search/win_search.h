/* Proof-number search for a win of any length by alternating play, in any game and under both
 * rules. Its leaves are runs of threats, and a proof's card answers every reply outside its zone.
 * Each thread has one, in its board's arena, and all work on one graph. */
#ifndef ACHIEVE_SEARCH_WIN_SEARCH_H
#define ACHIEVE_SEARCH_WIN_SEARCH_H

#include "search/alternating.h"
#include "search/win_graph.h"

typedef struct WinSearch WinSearch;

/* For wins of at most `moves`, counted from the start of play. */
WinSearch *win_search_new(Search *own, WinGraph *graph, const Team *team, int moves);
/* The board's position, with the attacker to move. */
Attack *win_search_position(WinSearch *search);
/* Works on that for about so many arena ticks, or until it is won or hopeless, or the team is done.
 * That it is hopeless does not show that there is no win. */
void win_search_run(WinSearch *search, uint64_t ticks);

#endif
