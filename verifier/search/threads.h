/* Threads that search one position together. Each runs the whole search, shares what it learns,
 * and steps around what another is busy with; only the caller's result counts. Its memory is
 * the arena's. */
#ifndef ACHIEVE_SEARCH_THREADS_H
#define ACHIEVE_SEARCH_THREADS_H

#include "search/steps.h"

typedef struct Threads Threads;

Threads *threads_new(Search *leader, int threads);
/* A search for a win from the start of play. */
typedef const Card *RootSearch(Search *search, const void *context);

/* Returns the leader's result. */
const Card *threads_find_win(Threads *pool, RootSearch *work, const void *context);
/* From the start of play. */
bool threads_attacker_wins(Threads *pool, const Horizon *horizon);
/* After a first step that does not end the game. */
bool threads_attacker_wins_after(Threads *pool, const Horizon *horizon, int cell);
/* Adds those of every thread, the leader's too. */
void threads_add_counters(const Threads *pool, Counters *sum);

#endif
