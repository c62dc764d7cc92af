/* A win of any length from the start of play, whoever starts, by the proof-number search on all
 * threads. It works in a team's arenas, and when those grow large it keeps only the positions that
 * have cost most. The rest of its memory is the game's arena's. */
#ifndef ACHIEVE_SEARCH_ANY_WIN_H
#define ACHIEVE_SEARCH_ANY_WIN_H

#include "proof/proof.h"
#include "search/long_search.h"
#include "search/win_search.h"

typedef struct AnyWin AnyWin;

/* The players must place single stones in turn, the first on any cell. */
bool any_win_suits(const Game *game);
AnyWin *any_win_new(Group *group, int moves, LongSearchOrder order);
/* Works for a stint of at most about so many arena ticks. Returns a win that is not yet certified,
 * or NULL. It rests on the search's memory. */
Proof *any_win_run(AnyWin *finder, uint64_t ticks);
/* Whether it has nothing left to try, which does not show that there is no win. */
bool any_win_is_exhausted(const AnyWin *finder);
/* It then starts again, for a win within so many moves, with the cards that it has. */
void any_win_tighten(AnyWin *finder, int moves);
/* Gives back its memory. It then starts afresh. */
void any_win_forget(AnyWin *finder);

/* Moves the threads' counts to the order's counters. */
void any_win_collect_counters(const AnyWin *finder);
const Game *any_win_game(const AnyWin *finder);
Frontier any_win_frontier(const AnyWin *finder);
void any_win_pack(AnyWin *finder, Packer *packer);
void any_win_unpack(AnyWin *finder, Unpacker *unpacker);

#endif
