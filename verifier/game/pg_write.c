/* Writes a game in the .pg format, with no #version: the format's own encoder refuses one. */
#include "base/unicode.h"
#include "game/file.h"
#include "game/space.h"

#include <stdlib.h>
#include <string.h>

#define SAFE "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+.*'"

enum { MAX_STEM = 100 };

typedef struct {
  const Game *game;
  Text text;
  const char **names; /* of the cells */
} PgWriter;

static const char *point_name(const Game *game, int cell) {
  if (game->space)
    return arena_format(game->arena, "%c%s", game->space == SPACE_CUBE ? 'c' : 'e',
                        space_spelling(game, space_tuple(game, cell), "_"));
  Point at = grid_coordinates(game->grid, game->points[cell]);
  return arena_format(game->arena, "x%s%dy%s%d", at.x < 0 ? "m" : "", abs(at.x),
                      at.y < 0 ? "m" : "", abs(at.y));
}

static const char *safe_stem(Arena *arena, const char *name) {
  Text stem = text_new(arena);
  for (const char *at = name; *at && stem.length < MAX_STEM; at = utf8_next(at))
    text_append(&stem, strchr(SAFE, *at) ? at : "_", 1);
  return stem.data;
}

/* A safe name stays. Another gets a number if its stem is some cell's name, or is taken. */
static const char **safe_names(const Game *game) {
  Arena *arena = game->arena;
  const char **names = NEW(arena, const char *, game->cells);
  Table taken = {.arena = arena};
  for (int cell = 0, number = 1; cell < game->cells; cell++) {
    const char *name = game_dimensions(game) ? point_name(game, cell) : game->names[cell];
    if (name[strspn(name, SAFE)]) {
      const char *stem = name = safe_stem(arena, name);
      while (game_cell_named(game, name) != NO_CELL || table_get(&taken, name, strlen(name)))
        name = arena_format(arena, "%s_%d", stem, ++number);
      *table_place(&taken, name, strlen(name)) = names;
    }
    names[cell] = name;
  }
  return names;
}

static void write_word(Text *text, const char *word) {
  if (text->data[text->length - 1] != '\n') text_add(text, " ");
  text_add(text, word);
}

static void write_steps(PgWriter *writer, const char *heading, const char *players) {
  const Game *game = writer->game;
  text_add(&writer->text, heading);
  for (int step = 0; step < game->steps; step++)
    if (strchr(players, game->turns[step]))
      write_word(&writer->text, arena_format(game->arena, "t%d", step + 1));
  text_add(&writer->text, "\n");
}

static void write_cells(PgWriter *writer, const char *heading, const Word *cells) {
  if (!bits_any(cells, writer->game->words)) return;
  text_add(&writer->text, heading);
  FOR_EACH_BIT (cell, cells, writer->game->words) write_word(&writer->text, writer->names[cell]);
  text_add(&writer->text, "\n");
}

static void write_sets(PgWriter *writer, const char *heading, const Family *family) {
  text_add(&writer->text, heading);
  for (int s = 0; s < family->count; s++)
    write_cells(writer, "", family_set(family, s, writer->game->words));
}

const char *game_to_pg(const Game *game) {
  PgWriter writer = {game, text_new(game->arena), safe_names(game)};
  write_steps(&writer, "#times\n", "AD");
  write_steps(&writer, "#blackturns\n", "A");
  write_cells(&writer, "#positions\n", game->all);
  write_sets(&writer, "#blackwins\n", &game->attack);
  if (game->defence.count) write_sets(&writer, "#whitewins\n", &game->defence);
  write_cells(&writer, "#blackinitials\n", game->attacker);
  write_cells(&writer, "#whiteinitials\n", game->defender);
  if (game->restricts_first) write_cells(&writer, "#firstmoves\n", game->first);
  return writer.text.data;
}
