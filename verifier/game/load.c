#include "game/load.h"

#include "base/text.h"
#include "base/yaml_fields.h"
#include "game/turns.h"

#include <string.h>

bool game_is_point(const Game *game, const Node *node) {
  if (node->kind != NODE_LIST || !node->count || node->count != game_dimensions(game)) return false;
  for (int i = 0; i < node->count; i++)
    if (!is_integer(node->items[i])) return false;
  return true;
}

static int find_named_cell(const Game *game, const char *name, Mark mark) {
  int cell = game_cell_named(game, name);
  if (cell != NO_CELL) return cell;
  cell = game_cell_in_any_case(game, name);
  if (cell != NO_CELL)
    BAD_INPUT(game->arena, mark, "no cell is called '%s'; letter case counts: write '%s'", name,
              game->names[cell]);
  BAD_INPUT(game->arena, mark, "no cell is called '%.60s'%s; the cells are %.300s", name,
            lookalike_hint(name), game_cell_names(game, game->all));
}

static int find_labelled_cell(const Game *game, const Node *label) {
  if (!game_has_labels(game))
    BAD_INPUT(
        game->arena, label->mark,
        "a label such as '%.60s' names a cell of a finite board, and there is none here; give "
        "coordinates, such as [0, 1]",
        label->text);
  int cell = game_cell_labelled(game, label->text);
  if (cell == NO_CELL)
    BAD_INPUT(
        game->arena, label->mark,
        "no cell of the board (%s) has the label '%.60s'; give a column's letter and a number "
        "from the top, such as %s",
        game->board, label->text, game_cell_label(game, game->cells - 1));
  return cell;
}

Point game_read_point(const Game *game, const Node *node) {
  Arena *arena = game->arena;
  if (game->space) return game->points[game_read_space_cell(game, node)];
  if (game->grid == GRID_NONE)
    return game->points[find_named_cell(game, read_name(arena, node, "a cell"), node->mark)];
  if (is_cell_label(node->text)) return game->points[find_labelled_cell(game, node)];
  if (node->kind != NODE_LIST || node->count != 2)
    BAD_INPUT(arena, node->mark, "a cell is a pair of coordinates in brackets, such as [0, 1]%s",
              game_has_labels(game) ? ", or a label such as a2" : "");
  int x = read_integer(arena, node->items[0], "a coordinate", -MAX_COORDINATE, MAX_COORDINATE);
  int y = read_integer(arena, node->items[1], "a coordinate", -MAX_COORDINATE, MAX_COORDINATE);
  return grid_point(game->grid, x, y);
}

int game_read_cell(const Game *game, const Node *node) {
  Point point = game_read_point(game, node);
  int cell = game_cell(game, point);
  if (cell == NO_CELL)
    BAD_INPUT(game->arena, node->mark, "cell %s is off the board (%s); its cells run from %s to %s",
              game_point_name(game, point), game->board, game->names[0],
              game->names[game->cells - 1]);
  return cell;
}

const char **game_read_names(Arena *arena, const Node *list, const char *what) {
  expect_filled_list(arena, list, what);
  const char **names = NEW(arena, const char *, list->count);
  Table seen = {.arena = arena};
  for (int i = 0; i < list->count; i++) {
    names[i] = read_name(arena, list->items[i], "a cell");
    void **place = table_place(&seen, names[i], strlen(names[i]));
    if (*place)
      BAD_INPUT(arena, list->items[i]->mark, "%s lists '%s' twice; remove one", what, names[i]);
    *place = names;
  }
  return names;
}

void game_read_cells(const Game *game, const Node *list, const char *what, Word *cells) {
  expect_list(game->arena, list, what);
  bits_clear(cells, game->words);
  for (int i = 0; i < list->count; i++) {
    int cell = game_read_cell(game, list->items[i]);
    if (bits_has(cells, cell))
      BAD_INPUT(game->arena, list->items[i]->mark, "%s lists %s twice; remove one", what,
                game->names[cell]);
    bits_add(cells, cell);
  }
}

void game_load_sets(Game *game, Family *family, const Node *list, const char *what) {
  expect_list(game->arena, list, what);
  for (int i = 0; i < list->count; i++) {
    Cells set;
    expect_filled_list(game->arena, list->items[i], "a set");
    game_read_cells(game, list->items[i], "this set", set);
    game_add_set(game, family, set, list->items[i]->mark);
  }
}

static void load_named_cells(Game *game, const Node *node) {
  Arena *arena = game->arena;
  const Node *cells = required_field(arena, node, "cells"),
             *sets = required_field(arena, node, "sets");
  game_check_cell_count(arena, cells->count, cells->mark);
  game_set_names(game, game_read_names(arena, cells, "`cells`"), cells->count, cells->mark);
  game_load_sets(game, &game->attack, sets, "`sets`");
  game->board = arena_format(arena, "%d cell%s", game->cells, plural(game->cells));
}

static void load_layout(Game *game, const Node *node) {
  Drawing drawing = drawing_read(game->arena, node, false);
  Spot *spots = NEW(game->arena, Spot, game->cells);
  Cells missing;
  bits_copy(missing, game->all, game->words);
  for (const Token *token = drawing.tokens; token < drawing.tokens + drawing.count; token++) {
    if (strcmp(token->text, "-") == 0) continue;
    int cell = find_named_cell(game, token->text, token->mark);
    if (!bits_has(missing, cell))
      BAD_INPUT(game->arena, token->mark, "the layout shows %s twice; remove one", token->text);
    bits_remove(missing, cell);
    spots[cell] = token->spot;
  }
  if (bits_any(missing, game->words))
    BAD_INPUT(game->arena, node->mark, "the layout must show every cell; add %.300s",
              game_cell_names(game, missing));
  game_set_spots(game, spots);
  game->layout = node->text;
}

static void load_stones(const Game *game, const Node *list, const char *player,
                        const Family *family, Word *stones) {
  if (!list) return;
  game_read_cells(game, list, arena_format(game->arena, "`%s`", player), stones);
  int shared = bits_first_common(game->attacker, game->defender, game->words);
  if (shared != NO_CELL)
    BAD_INPUT(game->arena, list->mark, "both players have a stone on %s; remove one",
              game->names[shared]);
  for (int s = 0; s < family->count; s++)
    if (bits_within(family_set(family, s, game->words), stones, game->words))
      BAD_INPUT(game->arena, list->mark,
                "the %s owns the set %.300s before play starts; remove a stone", player,
                game_cell_names(game, family_set(family, s, game->words)));
}

void game_load_stones(Game *game, const Node *attacker, const Node *defender) {
  load_stones(game, attacker, "attacker", &game->attack, game->attacker);
  load_stones(game, defender, "defender", &game->defence, game->defender);
}

void game_load_first(Game *game, const Node *list) {
  if (!list) return;
  game->restricts_first = true;
  game_read_cells(game, list, "`first`", game->first);
  bits_subtract(game->first, game->attacker, game->words);
  bits_subtract(game->first, game->defender, game->words);
  if (!bits_any(game->first, game->words))
    BAD_INPUT(game->arena, list->mark, "no empty cell is allowed at the first step; list one");
}

static void check_keys(const Game *game, const Node *node) {
  Arena *arena = game->arena;
  if (!exclusive_field(arena, node, "board cells words"))
    BAD_INPUT(arena, node->mark, "a game needs `board` and `goal`, `cells` and `sets`, or `words`");
  if (!field(node, "board")) forbid_fields(arena, node, "goal defender_goal", "needs a `board`");
  if (!field(node, "cells")) forbid_fields(arena, node, "sets", "needs `cells`");
  if (!field(node, "words")) forbid_fields(arena, node, "take sharing", "needs `words`");
  if (field(node, "board"))
    forbid_fields(arena, node, "layout defender_sets", "is for games with no `board`; remove it");
  if (game->rules == RULES_WEAK)
    forbid_fields(arena, node, "defender_goal defender_sets", "needs `rules: strong`");
}

Game *game_load(Arena *arena, const Node *node) {
  refuse_other_games(arena, node);
  expect_mapping(arena, node, "`game`",
                 "rules board goal cells sets words take sharing layout attacker defender "
                 "defender_goal defender_sets first turns " RHYTHM_KEYS);
  Game *game = NEW(arena, Game, 1);
  game->arena = arena;
  game->shape = "";
  const Node *rules = field(node, "rules"), *defence = field(node, "defender_sets");
  game->rules =
      rules && read_keyword(arena, rules, "`rules`", "strong weak") ? RULES_WEAK : RULES_STRONG;
  check_keys(game, node);

  if (field(node, "board")) game_load_grid(game, node);
  else if (field(node, "cells")) load_named_cells(game, node);
  else game_load_words(game, node);
  if (game->is_plane)
    forbid_fields(arena, node, "attacker defender defender_goal first turns starts stones limit",
                  "needs a finite board; the plane takes only a `handicap`");
  if (field(node, "layout")) load_layout(game, field(node, "layout"));
  if (defence) game_load_sets(game, &game->defence, defence, "`defender_sets`");
  game_settle_defence(game, defence || field(node, "defender_goal"));
  game_load_stones(game, field(node, "attacker"), field(node, "defender"));
  game_load_first(game, field(node, "first"));
  game_load_turns(game, node);
  return game;
}
