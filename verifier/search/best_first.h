/* Best-first search for a weak win of any length; docs/design.md describes it. All that it proves
 * goes into the index, and the rest is guesswork, so it never shows that there is no win. Its
 * memory is the arena's. */
#ifndef ACHIEVE_SEARCH_BEST_FIRST_H
#define ACHIEVE_SEARCH_BEST_FIRST_H

#include "search/counters.h"
#include "search/parameters.h"
#include "search/pattern_index.h"

typedef enum { ROUND_WON, ROUND_OPEN, ROUND_EXHAUSTED } RoundResult;

typedef struct BestFirst BestFirst;

/* The other threads. */
typedef struct {
  const PatternNews **news; /* the last that has been read from each */
  int count;
  const atomic_bool *has_won;
} Partners;

/* It keeps the pointers. */
BestFirst *best_first_new(PatternIndex *index, int handicap, const Parameters *parameters,
                          Counters *counters, Partners partners);
/* Looks at about `effort` positions for a win within `moves`, the extra stones included. It keeps
 * the index of earlier rounds, and nothing else. What it finds wins after the extra stones. */
RoundResult best_first_round(BestFirst *search, const Heuristic *heuristic, int moves,
                             uint64_t effort, PlacedWin *found);

#endif
