/* Writes a game as the `game` key of a YAML file. */
#include "game/file.h"

#include "base/unicode.h"
#include "game/space.h"
#include "game/turns.h"

#include <string.h>
#include <strings.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

enum { LINE_WIDTH = 96 };

static bool needs_quotes(const char *name) {
  static const char *const reserved[] = {"y",   "n",    "yes",   "no",  "on",
                                         "off", "true", "false", "null"};
  for (size_t i = 0; i < sizeof reserved / sizeof *reserved; i++)
    if (strcasecmp(name, reserved[i]) == 0) return true;
  return !strspn(name, LETTERS) || name[strspn(name, LETTERS "0123456789_-")];
}

static bool needs_escape(unsigned code) {
  return code < ' ' || (code >= 0x7F && code <= 0xA0) || code == 0x2028 || code == 0x2029 ||
         code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

const char *yaml_scalar(Arena *arena, const char *name) {
  if (!needs_quotes(name)) return name;
  Text text = text_new(arena);
  text_add(&text, "\"");
  for (const char *at = name; *at; at = utf8_next(at)) {
    unsigned code = 0;
    int length = utf8_decode(at, &code);
    if (code == '"' || code == '\\') text_add(&text, "\\");
    if (needs_escape(code)) text_format(&text, "\\u%04X", code);
    else text_append(&text, at, (size_t)length);
  }
  text_add(&text, "\"");
  return text.data;
}

const char *yaml_cell(const Game *game, int cell) {
  /* A cube or graph that was read from a certificate has no goal, so it is written as any sets. */
  bool has_board = game->grid != GRID_NONE || game->attack.goal_yaml;
  return has_board ? game->names[cell] : yaml_scalar(game->arena, game->names[cell]);
}

typedef struct {
  const Game *game;
  Text text;
  const char **names; /* of the cells */
} YamlWriter;

/* Adds to a list in brackets, on a new line if this one is full. */
static void write_item(Text *text, const char *item) {
  size_t column = 0;
  while (text->data[text->length - 1 - column] != '\n') column++;
  if (text->data[text->length - 1] != '[')
    text_add(text, column + strlen(item) > LINE_WIDTH ? ",\n      " : ", ");
  text_add(text, item);
}

static void write_cells(YamlWriter *writer, const char *before, const Word *cells,
                        const char *after) {
  if (!bits_any(cells, writer->game->words)) return;
  text_format(&writer->text, "%s[", before);
  FOR_EACH_BIT (cell, cells, writer->game->words) write_item(&writer->text, writer->names[cell]);
  text_format(&writer->text, "]%s\n", after);
}

static void write_board(YamlWriter *writer) {
  const Game *game = writer->game;
  const char *kind = game->is_torus ? "torus" : "square";
  if (game->attack.goal_yaml)
    text_format(&writer->text, "  board: {%s: %d}\n", space_name(game->space), game->side);
  else if (game->grid == GRID_NONE) write_cells(writer, "  cells: ", game->all, "");
  else if (game->is_plane)
    text_format(&writer->text, "  board: {plane: %s}\n", grid_name(game->grid));
  else if (!game->outline)
    write_cells(writer,
                arena_format(game->arena, "  board: {grid: %s, cells: ", grid_name(game->grid)),
                game->all, "}");
  else if (game->grid == GRID_SQUARE)
    text_format(&writer->text, "  board: {%s: [%d, %d]}\n", kind, game->size.x, game->size.y);
  else /* both of the other outlines are 2n - 1 cells across */
    text_format(&writer->text, "  board: {%s: %d}\n",
                game->grid == GRID_HEXAGONAL ? "hexagon" : "triangle", (game->size.x + 1) / 2);
}

static void write_goal(YamlWriter *writer, Goal goal) {
  Text *text = &writer->text;
  if (goal.is_built_in) {
    text_format(text, "%s\n", yaml_scalar(text->arena, goal.name));
    return;
  }
  text_add(text, "{");
  if (goal.name) text_format(text, "name: %s, ", yaml_scalar(text->arena, goal.name));
  text_add(text, "cells: [");
  for (int i = 0; i < goal.shape.count; i++)
    write_item(text, game_point_name(writer->game, goal.shape.points[i]));
  text_add(text, "]}\n");
}

static void write_family(YamlWriter *writer, const char *prefix, const Family *family) {
  const Game *game = writer->game;
  if (family->goal_yaml) {
    text_format(&writer->text, "  %sgoal:%s\n", prefix, family->goal_yaml);
    return;
  }
  if (game->grid == GRID_NONE) {
    text_format(&writer->text, "  %ssets:%s\n", prefix, family->count ? "" : " []");
    for (int s = 0; s < family->count; s++)
      write_cells(writer, "    - ", family_set(family, s, game->words), "");
    return;
  }
  text_format(&writer->text, "  %sgoal:%s", prefix, family->goal_count > 1 ? "\n" : " ");
  for (int g = 0; g < family->goal_count; g++) {
    if (family->goal_count > 1) text_add(&writer->text, "    - ");
    write_goal(writer, family->goals[g]);
  }
}

static bool fits_block(const char *lines) {
  for (unsigned code = 0; *lines; lines = utf8_next(lines))
    if (utf8_decode(lines, &code) && code != '\n' && needs_escape(code)) return false;
  return true;
}

static void write_layout(Text *text, const char *layout) {
  if (!fits_block(layout)) {
    text_format(text, "  layout: %s\n", yaml_scalar(text->arena, layout));
    return;
  }
  text_format(text, "  layout: |%s\n", strspn(layout, " \n") ? "2" : "");
  while (*layout) {
    int length = (int)strcspn(layout, "\n");
    text_format(text, "    %.*s\n", length, layout);
    layout += length + (layout[length] == '\n');
  }
}

static void write_turns(Text *text, const Game *game) {
  Rhythm rhythm;
  if (!game_rhythm(game, &rhythm)) {
    text_format(text, "  turns: %s\n", game->turns);
    return;
  }
  if (rhythm.defender_starts) text_add(text, "  starts: defender\n");
  if (rhythm.attacker_stones > 1 || rhythm.defender_stones > 1)
    text_format(text, "  stones: [%d, %d]\n", rhythm.attacker_stones, rhythm.defender_stones);
  if (rhythm.handicap) text_format(text, "  handicap: %d\n", rhythm.handicap);
  if (rhythm.limit) text_format(text, "  limit: %d\n", rhythm.limit);
}

const char *game_to_yaml(const Game *game) {
  Arena *arena = game->arena;
  YamlWriter writer = {game, text_new(arena), NEW(arena, const char *, game->cells)};
  for (int cell = 0; cell < game->cells; cell++) writer.names[cell] = yaml_cell(game, cell);
  text_format(&writer.text, "game:\n  rules: %s\n", rules_name(game->rules));
  write_board(&writer);
  write_family(&writer, "", &game->attack);
  if (game->has_own_defence) write_family(&writer, "defender_", &game->defence);
  if (game->layout) write_layout(&writer.text, game->layout);
  write_cells(&writer, "  attacker: ", game->attacker, "");
  write_cells(&writer, "  defender: ", game->defender, "");
  write_turns(&writer.text, game);
  if (game->restricts_first) write_cells(&writer, "  first: ", game->first, "");
  return writer.text.data;
}

void yaml_add_head(Text *text, const char *title) {
  text_format(text, "format: %d\n", FILE_FORMAT);
  if (*title) text_format(text, "title: %s\n", yaml_scalar(text->arena, title));
}
