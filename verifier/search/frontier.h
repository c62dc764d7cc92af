/* How far a search has come: for the first few choices of the opponent along the line that it is
 * working on, how many it has dealt with. Plain values. */
#ifndef ACHIEVE_SEARCH_FRONTIER_H
#define ACHIEVE_SEARCH_FRONTIER_H

#include "base/text.h"
#include "game/game.h"

enum { FRONTIER_LEVELS = 3 };

typedef struct {
  int steps; /* of the line that lead to the choice */
  int settled, choices;
} FrontierLevel;

typedef struct {
  int line[2 * FRONTIER_LEVELS + 1], steps;
  FrontierLevel levels[FRONTIER_LEVELS];
  int level_count;
} Frontier;

static inline void frontier_add_step(Frontier *frontier, int cell) {
  frontier->line[frontier->steps++] = cell;
}

/* For the choice after the steps so far. */
static inline void frontier_add_level(Frontier *frontier, int open, int choices) {
  frontier->levels[frontier->level_count++] =
      (FrontierLevel){frontier->steps, choices - open, choices};
}

/* Such as "3 of 9`what` at the start, 2 of 7 after a b". */
void frontier_describe(const Frontier *frontier, const Game *game, const char *what, Text *text);

#endif
