/* Games as files, in YAML or in the .pg format of the QBF community. Games and texts are in the
 * arena. */
#ifndef ACHIEVE_GAME_FILE_H
#define ACHIEVE_GAME_FILE_H

#include "base/file_kind.h"
#include "base/text.h"
#include "game/game.h"

enum { FILE_FORMAT = 1 };

typedef struct {
  Game *game;
  const char *title; /* "" if the file has none */
} GameFile;

/* FILE_YAML or FILE_PG. Any other fails the arena, saying what the file is. */
FileKind game_file_kind(Arena *arena, const char *text, size_t length);
/* Reads either kind. Of a YAML file it reads only the header and `game`. */
GameFile game_read_file(Arena *arena, const char *text, size_t length);
GameFile game_read_document(Arena *arena, const Document *document);

/* Adds the keys `format` and, unless it is "", `title`. */
void yaml_add_head(Text *text, const char *title);
/* The key `game:` and its value, in whole lines. Cells keep their numbers and names. */
const char *game_to_yaml(const Game *game);
/* Cells keep their numbers, and their names where the format allows. */
const char *game_to_pg(const Game *game);
/* A cell as a file spells it: its coordinates, or its name as such a scalar. */
const char *yaml_cell(const Game *game, int cell);
/* `name` as a YAML scalar that is text to every reader, in brackets too. */
const char *yaml_scalar(Arena *arena, const char *name);

#endif
