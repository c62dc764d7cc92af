#include "game/space.h"

#include "base/text.h"

const char *space_name(Space space) {
  return space == SPACE_CUBE ? "cube" : "complete_graph";
}

int space_cell_count(Space space, int side) {
  return space == SPACE_CUBE ? side * side * side : side * (side - 1) / 2;
}

/* A cube goes by rising z, y and x, and a graph by rising first and second vertex. */
int space_cell(const Game *game, Tuple tuple) {
  const int *at = tuple.at, side = game->side;
  for (int i = 0; i < game_dimensions(game); i++)
    if (at[i] < 0 || at[i] >= side) return NO_CELL;
  if (game->space == SPACE_CUBE) return (at[2] * side + at[1]) * side + at[0];
  int low = at[0] < at[1] ? at[0] : at[1], high = at[0] + at[1] - low;
  return low == high ? NO_CELL : low * (2 * side - low - 1) / 2 + high - low - 1;
}

Tuple space_tuple(const Game *game, int cell) {
  int side = game->side, low = 0;
  if (game->space == SPACE_CUBE)
    return (Tuple){{cell % side, cell / side % side, cell / side / side}};
  for (; cell >= side - low - 1; low++) cell -= side - low - 1;
  return (Tuple){{low, low + 1 + cell}};
}

const char *space_spelling(const Game *game, Tuple tuple, const char *between) {
  Text text = text_new(game->arena);
  for (int i = 0; i < game_dimensions(game); i++)
    text_format(&text, "%s%d", i ? between : "", tuple.at[i]);
  return text.data;
}

/* A cube's layers stand side by side, and a graph's edges fill half a table. */
void game_set_space(Game *game, Space space, int side, Mark mark) {
  Arena *arena = game->arena;
  int cells = space_cell_count(space, side);
  game_check_cell_count(arena, cells, mark);
  game->space = space;
  game->side = side;
  const char **names = NEW(arena, const char *, cells);
  Spot *spots = NEW(arena, Spot, cells);
  for (int cell = 0; cell < cells; cell++) {
    Tuple tuple = space_tuple(game, cell);
    const int *at = tuple.at;
    names[cell] = arena_format(arena, "[%s]", space_spelling(game, tuple, ", "));
    spots[cell] =
        space == SPACE_CUBE ? (Spot){at[2] * (side + 1) + at[0], at[1]} : (Spot){at[1] - 1, at[0]};
  }
  game_set_names(game, names, cells, mark);
  game_set_spots(game, spots);
  game->board = arena_format(arena, "%s %d", space == SPACE_CUBE ? "cube" : "complete graph", side);
}

static void add_shifts(Game *game, Family *family, const Tuple *shape, int count, Mark mark) {
  for (int anchor = 0; anchor < game->cells; anchor++) {
    Tuple first = space_tuple(game, anchor);
    Cells set = {0};
    int placed = 0;
    arena_tick(game->arena);
    for (; placed < count; placed++) {
      Tuple tuple = first;
      for (int i = 0; i < 3; i++) tuple.at[i] += shape[placed].at[i] - shape->at[i];
      if (space_cell(game, tuple) == NO_CELL) break;
      bits_add(set, space_cell(game, tuple));
    }
    if (placed == count) game_add_set(game, family, set, mark);
  }
}

void cube_add_copies(Game *game, Family *family, const Tuple *shape, int count, Mark mark) {
  static const int AXES[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
  Tuple turned[MAX_SET_SIZE] = {0};
  for (int order = 0; order < 6; order++)
    for (int flips = 0; flips < 8; flips++) {
      for (int cell = 0; cell < count; cell++)
        for (int i = 0; i < 3; i++)
          turned[cell].at[i] = (flips >> i & 1 ? -1 : 1) * shape[cell].at[AXES[order][i]];
      add_shifts(game, family, turned, count, mark);
    }
}

void cube_add_rows(Game *game, Family *family, int length, Mark mark) {
  Tuple row[MAX_SET_SIZE];
  for (int axes = 1; axes <= 3; axes++) {
    for (int i = 0; i < length; i++) row[i] = (Tuple){{i, axes > 1 ? i : 0, axes > 2 ? i : 0}};
    cube_add_copies(game, family, row, length, mark);
  }
}

/* Swaps the first two vertices, or moves each one on. Together these give every permutation. */
static void permute_edges(const Game *game, const Word *edges, bool swaps, Word *image) {
  bits_clear(image, game->words);
  FOR_EACH_BIT (cell, edges, game->words) {
    Tuple edge = space_tuple(game, cell);
    for (int *vertex = edge.at; vertex < edge.at + 2; vertex++)
      *vertex = !swaps ? (*vertex + 1) % game->side : *vertex < 2 ? 1 - *vertex : *vertex;
    bits_add(image, space_cell(game, edge));
  }
}

void graph_add_copies(Game *game, Family *family, const Word *edges, Mark mark) {
  int next = family->count;
  for (game_add_set(game, family, edges, mark); next < family->count; next++)
    for (int swaps = 0; swaps < 2; swaps++) {
      Cells image = {0};
      arena_tick(game->arena);
      permute_edges(game, family_set(family, next, game->words), swaps, image);
      game_add_set(game, family, image, mark);
    }
}
