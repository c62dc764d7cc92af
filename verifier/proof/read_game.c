/* Builds the game that a certificate states. */
#include "base/unicode.h"
#include "game/load.h"
#include "game/plane.h"
#include "game/space.h"
#include "game/turns.h"
#include "proof/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  Words *words;
  Game *game;
  Table cell_by_word;
} GameReader;

static const char *take_word(Words *words) {
  const char *word = arena_string(words->arena, words->word, words->length);
  words_next(words);
  return word;
}

static Points read_points(const GameReader *reader) {
  Points points = {0};
  while (!reader->words->starts_line) {
    Point at = words_pair(reader->words);
    APPEND(reader->game->arena, points.points, points.count,
           grid_point(reader->game->grid, at.x, at.y));
  }
  return points;
}

static void read_cells(const GameReader *reader, Word *cells) {
  Words *words = reader->words;
  bits_clear(cells, reader->game->words);
  if (reader->game->grid != GRID_NONE) {
    Points points = read_points(reader);
    for (int i = 0; i < points.count; i++)
      bits_add(cells, game_cell(reader->game, points.points[i]));
  }
  for (; !words->starts_line; words_next(words))
    bits_add(cells, *(int *)table_get(&reader->cell_by_word, words->word, words->length));
}

/* NULL if the result is not text. */
static const char *decoded(Arena *arena, const char *word) {
  char *name = NEW(arena, char, strlen(word) + 1), *out = name;
  for (const char *at = word; *at; out++) {
    bool is_code = *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
    *out = *at;
    if (is_code) *out = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
    if (!*out) return NULL;
    at += is_code ? 3 : 1;
  }
  return is_utf8(name) ? name : NULL;
}

/* A cube or a graph is stated as any sets. Its cells' names show what it is, and so how to draw it.
 */
static bool set_space_of_names(Game *game, const char **words, int count) {
  for (Space space = SPACE_CUBE; space <= SPACE_GRAPH; space++) {
    Game trial = {.arena = game->arena, .grid = GRID_NONE, .space = space};
    while (space_cell_count(space, trial.side) < count) trial.side++;
    int cell = space_cell_count(space, trial.side) == count ? 0 : count + 1;
    while (cell < count &&
           strcmp(words[cell], space_spelling(&trial, space_tuple(&trial, cell), ",")) == 0)
      cell++;
    if (cell != count) continue;
    game_set_space(game, space, trial.side, NOWHERE);
    return true;
  }
  return false;
}

/* Names stay as they are written unless all decode, and stay distinct. */
static void read_names(GameReader *reader) {
  Arena *arena = reader->game->arena;
  const char **written = NULL, **names = NEW(arena, const char *, MAX_CELLS);
  int count = 0;
  Table seen = {.arena = arena};
  bool all_decode = true;
  while (!reader->words->starts_line) {
    const char *word = take_word(reader->words), *name = names[count] = decoded(arena, word);
    *table_place(&reader->cell_by_word, word, strlen(word)) =
        arena_copy(arena, &count, sizeof count);
    if (!name || table_get(&seen, name, strlen(name))) all_decode = false;
    else *table_place(&seen, name, strlen(name)) = reader;
    APPEND(arena, written, count, word);
  }
  if (set_space_of_names(reader->game, written, count)) return;
  game_set_names(reader->game, all_decode ? names : written, count, NOWHERE);
  reader->game->board = arena_format(arena, "%d cell%s", count, plural(count));
}

static void read_board(GameReader *reader) {
  Words *words = reader->words;
  Game *game = reader->game;
  words_accept(words, "grid");
  while (!words_accept(words, grid_name(game->grid))) game->grid++;
  if (words_accept(words, "board")) {
    const char *kind = take_word(words);
    if (strcmp(kind, "plane") == 0) {
      game_set_plane(game, game->grid);
      return;
    }
    int width = words_number(words), height = words->starts_line ? width : words_number(words);
    game_set_outline(game, kind, width, height, NOWHERE);
    return;
  }
  words_accept(words, "cells");
  if (game->grid == GRID_NONE) read_names(reader);
  else game_set_listed_points(game, read_points(reader), NOWHERE);
}

static void read_family(const GameReader *reader, Family *family) {
  while (words_accept(reader->words, "goal"))
    game_add_goal(reader->game, family, (Goal){read_points(reader)}, NOWHERE);
  while (words_accept(reader->words, "set")) {
    Cells cells = {0};
    read_cells(reader, cells);
    game_add_set(reader->game, family, cells, NOWHERE);
  }
}

/* It stands after the claim of a win. */
static Game *read_arena(const GameReader *reader) {
  Words *words = reader->words;
  while (!words_accept(words, "arena")) words_next(words);
  Points cells = read_points(reader);
  words_accept(words, "ghosts");
  return game_in_arena(reader->game, cells, words_number(words));
}

static bool is_at_claim_of_win(Words words) {
  return words_accept(&words, "claim") && words_are_at(&words, "win-within");
}

Game *words_game(Words *words) {
  Game *game = NEW(words->arena, Game, 1);
  game->arena = words->arena;
  GameReader reader = {words, game, {words->arena}};
  while (!words_accept(words, "rules")) words_next(words);
  game->rules = strcmp(take_word(words), rules_name(RULES_STRONG)) == 0 ? RULES_STRONG : RULES_WEAK;
  words_accept(words, "turns");
  const char *turns = take_word(words);
  read_board(&reader);
  read_family(&reader, &game->attack);
  game->shape = game_goal_names(game, &game->attack);
  bool is_against = words_accept(words, "against");
  read_family(&reader, &game->defence);
  game_settle_defence(game, is_against);
  if (words_accept(words, "attacker")) read_cells(&reader, game->attacker);
  if (words_accept(words, "defender")) read_cells(&reader, game->defender);
  game->restricts_first = words_accept(words, "first");
  if (game->restricts_first) read_cells(&reader, game->first);
  if (game->is_plane && is_at_claim_of_win(*words)) game = read_arena(&reader);
  game_set_turns(game, strcmp(turns, "alternate") == 0 ? rhythm_turns(game, ALTERNATION) : turns);
  return game;
}
