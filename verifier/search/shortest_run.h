/* The complete search for runs of threats, behind a strategy's `threats`. Every call takes the
 * attacker to be to move, with no win in one. A search is in its board's arena. */
#ifndef ACHIEVE_SEARCH_SHORTEST_RUN_H
#define ACHIEVE_SEARCH_SHORTEST_RUN_H

#include "search/threat_run.h"

typedef struct ShortestRuns ShortestRuns;

ShortestRuns *shortest_runs_new(Search *search);
/* The moves of a shortest win by threats, if that takes at most `moves`; or else 0. */
int shortest_run_length(ShortestRuns *runs, int moves);
/* Whether such a win of at most `moves` starts on the cell. */
bool run_starts_on(ShortestRuns *runs, int cell, int moves);
/* The card of some such win of at most `moves`; NULL only if there is none. */
const Card *card_of_any_run(ShortestRuns *runs, int moves);

#endif
