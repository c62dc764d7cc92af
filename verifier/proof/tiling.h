/* Tilings: small weak games that repeat over the plane, each with a defence of its own. If every
 * copy of a goal holds a set of some tile, the attacker never wins. Nothing here gives a verdict.
 * Everything is in the plane's arena. */
#ifndef ACHIEVE_PROOF_TILING_H
#define ACHIEVE_PROOF_TILING_H

#include "proof/tree.h"

typedef struct {
  const Game *game;
  const Point *points; /* by cell. A turned copy shares its original's game and defence */
  const Tree *defence;
} Tile;

typedef struct {
  int tile, cell; /* the second is NO_CELL for a cell in no tile */
} TilePlace;

typedef struct {
  Point periods[2]; /* as a paving's */
  Lattice lattice;
  Tile *tiles;
  int tile_count;
  TilePlace *places; /* by lattice_index */
} Tiling;

/* With no tiles yet. The periods must be independent shifts of the grid. */
Tiling *tiling_new(Arena *arena, const Point periods[2]);
/* A weak game on those cells, with no sets yet. */
Game *tile_game_new(const Game *plane, Points cells, Mark mark);
/* Returns a cell of the tile that is in a tile already, and then the tiling is of no use; or
 * NO_CELL. */
int tiling_add(Tiling *tiling, Tile tile);

static inline TilePlace tiling_place(const Tiling *tiling, Point point) {
  return tiling->places[lattice_index(tiling->lattice, point)];
}

/* The period that carries the tile to the point, which is in one. */
Point tiling_shift(const Tiling *tiling, Point point);
/* A copy of a goal that holds no set of a tile; it has no cells if there is none. */
Points tiling_free_copy(const Game *plane, const Tiling *tiling);

#endif
