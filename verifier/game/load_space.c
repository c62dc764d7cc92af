/* Games in a cube, and on the edges of a complete graph. */
#include "game/load.h"

#include "base/yaml_fields.h"
#include "game/file.h"
#include "game/space.h"

#include <string.h>

static Tuple read_tuple(const Game *game, const Node *node) {
  Tuple tuple = {0};
  if (node->kind != NODE_LIST || node->count != game_dimensions(game))
    BAD_INPUT(game->arena, node->mark, "%s",
              game->space == SPACE_CUBE
                  ? "a cell of a cube is three coordinates in brackets, such as [0, 1, 2]"
                  : "an edge is two vertices in brackets, such as [0, 1]");
  for (int i = 0; i < node->count; i++)
    tuple.at[i] = read_integer(game->arena, node->items[i],
                               game->space == SPACE_CUBE ? "a coordinate" : "a vertex",
                               -MAX_COORDINATE, MAX_COORDINATE);
  return tuple;
}

int game_read_space_cell(const Game *game, const Node *node) {
  Tuple tuple = read_tuple(game, node);
  if (space_cell(game, tuple) == NO_CELL)
    BAD_INPUT(game->arena, node->mark,
              "cell [%s] is off the board (%s); its cells run from %s to %s",
              space_spelling(game, tuple, ", "), game->board, game->names[0],
              game->names[game->cells - 1]);
  return space_cell(game, tuple);
}

/* Returns its cells as a file lists them. */
static const char *load_polycube(Game *game, Family *family, const Node *list) {
  Arena *arena = game->arena;
  expect_filled_list(arena, list, "`cells`");
  if (list->count > MAX_SET_SIZE)
    BAD_INPUT(arena, list->mark, "the goal has more cells than the limit of %d", MAX_SET_SIZE);
  Tuple shape[MAX_SET_SIZE];
  Text cells = text_new(arena);
  for (int i = 0; i < list->count; i++) {
    shape[i] = read_tuple(game, list->items[i]);
    const char *cell = arena_format(arena, "[%s]", space_spelling(game, shape[i], ", "));
    if (strstr(cells.data, cell))
      BAD_INPUT(arena, list->items[i]->mark, "`cells` lists %s twice; remove one", cell);
    text_format(&cells, "%s%s", i ? ", " : "", cell);
  }
  cube_add_copies(game, family, shape, list->count, list->mark);
  return cells.data;
}

static const char *load_subgraph(Game *game, Family *family, const Node *list) {
  Cells edges;
  expect_filled_list(game->arena, list, "`edges`");
  game_read_cells(game, list, "`edges`", edges);
  graph_add_copies(game, family, edges, list->mark);
  return game_cell_names(game, edges);
}

/* Adds to the goals as YAML, and returns what reports call this one. */
static const char *load_goal(Game *game, Family *family, const Node *node, Text *yaml) {
  Arena *arena = game->arena;
  bool is_cube = game->space == SPACE_CUBE;
  const char *key = is_cube ? "cells" : "edges";
  refuse_other_goals(arena, node);
  if (node->kind != NODE_MAPPING)
    BAD_INPUT(arena, node->mark, "write this goal as %s",
              is_cube ? "{row: 4} or {cells: [[0, 0, 0], [1, 0, 0], ...]}"
                      : "{edges: [[0, 1], [1, 2], ...]}");
  expect_mapping(arena, node, "a goal", is_cube ? "name cells row" : "name edges");
  if (field(node, "row")) {
    int length = game_read_row(arena, node);
    cube_add_rows(game, family, length, node->mark);
    text_format(yaml, "{row: %d}", length);
    return row_name(arena, length);
  }
  const char *name =
      field(node, "name") ? read_name(arena, field(node, "name"), "a goal's name") : NULL;
  const char *cells =
      (is_cube ? load_polycube : load_subgraph)(game, family, required_field(arena, node, key));
  text_add(yaml, "{");
  if (name) text_format(yaml, "name: %s, ", yaml_scalar(arena, name));
  text_format(yaml, "%s: [%s]}", key, cells);
  return name ? name : cells;
}

static const char *load_goals(Game *game, Family *family, const Node *node, const char *what) {
  const Node *goals = game_goal_list(game->arena, node, what);
  Text yaml = text_new(game->arena), names = text_new(game->arena);
  for (int i = 0; i < goals->count; i++) {
    text_add(&yaml, goals->count > 1 ? "\n    - " : " ");
    const char *name = load_goal(game, family, goals->items[i], &yaml);
    text_format(&names, "%s%s", i ? " or " : "", name);
  }
  family->goal_yaml = yaml.data;
  return names.data;
}

void game_load_space(Game *game, const Node *node, Space space) {
  const Node *side = field(field(node, "board"), space_name(space));
  game_set_space(game, space,
                 read_integer(game->arena, side, "the board's size", space == SPACE_CUBE ? 1 : 2,
                              MAX_COORDINATE + 1),
                 side->mark);
  game->shape =
      load_goals(game, &game->attack, required_field(game->arena, node, "goal"), "`goal`");
  const Node *defence = field(node, "defender_goal");
  if (defence) load_goals(game, &game->defence, defence, "`defender_goal`");
  if (space == SPACE_GRAPH) game->deed = "take an edge";
  if (!defence) game->aim = arena_format(game->arena, "own a copy of the goal (%s)", game->shape);
}
