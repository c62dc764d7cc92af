#include "api/report.h"

#include "base/json.h"
#include "draw/board_text.h"
#include "game/turns.h"

void report_statement(achieve_report *report, const char *title, const Game *game) {
  report->title = title;
  report->symmetries = "";
  report->rules = rules_name(game->rules);
  report->board = game->board;
  report->shape = game->shape;
  report->game = game_statement(game);
  report->variant = game_variant(game);
}

static void report_plane(achieve_report *report, const char *title, const Game *game) {
  report_statement(report, title, game);
  report->cells = game->has_arena ? game_real_cells(game) : 0;
  report->sets = game->has_arena ? game->attack.count : 0;
  report->symmetries = "infinite";
  report->on_plane = true;
}

void report_game(achieve_report *report, const char *title, const Group *group) {
  const Game *game = group->game;
  if (game->is_plane) {
    report_plane(report, title, game);
    return;
  }
  report_statement(report, title, game);
  report->cells = game->cells;
  report->sets = game->attack.count;
  report->symmetries = group->order;
}

void report_any_game(achieve_report *report, const char *title, const Game *game) {
  if (game->is_plane) report_plane(report, title, game);
  else report_game(report, title, group_new(game));
}

achieve_cell report_cell(const Game *game, int cell) {
  return (achieve_cell){game->names[cell], game_dimensions(game) > 0};
}

void report_move(achieve_report *report, const Game *game, int cell) {
  if (cell == NO_CELL) return;
  achieve_cell move = report_cell(game, cell);
  report->move = arena_copy(game->arena, &move, sizeof move);
  if (game_has_labels(game)) report->move_label = game_cell_label(game, cell);
}

void report_proof(achieve_report *report, const Proof *proof) {
  report->certificate = proof->certificate;
  report->certificate_length = proof->length;
  report->theorem = proof->checked.theorem;
  report->cards = proof->checked.cards;
  report->nodes = proof->checked.nodes;
  report->moves = proof->checked.moves;
  report->at_least = proof->checked.no_win_within + 1;
  report->at_least_certified = report->at_least > 0;
  report->never_wins = proof->checked.never_wins;
}

void report_pairs(achieve_report *report, const Proof *proof) {
  report->pairs =
      proof->paving ? proof->paving->pair_count : proof->no_win->attachments->pairing.count;
  report->period_cells = proof->paving ? paving_area(proof->paving) : 0;
}

void json_line(Text *out, const char *key, const Game *game, Line line) {
  json_open_array(out, key);
  for (int i = 0; i < line.count; i++) json_cell(out, NULL, report_cell(game, line.cells[i]));
  json_close_array(out);
}

/* A defence has no lemmas, and so needs no prover. */
static void warn_of_unused_parts(const Strategy *strategy, const Tally *tallies,
                                 const Prover *prover) {
  Arena *arena = strategy->game->arena;
  bool *is_live = NEW(arena, bool, strategy->case_count);
  is_live[0] = true;
  for (int i = 1, lemma = 0; i < strategy->case_count; i++) {
    const Case *listing = strategy->cases[i];
    is_live[i] = listing->parent ? tallies[i].is_reached
                                 : prover_needs_lemma(prover, strategy->lemmas.items[lemma++]);
    if (is_live[i] || (listing->parent && !is_live[listing->parent->number])) continue;
    arena_warn(arena, listing->mark, "%s %s is never %s", listing->parent ? "case" : "lemma",
               listing->path, listing->parent && listing->is_counted ? "reached" : "needed");
  }
}

/* The attacker takes a win in one before he looks anything up, so such an entry is not missed. */
static bool is_missed(const Prover *prover, const Entry *entry) {
  Cells wins;
  if (prover->entry_is_reached[entry->number]) return false;
  game_completions(prover->strategy->game, entry->attacker, wins);
  return !bits_has(wins, entry->move);
}

/* Names them by their lines. Neighbours in the table make a range. */
static void warn_of_unreached_entries(const Prover *prover, const PositionTable *table) {
  Arena *arena = prover->strategy->game->arena;
  const Entry *entries = table->entries, *first = NULL;
  Text lines = text_new(arena);
  int count = 0;
  for (int i = 0; i < table->count; i++) {
    if (!is_missed(prover, &entries[i])) continue;
    int start = i;
    while (i + 1 < table->count && is_missed(prover, &entries[i + 1])) i++;
    text_format(&lines, "%s%d", count ? ", " : "", entries[start].mark.line);
    if (entries[i].mark.line != entries[start].mark.line)
      text_format(&lines, "-%d", entries[i].mark.line);
    count += i - start + 1;
    if (!first) first = &entries[start];
  }
  if (count == 1) arena_warn(arena, first->mark, "this entry is never reached");
  else if (first)
    arena_warn(arena, first->mark, "%d of the table's %d entries are never reached: lines %s",
               count, table->count, lines.data);
}

static void add_cases(achieve_report *report, const Strategy *strategy, const Tally *tallies) {
  achieve_case *cases = (achieve_case *)report->cases;
  for (int i = 1; i < strategy->case_count; i++) {
    const Case *listing = strategy->cases[i];
    const Tally *tally = &tallies[i];
    if (!listing->is_counted) continue;
    APPEND(strategy->game->arena, cases, report->case_count,
           (achieve_case){listing->path, listing->mark.line, listing->level, listing->name != NULL,
                          tally->is_searched, tally->moves, tally->replies, tally->positions});
  }
  report->cases = cases;
  report->searched |= tallies[0].is_searched;
}

void report_defence_cases(achieve_report *report, const Strategy *defence, const Tally *tallies) {
  add_cases(report, defence, tallies);
  warn_of_unused_parts(defence, tallies, NULL);
}

void report_cases(achieve_report *report, const Prover *prover) {
  const Strategy *strategy = prover->strategy;
  add_cases(report, strategy, prover->tallies);
  report->uses_threats = prover->has_found_run;
  warn_of_unused_parts(strategy, prover->tallies, prover);
  for (int i = 0; i < strategy->table_count; i++)
    warn_of_unreached_entries(prover, strategy->tables[i]);
}

achieve_claim *report_claims(achieve_report *report, const Strategy *strategy) {
  static const char *const kinds[] = {"moves", "forced", "only", "sample"};
  achieve_claim *claims = NEW(strategy->game->arena, achieve_claim, strategy->claim_count);
  for (int i = 0; i < strategy->claim_count; i++) {
    const Claim *claim = strategy->claims[i];
    claims[i] = (achieve_claim){kinds[claim->kind], claim->text, claim->mark.line,
                                ACHIEVE_CLAIM_UNCHECKED, false};
  }
  report->claims = claims;
  report->claim_count = strategy->claim_count;
  return claims;
}

/* With a blank after each comma, as the store has it. */
static const char *spaced_json(Arena *arena, const achieve_cell *cells, int count) {
  Text json = text_new(arena);
  json_open_array(&json, NULL);
  for (int i = 0; i < count; i++) {
    if (i) text_add(&json, ", ");
    json_cell(&json, NULL, cells[i]);
  }
  json_close_array(&json);
  return json.data;
}

achieve_refutation *report_refutation(achieve_report *report, const Game *game, Breakage breakage) {
  achieve_cell *cells = NEW(game->arena, achieve_cell, breakage.length);
  for (int i = 0; i < breakage.length; i++) cells[i] = report_cell(game, breakage.game[i]);
  achieve_refutation *refutation = NEW(game->arena, achieve_refutation, 1);
  *refutation = (achieve_refutation){.reason = breakage.reason,
                                     .case_path = breakage.within->path,
                                     .line = breakage.mark.line,
                                     .column = breakage.mark.column,
                                     .game = cells,
                                     .length = breakage.length,
                                     .drawing = draw_game(game, breakage.game, breakage.length),
                                     .game_json = spaced_json(game->arena, cells, breakage.length)};
  if (game->is_plane) { /* its game is only the part that the refutation was found on */
    report->board = "plane";
    report->cells = report->sets = 0;
  }
  report->refutation = refutation;
  report->verdict = ACHIEVE_REFUTED;
  return refutation;
}

const char *achieve_claim_status_name(achieve_claim_status status) {
  static const char *const names[] = {"holds", "fails", "unreached", "unchecked"};
  return names[status];
}
