/* Pavings: periodic pairings of the plane's cells. If every copy of a shape holds a pair, the
 * defender answers each move with its partner, and the attacker never wins. Nothing here
 * gives a verdict. Everything is in the arena. */
#ifndef ACHIEVE_PROOF_PAVING_H
#define ACHIEVE_PROOF_PAVING_H

#include "base/text.h"
#include "game/game.h"
#include "proof/lattice.h"

typedef struct {
  Point a, b;
} Pair;

typedef struct {
  Grid grid;
  Point periods[2];  /* shifts of Points, as a certificate spells them */
  const Pair *pairs; /* one of each, up to the periods */
  int pair_count;
  Lattice lattice;
  Point *steps; /* from a cell to its partner, by lattice_index; (0, 0) for a cell with none */
} Paving;

/* The periods must be independent shifts of the grid, and no two pairs may share a cell. */
Paving *paving_new(Arena *arena, Grid grid, const Point periods[2], const Pair *pairs, int count);
/* Makes the cells partners, without adding to the list of pairs. */
void paving_join(Paving *paving, Pair pair);
/* The cells in one period. */
int paving_area(const Paving *paving);
bool paving_partner(const Paving *paving, Point cell, Point *partner);

/* A copy of a goal that holds no pair; it has no cells if there is none. */
Points paving_free_copy(const Game *plane, const Paving *paving);
/* The same for any way to stop copies that repeats by the lattice. */
Points periodic_free_copy(const Game *plane, Lattice lattice,
                          bool (*is_stopped)(const void *context, Points copy),
                          const void *context);

#endif
