/* The part of geometry_of that draws a set game as points, with a line through each set.
 * Its memory is the game's arena's. */
#ifndef ACHIEVE_DRAW_POINTS_H
#define ACHIEVE_DRAW_POINTS_H

#include "draw/geometry.h"

/* Whether a reader could follow so many lines. */
bool can_draw_lines(const Game *game);
/* Makes the one stencil a point's. */
void set_point_stencil(Geometry *geometry);
/* Gives the named cells their places, and the sets their lines. */
void place_points(Geometry *geometry);

/* Places along a line, from step 0 to line_steps. */
int line_steps(const SetLine *line);
Coordinates line_step(const SetLine *line, int step);

#endif
