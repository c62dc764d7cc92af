/* Runs of threats: each move threatens a win in one, so each reply is forced, and the last makes
 * two threats. A search is in its board's arena. */
#ifndef ACHIEVE_SEARCH_THREAT_RUN_H
#define ACHIEVE_SEARCH_THREAT_RUN_H

#include "search/alternating.h"

enum { LONGEST_RUN = 48 };

/* The attacker's moves, without the win in one that ends it. So it may have none. */
typedef struct {
  int count;
  int16_t moves[LONGEST_RUN];
} ForcingRun;

typedef struct RunSearch RunSearch;

RunSearch *run_search_new(Search *search);
/* With the attacker to move, and at most `moves` for the win. It is quick, and may miss a run. No
 * move of the run is idle. */
bool find_run(RunSearch *runs, int moves, ForcingRun *run);
/* For a run that wins from the board's position. */
const Card *run_card(RunSearch *runs, const ForcingRun *run);
/* Whether it wins here; and if so, the cells on which one more defender's stone might stop it. */
bool run_weak_spots(RunSearch *runs, const ForcingRun *run, Word *cells);

#endif
