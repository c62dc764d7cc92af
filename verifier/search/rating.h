/* Rates the empty cells by the sets through them: for the order in which to try them, and for the
 * Erdős-Selfridge potential. Ratings are arrays by cell, in the caller's memory. */
#ifndef ACHIEVE_RATING_H
#define ACHIEVE_RATING_H

#include "search/board.h"

/* The high half orders the cells. The low half is a potential, in which a completed set weighs
 * WHOLE and each cell that it lacks halves that, down to 1. */
typedef uint64_t Rating;
enum { LIGHTEST = 16, WHOLE = 1 << LIGHTEST };

static inline uint32_t rating_potential(Rating rating) {
  return (uint32_t)rating;
}

/* The potential of the attacker's sets that lack at most `moves`. Leaves those in set_bits. */
uint32_t find_potential(Board *board, int moves);
/* These two follow find_potential. With the defender to move, a cell's potential is what his
 * stone there removes. */
void rate_replies(Board *board, Rating *ratings);
/* With the attacker to move, it is what his stone adds to the result: the potential of the sets
 * that `moves` less one can complete. */
uint32_t rate_moves(Board *board, int moves, Rating *ratings);
/* Adds to the cells of the defender's sets that lack at most `most`, for the order alone. */
void rate_counterattacks(Board *board, int most, int shift, Rating *ratings);

static inline int best_rated(const Rating *ratings, const Word *cells, int words) {
  int best = NO_CELL;
  Rating most = 0;
  FOR_EACH_BIT (cell, cells, words)
    if (best == NO_CELL || ratings[cell] > most) best = cell, most = ratings[cell];
  return best;
}

#endif
