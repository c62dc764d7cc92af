/* The standing of each lemma, for the report and as warnings. */
#include "api/report.h"

static const achieve_cell *report_points(const Game *game, Points points) {
  achieve_cell *cells = NEW(game->arena, achieve_cell, points.count);
  for (int i = 0; i < points.count; i++)
    cells[i] = (achieve_cell){game_point_name(game, points.points[i]), game_dimensions(game) > 0};
  return cells;
}

const Standing *report_lemmas(achieve_report *report, const Prover *prover) {
  const Strategy *strategy = prover->strategy;
  const Game *game = strategy->game;
  const Standing *standings = check_lemmas(strategy, prover->lemma_uses);
  achieve_lemma *lemmas = NEW(game->arena, achieve_lemma, strategy->lemmas.count);
  for (int i = 0; i < strategy->lemmas.count; i++) {
    const Lemma *lemma = strategy->lemmas.items[i];
    const Standing *standing = &standings[i];
    lemmas[i] = (achieve_lemma){.name = lemma->name,
                                .line = lemma->mark.line,
                                .status = standing->status,
                                .reason = standing->reason,
                                .needs_open = report_points(game, standing->open),
                                .needs_own = report_points(game, standing->own),
                                .needs_open_count = standing->open.count,
                                .needs_own_count = standing->own.count};
    if (standing->reason)
      arena_warn(game->arena, lemma->mark, "lemma %s %s: %s", lemma->name,
                 standing_words(standing->status), standing->reason);
  }
  report->lemmas = lemmas;
  report->lemma_count = strategy->lemmas.count;
  return standings;
}
