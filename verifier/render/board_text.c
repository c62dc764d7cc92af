#include "render/board_text.h"

#include "base/text.h"

enum { MAX_SPAN = 200 };

static const char *label_cell(const Game *game, int cell, int ply) {
  const char *stone = ply >= 0 ? job_format(game->job, "%c%d", ply % 2 ? 'O' : 'X', ply / 2 + 1)
                      : bits_has(game->attacker, cell) ? "X"
                      : bits_has(game->defender, cell) ? "O"
                                                       : NULL;
  if (game->grid == GRID_NONE)
    return stone ? job_format(game->job, "%s=%s", game->names[cell], stone) : game->names[cell];
  if (stone) return stone;
  if (game->grid != GRID_TRIANGULAR) return ".";
  return (game->spots[cell].column + game->spots[cell].row) % 2 ? "v" : "^";
}

const char *draw_game(const Game *game, const int *cells, int count) {
  int columns = game->most.column - game->least.column + 1;
  int rows = game->most.row - game->least.row + 1, width = 0;
  if (!game->spots || columns > MAX_SPAN || rows > MAX_SPAN) return NULL;
  const char **labels = NEW(game->job, const char *, columns *rows);
  for (int cell = 0; cell < game->cells; cell++) {
    int ply = count - 1;
    while (ply >= 0 && cells[ply] != cell) ply--;
    Spot spot = game->spots[cell];
    const char *label = label_cell(game, cell, ply);
    labels[(spot.row - game->least.row) * columns + spot.column - game->least.column] = label;
    if (utf8_length(label) > width) width = utf8_length(label);
  }
  Text text = text_new(game->job);
  for (int row = 0; row < rows; row++) {
    for (int column = 0, written = 0; column < columns; column++) {
      const char *label = labels[row * columns + column];
      if (!label) continue;
      text_pad(&text, column * (width + 1) - written);
      text_add(&text, label);
      written = column * (width + 1) + utf8_length(label);
    }
    text_add(&text, "\n");
  }
  return text.data;
}
