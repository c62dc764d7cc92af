#include "draw/pairing_marks.h"

#include <limits.h>
#include <string.h>

/* In columns and rows of a drawing, by grid. */
static const Spot LEAST_WINDOW[] = {{8, 8}, {9, 16}, {13, 7}};
static const Spot MOST_WINDOW[] = {{32, 32}, {36, 64}, {39, 24}};

static int clamp(int number, int least, int most) {
  return number < least ? least : number > most ? most : number;
}

static Spot spot_extent(Grid grid, Points points, Spot *middle) {
  Spot least = grid_spot(grid, points.points[0]), most = least;
  for (int i = 1; i < points.count; i++) {
    Spot spot = grid_spot(grid, points.points[i]);
    least = (Spot){clamp(spot.column, INT_MIN, least.column), clamp(spot.row, INT_MIN, least.row)};
    most = (Spot){clamp(spot.column, most.column, INT_MAX), clamp(spot.row, most.row, INT_MAX)};
  }
  *middle = (Spot){(least.column + most.column) / 2, (least.row + most.row) / 2};
  return (Spot){most.column - least.column + 1, most.row - least.row + 1};
}

static void make_room(Spot *size, Grid grid, Points points, int times) {
  Spot middle, extent = spot_extent(grid, points, &middle), most = MOST_WINDOW[grid];
  size->column = clamp(times * (extent.column - 1) + 3, size->column, most.column);
  size->row = clamp(times * (extent.row - 1) + 3, size->row, most.row);
}

static Spot window_size(const Game *game, Lattice lattice, Points set) {
  Spot size = LEAST_WINDOW[game->grid];
  Point basis[2], cell = grid_point(game->grid, 0, 0);
  lattice_basis(lattice, game->grid, basis);
  Point corners[] = {cell, point_plus(cell, basis[0]), point_plus(cell, basis[1])};
  make_room(&size, game->grid, (Points){corners, 3}, 2);
  for (int g = 0; g < game->attack.goal_count; g++)
    make_room(&size, game->grid, game->attack.goals[g].shape, 1);
  if (set.count) make_room(&size, game->grid, set, 1);
  return size;
}

const Game *periodic_window(const Game *game, Lattice lattice, Points set) {
  Spot size = window_size(game, lattice, set), corner = {0, 0};
  if (set.count) {
    spot_extent(game->grid, set, &corner);
    corner = (Spot){corner.column - (size.column - 1) / 2, corner.row - (size.row - 1) / 2};
  }
  Points points = {0};
  for (Spot spot = corner; spot.row < corner.row + size.row; spot.row++)
    for (spot.column = corner.column; spot.column < corner.column + size.column; spot.column++)
      if (game->grid != GRID_HEXAGONAL || (spot.column + spot.row) % 2 == 0)
        APPEND(game->arena, points.points, points.count, grid_point_at(game->grid, spot));
  Game *window = arena_copy(game->arena, game, sizeof *game);
  memset(window->all, 0, sizeof window->all);
  window->attack.count = window->defence.count = 0;
  game_set_points(window, points, NOWHERE);
  return window;
}

const Game *pairing_board(const Pairing *pairing, Points set) {
  return pairing->paving ? periodic_window(pairing->game, pairing->paving->lattice, set)
                         : pairing->game;
}

void mark_set(const Game *board, Points set, Marking *marks) {
  for (int i = 0; i < set.count; i++) {
    int cell = game_cell(board, set.points[i]);
    if (cell != NO_CELL) marks[cell].stone = STONE_ATTACKER;
  }
}

void mark_pairs(const Game *board, const Pairing *pairing, Marking *marks) {
  for (int cell = 0, next = 0; cell < board->cells; cell++) {
    Marking *mark = &marks[cell];
    mark->is_paired = pairing_partner(pairing, board->points[cell], &mark->partner);
    if (!mark->is_paired) continue;
    int other = game_cell(board, mark->partner);
    mark->label =
        other != NO_CELL && other < cell ? marks[other].label : nth_letter(board->arena, next++);
  }
}

Marking *marks_of_pairing(const Game *board, const Pairing *pairing, Points set) {
  Marking *marks = marks_of_game(board, NULL, 0);
  mark_pairs(board, pairing, marks);
  mark_set(board, set, marks);
  return marks;
}

void shade_period(const Game *board, const Paving *paving, Marking *marks) {
  bool *is_shaded = NEW(board->arena, bool, lattice_size(paving->lattice));
  Spot middle;
  spot_extent(board->grid, (Points){board->points, board->cells}, &middle);
  if (board->grid == GRID_HEXAGONAL) middle.row += (middle.column + middle.row) % 2;
  Point centre = grid_point_at(board->grid, middle);
  for (;;) {
    int nearest = NO_CELL, least = INT_MAX;
    for (int cell = 0; cell < board->cells; cell++) {
      int distance = step_length(board->grid, point_minus(board->points[cell], centre));
      if (distance < least && !is_shaded[lattice_index(paving->lattice, board->points[cell])])
        nearest = cell, least = distance;
    }
    if (nearest == NO_CELL) return;
    int ends[] = {nearest, game_cell(board, marks[nearest].partner)};
    for (int i = 0; i < 2 && ends[i] != NO_CELL; i++)
      marks[ends[i]].is_shaded = is_shaded[lattice_index(paving->lattice, board->points[ends[i]])] =
          true;
  }
}
