/* achieve_make_game: a board as reports spell it, and goals by name or cells. */
#include "api/result.h"

#include "game/load.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static void write_board(Text *text, const char *board) {
  static const char *const kinds[] = {"square", "torus", "hexagon", "triangle", "cube"};
  enum { KINDS = 5, OBLONG_KINDS = 2 };
  if (strncasecmp(board, "plane", strlen("plane")) == 0) {
    const char *grid = board + strlen("plane");
    text_format(text, "{plane: %s}", yaml_scalar(text->arena, grid + strspn(grid, " :=")));
    return;
  }
  int kind = 0;
  while (kind < KINDS && strncasecmp(board, kinds[kind], strlen(kinds[kind])) != 0) kind++;
  const char *width = kind < KINDS ? board + strlen(kinds[kind]) : "";
  width += strspn(width, " :=");
  int width_length = (int)strspn(width, DIGITS);
  bool is_oblong = kind < OBLONG_KINDS && (width[width_length] | ' ') == 'x';
  const char *height = is_oblong ? width + width_length + 1 : width;
  if (!width_length || !*height || height[strspn(height, DIGITS)])
    BAD_INPUT(text->arena, NOWHERE,
              "cannot read the board '%.60s'; write one such as 'hexagon 5', 'square 4x3', "
              "'triangle 4', 'torus 5x5', 'cube 4' or 'plane square'",
              board);
  if (is_oblong) text_format(text, "{%s: [%.*s, %s]}", kinds[kind], width_length, width, height);
  else text_format(text, "{%s: %s}", kinds[kind], width);
}

/* Cells come as a report spells them, `0,0 1,0`, or as a file does. */
static void write_goal(Text *text, const char *goal) {
  static const char punctuation[] = " ,;[]()";
  int digits = (int)strspn(goal, DIGITS);
  if (digits && strcasecmp(goal + digits, " in a row") == 0) {
    text_format(text, "{row: %.*s}", digits, goal);
    return;
  }
  if (!strchr(goal, ',') && !strchr("-[(" DIGITS, *goal)) {
    text_add(text, yaml_scalar(text->arena, goal));
    return;
  }
  text_add(text, "{cells: [");
  int count = 0;
  const char *at = goal + strspn(goal, punctuation);
  for (char *end = NULL; *at; at = end + strspn(end, punctuation)) {
    long coordinate = strtol(at, &end, 10);
    if (end == at) break;
    text_format(text, count++ % 2 ? "%ld], " : "[%ld, ", coordinate);
  }
  if (*at || !count || count % 2)
    BAD_INPUT(text->arena, NOWHERE,
              "cannot read the goal '%.60s'; write a shape's name, or its cells as '0,0 1,0 1,1'",
              goal);
  text_add(text, "]}");
}

static void load_words(void *argument) {
  achieve_result *result = argument;
  const achieve_settings *settings = &result->settings;
  Text text = text_new(result->arena);
  text_format(&text, "rules: %s\nboard: ", rules_name(settings_rules(result->arena, settings)));
  write_board(&text, settings->board);
  text_add(&text, "\ngoal:");
  for (int i = 0; i < settings->goal_count; i++) {
    text_add(&text, "\n- ");
    write_goal(&text, settings->goals[i]);
  }
  result->subject.game =
      game_load(result->arena, document_read(result->arena, text.data, text.length).root);
}

/* The loader has the rules of a game, but its places mean nothing here. */
static void make_game(achieve_result *result) {
  if (!result->settings.board || !result->settings.goal_count)
    BAD_INPUT(result->arena, NOWHERE,
              "give --board and --goal, or a game file; see `achieve new --help`");
  achieve_diagnostic fault;
  achieve_status status = arena_run(result->arena, load_words, result, &fault);
  fault.line = fault.column = 0;
  arena_require(result->arena, status, &fault);
}

achieve_result *achieve_make_game(const achieve_settings *settings) {
  return result_of((Call){make_game, settings});
}
