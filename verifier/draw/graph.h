/* The part of geometry_of that draws a complete graph: its vertices round a circle, and a dot on
 * each edge for that cell's stone. Its memory is the game's arena's. */
#ifndef ACHIEVE_DRAW_GRAPH_H
#define ACHIEVE_DRAW_GRAPH_H

#include "draw/geometry.h"

/* Whether it is a graph, with so few edges that a reader can tell which one a stone is on. */
bool can_draw_graph(const Game *game);
void place_graph(Geometry *geometry);

#endif
