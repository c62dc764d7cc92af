#include "draw/graph.h"

#include "draw/points.h"
#include "game/space.h"

#include <math.h>

enum { MOST_VERTICES = 8, PLACES = 100 /* that are tried along an edge */, EDGE_COLOUR = 0x404040 };

bool can_draw_graph(const Game *game) {
  return game->space == SPACE_GRAPH && game->side <= MOST_VERTICES;
}

static Coordinates on_circle(const Game *game, int vertex, double radius) {
  double angle = 2 * M_PI * vertex / game->side;
  return (Coordinates){(int)lround(radius * sin(angle)), (int)lround(-radius * cos(angle))};
}

static Coordinates along(const SetLine *edge, double share) {
  Coordinates from = edge->path[0], to = edge->path[3];
  return (Coordinates){from.x + (int)lround(share * (to.x - from.x)),
                       from.y + (int)lround(share * (to.y - from.y))};
}

static double distance_to_edge(Coordinates at, const SetLine *edge) {
  Coordinates from = edge->path[0], to = edge->path[3];
  double dx = to.x - from.x, dy = to.y - from.y;
  return fabs(dx * (at.y - from.y) - dy * (at.x - from.x)) / hypot(dx, dy);
}

/* Nearest the middle, of the places that are clear of the other edges and the earlier stones; or
 * else the clearest. */
static Coordinates place_stone(const Geometry *geometry, int cell) {
  Coordinates best = {0};
  double most = -INFINITY;
  for (int place = 1; place < PLACES; place++) {
    Coordinates at = along(&geometry->lines[cell], (double)place / PLACES);
    double room = POINT_RADIUS;
    for (int other = 0; other < geometry->line_count; other++) {
      Coordinates stone = geometry->cells[other].centre;
      if (other != cell) room = fmin(room, distance_to_edge(at, &geometry->lines[other]));
      if (other < cell) room = fmin(room, hypot(at.x - stone.x, at.y - stone.y) / 2);
    }
    room -= fabs(place - PLACES / 2.0) / PLACES;
    if (room > most) most = room, best = at;
  }
  return best;
}

void place_graph(Geometry *geometry) {
  const Game *game = geometry->game;
  double radius = 60 + 4.5 * game->side * game->side;
  set_point_stencil(geometry);
  geometry->is_points = true;
  geometry->vertex_count = game->side;
  geometry->vertices = NEW(game->arena, Coordinates, game->side);
  for (int vertex = 0; vertex < game->side; vertex++)
    geometry->vertices[vertex] = on_circle(game, vertex, radius + NAME_SIZE);
  geometry->line_count = game->cells;
  geometry->lines = NEW(game->arena, SetLine, game->cells);
  for (int cell = 0; cell < game->cells; cell++) {
    Tuple edge = space_tuple(game, cell);
    Coordinates from = on_circle(game, edge.at[0], radius),
                to = on_circle(game, edge.at[1], radius);
    Coordinates path[] = {from, from, to, to};
    Word *cells = NEW(game->arena, Word, game->words);
    bits_add(cells, cell);
    geometry->lines[cell] =
        (SetLine){arena_copy(game->arena, path, sizeof path), 4, cells, EDGE_COLOUR};
  }
  for (int cell = 0; cell < game->cells; cell++)
    geometry->cells[cell] = (CellOutline){place_stone(geometry, cell), geometry->stencils};
}
