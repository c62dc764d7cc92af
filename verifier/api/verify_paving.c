/* Verifying a paving, or a pairing of a finite board. */
#include "api/load.h"

#include "api/report.h"
#include "base/yaml_fields.h"
#include "draw/board_text.h"
#include "draw/pairing_marks.h"
#include "strategy/paving_file.h"

achieve_refutation *result_refute_by_set(achieve_result *result, const char *part,
                                         const char *remark, Mark mark) {
  const Game *game = result->subject.game;
  Points set = result->subject.free_set;
  achieve_cell *cells = NEW(game->arena, achieve_cell, set.count);
  Text reason = text_new(game->arena);
  text_format(&reason, "this %s holds no %s:", game->grid == GRID_NONE ? "set" : "copy of the goal",
              part);
  for (int i = 0; i < set.count; i++) {
    cells[i] = (achieve_cell){game_point_name(game, set.points[i]), game_dimensions(game) > 0};
    text_format(&reason, "%s %s", i ? "," : "", cells[i].name);
  }
  text_add(&reason, remark);
  achieve_refutation *refutation = NEW(game->arena, achieve_refutation, 1);
  *refutation = (achieve_refutation){
      reason.data,      "", mark.line, mark.column, .free_set = cells, .free_set_size = set.count,
      .game_json = "[]"};
  result->subject.kind = SUBJECT_REFUTED;
  result->status = result->report.verdict = ACHIEVE_REFUTED;
  result->report.refutation = refutation;
  return refutation;
}

void verify_paving(achieve_result *result, const Document *document) {
  const achieve_settings *settings = &result->settings;
  achieve_report *report = &result->report;
  Subject *subject = &result->subject;
  GameFile file = game_read_document(result->arena, document);
  Pairing *pairing = NEW(result->arena, Pairing, 1);
  *pairing = pairing_load(file.game, document->root);
  if (settings->exhaustive || (settings->strategy && !pairing->paving))
    BAD_INPUT(result->arena, NOWHERE,
              "%s is for a `strategy`%s, and this file has a `paving`%s; leave it out",
              settings->exhaustive ? "--exhaustive" : "--strategy",
              settings->exhaustive ? "" : " or the plane",
              settings->exhaustive ? "" : " of a finite board");
  subject_describe(subject, file, document->root);
  report_any_game(report, file.title, file.game);
  subject->free_set = pairing_free_set(pairing);
  if (subject->free_set.count) {
    subject->pairing = pairing;
    subject->report = report;
    report->strategy = subject->text;
    report->strategy_length = subject->length;
    achieve_refutation *refutation =
        result_refute_by_set(result, "pair", pairing->remark ? pairing->remark : "",
                             field_key(document->root, "paving")->mark);
    const Game *board = pairing_board(pairing, subject->free_set);
    if (board->spots)
      refutation->drawing = panel_text(board, marks_of_pairing(board, pairing, subject->free_set));
    return;
  }
  Proof *proof = proof_by_pairing(pairing);
  proof_certify(proof);
  report_proof(report, proof);
  report_pairs(report, proof);
  report->is_solved = true;
  subject->kind = SUBJECT_CERTIFICATE;
  subject->proof = proof;
  if (settings->strategy) report->filled = paving_to_yaml(file, pairing->paving);
}
