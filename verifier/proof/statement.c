/* States a game as docs/certificates.md defines it. */
#include "proof/proof.h"

#include "base/text.h"
#include "game/space.h"
#include "game/turns.h"

#include <string.h>

static bool is_plain(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
         strchr("_-+.*'", c);
}

static void write_point(Text *text, const Game *game, Point point) {
  text_add(text, " ");
  if (game->grid != GRID_NONE) {
    Point at = grid_coordinates(game->grid, point);
    text_add_number(text, at.x);
    text_add(text, ",");
    text_add_number(text, at.y);
    return;
  }
  if (game->space) {
    text_add(text, space_spelling(game, space_tuple(game, point.x), ","));
    return;
  }
  for (const char *c = game->names[point.x]; *c; c++) {
    if (is_plain(*c)) text_append(text, c, 1);
    else text_format(text, "%%%02X", (unsigned char)*c);
  }
}

void write_places(Text *text, const Game *game, const char *keyword, const Word *cells) {
  if (!bits_any(cells, game->words)) return;
  text_add(text, keyword);
  FOR_EACH_BIT (cell, cells, game->words) write_point(text, game, game->points[cell]);
  text_add(text, "\n");
}

static void write_family(Text *text, const Game *game, const Family *family) {
  for (int g = 0; g < family->goal_count; g++) {
    Points shape = family->goals[g].shape;
    text_add(text, "goal");
    for (int i = 0; i < shape.count; i++) write_point(text, game, shape.points[i]);
    text_add(text, "\n");
  }
  for (int s = 0; game->grid == GRID_NONE && s < family->count; s++)
    write_places(text, game, "set", family_set(family, s, game->words));
}

const char *arena_statement(const Game *game) {
  Text text = text_new(game->arena);
  Cells cells;
  bits_copy(cells, game->all, game->words);
  game_remove_ghosts(game, cells);
  write_places(&text, game, "arena", cells);
  text_format(&text, "ghosts %d\n", game->ghost_count);
  return text.data;
}

const char *game_statement(const Game *game) {
  Text text = text_new(game->arena);
  bool is_usual = strcmp(game->turns, rhythm_turns(game, ALTERNATION)) == 0;
  text_format(&text, "rules %s\nturns %s\ngrid %s\n", rules_name(game->rules),
              is_usual ? "alternate" : game->turns, grid_name(game->grid));
  if (game->outline) text_format(&text, "board %s\n", game->outline);
  else write_places(&text, game, "cells", game->all);
  write_family(&text, game, &game->attack);
  if (game->has_own_defence) {
    text_add(&text, "against\n");
    write_family(&text, game, &game->defence);
  }
  write_places(&text, game, "attacker", game->attacker);
  write_places(&text, game, "defender", game->defender);
  if (game->restricts_first) write_places(&text, game, "first", game->first);
  return text.data;
}

const char *theorem_game(const char *theorem, char *lines) {
  static const char NEXT_LINE[] = "\n  ";
  char *end = lines;
  for (const char *at = strchr(theorem, '\n');
       at && strncmp(at, NEXT_LINE, strlen(NEXT_LINE)) == 0;) {
    for (at += strlen(NEXT_LINE); *at && *at != '\n'; at++) *end++ = *at;
    *end++ = '\n';
  }
  *end = '\0';
  return lines;
}
