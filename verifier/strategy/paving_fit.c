/* Extends a figure to the plane, by periods that are given or that it shows. */
#include "strategy/paving_fit.h"

#include "strategy/paving_file.h"

#include <string.h>

enum { MOST_INFERRED_AREA = 256 };

/* Fills the classes. Returns a cell that does not fit them, or NULL. */
static const SketchCell *find_misfit(const Fit *fit) {
  const Sketch *sketch = fit->sketch;
  memset(fit->classes, 0, sizeof(CellClass) * (size_t)lattice_size(fit->lattice));
  for (int i = sketch->count - 1; i >= 0; i--) {
    CellClass *class = class_of(fit, sketch->cells[i].point);
    fit->next[i] = class->first;
    class->first = &sketch->cells[i];
  }
  return sketch->has_strokes ? fit_strokes(fit) : fit_labels(fit);
}

Paving *fit_paving(const Fit *fit) {
  const Game *game = fit->sketch->game;
  Pair *pairs = NULL;
  int count = 0;
  for (const CellClass *class = fit->classes; class < fit->classes + lattice_size(fit->lattice);
       class ++) {
    if (!class->witness) continue;
    Pair pair = {class->witness->point, point_plus(class->witness->point, class->step)};
    if (class < class_of(fit, pair.b)) APPEND(game->arena, pairs, count, pair);
  }
  return paving_new(game->arena, game->grid, fit->periods, pairs, count);
}

static Point plain_step(const SketchCell *cell) {
  return cell->neighbour ? point_minus(cell->neighbour->point, cell->point) : cell->direction;
}

/* Most lattices fail at one of the first cells, and this spares them a pass over the figure. */
static bool is_plainly_wrong(const Fit *fit) {
  const Sketch *sketch = fit->sketch;
  for (const SketchCell *cell = sketch->cells; cell < sketch->cells + sketch->count; cell++)
    for (int i = 0; i < 2; i++) {
      const SketchCell *copy = sketch_at(sketch, point_plus(cell->point, fit->periods[i]));
      if (!copy) continue;
      bool are_plain = sketch->has_strokes || (cell->neighbour && copy->neighbour);
      if (!cell->label != !copy->label ||
          (are_plain && !same_point(plain_step(cell), plain_step(copy))))
        return true;
    }
  return false;
}

/* Whether the figure shows a whole period, and again after the shift. */
static bool shows_repeat(const Fit *fit, Point shift) {
  const Sketch *sketch = fit->sketch;
  bool is_shown[2 * MOST_INFERRED_AREA] = {false};
  int shown = 0;
  for (const SketchCell *cell = sketch->cells; cell < sketch->cells + sketch->count; cell++) {
    int index = lattice_index(fit->lattice, cell->point);
    if (is_shown[index] || !sketch_at(sketch, point_plus(cell->point, shift))) continue;
    is_shown[index] = true;
    shown++;
  }
  return shown == lattice_area(fit->lattice, sketch->game->grid);
}

static Fit fit_new(const Sketch *sketch, Lattice lattice, int classes) {
  Arena *arena = sketch->game->arena;
  Fit fit = {sketch, lattice, .classes = NEW(arena, CellClass, classes),
             .next = NEW(arena, const SketchCell *, sketch->count)};
  lattice_basis(lattice, sketch->game->grid, fit.periods);
  return fit;
}

static bool is_shown(Fit *fit, Lattice lattice) {
  const Game *game = fit->sketch->game;
  arena_tick(game->arena);
  if (!lattice_suits(lattice, game->grid)) return false;
  fit->lattice = lattice;
  lattice_basis(lattice, game->grid, fit->periods);
  return !is_plainly_wrong(fit) && shows_repeat(fit, fit->periods[0]) &&
         shows_repeat(fit, fit->periods[1]) && !find_misfit(fit);
}

static bool is_within(Lattice part, Lattice whole) {
  return !lattice_index(whole, (Point){part.width, 0}) &&
         !lattice_index(whole, (Point){part.skew, part.height});
}

/* Leaves the one lattice that the figure shows in the fit, if there is one. */
static bool infer_periods(Fit *fit) {
  const Sketch *sketch = fit->sketch;
  Arena *arena = sketch->game->arena;
  int area = sketch->count < MOST_INFERRED_AREA ? sketch->count : MOST_INFERRED_AREA;
  const Paving *first = NULL;
  for (int size = 1; size <= (sketch->game->grid == GRID_TRIANGULAR ? area * 3 / 2 : area); size++)
    for (int width = 1; width <= size; width++)
      for (int skew = 0; size % width == 0 && skew < width; skew++) {
        Lattice lattice = {width, skew, size / width};
        if ((first && is_within(lattice, first->lattice)) || !is_shown(fit, lattice)) continue;
        if (first)
          BAD_INPUT(arena, sketch->mark,
                    "the figure fits both the periods [%s] and [%s]; add `periods`, or draw more",
                    periods_text(arena, first->grid, first->periods),
                    periods_text(arena, first->grid, fit_paving(fit)->periods));
        first = fit_paving(fit);
      }
  return first && is_shown(fit, first->lattice);
}

static Fit inferred_fit(const Sketch *sketch) {
  Fit fit = fit_new(sketch, (Lattice){1, 0, 1}, 2 * MOST_INFERRED_AREA);
  fit.is_simple = true; /* first, as more periods fit a figure that is read more freely */
  if (infer_periods(&fit)) return fit;
  fit.is_simple = false;
  if (!sketch->has_strokes && infer_periods(&fit)) return fit;
  BAD_INPUT(sketch->game->arena, sketch->mark,
            "the figure does not show a whole period repeated in two directions; draw more of "
            "it, with blanks between cells, or add two shifts as `periods: [[4, 0], [0, 4]]`");
}

static _Noreturn void refuse_misfit(const Fit *fit, const SketchCell *misfit) {
  const Game *game = fit->sketch->game;
  const SketchCell *witness = class_of(fit, misfit->point)->witness;
  if (witness && witness != misfit)
    BAD_INPUT(game->arena, misfit->mark,
              "this cell, %s, is a period away from %s at line %d, column %d, but is paired "
              "otherwise; correct the figure or the `periods`",
              game_point_name(game, misfit->point), game_point_name(game, witness->point),
              witness->mark.line, witness->mark.column);
  if (fit->sketch->has_strokes)
    BAD_INPUT(game->arena, misfit->mark,
              "the line of this stroke has an odd number of them in a period, so one has no "
              "partner; correct the figure or the `periods`, and draw a cell in no pair as `.`");
  BAD_INPUT(game->arena, misfit->mark,
            "the figure shows no partner for this '%.40s'%s; put blanks between cells, give a pair "
            "that does not touch a label of its own, and draw a cell in no pair as `.`",
            misfit->label, misfit->alike == misfit ? "" : ", or is ambiguous");
}

Fit sketch_fit(const Sketch *sketch, const Point *periods) {
  if (!periods) return inferred_fit(sketch);
  Lattice lattice = lattice_spanned(periods[0], periods[1]);
  Fit fit = fit_new(sketch, lattice, lattice_size(lattice));
  const SketchCell *misfit = find_misfit(&fit);
  if (misfit) refuse_misfit(&fit, misfit);
  memcpy(fit.periods, periods, sizeof fit.periods); /* the certificate states them as given */
  return fit;
}
