/* Figures, and the cells that a strategy names by coordinates, by name or by a figure's label. */
#include "strategy/loader.h"

#include "base/yaml_fields.h"
#include "game/load.h"

#include <string.h>

static bool is_text(const Token *token, const char *text) {
  return !strcmp(token->text, text);
}

static bool reads_before(Spot a, Spot b) {
  return a.row != b.row ? a.row < b.row : a.column < b.column;
}

static Spot offset_between(Spot from, Spot to) {
  return (Spot){to.column - from.column, to.row - from.row};
}

static Spot whole_board_offset(const Game *game, const Drawing *drawing, Mark mark) {
  const Token *first = NULL;
  int drawn = 0;
  for (const Token *token = drawing->tokens + drawing->count; token-- > drawing->tokens;)
    if (!is_text(token, "-")) first = token, drawn++;
  if (!first || drawn != game->cells)
    BAD_INPUT(game->arena, mark,
              "the figure has %d cells and the board (%s) has %d; in a cropped figure, put "
              "parentheses around [0, 0], or around the cell that `origin` names%s",
              drawn, game->board, game->cells, drawing->hint);
  Spot top = game->spots[0];
  for (int cell = 1; cell < game->cells; cell++)
    if (reads_before(game->spots[cell], top)) top = game->spots[cell];
  return offset_between(first->spot, top);
}

/* On the plane, a figure with no origin has the coordinates of the standard board that it draws. */
static Spot standard_board_offset(const Game *plane, const Drawing *drawing, Mark mark) {
  int drawn = 0;
  for (int i = 0; i < drawing->count; i++) drawn += !is_text(&drawing->tokens[i], "-");
  Game board = {.arena = plane->arena};
  for (int size = 1; board.cells < drawn && board.cells < MAX_CELLS * 7 / 8; size++) {
    board = (Game){.arena = plane->arena};
    game_set_outline(&board, grid_outline(plane->grid), size, size, mark);
  }
  if (!drawn || board.cells != drawn)
    BAD_INPUT(
        plane->arena, mark,
        "this figure needs parentheses around [0, 0], or around the cell that `origin` names%s",
        drawing->hint);
  return whole_board_offset(&board, drawing, mark);
}

/* From the drawing's columns and rows to the board's. */
static Spot find_offset(const Loader *loader, const Scope *scope, const Node *node,
                        const Drawing *drawing) {
  const Game *game = loader->game;
  const Node *origin = field(node, "origin");
  if (origin && !drawing->origin)
    BAD_INPUT(loader->arena, origin->mark,
              "`origin` names the figure's cell in parentheses; add them");
  if (drawing->origin && game->grid == GRID_NONE)
    return offset_between(
        drawing->origin->spot,
        game->spots[game_read_cell(game, required_field(loader->arena, node, "origin"))]);
  if (drawing->origin)
    return offset_between(drawing->origin->spot,
                          origin ? grid_spot(game->grid, game_read_point(game, origin))
                                 : (Spot){0, 0});
  if (!scope->lemma && game->is_plane)
    return standard_board_offset(game, drawing, field(node, "figure")->mark);
  if (!scope->lemma || game->grid == GRID_NONE)
    return whole_board_offset(game, drawing, field(node, "figure")->mark);
  if (scope->figure || scope->trail || game->grid == GRID_TRIANGULAR)
    BAD_INPUT(
        loader->arena, field(node, "figure")->mark,
        "this figure needs parentheses around [0, 0], or around the cell that `origin` names");
  return offset_between(drawing->tokens->spot, (Spot){0, 0});
}

static Point token_point(const Game *game, const Scope *scope, const Token *token, Spot offset) {
  Spot spot = {token->spot.column + offset.column, token->spot.row + offset.row};
  if (game->grid == GRID_NONE) {
    for (int cell = 0; cell < game->cells; cell++)
      if (game->spots[cell].column == spot.column && game->spots[cell].row == spot.row)
        return game->points[cell];
    BAD_INPUT(game->arena, token->mark, "the layout has no cell here; draw it as -%s",
              lookalike_hint(token->text));
  }
  Point point = grid_point_at(game->grid, spot);
  if (!scope->lemma && !game->is_plane && game_cell(game, point) == NO_CELL)
    BAD_INPUT(
        game->arena, token->mark,
        "this cell of the figure, %s, is off the board (%s); draw it as -, or move the origin%s",
        game_point_name(game, point), game->board, lookalike_hint(token->text));
  return point;
}

static void check_triangle(const Game *game, const char *text, Point point, Mark mark) {
  Point at = grid_coordinates(game->grid, point);
  bool points_up = (at.x + at.y) % 2 == 0;
  if (points_up != (*text == '^'))
    BAD_INPUT(game->arena, mark,
              "this triangle points the wrong way: %s points %s; check the drawing and its origin",
              game_point_name(game, point), points_up ? "up" : "down");
}

static void add_mark(const Game *game, Lemma *lemma, Figure *figure, const char *text, Point point,
                     Mark mark) {
  Arena *arena = game->arena;
  bool is_attackers = !strcmp(text, "X") || !strcmp(text, "\u25CF");
  if (!strcmp(text, ".") || (game->grid == GRID_NONE && !strcmp(text, game->names[point.x])))
    return;
  if (game->grid == GRID_TRIANGULAR && (!strcmp(text, "^") || !strcmp(text, "v"))) {
    check_triangle(game, text, point, mark);
    return;
  }
  if (is_attackers || !strcmp(text, "O") || !strcmp(text, "\u25CB")) {
    APPEND(arena, figure->stones, figure->stone_count, (DrawnStone){point, mark, is_attackers});
    return;
  }
  if (!*text) BAD_INPUT(arena, mark, "a / in a figure must stand between two labels");
  if (game->grid == GRID_NONE && game_cell_named(game, text) != NO_CELL)
    BAD_INPUT(arena, mark, "the label '%s' is the name of another cell; choose a new label", text);
  APPEND(arena, figure->marked.points, figure->marked.count, point);
  if (lemma && strcmp(text, "+") != 0)
    APPEND(arena, lemma->labels, lemma->label_count, (PointLabel){point, text});
  Label **label = (Label **)table_place(&figure->labels, text, strlen(text));
  if (!*label) *label = arena_copy(arena, &(Label){.text = text, .mark = mark}, sizeof(Label));
  APPEND(arena, (*label)->points.points, (*label)->points.count, point);
  figure->has_numeric_labels |= is_integer(&(Node){.text = text});
}

static void note_lookalikes(Loader *loader, const Figure *figure) {
  for (const char *letter = "xo"; *letter && !figure->stone_count; letter++) {
    Label *label = table_get(&figure->labels, letter, 1);
    if (label) APPEND(loader->arena, loader->lookalikes, loader->lookalike_count, label);
  }
}

/* A YAML alias repeats a figure, and a use of any copy counts for all. */
static void **place_of_copies(Table *table, const Label *label) {
  int key[] = {label->mark.line, label->mark.column, *label->text};
  return table_place(table, key, sizeof key);
}

void check_lookalikes(const Loader *loader) {
  Table used = {.arena = loader->arena};
  for (int i = 0; i < loader->lookalike_count; i++)
    if (loader->lookalikes[i]->is_used)
      *place_of_copies(&used, loader->lookalikes[i]) = loader->lookalikes[i];
  for (int i = 0; i < loader->lookalike_count; i++) {
    const Label *label = loader->lookalikes[i];
    if (!*place_of_copies(&used, label))
      BAD_INPUT(loader->arena, label->mark,
                "a lower-case %s is a label, and nothing uses it; draw stones as capital X and O",
                label->text);
  }
}

void load_figure(Loader *loader, Scope *scope, const Node *node) {
  Arena *arena = loader->arena;
  const Game *game = loader->game;
  const Node *text = field(node, "figure");
  if (!text) {
    forbid_fields(arena, node, "origin", "needs a `figure`");
    return;
  }
  if (!game->spots) BAD_INPUT(arena, text->mark, "a figure needs a `layout` in the game; add one");
  Drawing drawing = drawing_read(arena, text, game->grid == GRID_HEXAGONAL);
  Spot offset = find_offset(loader, scope, node, &drawing);
  Figure *figure = NEW(arena, Figure, 1);
  *figure = (Figure){.outer = scope->figure, .labels = {arena}};
  figure->has_numeric_labels = scope->figure && scope->figure->has_numeric_labels;
  for (const Token *token = drawing.tokens; token < drawing.tokens + drawing.count; token++) {
    if (is_text(token, "-")) continue;
    Point point = token_point(game, scope, token, offset);
    for (const char *part = token->text;; part++) {
      size_t length = strcspn(part, "/");
      add_mark(game, scope->lemma, figure, arena_string(arena, part, length), point, token->mark);
      part += length;
      if (!*part) break;
    }
  }
  note_lookalikes(loader, figure);
  scope->figure = figure;
}

void extend_trail(Arena *arena, Scope *scope, Points points, bool is_attackers) {
  Trail *trail = NEW(arena, Trail, 1);
  *trail = (Trail){scope->trail, points, is_attackers};
  scope->trail = trail;
}

static bool can_stand(const Game *game, const Scope *scope, DrawnStone stone) {
  if (scope->lemma && !stone.is_attackers) return true;
  const Word *placed = stone.is_attackers ? game->attacker : game->defender;
  if (!scope->lemma && !game->is_plane && bits_has(placed, game_cell(game, stone.point)))
    return true;
  for (const Trail *trail = scope->trail; trail; trail = trail->earlier) {
    if (trail->is_attackers != stone.is_attackers) continue;
    if (!trail->points.count) return true;
    for (int i = 0; i < trail->points.count; i++)
      if (same_point(trail->points.points[i], stone.point)) return true;
  }
  return false;
}

void check_figure_stones(const Loader *loader, const Scope *scope, const Node *node) {
  for (int i = 0; field(node, "figure") && i < scope->figure->stone_count; i++) {
    DrawnStone stone = scope->figure->stones[i];
    if (!can_stand(loader->game, scope, stone))
      BAD_INPUT(loader->arena, stone.mark,
                "the figure shows %s stone on %s, but none is played there on the way to this "
                "figure; check the drawing and its origin",
                stone.is_attackers ? "an attacker's" : "a defender's",
                game_point_name(loader->game, stone.point));
  }
}

const Points *use_label(const Scope *scope, const char *text) {
  for (const Figure *figure = scope->figure; figure; figure = figure->outer) {
    Label *label = table_get(&figure->labels, text, strlen(text));
    if (!label) continue;
    label->is_used = true;
    return &label->points;
  }
  return NULL;
}

Point read_point_of_game(const Game *game, const Node *node) {
  return game->is_plane ? game_read_point(game, node) : game->points[game_read_cell(game, node)];
}

static void add_points(const Loader *loader, const Scope *scope, const Node *node, Points *points) {
  const Game *game = loader->game;
  const Points *labelled = node->kind == NODE_SCALAR ? use_label(scope, node->text) : NULL;
  if (labelled) {
    for (int i = 0; i < labelled->count; i++)
      APPEND(loader->arena, points->points, points->count, labelled->points[i]);
    return;
  }
  if (node->kind == NODE_SCALAR && game_dimensions(game) &&
      game_cell_labelled(game, node->text) == NO_CELL)
    BAD_INPUT(loader->arena, node->mark,
              "'%.60s' is neither a cell such as %s nor a label in a figure above%s (a label "
              "that starts with # or * needs quotes)%s",
              node->text, game->space == SPACE_CUBE ? "[0, 1, 2]" : "[0, 1]",
              is_cell_label(node->text) ? " or on the board" : "", lookalike_hint(node->text));
  Point point = scope->lemma ? game_read_point(game, node) : read_point_of_game(game, node);
  APPEND(loader->arena, points->points, points->count, point);
}

static bool is_label(const Scope *scope, const Node *node) {
  return node->kind == NODE_SCALAR && use_label(scope, node->text);
}

static bool is_bare_triple(const Loader *loader, const Scope *scope, const Node *node) {
  int labels = 0, numbers = 0;
  for (int i = 0; i < 3; i++)
    labels += is_label(scope, node->items[i]),
        numbers += is_integer(node->items[i]) && node->items[i]->is_plain;
  if (labels == 3 && numbers == 3)
    BAD_INPUT(loader->arena, node->mark,
              "this could be a cell or three labels; put it in a second pair of brackets, or each "
              "label in quotes");
  return labels < 3 && numbers;
}

/* `[3, 4]` is a cell, unless those are labels in quotes. */
static bool is_bare_point(const Loader *loader, const Scope *scope, const Node *node) {
  if (!node->count || node->kind != NODE_LIST || node->count != game_dimensions(loader->game))
    return false;
  if (node->count == 3) return is_bare_triple(loader, scope, node);
  const Node *x = node->items[0], *y = node->items[1];
  if (!is_label(scope, x) || !is_label(scope, y)) return is_integer(x) || is_integer(y);
  if (game_is_point(loader->game, node) && x->is_plain && y->is_plain)
    BAD_INPUT(loader->arena, node->mark,
              "this could be a cell or two labels; write [[%s, %s]] or [\"%s\", \"%s\"]", x->text,
              y->text, x->text, y->text);
  return false;
}

Points load_points(const Loader *loader, const Scope *scope, const Node *node) {
  Points points = {0};
  if (node->kind != NODE_LIST || is_bare_point(loader, scope, node))
    add_points(loader, scope, node, &points);
  else
    for (int i = 0; i < node->count; i++) {
      add_points(loader, scope, node->items[i], &points);
      if (points.count > 4 * MAX_CELLS)
        BAD_INPUT(loader->arena, node->mark, "this list passes the limit of %d cells",
                  4 * MAX_CELLS);
    }
  return points;
}

Point load_point(const Loader *loader, const Scope *scope, const Node *node) {
  Points points = {0};
  add_points(loader, scope, node, &points);
  if (points.count != 1)
    BAD_INPUT(loader->arena, node->mark,
              "'%s' labels %d cells, and a move is one; use `one_of` or `either` for a choice",
              node->text, points.count);
  return points.points[0];
}
