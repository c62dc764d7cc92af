#include "search/few_sets.h"

FewSets few_sets_new(const Rater *rater) {
  const Board *board = rater->board;
  int cells = board->game->cells;
  return (FewSets){board, rater->attack, .cells = NEW(board->arena, uint16_t, cells + 1),
                   .through = NEW(board->arena, Word, cells + 1),
                   .by_cell = NEW(board->arena, Word, cells)};
}

void few_sets_take(FewSets *few, SetList list, const uint8_t *lacking, const Word *stones) {
  const CellLists lists = few->lists;
  int words = few->board->words, count = 0;
  Word *restrict by_cell = few->by_cell, bit = 1;
  LiveSets live = {{0}};
  for (const uint16_t *set = list.sets; set < list.sets + list.count; set++, bit <<= 1) {
    for (int k = 0; k < MOST_GREEDY_MOVES; k++) live.within[k] |= lacking[*set] <= k + 1 ? bit : 0;
    for (int i = lists.start[*set], end = lists.start[*set + 1]; i < end; i++)
      by_cell[lists.cells[i]] |= bit;
  }
  for (int w = 0; w < words; w++) {
    Word cells = set_list_cells(few->board, list, w);
    for (Word bits = cells & stones[w]; bits; bits &= bits - 1)
      by_cell[64 * w + __builtin_ctzll(bits)] = 0;
    for (Word bits = cells & ~stones[w]; bits; bits &= bits - 1) {
      int cell = 64 * w + __builtin_ctzll(bits);
      few->cells[count] = (uint16_t)cell;
      few->through[count++] = by_cell[cell];
      by_cell[cell] = 0;
    }
  }
  few->live = live;
  few->cell_count = count;
}

/* The potential of those of the sets that `moves` can complete. A completed set would weigh
 * 2^moves. */
static inline int weight_of(const LiveSets *live, Word sets, int moves) {
  int weight = __builtin_popcountll(live->within[moves - 1] & sets);
  for (int k = 0; k < moves - 1; k++)
    weight += __builtin_popcountll(live->within[k] & sets) << (moves - 2 - k);
  return weight;
}

/* The sets through the heaviest of the cells that block every threat. */
static inline Word best_reply(const FewSets *few, const LiveSets *live, int moves) {
  int best = 0;
  for (int i = 0; i < few->cell_count; i++) {
    Word sets = few->through[i];
    int key = live->within[0] & ~sets ? 0 : weight_of(live, sets, moves) << 16 | i;
    best = key > best ? key : best;
  }
  return few->through[best & 0xFFFF];
}

static bool holds(FewSets *few, const LiveSets *live, int moves);

static inline bool stops_move(FewSets *few, const LiveSets *live, int place, int moves) {
  Word sets = few->through[place];
  LiveSets after = {{0}};
  for (int k = 0; k < moves - 1; k++)
    after.within[k] = live->within[k] | (live->within[k + 1] & sets);
  if (weight_of(&after, ~(Word)0, moves - 1) < 1 << (moves - 1)) return true;
  few->through[place] = 0;
  bool stops = holds(few, &after, moves - 1);
  few->through[place] = sets;
  return stops;
}

/* With the defender to move. A move in no live set needs no answer: any other is as good. */
static inline __attribute__((always_inline)) bool holds_for(FewSets *few, LiveSets live,
                                                            int moves) {
  Word blocked = best_reply(few, &live, moves);
  for (int k = 0; k < moves; k++) live.within[k] &= ~blocked;
  if (live.within[0]) return false;
  if (moves == 1 || weight_of(&live, ~(Word)0, moves) < 1 << (moves - 1)) return true;
  for (int i = 0; i < few->cell_count; i++)
    if (few->through[i] & live.within[moves - 1] && !stops_move(few, &live, i, moves)) return false;
  return true;
}

/* Each case has its loops unrolled. */
static bool holds(FewSets *few, const LiveSets *live, int moves) {
  _Static_assert(MOST_GREEDY_MOVES == 5, "a case for each number of moves after the first");
  switch (moves) {
  case 1:
    return holds_for(few, *live, 1);
  case 2:
    return holds_for(few, *live, 2);
  case 3:
    return holds_for(few, *live, 3);
  default:
    return holds_for(few, *live, 4);
  }
}

bool few_sets_stop(FewSets *few, int cell, int moves) {
  int place = 0;
  few->cells[few->cell_count] = (uint16_t)cell; /* a move in none of the sets */
  few->through[few->cell_count] = 0;
  while (few->cells[place] != cell) place++;
  return stops_move(few, &few->live, place, moves);
}
