#include "search/paving_search.h"

#include "search/paving_formula.h"

enum { MOST_CONFLICTS = 1 << 28 };

struct PavingFinder {
  Demand demand;
  const Parameters *parameters;
  Counters *counters;
  Trial *trials; /* in the order in which they came within reach */
  int trial_count;
  int areas[2];          /* reached with any pairs, and with dominoes */
  int conflicts, rounds; /* the second counts those that are finished */
};

PavingFinder *paving_finder_new(const Game *game, const Parameters *parameters,
                                Counters *counters) {
  PavingFinder *finder = NEW(game->arena, PavingFinder, 1);
  *finder = (PavingFinder){demand_new(game), parameters, counters,
                           .conflicts = parameters->first_conflicts};
  return finder;
}

bool paving_is_ruled_out(const PavingFinder *finder) {
  for (int i = 0; i < finder->demand.budget_count; i++)
    if (finder->demand.budgets[i].slack < 0) return true;
  return false;
}

bool paving_is_exhausted(const PavingFinder *finder) {
  if (paving_is_ruled_out(finder)) return true;
  for (int i = 0; i < finder->trial_count; i++)
    if (!finder->trials[i].is_closed) return false;
  return finder->areas[false] == PAVING_SEARCH_AREA;
}

/* Odd areas are left out, since twice a period is one too. */
static void widen(PavingFinder *finder, bool is_dominoes, int limit) {
  const Game *game = finder->demand.game;
  for (int *area = &finder->areas[is_dominoes]; *area + 2 <= limit && *area < PAVING_SEARCH_AREA;) {
    *area += 2;
    int size = game->grid == GRID_TRIANGULAR ? *area / 2 * 3 : *area;
    for (int width = 1; width <= size; width++)
      for (int skew = 0; size % width == 0 && skew < width; skew++) {
        Lattice lattice = {width, skew, size / width};
        if (lattice_suits(lattice, game->grid) && lattice_is_least(lattice, game->grid))
          APPEND(game->arena, finder->trials, finder->trial_count, (Trial){lattice, is_dominoes});
      }
  }
}

static void widen_for_round(PavingFinder *finder) {
  int area = finder->areas[false] + finder->parameters->area_step + finder->areas[false] / 8;
  /* Dominoes are quicker to try and easier to read, so they run ahead. */
  widen(finder, true, 2 * area);
  widen(finder, false, area);
}

static void finish_round(PavingFinder *finder) {
  if (finder->conflicts < MOST_CONFLICTS) finder->conflicts += finder->conflicts / 3;
  finder->rounds++;
}

Paving *paving_round(PavingFinder *finder) {
  if (paving_is_exhausted(finder)) return NULL;
  arena_check(finder->demand.game->arena);
  finder->counters->paving_rounds++;
  widen_for_round(finder);
  for (Trial *trial = finder->trials; trial && trial < finder->trials + finder->trial_count;
       trial++) {
    if (trial->is_closed) continue;
    finder->counters->paving_formulas++;
    Paving *paving = formula_solve(&finder->demand, trial, finder->conflicts);
    if (paving) return paving;
  }
  finish_round(finder);
  return NULL;
}

void paving_finder_pack(const PavingFinder *finder, Packer *packer) {
  pack(packer, (uint64_t)finder->rounds);
}

void paving_finder_unpack(PavingFinder *finder, Unpacker *unpacker) {
  for (int rounds = unpack_below(unpacker, INT16_MAX); rounds--; finish_round(finder))
    widen_for_round(finder);
}
