#include "strategy/sequence_file.h"

#include "base/text.h"
#include "base/yaml_fields.h"
#include "strategy/loader.h"

#include <string.h>

typedef struct {
  const Game *game;
  Situation *situation;
  Table lists; /* by point: the situation's `own` or its `open` */
} SituationReader;

/* A figure and a list may give the same cell, and a figure may label it twice. */
static void add_cell(SituationReader *reader, Points *list, Point point, Mark mark) {
  Arena *arena = reader->game->arena;
  if (!is_within_coordinates(reader->game->grid, point))
    BAD_INPUT(arena, mark, "this cell is beyond the limit of %d from the origin", MAX_COORDINATE);
  void **known = table_place(&reader->lists, &point, sizeof point);
  if (*known && *known != list)
    BAD_INPUT(arena, mark, "situation %s has %s as both own and open; make it one of them",
              reader->situation->name, game_point_name(reader->game, point));
  if (!*known) APPEND(arena, list->points, list->count, point);
  *known = list;
}

static void add_cells(SituationReader *reader, Points *list, Points points, Mark mark) {
  for (int i = 0; i < points.count; i++) add_cell(reader, list, points.points[i], mark);
}

static void add_list(SituationReader *reader, const Loader *loader, const Scope *scope,
                     Points *list, const Node *node) {
  bool is_left_empty =
      node && node->is_plain && (!*node->text || is_keyword(node, "null") || is_keyword(node, "~"));
  if (node && !is_left_empty) add_cells(reader, list, load_points(loader, scope, node), node->mark);
}

static void load_cells(Loader *loader, const Node *node, Situation *situation) {
  Lemma pattern = {0}; /* as a lemma's, its cells are tied to no board */
  Scope scope = {.lemma = &pattern};
  SituationReader reader = {loader->game, situation, {loader->arena}};
  load_figure(loader, &scope, node);
  for (int i = 0; scope.figure && i < scope.figure->stone_count; i++) {
    DrawnStone stone = scope.figure->stones[i];
    if (!stone.is_attackers)
      BAD_INPUT(loader->arena, stone.mark,
                "the figure shows a defender's stone, and a situation has none; he may be on any "
                "cell drawn as `.`");
    add_cell(&reader, &situation->own, stone.point, stone.mark);
  }
  if (scope.figure)
    add_cells(&reader, &situation->open, scope.figure->marked, field(node, "figure")->mark);
  add_list(&reader, loader, &scope, &situation->own, field(node, "own"));
  add_list(&reader, loader, &scope, &situation->open, field(node, "open"));
}

static Situation load_situation(Loader *loader, const Node *node, int number) {
  Arena *arena = loader->arena;
  expect_mapping(arena, node, "a situation", "name own open figure origin note");
  const Node *name = field(node, "name");
  Situation situation = {.name = name ? read_name(arena, name, "`name`")
                                      : arena_format(arena, "s%d", number + 1),
                         .mark = node->mark};
  if (field(node, "note")) read_text(arena, field(node, "note"), "`note`");
  load_cells(loader, node, &situation);
  if (!situation.own.count)
    BAD_INPUT(arena, node->mark,
              "situation %s has no attacker's stone; list `own`, or draw a capital X",
              situation.name);
  if (!situation_is_small(loader->game->grid, &situation))
    BAD_INPUT(arena, node->mark,
              "situation %s passes the limit of %d cells, within %d columns and %d rows",
              situation.name, MAX_SITUATION_CELLS, MAX_SITUATION_SPAN, MAX_SITUATION_SPAN);
  return situation;
}

Sequence *sequence_load(const Game *game, const Node *root) {
  Arena *arena = game->arena;
  const Node *list = field(root, "situations");
  forbid_fields(arena, root, "strategy defence paving tiling lemmas",
                "cannot stand with `situations`; keep one");
  if (sequence_obstacle(game))
    BAD_INPUT(arena, field(root, "game")->mark, "a proof sequence needs %s",
              sequence_obstacle(game));
  expect_filled_list(arena, list, "`situations`");
  if (list->count > MAX_SITUATIONS)
    BAD_INPUT(arena, list->mark, "more situations than the limit of %d", MAX_SITUATIONS);
  Sequence *sequence = NEW(arena, Sequence, 1);
  *sequence = (Sequence){game, NEW(arena, Situation, list->count), list->count};
  Loader loader = {.arena = arena, .game = game};
  Table names = {arena};
  for (int i = 0; i < list->count; i++) {
    Situation *situation = &sequence->situations[i];
    arena_check(arena);
    *situation = load_situation(&loader, list->items[i], i);
    void **named = table_place(&names, situation->name, strlen(situation->name));
    if (*named)
      BAD_INPUT(arena, situation->mark, "a second situation is called '%s'; rename one",
                situation->name);
    *named = situation;
  }
  const Situation *last = sequence_last(sequence);
  if (last->own.count > opening_stones(game))
    BAD_INPUT(arena, last->mark,
              "the last situation, %s, has %d own cells, and play starts with %d; list the "
              "situations from the end of the game back to the first move",
              last->name, last->own.count, opening_stones(game));
  if (!game->is_plane && !situation_fits(game, last, &(Motion){0}))
    BAD_INPUT(
        arena, last->mark,
        "the last situation, %s, does not fit on the board (%s); choose a larger one, or the plane",
        last->name, game->board);
  return sequence;
}
