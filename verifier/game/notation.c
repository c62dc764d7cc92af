#include "game/notation.h"

#include "base/unicode.h"
#include "game/space.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_NAMES_LISTED = 12, MOST_BYTES_QUOTED = 60 };

#define BLANKS " \t\r\n"
#define SEPARATORS BLANKS ",[]()"

static const char *no_such_cell(const Game *game, const char *text, size_t length) {
  Arena *arena = game->arena;
  const char *quoted =
      arena_format(arena, "'%.*s%s'", length > MOST_BYTES_QUOTED ? MOST_BYTES_QUOTED : (int)length,
                   text, length > MOST_BYTES_QUOTED ? "..." : "");
  if (game->grid != GRID_NONE)
    return arena_format(
        arena, "%s is not a cell; give two coordinates, such as %s, or a label, such as %s", quoted,
        game->names[game->cells / 2], game_cell_label(game, game->cells / 2));
  if (game->space)
    return arena_format(arena, "%s is not a cell; give its coordinates, such as %s", quoted,
                        game->names[game->cells / 2]);
  if (game->cells > MOST_NAMES_LISTED)
    return arena_format(arena, "no cell is called %s; spell it as the file does", quoted);
  return arena_format(arena, "no cell is called %s; the cells are %s", quoted,
                      game_cell_names(game, game->all));
}

static const char *skip_coordinate(const char *at, long *value) {
  char *end = NULL;
  *value = strtol(at, &end, 10);
  return end != at && strchr(SEPARATORS, *end) ? end : NULL;
}

static const char *read_tuple(const Game *game, const char *at, int *cell, const char **fault) {
  Tuple tuple = {0};
  for (int i = 0; i < game_dimensions(game); i++) {
    long value = 0;
    at += i ? strspn(at, BLANKS) : 0;
    if (!(at = skip_coordinate(at + (i && *at == ','), &value)) || value < -MAX_COORDINATE ||
        value > MAX_COORDINATE)
      return NULL;
    tuple.at[i] = (int)value;
  }
  *cell = space_cell(game, tuple);
  if (*cell == NO_CELL)
    *fault = arena_format(game->arena, "cell [%s] is off the board (%s)",
                          space_spelling(game, tuple, ", "), game->board);
  return at;
}

/* Returns the end of the coordinates at `at`, or NULL. */
static const char *read_point(const Game *game, const char *at, int *cell, const char **fault) {
  if (game->space) return read_tuple(game, at, cell, fault);
  long x = 0, y = 0;
  if (!(at = skip_coordinate(at, &x))) return NULL;
  at += strspn(at, BLANKS);
  if (!(at = skip_coordinate(at + (*at == ','), &y))) return NULL;
  bool is_near =
      x >= -MAX_COORDINATE && x <= MAX_COORDINATE && y >= -MAX_COORDINATE && y <= MAX_COORDINATE;
  *cell = is_near ? game_cell(game, grid_point(game->grid, (int)x, (int)y)) : NO_CELL;
  if (*cell == NO_CELL)
    *fault = arena_format(game->arena, "cell [%ld, %ld] is %s (%s)", x, y,
                          game->is_plane ? "outside the arena, to which play here keeps"
                                         : "off the board",
                          game->board);
  return at;
}

static int find_cell(const Game *game, const char *text) {
  return game->grid == GRID_NONE ? game_cell_in_any_case(game, text)
                                 : game_cell_labelled(game, text);
}

int read_cell(const Game *game, const char *text, const char **fault) {
  int cell = find_cell(game, text);
  if (cell != NO_CELL) return cell;
  text += strspn(text, BLANKS);
  size_t length = strlen(text);
  while (length && strchr(BLANKS, text[length - 1])) length--;
  cell = find_cell(game, arena_string(game->arena, text, length));
  if (cell != NO_CELL) return cell;
  if (game_dimensions(game)) {
    const char *end = read_point(game, text + strspn(text, SEPARATORS), &cell, fault);
    if (end && !end[strspn(end, SEPARATORS)]) return cell;
  }
  *fault = no_such_cell(game, text, length);
  return NO_CELL;
}

typedef struct {
  const Game *game;
  Line line;
  bool is_tagged; /* each cell comes after X1, O1, X2, ... */
  bool has_tag;   /* the next cell's has been read */
} MoveReader;

static void add_cell(MoveReader *reader, int cell, const char *fault) {
  Arena *arena = reader->game->arena;
  if (cell == NO_CELL) BAD_INPUT(arena, NOWHERE, "stone %d: %s", reader->line.count + 1, fault);
  APPEND(arena, reader->line.cells, reader->line.count, cell);
  reader->has_tag = false;
}

/* As `verify` escapes it: only controls are \u, so there are no surrogates. */
static const char *read_json_string(Text *text, const char *at) {
  for (at++; *at && *at != '"'; at++) {
    if (at[0] == '\\' && at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4) {
      text_add_character(text, (unsigned)strtoul(arena_string(text->arena, at + 2, 4), NULL, 16));
      at += 5;
    } else {
      bool is_escape = at[0] == '\\' && at[1];
      at += is_escape;
      text_append(text, is_escape && *at == 'n' ? "\n" : at, 1);
    }
  }
  return *at ? at + 1 : at;
}

/* A name may hold blanks and commas, so the longest that fits is taken. */
static size_t longest_name(const Game *game, const char *at) {
  size_t longest = 0;
  for (int cell = 0; cell < game->cells; cell++) {
    size_t length = strlen(game->names[cell]);
    if (length > longest && strncasecmp(game->names[cell], at, length) == 0 &&
        strchr(SEPARATORS, at[length]))
      longest = length;
  }
  return longest;
}

/* Reads the cell at `at`, and returns its end. */
static const char *read_item(MoveReader *reader, const char *at) {
  const Game *game = reader->game;
  const char *fault = NULL, *end = NULL;
  int cell = NO_CELL;
  if (game_dimensions(game)) end = read_point(game, at, &cell, &fault);
  if (!end) {
    Text name = text_new(game->arena);
    size_t length = longest_name(game, at);
    if (!length && *at == '"') {
      end = read_json_string(&name, at);
    } else {
      end = at + (length ? length : strcspn(at, SEPARATORS));
      text_append(&name, at, (size_t)(end - at));
    }
    cell = read_cell(game, name.data, &fault);
  }
  add_cell(reader, cell, fault);
  return end;
}

/* The length of what `verify` writes before the next cell, if that stands at `at`. */
static size_t skip_tag(MoveReader *reader, const char *at) {
  int count = reader->line.count;
  size_t length = strcspn(at, SEPARATORS);
  const char *tag = arena_format(reader->game->arena, "%c%d", count % 2 ? 'O' : 'X', count / 2 + 1);
  bool is_name = longest_name(reader->game, at);
  if (!count && !is_name && strncmp(at, "game:", length) == 0 && length == strlen("game:")) {
    reader->is_tagged = true;
    return strncmp(at, "game: no stone played", strlen("game: no stone played")) ? length
                                                                                 : strlen(at);
  }
  if (reader->has_tag || length != strlen(tag) || strncmp(at, tag, length) != 0) return 0;
  reader->is_tagged |= !count && !is_name;
  reader->has_tag = reader->is_tagged;
  return reader->is_tagged ? length : 0;
}

static void read_list(MoveReader *reader, const char *at) {
  static const char KEY[] = "\"counterexample\":";
  const char *field = strstr(at, KEY);
  if (field) at = field + strlen(KEY);
  for (int depth = 0; *at;) {
    size_t tag = strchr(SEPARATORS, *at) ? 0 : skip_tag(reader, at);
    if (tag) {
      at += tag;
    } else if (!strchr(SEPARATORS, *at) || (!field && longest_name(reader->game, at))) {
      at = read_item(reader, at);
    } else {
      depth += (*at == '[') - (*at == ']');
      if (*at++ == ']' && field && !depth) return;
    }
  }
}

Line read_moves(const Game *game, const char *const *words, int count) {
  MoveReader reader = {game};
  Text joined = text_new(game->arena); /* the shell parts [0, -1] where it has no quotes */
  for (int i = 0; i < count; i++) {
    if (!game_dimensions(game)) read_list(&reader, words[i]);
    else text_format(&joined, "%s ", words[i]);
  }
  read_list(&reader, joined.data);
  return reader.line;
}
