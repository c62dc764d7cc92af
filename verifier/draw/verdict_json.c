#include "draw/verdict.h"

void json_head(Text *out, const char *verdict, const char *file, const char *rules, int moves) {
  json_text(out, "verdict", verdict);
  json_text(out, "file", file);
  json_text(out, "rules", rules);
  json_count(out, "moves", moves);
}

void json_report_head(Text *out, const char *verdict, const char *file,
                      const achieve_report *report) {
  json_head(out, verdict, file, report->rules, report->moves);
  json_text(out, "title", report->title);
  json_text(out, "board", report->board);
  json_text(out, "shape", report->shape);
  if (*report->variant) json_text(out, "variant", report->variant);
  json_number(out, "cells", report->cells);
  json_number(out, "sets", report->sets);
  json_text(out, "symmetries", report->symmetries);
}

static void add_message(Text *out, int line, int column, const char *message) {
  json_number(out, "line", line);
  json_number(out, "column", column);
  json_text(out, "message", message);
}

void json_fault(Text *out, const achieve_diagnostic *fault) {
  add_message(out, fault->line, fault->column, fault->message);
}

void json_warnings(Text *out, const achieve_report *report) {
  json_open_array(out, "warnings");
  for (int i = 0; i < report->warning_count; i++) {
    const achieve_warning *warning = &report->warnings[i];
    json_open_object(out, NULL);
    add_message(out, warning->line, warning->column, warning->message);
    json_close_object(out);
  }
  json_close_array(out);
}

static void open_incomplete_case(Text *out, const char *key, achieve_incomplete_case incomplete) {
  json_open_object(out, key);
  json_number(out, "line", incomplete.line);
  json_number(out, "replies", incomplete.replies);
  json_text(out, "path", incomplete.path);
}

static void json_unanswered(Text *out, const achieve_unanswered *unanswered) {
  open_incomplete_case(
      out, "unanswered",
      (achieve_incomplete_case){unanswered->case_path, unanswered->line, unanswered->replies});
  json_cells(out, "stones", unanswered->stones, unanswered->stone_count);
  json_open_array(out, "classes");
  for (int i = 0; i < unanswered->class_count; i++) {
    const achieve_reply_class *replies = &unanswered->classes[i];
    json_open_object(out, NULL);
    json_text(out, "label", replies->label);
    json_cells(out, "cells", replies->cells, replies->count);
    json_close_object(out);
  }
  json_close_array(out);
  json_text(out, "figure", unanswered->figure);
  json_open_array(out, "others");
  for (int i = 0; i < unanswered->other_count; i++) {
    open_incomplete_case(out, NULL, unanswered->others[i]);
    json_close_object(out);
  }
  json_close_array(out);
  json_close_object(out);
}

static void json_refutation(Text *out, const achieve_refutation *refutation) {
  json_cells(out, "counterexample", refutation->game, refutation->length);
  json_number(out, "line", refutation->line);
  json_number(out, "column", refutation->column);
  json_text(out, "case", refutation->case_path);
  json_text(out, "message", refutation->reason);
  if (refutation->free_set)
    json_cells(out, "free_set", refutation->free_set, refutation->free_set_size);
  if (refutation->unanswered) json_unanswered(out, refutation->unanswered);
}

static void json_cases(Text *out, const achieve_report *report) {
  json_open_array(out, "cases");
  for (int i = 0; i < report->case_count; i++) {
    const achieve_case *row = &report->cases[i];
    json_open_object(out, NULL);
    json_number(out, "line", row->line);
    json_text(out, "path", row->path);
    json_count(out, "moves", row->moves);
    json_number(out, "depth", row->depth);
    json_bool(out, "named", row->named);
    json_number(out, "replies", row->replies);
    json_unsigned(out, "positions", row->positions);
    json_bool(out, "searched", row->searched);
    json_close_object(out);
  }
  json_close_array(out);
}

static void json_claims(Text *out, const achieve_report *report) {
  json_open_array(out, "claims");
  for (int i = 0; i < report->claim_count; i++) {
    const achieve_claim *claim = &report->claims[i];
    json_open_object(out, NULL);
    json_number(out, "line", claim->line);
    json_text(out, "kind", claim->kind);
    json_text(out, "text", claim->text);
    json_text(out, "status", achieve_claim_status_name(claim->status));
    json_bool(out, "certified", claim->certified);
    if (report->claim_notes && report->claim_notes[i])
      json_text(out, claim->certified ? "left_to_verifier" : "uncertified_because",
                report->claim_notes[i]);
    json_close_object(out);
  }
  json_close_array(out);
}

static void json_lemmas(Text *out, const achieve_report *report) {
  static const char *const STATUSES[] = {"holds", "leans", "fails", "unchecked"};
  json_open_array(out, "lemmas");
  for (int i = 0; i < report->lemma_count; i++) {
    const achieve_lemma *lemma = &report->lemmas[i];
    json_open_object(out, NULL);
    json_number(out, "line", lemma->line);
    json_text(out, "name", lemma->name);
    json_text(out, "status", STATUSES[lemma->status]);
    if (lemma->reason) json_text(out, "reason", lemma->reason);
    if (lemma->status == ACHIEVE_LEMMA_LEANS) {
      json_cells(out, "needs_open", lemma->needs_open, lemma->needs_open_count);
      json_cells(out, "needs_own", lemma->needs_own, lemma->needs_own_count);
    }
    json_close_object(out);
  }
  json_close_array(out);
}

static void json_games(Text *out, const achieve_report *report) {
  json_open_object(out, "games");
  for (int moves = 1; moves <= report->moves; moves++)
    if (report->games[moves])
      json_unsigned(out, arena_format(out->arena, "%d", moves), report->games[moves]);
  json_close_object(out);
}

static void json_plane(Text *out, const achieve_report *report) {
  if (report->on_plane) json_bool(out, "on_plane", true);
  if (report->pairs) json_number(out, "pairs", report->pairs);
  if (report->tiles) json_number(out, "tiles", report->tiles);
  if (report->period_cells) json_number(out, "period_cells", report->period_cells);
}

void json_verification(Text *out, const char *file, const achieve_report *report) {
  json_report_head(out, report->refutation ? "refuted" : "verified", file, report);
  if (report->refutation) {
    json_refutation(out, report->refutation);
  } else {
    json_number(out, "cards", report->cards);
    json_bool(out, "searched", report->searched);
  }
  if (report->is_defence && report->never_wins) {
    json_text(out, "bound", "never");
    json_number(out, "nodes", report->nodes);
    if (report->lines) json_unsigned(out, "lines", report->lines);
  }
  json_plane(out, report);
  json_cases(out, report);
  json_situations(out, report);
  json_claims(out, report);
  if (report->lemma_count) json_lemmas(out, report);
  json_warnings(out, report);
  if (report->games) json_games(out, report);
  if (report->filled_moves) json_number(out, "filled_moves", report->filled_moves);
}

static void json_all_moves(Text *out, const achieve_moves *all) {
  json_cells(out, "winning_moves", all->winning, all->winning_count);
  json_numbers(out, "winning_lengths", all->lengths, all->winning_count);
  if (all->undecided_count)
    json_cells(out, "undecided_moves", all->undecided, all->undecided_count);
}

static void json_outcome(Text *out, const achieve_report *report) {
  static const char *const NAMES[] = {[ACHIEVE_ATTACKER_WINS] = "attacker",
                                      [ACHIEVE_DRAW] = "draw",
                                      [ACHIEVE_DEFENDER_WINS] = "defender"};
  json_text(out, "outcome", NAMES[report->outcome]);
  if (report->defender_moves) json_number(out, "defender_moves", report->defender_moves);
}

void json_solution(Text *out, const char *file, const achieve_report *report) {
  json_report_head(out, solution_verdict(report->verdict), file, report);
  json_text(out, "bound",
            report->never_wins ? "never"
            : !report->moves   ? "at least"
            : report->at_least ? "exactly"
                               : "at most");
  json_count(out, "at_least", report->at_least);
  json_bool(out, "at_least_certified", report->at_least_certified);
  json_number(out, "cards", report->cards);
  json_number(out, "nodes", report->nodes);
  json_cell(out, "move", report->move ? *report->move : (achieve_cell){0});
  if (report->outcome) json_outcome(out, report);
  if (report->all_moves) json_all_moves(out, report->all_moves);
  json_plane(out, report);
  json_situations(out, report);
  if (report->situation_count) json_number(out, "filled_moves", report->filled_moves);
  if (report->limit) json_text(out, "message", report->limit);
  if (report->reached) json_text(out, "reached", report->reached);
  json_warnings(out, report);
}
