/* Reads the tree of a strategy: steps, turns and cases. */
#include "strategy/loader.h"

#include "base/text.h"
#include "base/yaml_fields.h"
#include "game/load.h"

#include <string.h>

enum { MAX_LINE = 601 };

static Step *new_step(const Loader *loader, StepKind kind, Mark mark) {
  Step *step = NEW(loader->arena, Step, 1);
  step->kind = kind;
  step->mark = mark;
  return step;
}

static Points single(const Loader *loader, Point point) {
  return (Points){arena_copy(loader->arena, &point, sizeof point), 1};
}

/* Quotes make a name of it only where there is such a name, since JSON quotes everything. */
static bool is_keyword_for_cells(const Loader *loader, const Scope *scope, const Node *node,
                                 const char *keyword) {
  if (!node || !is_keyword(node, keyword)) return false;
  const Game *game = loader->game;
  bool is_cell = game->grid == GRID_NONE && game_cell_named(game, node->text) != NO_CELL;
  return node->is_plain || !(is_cell || use_label(scope, node->text));
}

/* What reports call a case with no name. */
static const char *spell_cells(const Loader *loader, const Node *at, Points points) {
  if (at->kind == NODE_SCALAR) return at->text;
  if (!points.count) return "[]";
  const char *first = game_point_name(loader->game, points.points[0]);
  return points.count == 1 ? first
                           : arena_format(loader->arena, "%s and %d more", first, points.count - 1);
}

static Turn *new_turn(Loader *loader, const Scope *scope, const Node *node, Mark mark) {
  Turn *turn = NEW(loader->arena, Turn, 1);
  turn->mark = mark;
  exclusive_field(loader->arena, node, "forced lemmas");
  const Node *forced = field(node, "forced"), *lemmas = field(node, "lemmas");
  if (!lemmas) turn->lemmas = scope->lemmas;
  else if (lemmas->kind != NODE_LIST || lemmas->count)
    turn->lemmas = load_lemma_names(loader, lemmas);
  if (!forced || (forced->is_plain && is_keyword(forced, "false"))) return turn;
  turn->is_forced = true;
  turn->lemmas = forced->is_plain && is_keyword(forced, "true") ? (Lemmas){0}
                                                                : load_lemma_names(loader, forced);
  if (!scope->is_counted) return turn;
  /* The moves of a line share one claim. */
  Claim **known = (Claim **)table_place(&loader->forced_claims, &forced, sizeof(const Node *));
  turn->forced = *known;
  if (*known) return turn;
  Claim *claim = *known = loader_add_claim(loader, scope->within, CLAIM_FORCED, forced->mark);
  Text text = text_new(loader->arena);
  text_add(&text, "every reply not listed, up to symmetry, loses to a win in one");
  for (int i = 0; i < turn->lemmas.count; i++)
    text_format(&text, " or lemma %s", turn->lemmas.items[i]->name);
  claim->text = text.data;
  turn->forced = claim;
  return turn;
}

static void load_case_claim(Loader *loader, const Case *owner, const Node *claim) {
  expect_mapping(loader->arena, claim, "a case's `claim`", "moves");
  if (!owner->is_counted)
    BAD_INPUT(loader->arena, claim->mark,
              "a line in a lemma or under `one_of` may be tried and dropped, so it has no move "
              "count of its own; put the claim on an enclosing case");
  load_moves_claim(loader, owner, required_field(loader->arena, claim, "moves"));
}

static void load_case(Loader *loader, Scope scope, const Node *node, Turn *turn) {
  Arena *arena = loader->arena;
  expect_mapping(arena, node, "a case",
                 loader->is_defence ? "name at after " DEFENCE_KEYS
                                    : "name at after claim " STEP_KEYS);
  load_figure(loader, &scope, node);
  const Node *at = field(node, "at"), *after = field(node, "after");
  const char *name = field(node, "name") ? read_name(arena, field(node, "name"), "`name`") : NULL;
  bool is_otherwise = at && is_keyword_for_cells(loader, &scope, at, "otherwise");
  const Points *labelled = name ? use_label(&scope, name) : NULL;
  if (!at && !labelled && !field(node, "as") && !field(node, "mirror"))
    BAD_INPUT(arena, node->mark,
              "this case lists no %s; add `at`, or label its cells with its name in a figure",
              loader->is_defence ? "moves" : "replies");
  Points points = labelled && !at ? *labelled : (Points){0};
  if (at && !is_otherwise) points = load_points(loader, &scope, at);

  const char *spelling = is_otherwise ? "otherwise"
                         : at         ? spell_cells(loader, at, points)
                                      : "reuse";
  Case *added = loader_add_case(loader, &scope, name, spelling, node->mark);
  added->at = points;
  if (is_otherwise) {
    if (turn->otherwise) BAD_INPUT(arena, at->mark, "a second `otherwise` for this move; keep one");
    if (turn->is_forced)
      BAD_INPUT(arena, at->mark, "`forced` leaves no reply for `otherwise`; remove one of them");
    forbid_fields(arena, node, "after", "cannot go with `otherwise`; list the cells");
    turn->otherwise = added;
  } else {
    APPEND(arena, turn->cases, turn->case_count, added);
  }
  if (after) added->after = load_points(loader, &scope, after);
  if (after && !added->after.count) BAD_INPUT(arena, after->mark, "`after` is empty; list a cell");
  if (field(node, "claim")) load_case_claim(loader, added, field(node, "claim"));
  scope.within = added;
  extend_trail(arena, &scope, points, loader->is_defence);
  added->step = (loader->is_defence ? load_defence_step : load_step)(loader, scope, node);
  if (!at && !labelled) added->step->unlinked->gives_cells = true;
}

Turn *load_turn(Loader *loader, Scope scope, const Node *node, const char *key) {
  const Node *cases = field(node, key);
  Turn *turn = new_turn(loader, &scope, node, cases ? field_key(node, key)->mark : node->mark);
  if (cases) expect_list(loader->arena, cases, arena_format(loader->arena, "`%s`", key));
  for (int i = 0; cases && i < cases->count; i++) load_case(loader, scope, cases->items[i], turn);
  return turn;
}

/* Loads `count` items, moves and replies in turn; `replies` follows the last move. */
static Step *load_line(Loader *loader, Scope scope, const Node *node, const Node *const *items,
                       int count) {
  Step *first = NULL, **next = &first;
  for (int i = 0;; i += 2) {
    Step *step = *next = new_step(loader, STEP_PLAY, items[i]->mark);
    step->move = load_point(loader, &scope, items[i]);
    extend_trail(loader->arena, &scope, single(loader, step->move), !loader->is_defence);
    if (i + 1 == count) {
      check_figure_stones(loader, &scope, node);
      step->turn = loader->is_defence ? load_defence_turn(loader, scope, node)
                                      : load_turn(loader, scope, node, "replies");
      if (!field(node, "replies") && !field(node, "cases")) step->turn->mark = step->mark;
      return first;
    }
    const Node *reply = items[i + 1];
    step->turn = new_turn(loader, &scope, node, reply->mark);
    Points points = load_points(loader, &scope, reply);
    scope.within =
        loader_add_case(loader, &scope, NULL, spell_cells(loader, reply, points), reply->mark);
    scope.within->at = points;
    APPEND(loader->arena, step->turn->cases, step->turn->case_count, scope.within);
    extend_trail(loader->arena, &scope, points, loader->is_defence);
    next = &scope.within->step;
  }
}

Step *load_moves(Loader *loader, Scope scope, const Node *node, const Node *value) {
  bool is_line = field(node, "line");
  if (is_line) expect_filled_list(loader->arena, value, "`line`");
  if (is_line && (value->count % 2 == 0 || value->count > MAX_LINE))
    BAD_INPUT(loader->arena, value->mark, "a `line` is %s (%d items at most); this one has %d",
              loader->is_defence ? "reply, move, reply, ... and ends with a reply"
                                 : "move, reply, move, ... and ends with a move",
              MAX_LINE, value->count);
  Step *step =
      load_line(loader, scope, node, is_line ? value->items : &value, is_line ? value->count : 1);
  const Node *symmetric = field(node, "or_symmetric");
  if (is_keyword_for_cells(loader, &scope, symmetric, "all")) step->all_symmetric_moves = true;
  else if (symmetric) step->symmetric_moves = load_points(loader, &scope, symmetric);
  return step;
}

static Step *load_choice(Loader *loader, Scope scope, const Node *node, const Node *value) {
  Arena *arena = loader->arena;
  Step *step = new_step(loader, field(node, "either") ? STEP_EITHER : STEP_ONE_OF, value->mark);
  scope.is_counted &= step->kind == STEP_EITHER;
  if (value->kind == NODE_LIST && value->count && value->items[0]->kind == NODE_MAPPING) {
    forbid_fields(arena, node, "replies forced lemmas",
                  "belongs inside each of these choices; move it");
    check_figure_stones(loader, &scope, node);
    for (int i = 0; i < value->count; i++) {
      Scope inner = scope;
      expect_mapping(arena, value->items[i], "a choice", STEP_KEYS);
      load_figure(loader, &inner, value->items[i]);
      Step *option = load_step(loader, inner, value->items[i]);
      APPEND(arena, step->options, step->option_count, option);
    }
    return step;
  }
  Points moves = load_points(loader, &scope, value);
  if (!moves.count) BAD_INPUT(arena, value->mark, "this choice is empty; list at least one move");
  extend_trail(arena, &scope, moves, true);
  check_figure_stones(loader, &scope, node);
  Turn *turn = load_turn(loader, scope, node, "replies");
  for (int i = 0; i < moves.count; i++) {
    Step *option = new_step(loader, STEP_PLAY, value->mark);
    option->move = moves.points[i];
    option->turn = turn;
    APPEND(arena, step->options, step->option_count, option);
  }
  return step;
}

static Step *load_finish(Loader *loader, const Scope *scope, const Node *value) {
  Step *step = new_step(loader, STEP_FINISH, value->mark);
  int most = (loader->game->cells + 1) / 2;
  int moves = read_integer(loader->arena, value, "`finish`", 0, 1000000);
  step->extent.depth = moves < most ? moves : most;
  step->lemmas = scope->lemmas;
  step->has_numeric_labels = scope->figure && scope->figure->has_numeric_labels;
  APPEND(loader->arena, loader->strategy->gaps, loader->strategy->gap_count, step);
  return step;
}

static Step *load_lemma_use(const Loader *loader, const Node *value) {
  Step *step = new_step(loader, STEP_LEMMA, value->mark);
  step->lemmas = load_lemma_names(loader, value);
  return step;
}

Step *load_reuse(Loader *loader, Scope scope, const Node *node, const Node *value) {
  Reuse *reuse = NEW(loader->arena, Reuse, 1);
  *reuse = (Reuse){.step = new_step(loader, STEP_REUSE, value->mark),
                   .user = scope.within,
                   .is_mirror = field(node, "mirror"),
                   .in_lemma = scope.lemma,
                   .name = value,
                   .sending = field(node, "sending")};
  reuse->step->unlinked = reuse;
  APPEND(loader->arena, loader->reuses, loader->reuse_count, reuse);
  extend_trail(loader->arena, &scope, (Points){0}, !loader->is_defence);
  check_figure_stones(loader, &scope, node);
  if (field(node, "except")) reuse->except = load_turn(loader, scope, node, "except");
  return reuse->step;
}

static const Claim *load_only(Loader *loader, const Scope *scope, const Node *node) {
  Arena *arena = loader->arena;
  const Node *only = field(node, "only");
  if (!only || is_keyword(only, "false")) return NULL;
  if (!scope->is_counted)
    BAD_INPUT(arena, only->mark, "`only` cannot stand in a lemma or under `one_of`; move it up");
  if (loader->game->is_plane)
    BAD_INPUT(
        arena, only->mark,
        "`only` needs a finite board, as no search can try every move on the plane; remove it");
  Claim *claim = loader_add_claim(loader, scope->within, CLAIM_ONLY, only->mark);
  claim->moves = NEVER;
  claim->text = "no other move wins";
  if (is_keyword(only, "true")) return claim;
  claim->moves = read_integer(arena, only, "`only`, unless true or false,", 1, NEVER);
  claim->text = arena_format(arena, "no other move wins within %d more move%s", claim->moves,
                             plural(claim->moves));
  return claim;
}

Step *load_step(Loader *loader, Scope scope, const Node *node) {
  Arena *arena = loader->arena;
  const char *kind = exclusive_field(arena, node, STEP_KINDS);
  if (!kind)
    BAD_INPUT(arena, node->mark,
              "the attacker is not told what to do here; add `play`, `line`, `one_of`, `either`, "
              "`finish`, `threats`, `rules`, `lemma`, `as` or `mirror`");
  const Node *value = field(node, kind);
  bool plays = field(node, "play") || field(node, "line");
  bool chooses = field(node, "one_of") || field(node, "either");
  bool reuses = field(node, "as") || field(node, "mirror");
  const char *clash = arena_format(arena, "does not go with `%s`; remove it", kind);
  if (!plays) forbid_fields(arena, node, "or_symmetric", clash);
  if (!plays && !chooses) forbid_fields(arena, node, "replies forced lemmas only", clash);
  if (!reuses) forbid_fields(arena, node, "sending except", clash);
  if (field(node, "note")) read_text(arena, field(node, "note"), "`note`");

  const Claim *only = load_only(loader, &scope, node);
  Step *step = plays                    ? load_moves(loader, scope, node, value)
               : chooses                ? load_choice(loader, scope, node, value)
               : reuses                 ? load_reuse(loader, scope, node, value)
               : field(node, "finish")  ? load_finish(loader, &scope, value)
               : field(node, "threats") ? load_threats(loader, value)
               : field(node, "rules")   ? load_rules(loader, &scope, value)
                                        : load_lemma_use(loader, value);
  if (!plays && !chooses && !reuses) check_figure_stones(loader, &scope, node);
  for (int i = 0; only && i < step->option_count; i++)
    if (step->options[i]->kind != STEP_PLAY)
      BAD_INPUT(arena, only->mark, "`only` needs each choice to be a `play` or a `line`");
  step->only = only;
  step->source = node;
  return step;
}
