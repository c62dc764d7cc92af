/* A table of positions, each with the attacker's move, looked up under every symmetry of the game.
 * Its memory is the game's arena's. */
#ifndef ACHIEVE_STRATEGY_POSITION_TABLE_H
#define ACHIEVE_STRATEGY_POSITION_TABLE_H

#include "game/board.h"
#include "game/symmetry.h"

/* The defender has his stones, and exactly one of `choices` unless that is empty. */
typedef struct {
  Mark mark;
  int number; /* among the entries of all the strategy's tables */
  int move;
  const Word *attacker, *defender, *choices;
} Entry;

typedef struct {
  Entry *entries;
  int count;
  Table images; /* by the attacker's stones, in the entries' order */
} PositionTable;

/* The symmetry takes the entry to the board's position. */
typedef struct {
  const Entry *entry; /* NULL if there is none */
  Permutation symmetry;
} EntryMatch;

/* Call it once the entries are there, and the group is listed. */
void position_table_index(PositionTable *table, const Group *group);
/* The first entry that has the position, or an image of it. */
EntryMatch position_table_find(const PositionTable *table, const Board *board);
/* With the defender to move: adds the replies after which the position has an entry. */
void position_table_add_replies(const PositionTable *table, const Board *board, Word *replies);

#endif
