/* The cells of a cube, and the edges of a complete graph. To the rest of the program each is a game
 * of any sets, whose cells are named by their coordinates. Its memory is the game's arena's. */
#ifndef ACHIEVE_GAME_SPACE_H
#define ACHIEVE_GAME_SPACE_H

#include "game/game.h"

enum { MOST_DIMENSIONS = 3 };

/* x, y and z; or an edge's two vertices, the lower first. */
typedef struct {
  int at[MOST_DIMENSIONS];
} Tuple;

/* The key of its board. */
const char *space_name(Space space);
int space_cell_count(Space space, int side);
/* Gives the game its cells. */
void game_set_space(Game *game, Space space, int side, Mark mark);
/* NO_CELL if there is none. An edge's vertices may come in either order. */
int space_cell(const Game *game, Tuple tuple);
Tuple space_tuple(const Game *game, int cell);
/* The coordinates, with `between` between them. */
const char *space_spelling(const Game *game, Tuple tuple, const char *between);

/* These add sets: every straight line of so many cells in the cube; every copy of a polycube in
 * it, mirror images included; and every copy of some edges in the graph. */
void cube_add_rows(Game *game, Family *family, int length, Mark mark);
void cube_add_copies(Game *game, Family *family, const Tuple *shape, int count, Mark mark);
void graph_add_copies(Game *game, Family *family, const Word *edges, Mark mark);

#endif
