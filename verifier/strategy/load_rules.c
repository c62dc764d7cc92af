/* Reads `threats`, and `rules` with their tables. */
#include "strategy/loader.h"

#include "base/text.h"
#include "base/yaml_fields.h"
#include "search/threat_run.h"

enum { MAX_RULES_CELLS = 1024, MAX_IMAGES = 20000000 };

Step *load_threats(const Loader *loader, const Node *value) {
  int moves = read_integer(loader->arena, value, "`threats`", 1, LONGEST_RUN);
  Step step = {STEP_THREATS, value->mark, .extent.depth = moves};
  return arena_copy(loader->arena, &step, sizeof step);
}

static void add_listed(const Loader *loader, const Scope *scope, const Node *list, Word *cells) {
  Points points = list ? load_points(loader, scope, list) : (Points){0};
  for (int i = 0; i < points.count; i++) bits_add(cells, game_cell(loader->game, points.points[i]));
}

static void check_entry(const Game *game, const Entry *entry) {
  int words = game->words;
  Cells taken = {0};
  const Word *parts[] = {entry->attacker, entry->defender, entry->choices};
  for (int i = 0; i < 3; i++) {
    int shared = bits_first_common(taken, parts[i], words);
    if (shared != NO_CELL)
      BAD_INPUT(game->arena, entry->mark, "this entry has two stones on %s; remove one",
                game->names[shared]);
    bits_unite(taken, parts[i], words);
  }
  if (bits_has(taken, entry->move))
    BAD_INPUT(game->arena, entry->mark,
              "this entry's move, %s, is on one of its stones; correct the move or the position",
              game->names[entry->move]);
  int moves = bits_count(entry->attacker, words) - bits_count(game->attacker, words);
  int replies = bits_count(entry->defender, words) + bits_any(entry->choices, words) -
                bits_count(game->defender, words);
  if (moves != replies)
    BAD_INPUT(
        game->arena, entry->mark,
        "in this entry the attacker has played %d stone%s and the defender %d, so it is not the "
        "attacker's turn; give each the same number",
        moves, plural(moves), replies);
}

static Entry load_entry(Loader *loader, Scope scope, const Node *node) {
  const Game *game = loader->game;
  expect_mapping(loader->arena, node, "an entry",
                 "attacker defender defender_one_of play figure origin note");
  if (field(node, "note")) read_text(loader->arena, field(node, "note"), "`note`");
  Cells attacker = {0}, defender = {0}, choices = {0};
  bits_copy(attacker, game->attacker, game->words);
  bits_copy(defender, game->defender, game->words);
  load_figure(loader, &scope, node);
  for (int i = 0; field(node, "figure") && i < scope.figure->stone_count; i++) {
    DrawnStone stone = scope.figure->stones[i];
    bits_add(stone.is_attackers ? attacker : defender, game_cell(game, stone.point));
  }
  add_listed(loader, &scope, field(node, "attacker"), attacker);
  add_listed(loader, &scope, field(node, "defender"), defender);
  add_listed(loader, &scope, field(node, "defender_one_of"), choices);
  Point move = load_point(loader, &scope, required_field(loader->arena, node, "play"));
  Entry entry = {node->mark,
                 loader->strategy->entry_count++,
                 game_cell(game, move),
                 cells_keep(game, attacker),
                 cells_keep(game, defender),
                 cells_keep(game, choices)};
  check_entry(game, &entry);
  return entry;
}

static PositionTable *load_table(Loader *loader, const Scope *scope, const Node *list) {
  Strategy *strategy = loader->strategy;
  expect_list(loader->arena, list, "`table`");
  group_list(strategy->group, "a table", list->mark);
  if ((strategy->entry_count + list->count) * strategy->group->size > MAX_IMAGES)
    BAD_INPUT(loader->arena, list->mark,
              "the tables' entries times the game's %s symmetries pass the limit of %d",
              strategy->group->order, MAX_IMAGES);
  PositionTable *table = NEW(loader->arena, PositionTable, 1);
  table->entries = NEW(loader->arena, Entry, list->count);
  for (; table->count < list->count; table->count++)
    table->entries[table->count] = load_entry(loader, *scope, list->items[table->count]);
  position_table_index(table, strategy->group);
  APPEND(loader->arena, strategy->tables, strategy->table_count, table);
  return table;
}

static void load_rule(Loader *loader, const Scope *scope, const Node *node, bool is_first,
                      Step *step) {
  Arena *arena = loader->arena;
  if (step->threats)
    BAD_INPUT(arena, node->mark,
              "`threats` plays the rest of the game, so it must be the last rule; move it down");
  if (node->kind == NODE_SCALAR) {
    bool blocks =
        read_keyword(arena, node, "a rule, unless it has `table` or `threats`,", "win block");
    if (!blocks && !is_first)
      BAD_INPUT(arena, node->mark,
                "the attacker always takes a win in one, so `win` can only be the first rule; move "
                "it up");
    if (blocks) APPEND(arena, step->rules, step->rule_count, NULL);
    return;
  }
  expect_mapping(arena, node, "a rule", "table threats");
  if (!exclusive_field(arena, node, "table threats"))
    BAD_INPUT(arena, node->mark, "this rule is empty; write `win`, `block`, `table` or `threats`");
  if (field(node, "threats")) {
    step->threats = load_threats(loader, field(node, "threats"));
    return;
  }
  PositionTable *table = load_table(loader, scope, field(node, "table"));
  APPEND(arena, step->rules, step->rule_count, table);
}

/* The replies stay in the case that has the rules, which counts their games. */
static Turn *turn_back_to(Arena *arena, const Case *owner, Step *step) {
  Turn turn = {.otherwise = arena_copy(arena, owner, sizeof *owner), .mark = step->mark};
  turn.otherwise->is_counted = false;
  turn.otherwise->step = step;
  return arena_copy(arena, &turn, sizeof turn);
}

Step *load_rules(Loader *loader, const Scope *scope, const Node *value) {
  Arena *arena = loader->arena;
  const Game *game = loader->game;
  if (scope->lemma)
    BAD_INPUT(arena, value->mark,
              "`rules` speak of the whole position, so a lemma cannot have them; use them in the "
              "strategy");
  if (game->is_plane || game->cells > MAX_RULES_CELLS)
    BAD_INPUT(arena, value->mark, "`rules` need a finite board, within the limit of %d cells",
              MAX_RULES_CELLS);
  expect_filled_list(arena, value, "`rules`");
  Step *step = NEW(arena, Step, 1);
  *step = (Step){STEP_RULES, value->mark, .extent.depth = (game->cells + 1) / 2};
  for (int i = 0; i < value->count; i++) load_rule(loader, scope, value->items[i], !i, step);
  step->turn = turn_back_to(arena, scope->within, step);
  return step;
}
