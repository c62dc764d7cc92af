/* Games on a grid: the board's outline and the goal shapes. */
#include "game/load.h"

#include "base/text.h"
#include "base/yaml_fields.h"
#include "game/shapes.h"
#include "game/turns.h"

#include <stdlib.h>
#include <string.h>

static int compare_rows_first(const void *left, const void *right) {
  const Point *a = left, *b = right;
  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static Points read_listed_points(const Game *game, const Node *list) {
  expect_filled_list(game->arena, list, "`cells`");
  if (list->count > MAX_CELLS)
    BAD_INPUT(game->arena, list->mark, "this lists more cells than the limit of %d", MAX_CELLS);
  Points points = {NEW(game->arena, Point, list->count), list->count};
  Table seen = {.arena = game->arena};
  for (int i = 0; i < list->count; i++) {
    points.points[i] = game_read_point(game, list->items[i]);
    void **place = table_place(&seen, &points.points[i], sizeof(Point));
    if (*place)
      BAD_INPUT(game->arena, list->items[i]->mark, "`cells` lists %s twice; remove one",
                game_point_name(game, points.points[i]));
    *place = points.points;
  }
  return points;
}

/* A board's figure draws its cells as dots; a goal's draws the space around it so. */
static bool draws_cell(const Game *game, const Token *token, bool dots_are_cells,
                       const char *hint) {
  if (strcmp(token->text, "-") == 0) return false;
  bool is_dot = strcmp(token->text, ".") == 0, triangular = game->grid == GRID_TRIANGULAR;
  if (is_dot && !(triangular && dots_are_cells)) return dots_are_cells;
  if (token->text[1] || !strchr(triangular ? "^vV" : "Xx#", token->text[0]))
    BAD_INPUT(game->arena, token->mark,
              "cannot read '%.40s' here; draw a cell as %s and a gap as -%s", token->text,
              triangular ? "^ or v" : "X", hint);
  return true;
}

static Points read_drawn_points(const Game *game, const Node *node, bool dots_are_cells) {
  Arena *arena = game->arena;
  Drawing drawing = drawing_read(arena, node, game->grid == GRID_HEXAGONAL);
  Spot origin = (drawing.origin ? drawing.origin : drawing.tokens)->spot;
  Points points = {0};
  for (const Token *token = drawing.tokens; token < drawing.tokens + drawing.count; token++) {
    if (!draws_cell(game, token, dots_are_cells, drawing.hint)) continue;
    Spot spot = {token->spot.column - origin.column, token->spot.row - origin.row};
    if (game->grid == GRID_TRIANGULAR &&
        ((spot.column + spot.row) % 2 == 0) != (*token->text == '^')) {
      if (points.count)
        BAD_INPUT(arena, token->mark, "this triangle points the wrong way: ^ and v alternate");
      origin.column--; /* [0, 0] points up, so a drawing that starts with v starts at [1, 0] */
      spot.column++;
    }
    Point point = grid_point_at(game->grid, spot), at = grid_coordinates(game->grid, point);
    if (abs(at.x) > MAX_COORDINATE || abs(at.y) > MAX_COORDINATE)
      BAD_INPUT(arena, token->mark, "this cell is beyond the limit of %d from the origin",
                MAX_COORDINATE);
    APPEND(arena, points.points, points.count, point);
  }
  if (!points.count) BAD_INPUT(arena, node->mark, "the figure draws no cell; mark at least one");
  return points;
}

static Points outline_points(const Game *game, int width, int height) {
  Points points = {0};
  int top = game->grid == GRID_HEXAGONAL ? 1 - height : 0;
  for (int y = top; y < height && points.count <= MAX_CELLS; y++)
    for (int x = game->grid == GRID_SQUARE ? 0 : 1 - width; x < width; x++) {
      if (game->grid == GRID_HEXAGONAL && abs(x + y) >= width) continue;
      if (game->grid == GRID_TRIANGULAR && abs(x) > y) continue;
      APPEND(game->arena, points.points, points.count, grid_point(game->grid, x, y));
    }
  return points;
}

void game_set_outline(Game *game, const char *kind, int width, int height, Mark mark) {
  Arena *arena = game->arena;
  game->is_torus = strcmp(kind, "torus") == 0;
  game->grid = strcmp(kind, "hexagon") == 0    ? GRID_HEXAGONAL
               : strcmp(kind, "triangle") == 0 ? GRID_TRIANGULAR
                                               : GRID_SQUARE;
  game->board = game->outline = arena_format(arena, "%s %d", kind, width);
  if (game->grid == GRID_SQUARE) {
    game->board = arena_format(arena, "%s %dx%d", kind, width, height);
    game->outline = arena_format(arena, "%s %d %d", kind, width, height);
  }
  game_set_points(game, outline_points(game, width, height), mark);
}

void game_set_plane(Game *game, Grid grid) {
  static const int WINDOWS[] = {10, 6, 10};
  game_set_outline(game, grid_outline(grid), WINDOWS[grid], WINDOWS[grid], NOWHERE);
  game->is_plane = true;
  game->board = game->outline = "plane";
}

void game_set_listed_points(Game *game, Points points, Mark mark) {
  game_set_points(game, points, mark);
  game->board = arena_format(game->arena, "%d %s cell%s", game->cells, grid_name(game->grid),
                             plural(game->cells));
}

static void load_outline(Game *game, const char *kind, const Node *size) {
  Arena *arena = game->arena;
  bool is_oblong = strcmp(kind, "square") == 0 || strcmp(kind, "torus") == 0;
  bool is_pair = is_oblong && size->kind == NODE_LIST && size->count == 2;
  int most = MAX_COORDINATE + 1;
  int width = read_integer(arena, is_pair ? size->items[0] : size, "the board's size", 1, most);
  int height = is_pair ? read_integer(arena, size->items[1], "the board's size", 1, most) : width;
  game_set_outline(game, kind, width, height, size->mark);
}

static Grid read_grid(Arena *arena, const Node *node, const char *what) {
  return (Grid)read_keyword(arena, node, what, "square hexagonal triangular");
}

#define BOARD_KINDS "hexagon square torus triangle plane cube complete_graph cells figure"

static const char *read_board_kind(Arena *arena, const Node *node) {
  expect_mapping(arena, node, "`board`", BOARD_KINDS " grid");
  const char *kind = exclusive_field(arena, node, BOARD_KINDS);
  if (!kind)
    BAD_INPUT(arena, node->mark,
              "a board needs `hexagon`, `square`, `torus`, `triangle`, `cube` or `complete_graph`, "
              "or `grid` with "
              "`cells` or `figure`");
  if (!field(node, "cells") && !field(node, "figure"))
    forbid_fields(arena, node, "grid", "goes with `cells` or `figure`; remove it");
  return kind;
}

static void load_board(Game *game, const Node *node, const char *kind) {
  Arena *arena = game->arena;
  const Node *value = field(node, kind), *cells = field(node, "cells");
  if (!cells && !field(node, "figure")) {
    if (field(node, "plane")) game_set_plane(game, read_grid(arena, value, "`plane`"));
    else load_outline(game, kind, value);
    return;
  }
  game->grid = read_grid(arena, required_field(arena, node, "grid"), "`grid`");
  Points points = cells ? read_listed_points(game, cells) : read_drawn_points(game, value, true);
  qsort(points.points, (size_t)points.count, sizeof(Point), compare_rows_first);
  game_set_listed_points(game, points, value->mark);
}

static Goal read_goal(const Game *game, const Node *node) {
  Arena *arena = game->arena;
  Goal goal = {.is_built_in = node->kind == NODE_SCALAR};
  if (goal.is_built_in) {
    goal.shape = shape_named(arena, game->grid, node, &goal.name);
    return goal;
  }
  expect_mapping(arena, node, "a goal", "name cells figure row");
  const char *kind = exclusive_field(arena, node, "cells figure");
  if (!kind) return read_goal(game, required_field(arena, node, "name"));
  goal.shape = field(node, "cells") ? read_listed_points(game, field(node, kind))
                                    : read_drawn_points(game, field(node, kind), false);
  if (field(node, "name")) goal.name = read_name(arena, field(node, "name"), "a goal's name");
  if (goal.name) shape_check_name(arena, game->grid, field(node, "name"), goal.shape);
  return goal;
}

const char *game_goal_names(const Game *game, const Family *family) {
  Text names = text_new(game->arena);
  for (int i = 0; i < family->goal_count; i++) {
    Goal goal = family->goals[i];
    if (i && goal.name && goal.name == family->goals[i - 1].name) continue; /* a row's diagonal */
    text_format(&names, "%s%s", i ? " or " : "",
                goal.name ? goal.name : shape_spelling(game->arena, game->grid, goal.shape));
  }
  return names.data;
}

/* Only squares have a second kind of line, the diagonal. */
static void add_row(Game *game, Family *family, const Node *node) {
  Arena *arena = game->arena;
  expect_mapping(arena, node, "a goal", "name cells figure row");
  int length = game_read_row(arena, node);
  const char *name = row_name(arena, length);
  for (int slope = 0; slope <= (game->grid == GRID_SQUARE && length > 1); slope++) {
    Points row = {NEW(arena, Point, length), length};
    for (int i = 0; i < length; i++) row.points[i] = grid_point(game->grid, i, slope * i);
    game_add_goal(game, family, (Goal){row, name}, node->mark);
  }
}

static void load_goals(Game *game, Family *family, const Node *node, const char *what) {
  Arena *arena = game->arena;
  const Node *goals = game_goal_list(arena, node, what);
  if (goals->items[0]->kind == NODE_LIST)
    BAD_INPUT(arena, goals->mark, "write a goal's cells as {cells: [[0, 0], [1, 0], ...]}");
  for (int i = 0; i < goals->count; i++) {
    const Node *goal = goals->items[i];
    refuse_other_goals(arena, goal);
    if (goal->kind == NODE_MAPPING && field(goal, "row")) add_row(game, family, goal);
    else game_add_goal(game, family, read_goal(game, goal), goal->mark);
    if (family->goal_count > MAX_GOALS)
      BAD_INPUT(arena, goal->mark,
                "more goals than the limit of %d; a row of squares counts as two", MAX_GOALS);
  }
}

void game_load_grid(Game *game, const Node *node) {
  const Node *board = field(node, "board");
  const char *kind = read_board_kind(game->arena, board);
  if (field(board, "cube") || field(board, "complete_graph")) {
    game_load_space(game, node, field(board, "cube") ? SPACE_CUBE : SPACE_GRAPH);
    return;
  }
  load_board(game, board, kind);
  load_goals(game, &game->attack, required_field(game->arena, node, "goal"), "`goal`");
  game->shape = game_goal_names(game, &game->attack);
  const Node *defence = field(node, "defender_goal");
  if (defence) load_goals(game, &game->defence, defence, "`defender_goal`");
}

Game *game_on_grid(Arena *arena, GridGame plan) {
  Game *game = NEW(arena, Game, 1);
  *game = (Game){arena, plan.rules};
  if (plan.size) game_set_outline(game, grid_outline(plan.grid), plan.size, plan.size, NOWHERE);
  else game_set_plane(game, plan.grid);
  for (int i = 0; i < plan.goal_count; i++)
    game_add_goal(game, &game->attack, plan.goals[i], NOWHERE);
  game->shape = game_goal_names(game, &game->attack);
  game_settle_defence(game, false);
  game_set_turns(game, rhythm_turns(game, (Rhythm){1, 1, false, plan.handicap, plan.limit}));
  return game;
}
