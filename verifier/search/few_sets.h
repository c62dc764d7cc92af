/* A weak game of at most 64 sets and a few moves, with a bit for each set, against a defender who
 * always blocks the most weight. Its memory is the board's arena's. */
#ifndef ACHIEVE_SEARCH_FEW_SETS_H
#define ACHIEVE_SEARCH_FEW_SETS_H

#include "search/rating.h"

enum { MOST_GREEDY_MOVES = 5 };

/* Some of the attacker's sets, by number. */
typedef struct {
  uint16_t *sets;
  int count;
} SetList;

/* One word of the cells of those sets. */
static inline Word set_list_cells(const Board *board, SetList list, int word) {
  const Word *sets = board->attacker.family->cells + word;
  Word cells = 0;
  for (int i = 0; i < list.count; i++) cells |= sets[list.sets[i] * board->words];
  return cells;
}

/* `within[k]` are the live sets that lack at most k + 1. */
typedef struct {
  Word within[MOST_GREEDY_MOVES];
} LiveSets;

typedef struct {
  const Board *board;
  CellLists lists;
  int cell_count;
  LiveSets live;
  uint16_t *cells; /* the empty cells of the sets */
  Word *through;   /* by place in `cells` */
  Word *by_cell;   /* scratch; all 0 between uses */
} FewSets;

FewSets few_sets_new(const Rater *rater);
/* Each set must lack from 1 to MOST_GREEDY_MOVES cells. */
void few_sets_take(FewSets *few, SetList list, const uint8_t *lacking, const Word *stones);
/* Whether that defender stops every win within `moves`, at least 2, that starts on the cell. */
bool few_sets_stop(FewSets *few, int cell, int moves);

#endif
