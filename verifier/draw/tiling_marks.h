/* A tiling as marks on a window of the plane. Everything is in the plane's arena. */
#ifndef ACHIEVE_DRAW_TILING_MARKS_H
#define ACHIEVE_DRAW_TILING_MARKS_H

#include "draw/sheet.h"
#include "proof/tiling.h"

/* It lies round `set`, or if that has no cells, round the tiles. */
const Game *tiling_window(const Game *plane, const Tiling *tiling, Points set);
/* A letter for each tile, and the attacker's stones on `set`. */
Marking *marks_of_tiling(const Game *window, const Tiling *tiling, Points set);

#endif
