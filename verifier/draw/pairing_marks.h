/* A pairing as marks on a board. Everything is in the game's arena. */
#ifndef ACHIEVE_DRAW_PAIRING_MARKS_H
#define ACHIEVE_DRAW_PAIRING_MARKS_H

#include "draw/sheet.h"
#include "proof/pairing.h"

/* A window on the plane of several periods, with no sets, that has room for the goals and lies
 * round `set`. That may have no cells. */
const Game *periodic_window(const Game *game, Lattice lattice, Points set);
/* The game itself, or for the plane such a window. */
const Game *pairing_board(const Pairing *pairing, Points set);
/* Puts the attacker's stones on those of the points that are on the board. */
void mark_set(const Game *board, Points set, Marking *marks);
/* Joins the paired cells, and letters them for text. */
void mark_pairs(const Game *board, const Pairing *pairing, Marking *marks);
/* The pairs, the stones placed beforehand, and the attacker's stones on `set`. */
Marking *marks_of_pairing(const Game *board, const Pairing *pairing, Points set);
/* Shades one period of a paving, in the middle of its window. */
void shade_period(const Game *board, const Paving *paving, Marking *marks);

#endif
