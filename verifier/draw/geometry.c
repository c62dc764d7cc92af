#include "draw/geometry.h"

#include "draw/graph.h"
#include "draw/points.h"
#include "draw/wrap.h"

#include <limits.h>
#include <math.h>
#include <string.h>

/* With these, hexagons and triangles have whole corners and are regular to one part in 100. */
enum { HALF = 21, STEP = 36, MARGIN = 4 };

static void set_corners(Stencil *stencil, const Coordinates *corners, int count) {
  memcpy(stencil->corners, corners, sizeof *corners * (size_t)count);
  stencil->corner_count = count;
}

/* Cuts the lines x + y = constant to an outline, so that no form needs a pattern or a clip. */
static void hatch_stencil(Arena *arena, Stencil *stencil, const Coordinates *corners) {
  enum { GAP = 10, REACH = 30 };
  stencil->hatches = arena_allocate(arena, sizeof *stencil->hatches * (2 * REACH + 1));
  for (int sum = -REACH * GAP; sum <= REACH * GAP; sum += GAP) {
    int ends = 0;
    for (int i = 0; i < stencil->corner_count && ends < 2; i++) {
      Coordinates a = corners[i], b = corners[(i + 1) % stencil->corner_count];
      int from = a.x + a.y - sum, to = b.x + b.y - sum;
      if ((from < 0) == (to < 0)) continue;
      int x = (int)lround(a.x + (double)(b.x - a.x) * from / (from - to));
      stencil->hatches[stencil->hatch_count][ends++] = (Coordinates){x, sum - x};
    }
    if (ends == 2) stencil->hatch_count++;
  }
}

Coordinates grid_place(Grid grid, Spot spot) {
  if (grid == GRID_SQUARE) return (Coordinates){2 * HALF * spot.column, 2 * HALF * spot.row};
  if (grid == GRID_HEXAGONAL) return (Coordinates){STEP * spot.column, HALF * spot.row};
  bool is_down = (spot.column + spot.row) % 2;
  return (Coordinates){STEP * spot.column, HALF * (3 * spot.row - is_down)};
}

static void place_grid(Geometry *geometry) {
  static const Coordinates square[] = {{-HALF, -HALF}, {HALF, -HALF}, {HALF, HALF}, {-HALF, HALF}},
                           hexagon[] = {{-12, -HALF}, {12, -HALF}, {24, 0},
                                        {12, HALF},   {-12, HALF}, {-24, 0}},
                           up[] = {{0, -2 * HALF}, {STEP, HALF}, {-STEP, HALF}},
                           down[] = {{0, 2 * HALF}, {-STEP, -HALF}, {STEP, -HALF}};
  const Game *game = geometry->game;
  Grid grid = game->space == SPACE_CUBE ? GRID_SQUARE : game->grid;
  if (grid == GRID_SQUARE) set_corners(geometry->stencils, square, 4);
  else if (grid == GRID_HEXAGONAL) set_corners(geometry->stencils, hexagon, 6);
  else {
    set_corners(geometry->stencils, up, 3);
    set_corners(geometry->stencils + geometry->stencil_count++, down, 3);
  }
  for (int cell = 0; cell < game->cells; cell++) {
    Spot spot = game->spots[cell];
    bool is_down = game->grid == GRID_TRIANGULAR && (spot.column + spot.row) % 2;
    geometry->cells[cell].stencil = geometry->stencils + is_down;
    geometry->cells[cell].centre = grid_place(grid, spot);
  }
}

static void name_cells(Geometry *geometry) {
  enum { WIDEST_NAME = 200 };
  const Game *game = geometry->game;
  for (int cell = 0; cell < game->cells; cell++) {
    const char *name = cut_short(game->arena, game->names[cell]);
    int width = text_width(name, measure_serif) * NAME_SIZE / 100 + 2;
    geometry->cells[cell].name = name;
    geometry->cells[cell].name_room = width < WIDEST_NAME ? width : WIDEST_NAME;
  }
}

/* Each card has its name below its stone. With no layout, they fill rows in order. */
static void place_cards(Geometry *geometry) {
  enum { ABOVE = 24, BELOW = 46, NAME_DROP = 33 };
  const Game *game = geometry->game;
  int half = (ABOVE + BELOW) / 2;
  for (int cell = 0; cell < game->cells; cell++)
    if (geometry->cells[cell].name_room / 2 + MARGIN > half)
      half = geometry->cells[cell].name_room / 2 + MARGIN;
  const Coordinates card[] = {{-half, -ABOVE}, {half, -ABOVE}, {half, BELOW}, {-half, BELOW}};
  set_corners(geometry->stencils, card, 4);
  const Coordinates above_name[] = {card[0], card[1], {half, HALF}, {-half, HALF}};
  hatch_stencil(game->arena, geometry->stencils, above_name);
  int columns = (int)ceil(sqrt(game->cells * (ABOVE + BELOW) / (2.0 * half)));
  for (int cell = 0; cell < game->cells; cell++) {
    Spot spot = game->spots ? game->spots[cell] : (Spot){cell % columns, cell / columns};
    CellOutline *place = geometry->cells + cell;
    place->stencil = geometry->stencils;
    place->centre = (Coordinates){2 * half * spot.column, (ABOVE + BELOW) * spot.row};
    place->name_at = place_add(place->centre, (Coordinates){0, NAME_DROP});
  }
}

/* A side is on the rim unless a second cell has it too. */
static void find_rim(Geometry *geometry) {
  Table sides = {.arena = geometry->game->arena};
  for (int pass = 0; pass < 2; pass++)
    for (int cell = 0; cell < geometry->game->cells; cell++) {
      CellOutline *place = geometry->cells + cell;
      for (int side = 0; side < place->stencil->corner_count; side++) {
        Coordinates key = place_add(cell_corner(place, side), cell_corner(place, side + 1));
        void **owner = table_place(&sides, &key, sizeof key);
        if (pass == 0) *owner = *owner ? (void *)geometry : (void *)place;
        else if (*owner == place) place->rim |= 1U << side;
      }
    }
}

static void include(Box *box, Coordinates place, int across, int down) {
  if (place.x - across < box->least.x) box->least.x = place.x - across;
  if (place.y - down < box->least.y) box->least.y = place.y - down;
  if (place.x + across > box->most.x) box->most.x = place.x + across;
  if (place.y + down > box->most.y) box->most.y = place.y + down;
}

Box geometry_box(const Geometry *geometry, const Marking *marks) {
  Box box = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};
  for (int cell = 0; cell < geometry->game->cells; cell++) {
    const CellOutline *place = geometry->cells + cell;
    if (marks[cell].is_hidden) continue;
    for (int corner = 0; corner < place->stencil->corner_count; corner++)
      include(&box, cell_corner(place, corner), MARGIN, MARGIN);
    if (place->name)
      include(&box, place->name_at, place->name_room / 2 + MARGIN, NAME_SIZE * 3 / 4);
  }
  for (int i = 0; i < geometry->vertex_count; i++)
    include(&box, geometry->vertices[i], NAME_SIZE, NAME_SIZE);
  for (int i = 0; i < geometry->line_count; i++) {
    const SetLine *line = geometry->lines + i;
    if (!is_line_shown(geometry->game, line, marks)) continue;
    for (int step = 0; step <= line_steps(line); step++)
      include(&box, line_step(line, step), MARGIN, MARGIN);
  }
  return box.least.x <= box.most.x ? box : (Box){{0, 0}, {MARGIN, MARGIN}};
}

bool is_cropped(const Game *game, const Marking *marks) {
  for (int cell = 0; cell < game->cells; cell++)
    if (marks[cell].is_hidden) return true;
  return false;
}

bool is_line_shown(const Game *game, const SetLine *line, const Marking *marks) {
  FOR_EACH_BIT (cell, line->cells, game->words)
    if (marks[cell].is_hidden) return false;
  return true;
}

const Geometry *geometry_of(const Game *game) {
  Geometry *geometry = NEW(game->arena, Geometry, 1);
  *geometry =
      (Geometry){game, .cells = NEW(game->arena, CellOutline, game->cells), .stencil_count = 1};
  if (!game_draws_names(game)) place_grid(geometry);
  else if (can_draw_graph(game)) place_graph(geometry);
  else {
    name_cells(geometry);
    geometry->is_points = !game->spots && can_draw_lines(game);
    if (geometry->is_points) place_points(geometry);
    else place_cards(geometry);
  }
  if (!geometry->is_points && !game->is_plane) find_rim(geometry);
  for (Stencil *stencil = geometry->stencils;
       stencil < geometry->stencils + geometry->stencil_count; stencil++)
    if (!stencil->hatches) hatch_stencil(game->arena, stencil, stencil->corners);
  geometry->box = geometry_box(geometry, NEW(game->arena, Marking, game->cells));
  if (game->is_torus) geometry->note = "Opposite edges of the board are joined.";
  else if (geometry->vertex_count)
    geometry->note = "Each edge is a cell, and its stone stands on its dot.";
  else if (!game->spots && !geometry->is_points)
    geometry->note =
        "The game is too large to draw as points and lines, so only its cells are shown.";
  else if (geometry->is_points && game->has_own_defence)
    geometry->note = "Each solid line is one of the attacker's sets, and each dashed line one of "
                     "the defender's.";
  else if (geometry->is_points) geometry->note = "Each line is a winning set.";
  return geometry;
}

LetterRows letter_rows(Arena *arena, const char *letters, Coordinates centre) {
  static const int SIZES[] = {0, MARK_SIZE, 18, 12};
  int length = (int)strlen(letters), count = length <= 3 ? 1 : length <= 10 ? 2 : 3;
  LetterRows stack = {.count = count, .size = SIZES[count]};
  for (int row = 0; row < count; row++) {
    int start = (length * row + count - 1) / count, end = (length * (row + 1) + count - 1) / count;
    stack.rows[row] = arena_string(arena, letters + start, (size_t)(end - start));
    stack.places[row] =
        (Coordinates){centre.x, centre.y + (2 * row + 1 - count) * (stack.size - 2) / 2};
  }
  return stack;
}
