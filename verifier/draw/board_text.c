#include "draw/board_text.h"

#include "base/unicode.h"
#include "draw/escape.h"
#include "game/plane.h"

#include <limits.h>
#include <string.h>

enum { MAX_SPAN = 200, LIST_WIDTH = 72 };

/* "" for an empty cell. */
static const char *spell_mark(Arena *arena, Marking mark) {
  Text text = text_new(arena);
  if (mark.stone) {
    text_add(&text, mark.stone == STONE_ATTACKER ? "X" : "O");
    text_add(&text, stone_text(arena, mark));
    if (mark.is_alternative) text_add(&text, "?");
    if (mark.is_paired) text_format(&text, "/%s", mark.label);
  } else if (mark.label) text_format(&text, mark.is_image ? "(%s)" : "%s", mark.label);
  if (mark.is_hatched) text_add(&text, "#");
  if (mark.is_shaded) text_add(&text, "+");
  return escape_terminal(arena, text.data);
}

static const char *name_with_mark(const Game *game, int cell, const char *mark) {
  const char *name = escape_terminal(game->arena, game->names[cell]);
  return *mark ? arena_format(game->arena, "%s=%s", name, mark) : name;
}

static const char *label_cell(const Game *game, int cell, Marking marking) {
  bool is_blank = !marking.stone && !marking.label && !marking.is_hatched && !marking.is_shaded;
  const char *mark = is_blank ? "" : spell_mark(game->arena, marking);
  if (game_draws_names(game)) return name_with_mark(game, cell, mark);
  if (*mark) return mark;
  if (game->grid != GRID_TRIANGULAR) return ".";
  return (game->spots[cell].column + game->spots[cell].row) % 2 ? "v" : "^";
}

static bool is_plain_stone(Marking mark) {
  return mark.stone && !mark.is_alternative && !mark.is_hatched && !mark.is_shaded;
}

/* A grid lists only its marked cells. */
static Lines list_cells(const Game *game, const Marking *marks, int width) {
  Lines lines = {0};
  Text line = text_new(game->arena);
  int used = 0;
  for (int cell = 0; cell < game->cells; cell++) {
    const char *mark = spell_mark(game->arena, marks[cell]);
    if (marks[cell].is_hidden || (game->grid != GRID_NONE && !*mark)) continue;
    const char *item = name_with_mark(game, cell, mark);
    int columns = text_width(item, character_columns);
    if (used && used + columns > width) {
      APPEND(game->arena, lines.items, lines.count, line.data);
      line = text_new(game->arena);
      used = 0;
    }
    if (used) text_pad(&line, 2);
    text_add(&line, item);
    used += columns + 2;
  }
  if (used) APPEND(game->arena, lines.items, lines.count, line.data);
  return lines;
}

/* The top left spot of the cells shown, and their columns and rows. False if it is no drawing. */
static bool find_span(const Game *game, const Marking *marks, Spot *least, Spot *span) {
  Spot most = {INT_MIN, INT_MIN};
  *least = (Spot){INT_MAX, INT_MAX};
  for (int cell = 0; game->spots && cell < game->cells; cell++) {
    Spot spot = game->spots[cell];
    if (marks[cell].is_hidden) continue;
    if (spot.column < least->column) least->column = spot.column;
    if (spot.row < least->row) least->row = spot.row;
    if (spot.column > most.column) most.column = spot.column;
    if (spot.row > most.row) most.row = spot.row;
  }
  if (most.row == INT_MIN) return false;
  *span = (Spot){most.column - least->column + 1, most.row - least->row + 1};
  return span->column <= MAX_SPAN && span->row <= MAX_SPAN;
}

Lines panel_lines(const Game *game, const Marking *marks, int list_width) {
  Spot least, span;
  game = game_without_ghosts(game);
  if (!find_span(game, marks, &least, &span)) return list_cells(game, marks, list_width);
  const char **labels = NEW(game->arena, const char *, span.column *span.row);
  int pitch = 0, indent = 0;
  bool is_staggered = game->grid == GRID_HEXAGONAL;
  for (int cell = 0; cell < game->cells; cell++) {
    if (marks[cell].is_hidden) continue;
    Spot spot = game->spots[cell];
    const char *label = label_cell(game, cell, marks[cell]);
    labels[(spot.row - least.row) * span.column + spot.column - least.column] = label;
    int room = text_width(label, character_columns) + 1;
    /* A hexagon has no neighbour in its row, so a long mark may spread under the next column. */
    if (is_staggered && room > 3 && !is_plain_stone(marks[cell])) room = room / 2 + 1;
    if (room > pitch) pitch = room;
    if (is_staggered && *label == '(' && spot.column == least.column) indent = 1;
  }
  Lines lines = {0};
  for (int row = 0; row < span.row; row++) {
    Text text = text_new(game->arena);
    for (int column = 0, written = 0; column < span.column; column++) {
      const char *label = labels[row * span.column + column];
      if (!label) continue;
      int start = indent + column * pitch - (is_staggered && *label == '(');
      text_pad(&text, start - written);
      text_add(&text, label);
      written = start + text_width(label, character_columns);
    }
    APPEND(game->arena, lines.items, lines.count, text.data);
  }
  return lines;
}

const char *panel_text(const Game *game, const Marking *marks) {
  Lines lines = panel_lines(game, marks, LIST_WIDTH);
  Text text = text_new(game->arena);
  for (int i = 0; i < lines.count; i++) text_format(&text, "%s\n", lines.items[i]);
  return text.data;
}

const char *draw_game(const Game *game, const int *cells, int count) {
  const Marking *marks = marks_of_game(game, cells, count);
  Spot least, span;
  return find_span(game, marks, &least, &span) ? panel_text(game, marks) : NULL;
}

const char *text_key(const Sheet *sheet) {
  Marking any = {0};
  for (int panel = 0; panel < sheet->panel_count; panel++)
    for (int cell = 0; cell < sheet->game->cells; cell++) {
      Marking mark = sheet->panels[panel].marks[cell];
      if (mark.is_hidden) continue;
      any.is_alternative |= mark.stone && mark.is_alternative;
      any.is_image |= !mark.stone && mark.label && mark.is_image;
      any.is_hatched |= mark.is_hatched;
      any.is_shaded |= mark.is_shaded;
      any.is_paired |= mark.is_paired;
    }
  const char *key = arena_format(
      sheet->game->arena, "%s%s%s%s%s", any.is_paired ? ", the cells of a pair share a label" : "",
      any.is_alternative ? ", ? is dashed" : "", any.is_image ? ", (a) is faint" : "",
      any.is_hatched ? ", # is hatched" : "", any.is_shaded ? ", + is shaded" : "");
  return *key ? arena_format(sheet->game->arena, "In text, %s.", key + strlen(", ")) : "";
}
