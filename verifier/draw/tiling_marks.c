#include "draw/tiling_marks.h"

#include "draw/pairing_marks.h"

const Game *tiling_window(const Game *plane, const Tiling *tiling, Points set) {
  Points tiles = {0};
  for (int i = 0; !set.count && i < tiling->tile_count; i++)
    for (int cell = 0; cell < tiling->tiles[i].game->cells; cell++)
      APPEND(plane->arena, tiles.points, tiles.count, tiling->tiles[i].points[cell]);
  return periodic_window(plane, tiling->lattice, set.count ? set : tiles);
}

Marking *marks_of_tiling(const Game *window, const Tiling *tiling, Points set) {
  Marking *marks = NEW(window->arena, Marking, window->cells);
  Table letters = {window->arena};
  for (int cell = 0, next = 0; cell < window->cells; cell++) {
    TilePlace place = tiling_place(tiling, window->points[cell]);
    if (place.cell == NO_CELL) continue;
    Point shift = tiling_shift(tiling, window->points[cell]);
    const char **letter = (const char **)table_place(
        &letters, (int[]){place.tile, shift.x, shift.y}, 3 * sizeof(int));
    if (!*letter) *letter = nth_letter(window->arena, next++);
    marks[cell].label = *letter;
    marks[cell].is_shaded = !set.count && !shift.x && !shift.y;
  }
  mark_set(window, set, marks);
  return marks;
}
