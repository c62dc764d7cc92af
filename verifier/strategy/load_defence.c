/* Reads a defence. Its cases, lines, figures and reuse are read as a strategy's are. */
#include "strategy/defence.h"

#include "base/yaml_fields.h"
#include "strategy/loader.h"

static Points load_pairs(const Loader *loader, const Scope *scope, const Node *list) {
  Arena *arena = loader->arena;
  const Game *game = loader->game;
  expect_filled_list(arena, list, "`pairs`");
  Points ends = {0};
  Cells paired = {0};
  for (int i = 0; i < list->count; i++) {
    Mark mark = list->items[i]->mark;
    Points pair = load_points(loader, scope, list->items[i]);
    if (pair.count != 2)
      BAD_INPUT(arena, mark,
                "a pair is two cells in brackets, or a label on two cells of a figure; this has %d",
                pair.count);
    for (int end = 0; end < 2; end++) {
      int cell = game_cell(game, pair.points[end]);
      if (bits_has(paired, cell))
        BAD_INPUT(arena, mark, "%s stands twice in `pairs`; a cell has one partner at most",
                  game->names[cell]);
      bits_add(paired, cell);
      APPEND(arena, ends.points, ends.count, pair.points[end]);
    }
  }
  return ends;
}

static Step *new_finish(Arena *arena, Mark mark) {
  return arena_copy(arena, &(Step){STEP_FINISH, mark}, sizeof(Step));
}

/* NULL if the mapping has neither `pairs` nor `finish`. */
static Step *load_ending(const Loader *loader, const Scope *scope, const Node *node) {
  Arena *arena = loader->arena;
  exclusive_field(arena, node, "cases pairs finish");
  const Node *pairs = field(node, "pairs"), *finish = field(node, "finish");
  if (finish && !is_keyword(finish, "true"))
    BAD_INPUT(arena, finish->mark,
              "in a defence, search goes on to the end of the game; write `finish: true`");
  if (!pairs) return finish ? new_finish(arena, finish->mark) : NULL;
  Step step = {STEP_PAIRS, field_key(node, "pairs")->mark,
               .pairs = load_pairs(loader, scope, pairs)};
  return arena_copy(arena, &step, sizeof step);
}

Turn *load_defence_turn(Loader *loader, Scope scope, const Node *node) {
  Step *ending = load_ending(loader, &scope, node);
  Turn *turn = load_turn(loader, scope, node, "cases");
  turn->ending = ending;
  return turn;
}

Step *load_defence_step(Loader *loader, Scope scope, const Node *node) {
  Arena *arena = loader->arena;
  const char *kind = exclusive_field(arena, node, "play line as mirror");
  if (field(node, "note")) read_text(arena, field(node, "note"), "`note`");
  if (field(node, "as") || field(node, "mirror")) {
    forbid_fields(arena, node, "cases pairs finish",
                  arena_format(arena, "does not go with `%s`; remove it, or use `except`", kind));
    return load_reuse(loader, scope, node, field(node, kind));
  }
  forbid_fields(arena, node, "sending except", "needs `as` or `mirror`");
  if (kind) return load_moves(loader, scope, node, field(node, kind));
  Step *ending = load_ending(loader, &scope, node);
  if (!ending)
    BAD_INPUT(arena, node->mark,
              "the defender is not told what to reply here; add `play`, `line`, `pairs`, "
              "`finish`, `as` or `mirror`");
  check_figure_stones(loader, &scope, node);
  return ending;
}

Strategy *defence_load(const Game *game, const Node *node, const char *path) {
  Arena *arena = game->arena;
  Strategy *defence = NEW(arena, Strategy, 1);
  *defence = (Strategy){game, group_new_unsearched(game)};
  Loader loader = {arena, game, defence, .is_defence = true, .cases_by_name = {arena}};
  Scope scope = {.is_counted = true};
  scope.within = loader_add_case(&loader, &scope, NULL, path, node ? node->mark : NOWHERE);
  if (node) {
    forbid_fields(arena, node, "play line",
                  "cannot start a defence, since the attacker moves first; put it in `cases`");
    expect_mapping(arena, node, "`defence`", "cases pairs finish figure origin note");
    if (!exclusive_field(arena, node, "cases pairs finish"))
      BAD_INPUT(arena, node->mark, "a defence needs `cases`, `pairs` or `finish: true`");
    if (field(node, "note")) read_text(arena, field(node, "note"), "`note`");
    load_figure(&loader, &scope, node);
    check_figure_stones(&loader, &scope, node);
    defence->opening = load_defence_turn(&loader, scope, node);
  } else {
    defence->opening =
        arena_copy(arena, &(Turn){.ending = new_finish(arena, NOWHERE)}, sizeof(Turn));
  }
  check_lookalikes(&loader);
  link_reuses(&loader);
  strategy_measure(defence);
  group_search(defence->group);
  return defence;
}
