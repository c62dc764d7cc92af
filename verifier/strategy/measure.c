/* Bounds how long play from each step can last, and refuses a strategy that uses itself. */
#include "strategy/strategy.h"

enum { MAX_NESTING = 1500, BEING_MEASURED = -1 };

static Extent measure_step(Arena *arena, Step *step, int level, Mark user);
static Extent measure_turn(Arena *arena, Turn *turn, int level, Mark user);

static void widen(Extent *extent, Extent other) {
  if (other.depth > extent->depth) extent->depth = other.depth;
  if (other.nesting > extent->nesting) extent->nesting = other.nesting;
  extent->has_gap |= other.has_gap;
}

static void check_nesting(Arena *arena, int nesting, Mark mark) {
  if (nesting == BEING_MEASURED)
    BAD_INPUT(arena, mark,
              "cycle: this uses a lemma or case that leads back to it (in a strategy, a lemma also "
              "uses every "
              "lemma above it, unless `forced` says otherwise); break the cycle");
  if (nesting > MAX_NESTING)
    BAD_INPUT(arena, mark, "moves, reuses and lemmas nest deeper than the limit of %d",
              MAX_NESTING);
}

static void measure_lemmas(Arena *arena, Lemmas lemmas, int level, Mark user, Extent *extent) {
  for (int i = 0; i < lemmas.count; i++) {
    Lemma *lemma = lemmas.items[i];
    widen(extent, lemma->step ? measure_step(arena, lemma->step, level, user)
                              : measure_turn(arena, lemma->turn, level, user));
  }
}

static Extent measure_turn(Arena *arena, Turn *turn, int level, Mark user) {
  check_nesting(arena, turn->extent.nesting ? turn->extent.nesting : level, user);
  if (turn->extent.nesting) return turn->extent;
  turn->extent.nesting = BEING_MEASURED;
  Extent extent = {1, 0}; /* a win in one */
  for (int i = 0; i < turn->case_count; i++)
    widen(&extent, measure_step(arena, turn->cases[i]->step, level + 1, turn->cases[i]->mark));
  if (turn->otherwise)
    widen(&extent, measure_step(arena, turn->otherwise->step, level + 1, turn->otherwise->mark));
  measure_lemmas(arena, turn->lemmas, level + 1, turn->mark, &extent);
  extent.nesting++;
  return turn->extent = extent;
}

static Extent measure_step(Arena *arena, Step *step, int level, Mark user) {
  check_nesting(arena, step->extent.nesting ? step->extent.nesting : level, user);
  if (step->extent.nesting) return step->extent;
  step->extent.nesting = BEING_MEASURED;
  Extent extent = {step->extent.depth, 0, step->kind == STEP_FINISH};
  if (step->kind == STEP_PLAY) {
    extent = measure_turn(arena, step->turn, level + 1, step->mark);
    extent.depth++;
  }
  if (step->kind == STEP_RULES) extent.nesting = 2 * extent.depth;
  if (step->kind == STEP_REUSE) extent = measure_step(arena, step->target, level + 1, step->mark);
  for (int i = 0; step->kind == STEP_LEMMA && i < step->lemmas.count; i++)
    if (!step->lemmas.items[i]->step)
      BAD_INPUT(arena, step->mark,
                "lemma %s has the defender to move, and here it is the attacker's turn; name it "
                "in `forced` on the move before",
                step->lemmas.items[i]->name);
  if (step->kind == STEP_LEMMA) measure_lemmas(arena, step->lemmas, level + 1, step->mark, &extent);
  for (int i = 0; i < step->option_count; i++)
    widen(&extent, measure_step(arena, step->options[i], level + 1, step->mark));
  extent.nesting++;
  return step->extent = extent;
}

void step_measure(Arena *arena, Step *step) {
  check_nesting(arena, measure_step(arena, step, 0, step->mark).nesting, step->mark);
}

void strategy_measure(const Strategy *strategy) {
  Arena *arena = strategy->game->arena;
  Extent unused = {0};
  measure_lemmas(arena, strategy->lemmas, 0, NOWHERE, &unused);
  Turn *opening = strategy->opening;
  if (!opening) step_measure(arena, strategy->cases[0]->step);
  else check_nesting(arena, measure_turn(arena, opening, 0, opening->mark).nesting, opening->mark);
}
