/* The rounds of the best-first search, which finds long wins under weak rules on a grid, with no
 * claim that they are shortest. Threads run rounds side by side, and share their cards. Its memory
 * is the arena's. */
#ifndef ACHIEVE_SEARCH_BEST_FIRST_ROUNDS_H
#define ACHIEVE_SEARCH_BEST_FIRST_ROUNDS_H

#include "base/text.h"
#include "proof/proof.h"
#include "search/best_first.h"
#include "search/long_search.h"

typedef struct BestFirstRounds BestFirstRounds;

/* Fails as bad input for a game that it cannot search. */
BestFirstRounds *best_first_rounds_new(const Game *game, int moves, LongSearchOrder order);
/* Each round takes longer than the last. True if it finds a win. */
bool best_first_next_round(BestFirstRounds *rounds);
/* Whether nothing is left to try, which does not show that there is no win. */
bool best_first_is_exhausted(const BestFirstRounds *rounds);
/* After a win: looks for shorter ones, each for a few rounds. A limit leaves the best so far. */
void best_first_shorten(BestFirstRounds *rounds);
/* Of that win; not yet certified. */
Proof *best_first_proof(const BestFirstRounds *rounds);

/* Moves the threads' counts to the order's counters. */
void best_first_collect_counters(BestFirstRounds *rounds);
void best_first_describe(const BestFirstRounds *rounds, Text *text);
void best_first_pack(BestFirstRounds *rounds, Packer *packer);
void best_first_unpack(BestFirstRounds *rounds, Unpacker *unpacker);

#endif
