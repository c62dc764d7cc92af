#include "draw/bar.h"

#include "proof/lattice.h"

#include <math.h>

enum { STUB_LENGTH = 19, BEND = 20 };

/* So far along the step, and so far to its side. */
static Coordinates off_line(Coordinates from, Coordinates step, double along, double aside) {
  double length = hypot(step.x, step.y);
  return (Coordinates){from.x + (int)lround((step.x * along + step.y * aside) / length),
                       from.y + (int)lround((step.y * along - step.x * aside) / length)};
}

bool bar_from(const Geometry *geometry, const Marking *marks, int cell, Bar *bar) {
  const Game *game = geometry->game;
  if (!marks[cell].is_paired || marks[cell].is_hidden) return false;
  Point partner = marks[cell].partner;
  int other = game_cell(game, partner);
  bool is_whole = other != NO_CELL && !marks[other].is_hidden;
  if (is_whole && other < cell) return false;
  Coordinates from = geometry->cells[cell].centre;
  Coordinates to = other != NO_CELL ? geometry->cells[other].centre
                                    : grid_place(game->grid, grid_spot(game->grid, partner));
  Coordinates step = {to.x - from.x, to.y - from.y};
  int most = game->grid == GRID_SQUARE ? 2 : 1; /* squares may also touch at a corner */
  bar->is_domino = game->grid != GRID_NONE &&
                   step_length(game->grid, point_minus(partner, game->points[cell])) <= most;
  double length = is_whole ? hypot(step.x, step.y) : STUB_LENGTH;
  for (int i = 0; i < 4; i++)
    bar->path[i] =
        off_line(from, step, length * i / 3, is_whole && !bar->is_domino && i % 3 ? BEND : 0);
  return true;
}
