/* The bar that joins a pair of cells, in a geometry's units. Plain values. */
#ifndef ACHIEVE_DRAW_BAR_H
#define ACHIEVE_DRAW_BAR_H

#include "draw/geometry.h"

enum { DOMINO_WIDTH = 11, ARC_WIDTH = 3, KNOB_RADIUS = 7 };

/* A cubic curve. It is thick and straight between neighbours, diagonal ones too; other bars are
 * thin, and bent so that they pass the cells between their ends. */
typedef struct {
  Coordinates path[4];
  bool is_domino;
} Bar;

/* The bar that starts at the cell, if one does: each pair has one. Where the partner is out of the
 * picture, it is a stub. */
bool bar_from(const Geometry *geometry, const Marking *marks, int cell, Bar *bar);

#endif
