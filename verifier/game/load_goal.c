/* What goals have in common on every board, and the games that achieve does not play. */
#include "game/load.h"

#include "base/yaml_fields.h"

static const char EXACT_ROWS[] =
    "is not played: a longer row wins too, as in free-style gomoku; remove it for that game";
static const char CONNECTIONS[] =
    "is not played: achieve has no games of connection, such as Hex as a graph; list the "
    "cells under `cells`, and each winning path under `sets`";

void refuse_other_goals(Arena *arena, const Node *goal) {
  if (goal->kind != NODE_MAPPING) return;
  forbid_fields(arena, goal, "exactly exact overline overlines", EXACT_ROWS);
  forbid_fields(arena, goal, "connect connection path", CONNECTIONS);
}

void refuse_other_games(Arena *arena, const Node *game) {
  static const char *const AVOIDANCE[] = {"avoidance", "avoid", "misere", "mis\u00E8re", "reverse"};
  if (game->kind != NODE_MAPPING) return;
  const Node *rules = field(game, "rules"), *board = field(game, "board");
  for (size_t i = 0; rules && i < sizeof AVOIDANCE / sizeof *AVOIDANCE; i++)
    if (is_keyword(rules, AVOIDANCE[i]))
      BAD_INPUT(arena, rules->mark,
                "avoidance games, which whoever completes a set loses, are not played; give "
                "`strong` or `weak`");
  refuse_other_goals(arena, game);
  if (board && board->kind == NODE_MAPPING)
    forbid_fields(arena, board, "graph neighbours", CONNECTIONS);
}

const Node *game_goal_list(Arena *arena, const Node *node, const char *what) {
  const Node *goals = as_list(arena, node);
  expect_filled_list(arena, goals, what);
  if (goals->count > MAX_GOALS)
    BAD_INPUT(arena, goals->items[MAX_GOALS]->mark, "more goals than the limit of %d", MAX_GOALS);
  return goals;
}

int game_read_row(Arena *arena, const Node *goal) {
  forbid_fields(arena, goal, "name cells figure", "does not go with `row`; remove it");
  return read_integer(arena, field(goal, "row"), "`row`", 1, MAX_SET_SIZE);
}

const char *row_name(Arena *arena, int length) {
  return arena_format(arena, "%d in a row", length);
}
