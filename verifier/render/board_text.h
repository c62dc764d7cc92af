/* Draws a game on its board, in text. The drawing is in the job's memory. */
#ifndef ACHIEVE_BOARD_TEXT_H
#define ACHIEVE_BOARD_TEXT_H

#include "game/game.h"

/* X3 is the attacker's third move and O3 the reply to it; X and O were placed beforehand.
 * NULL for a game that has no layout, or is too wide to read. */
const char *draw_game(const Game *game, const int *cells, int count);

#endif
