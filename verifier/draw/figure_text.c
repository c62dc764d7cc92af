#include "draw/figure_text.h"

#include "base/unicode.h"

/* Within what the reader of figures takes. */
enum { MAX_PLACES = 16384, MAX_LINE = 4000 };

const char **figure_stones(const Game *game, const Word *attacker, const Word *defender) {
  const char **tokens = NEW(game->arena, const char *, game->cells);
  FOR_EACH_BIT (cell, attacker, game->words) tokens[cell] = "X";
  FOR_EACH_BIT (cell, defender, game->words) tokens[cell] = "O";
  return tokens;
}

void figure_add_label(const Game *game, const char **tokens, int cell, const char *label) {
  tokens[cell] = tokens[cell] ? arena_format(game->arena, "%s/%s", tokens[cell], label) : label;
}

/* Whether a figure reads the name back as nothing but that cell. */
static bool is_drawable(const char *name) {
  for (const char *at = name; *at; at = utf8_next(at)) {
    unsigned code = 0;
    if (!utf8_decode(at, &code) || is_control(code) || code == '/' || code >= 0xFEFF) return false;
  }
  return *name != '(';
}

static const char *cell_token(const Game *game, int cell, const char *token) {
  const char *name = game->names[cell];
  if (!game_dimensions(game) && is_drawable(name))
    return token ? arena_format(game->arena, "%s/%s", name, token) : name;
  if (token) return token;
  if (game->grid != GRID_TRIANGULAR) return ".";
  return (game->spots[cell].column + game->spots[cell].row) % 2 ? "v" : "^";
}

/* Every row is as long as the others, except that a regular hexagon needs no padding. */
static const char *gap_token(const Game *game, int column, int row) {
  if (game->grid != GRID_HEXAGONAL) return "-";
  bool is_a_place = (game->least.column + column + game->least.row + row) % 2 == 0;
  return is_a_place && !game->outline ? "-" : NULL;
}

const char *figure_text(const Game *game, const char **tokens, int origin) {
  if (!game->spots) return NULL;
  int columns = game->most.column - game->least.column + 1;
  int rows = game->most.row - game->least.row + 1, width = 2;
  /* Blank lines are skipped, so the rows between a lone column's hexagons need a second one. */
  if (game->grid == GRID_HEXAGONAL && columns == 1 && rows > 1) columns = 2;
  /* And the columns between a lone row's need a second row. */
  if (game->grid == GRID_HEXAGONAL && rows == 1 && columns > 1) rows = 2;
  if (columns * rows > MAX_PLACES) return NULL;
  const char **places = NEW(game->arena, const char *, columns *rows);
  for (int cell = 0; cell < game_real_cells(game); cell++) {
    const char *token = cell_token(game, cell, tokens[cell]);
    if (cell == origin) token = arena_format(game->arena, "(%s)", token);
    Spot spot = game->spots[cell];
    places[(spot.row - game->least.row) * columns + spot.column - game->least.column] = token;
    if (text_columns(token) > width) width = text_columns(token);
  }
  int pitch = width + (game->grid == GRID_HEXAGONAL ? 1 : 2);
  if (columns * pitch > MAX_LINE) return NULL;
  Text text = text_new(game->arena);
  for (int row = 0; row < rows; row++) {
    for (int column = 0, written = 0; column < columns; column++) {
      const char *token = places[row * columns + column];
      if (!token) token = gap_token(game, column, row);
      if (!token) continue;
      text_pad(&text, column * pitch - written);
      text_add(&text, token);
      written = column * pitch + text_columns(token);
    }
    text_add(&text, "\n");
  }
  return text.data;
}
