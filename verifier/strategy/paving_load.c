/* Reads the `paving` part of a file. */
#include "base/yaml_fields.h"
#include "game/load.h"
#include "strategy/paving_file.h"
#include "strategy/paving_fit.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PERIOD_SIZE = 4096 }; /* the kernel's limit */

static bool is_two_items(const Node *node) {
  return node->kind == NODE_LIST && node->count == 2;
}

static Point read_shift(const Game *game, const Node *node) {
  Arena *arena = game->arena;
  if (!is_two_items(node))
    BAD_INPUT(arena, node->mark,
              "a period is a shift in brackets, as in `periods: [[2, 0], [1, 1]]`");
  int most = MAX_COORDINATE / (game->grid == GRID_TRIANGULAR ? 2 : 1);
  int x = read_integer(arena, node->items[0], "a shift", -most, most);
  int y = read_integer(arena, node->items[1], "a shift", -most, most);
  if (game->grid != GRID_TRIANGULAR) return (Point){x, y};
  if ((x + y) % 2)
    BAD_INPUT(arena, node->mark, "the shift [%d, %d] would turn triangles over; x + y must be even",
              x, y);
  return (Point){x, (3 * y - x) / 2};
}

const Point *read_periods(const Game *game, const Node *node) {
  Arena *arena = game->arena;
  if (!is_two_items(node))
    BAD_INPUT(arena, node->mark, "`periods` is two shifts, such as [[2, 0], [1, 1]]");
  Point *periods = NEW(arena, Point, 2);
  for (int i = 0; i < 2; i++) periods[i] = read_shift(game, node->items[i]);
  int size = abs(point_cross(periods[0], periods[1]));
  if (!size) BAD_INPUT(arena, node->mark, "the periods lie on one line; give two directions");
  if (size > MAX_PERIOD_SIZE)
    BAD_INPUT(arena, node->mark, "a period has more cells than the limit of %d",
              lattice_area((Lattice){MAX_PERIOD_SIZE, 0, 1}, game->grid));
  return periods;
}

static Pair read_pair(const Game *game, const Node *node) {
  if (!is_two_items(node) || game_is_point(game, node))
    BAD_INPUT(game->arena, node->mark, "a pair is two cells in brackets, such as %s",
              game->space == SPACE_CUBE ? "[[0, 0, 0], [1, 0, 0]]"
              : game->space             ? "[[0, 1], [0, 2]]"
              : game->grid == GRID_NONE ? "[a, b]"
                                        : "[[0, 0], [1, 0]]");
  Point ends[2];
  for (int i = 0; i < 2; i++)
    ends[i] = game->is_plane ? game_read_point(game, node->items[i])
                             : game->points[game_read_cell(game, node->items[i])];
  if (same_point(ends[0], ends[1]))
    BAD_INPUT(game->arena, node->mark, "this pairs a cell with itself; give two different cells");
  return (Pair){ends[0], ends[1]};
}

/* A pair may be listed again, shifted by a period. */
static Paving *list_paving(const Game *game, const Point *periods, const Node *list) {
  Arena *arena = game->arena;
  Paving *paving = paving_new(arena, game->grid, periods, NULL, 0);
  Pair *pairs = NULL;
  int count = 0;
  for (int i = 0; i < list->count; i++) {
    Pair pair = read_pair(game, list->items[i]);
    Point partner;
    if (!lattice_index(paving->lattice, point_minus(pair.a, pair.b)))
      BAD_INPUT(
          arena, list->items[i]->mark,
          "these cells are a period apart, so each would be in two pairs; use longer periods");
    bool is_taken = paving_partner(paving, pair.a, &partner);
    if (same_point(partner, pair.b)) continue;
    if (is_taken || paving_partner(paving, pair.b, &partner))
      BAD_INPUT(arena, list->items[i]->mark,
                "%s is already paired with %s, by an earlier pair and the periods; remove one pair",
                game_point_name(game, is_taken ? pair.a : pair.b), game_point_name(game, partner));
    paving_join(paving, pair);
    APPEND(arena, pairs, count, pair);
  }
  return paving_new(arena, game->grid, periods, pairs, count);
}

static void join(Pairing *pairing, Pair pair, Mark mark) {
  const Game *game = pairing->game;
  int ends[] = {game_cell(game, pair.a), game_cell(game, pair.b)};
  for (int i = 0; i < 2; i++) {
    int cell = ends[i], *partner = &pairing->partners[cell];
    if (bits_has(game->attacker, cell) || bits_has(game->defender, cell))
      BAD_INPUT(game->arena, mark, "%s holds a stone; pair only empty cells", game->names[cell]);
    if (*partner != NO_CELL && *partner != ends[!i])
      BAD_INPUT(game->arena, mark, "%s is already paired with %s; remove one pair",
                game->names[cell], game->names[*partner]);
    *partner = ends[!i];
  }
}

static const SketchCell *drawn_partner(const Sketch *sketch, const SketchCell *cell) {
  const SketchCell *partner = sketch->has_strokes ? stroke_partner(sketch, cell)
                              : cell->neighbour   ? cell->neighbour
                                                  : sketch_twin(cell);
  if (partner) return partner;
  BAD_INPUT(sketch->game->arena, cell->mark,
            "this '%.40s' has no one partner; put blanks between cells, give a pair that does "
            "not touch a label of its own, and draw a cell in no pair as `.`",
            cell->label);
}

static bool is_one_step(Point step, Point direction) {
  return same_point(step, direction) || same_point(point_plus(step, direction), (Point){0, 0});
}

/* The lines of a torus close up, as those of a period do. */
static void join_strokes_on_torus(Pairing *pairing, const Sketch *sketch) {
  const Game *game = pairing->game;
  Fit fit = sketch_fit(sketch, (Point[]){{game->size.x, 0}, {0, game->size.y}});
  for (const SketchCell *cell = sketch->cells; cell < sketch->cells + sketch->count; cell++) {
    const CellClass *class = class_of(&fit, cell->point);
    Point partner = game_wrap(game, point_plus(cell->point, class->step));
    if ((class->is_tied || (cell->label && !is_one_step(class->step, cell->direction))) &&
        !same_point(partner, game_wrap(game, point_plus(cell->point, class->other_step))))
      BAD_INPUT(game->arena, cell->mark,
                "the figure is ambiguous: this stroke may pair either way; use labels");
    if (cell->label) join(pairing, (Pair){cell->point, partner}, cell->mark);
  }
}

typedef struct {
  const Node *node;
  const Point *periods;
  bool has_strokes;
  Pairing pairing;
} PavingFigure;

static void read_figure(void *argument) {
  PavingFigure *figure = argument;
  const Game *game = figure->pairing.game;
  Sketch sketch = sketch_read(game, figure->node, figure->has_strokes);
  if (game->is_plane) {
    Fit fit = sketch_fit(&sketch, figure->periods);
    figure->pairing = choose_reading(&fit);
    return;
  }
  figure->pairing = pairing_new(game);
  bool has_pairs = false, wraps = sketch.has_strokes && game->is_torus;
  if (wraps) join_strokes_on_torus(&figure->pairing, &sketch);
  for (const SketchCell *cell = sketch.cells; cell < sketch.cells + sketch.count; cell++) {
    has_pairs |= cell->label != NULL;
    if (cell->label && !wraps)
      join(&figure->pairing, (Pair){cell->point, drawn_partner(&sketch, cell)->point}, cell->mark);
  }
  if (!has_pairs) BAD_INPUT(game->arena, sketch.mark, "the figure has no pair; label one");
}

static bool works(PavingFigure *figure) {
  achieve_diagnostic ignored;
  return arena_run(figure->pairing.game->arena, read_figure, figure, &ignored) == ACHIEVE_OK &&
         !pairing_free_set(&figure->pairing).count;
}

/* Strokes can serve as labels too, with - for a gap. A figure that works only so is read so. */
static Pairing load_figure(const Game *game, const Node *node, const Point *periods) {
  PavingFigure figure = {node, periods, sketch_may_have_strokes(game, node), {game}};
  PavingFigure labelled = {node, periods, false, {game}};
  if (figure.has_strokes && works(&figure)) return figure.pairing;
  if (figure.has_strokes && works(&labelled)) {
    arena_warn(game->arena, node->mark,
               "the strokes are read as labels, which works; read as strokes, this figure fails");
    return labelled.pairing;
  }
  read_figure(&figure);
  return figure.pairing;
}

Pairing pairing_load(const Game *game, const Node *root) {
  Arena *arena = game->arena;
  forbid_fields(arena, root, "strategy lemmas claim",
                "is for a proof that the attacker wins, and cannot stand with `paving`; keep one");
  const Node *node = field(root, "paving"), *list = field(node, "pairs");
  expect_mapping(arena, node, "`paving`", "periods pairs figure");
  if (!exclusive_field(arena, node, "pairs figure"))
    BAD_INPUT(arena, node->mark, "a paving needs `pairs` or a `figure`");
  if (list) expect_filled_list(arena, list, "`pairs`");
  if (strstr(game->turns, "AA") || !game_move_limit(game))
    BAD_INPUT(arena, field(root, "game")->mark,
              "a pairing answers one stone at a time, so the attacker needs turns of one stone, "
              "with no handicap");
  if (!game->is_plane)
    forbid_fields(arena, node, "periods",
                  "needs `board: {plane: ...}`; on a finite board, remove it");
  if (!list)
    return load_figure(game, field(node, "figure"),
                       field(node, "periods") ? read_periods(game, field(node, "periods")) : NULL);
  if (game->is_plane)
    return (Pairing){
        game, list_paving(game, read_periods(game, required_field(arena, node, "periods")), list)};
  Pairing pairing = pairing_new(game);
  for (int i = 0; i < list->count; i++)
    join(&pairing, read_pair(game, list->items[i]), list->items[i]->mark);
  return pairing;
}
