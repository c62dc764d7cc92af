/* Verifying a strategy: load, prove, cross-check, judge the claims, and have the kernel decide. */
#include "api/load.h"

#include "api/report.h"
#include "api/report_unanswered.h"
#include "api/verify_claims.h"
#include "base/yaml_fields.h"
#include "game/pg.h"
#include "strategy/exhaustive.h"
#include "strategy/fill.h"
#include "strategy/plane.h"
#include "strategy/published_table.h"

#include <limits.h>

static void cross_check(achieve_report *report, Prover *prover, bool wins) {
  const Strategy *strategy = prover->strategy;
  Arena *arena = strategy->game->arena;
  Census census = play_exhaustively(prover);
  if (wins != (census.moves < NEVER))
    INTERNAL_FAULT(arena, "exhaustive play %s, and the fast path does not",
                   wins ? "fails" : "wins");
  if (!wins) return;
  for (int i = 0; i < strategy->case_count; i++)
    if (census.case_moves[i] != prover->tallies[i].moves)
      INTERNAL_FAULT(arena, "exhaustive play takes %d moves at line %d, and the fast path %d",
                     census.case_moves[i], strategy->cases[i]->mark.line, prover->tallies[i].moves);
  report->games = census.games;
}

static bool is_claim_reached(const Prover *prover, const Claim *claim) {
  if (claim->kind == CLAIM_MOVES) return prover->tallies[claim->owner->number].moves > 0;
  return claim->kind == CLAIM_SAMPLE || prover->findings[claim->number].is_reached;
}

achieve_refutation *result_refute(achieve_result *result, const Game *game, Breakage breakage) {
  result->subject.kind = SUBJECT_REFUTED;
  result->subject.breaking =
      (Line){arena_copy(result->arena, breakage.game, sizeof(int) * (size_t)breakage.length),
             breakage.length};
  result->status = ACHIEVE_REFUTED;
  return report_refutation(&result->report, game, breakage);
}

static void judge_claims(achieve_result *result, Prover *prover, achieve_claim *claims) {
  const Strategy *strategy = prover->strategy;
  for (int i = 0; i < strategy->claim_count; i++) {
    const Claim *claim = strategy->claims[i];
    Breakage breakage = check_claim(prover, claim);
    claims[i].status = breakage.reason                   ? ACHIEVE_CLAIM_FAILS
                       : is_claim_reached(prover, claim) ? ACHIEVE_CLAIM_HOLDS
                                                         : ACHIEVE_CLAIM_UNREACHED;
    if (breakage.reason && !result->report.refutation)
      result_refute(result, strategy->game, breakage);
  }
}

static int allowed_moves(const Strategy *strategy, int moves) {
  int allowed = INT_MAX;
  for (int i = 0; i < strategy->claim_count; i++)
    if (is_theorem(strategy->claims[i]) && strategy->claims[i]->moves < allowed)
      allowed = strategy->claims[i]->moves;
  return allowed == INT_MAX ? moves : allowed;
}

static void fill(achieve_report *report, Prover *prover, const Document *document) {
  Arena *arena = prover->strategy->game->arena;
  Text filled = fill_gaps(prover, document, DEFAULT_PARAMETERS.writing_effort);
  if (filled.length > ACHIEVE_MAX_STRATEGY_BYTES)
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE,
               "written out, the strategy passes the limit of %zu MiB; state some lemmas",
               ACHIEVE_MAX_STRATEGY_BYTES >> 20);
  const achieve_report *check = verify_within(
      arena, filled.data, false,
      "the strategy wins, but it does not verify with its gaps filled; write out more "
      "of it by hand");
  if (check->searched)
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE,
               "the strategy wins, but a gap could not be filled; write out more of it by hand");
  if (check->moves > allowed_moves(prover->strategy, report->moves))
    arena_fail(
        arena, ACHIEVE_UNKNOWN, NOWHERE,
        "the strategy wins, but with its gaps filled a slow lemma takes over, and it needs %d "
        "moves; write out the lemma's `finish` by hand",
        check->moves);
  report->filled = filled.data;
  report->filled_moves = check->moves;
}

typedef struct {
  Prover *prover;
  const Card *root;
} Proving;

static void prove(void *argument) {
  Proving *proving = argument;
  proving->root = prove_strategy(proving->prover);
}

/* A limit leaves the prover where it was. */
static const Card *prove_or_say_where(achieve_result *result, Prover *prover) {
  Proving proving = {prover};
  achieve_diagnostic limit;
  result->prover = prover;
  bool is_done = arena_attempt(result->arena, prove, &proving, &limit);
  result->prover = NULL;
  if (is_done) return proving.root;
  char place[sizeof limit.message];
  prover_describe_place(prover, place, sizeof place);
  arena_fail(result->arena, ACHIEVE_UNKNOWN, prover->counting ? prover->counting->mark : NOWHERE,
             "%s%s%s", limit.message, *place ? " " : "", place);
}

static void verify_strategy(achieve_result *result, const Document *document) {
  achieve_report *report = &result->report;
  Subject *subject = &result->subject;
  const Strategy *loaded = strategy_load(result->arena, document);
  Prover *prover = loaded->game->is_plane ? prover_on_plane(loaded) : prover_new(loaded);
  const Strategy *strategy = result->strategy = prover->strategy;
  subject_describe(subject, (GameFile){(Game *)strategy->game, strategy->title}, document->root);
  subject->report = report;
  report->strategy = subject->text;
  report->strategy_length = subject->length;
  report_game(report, strategy->title, strategy->group);
  achieve_claim *claims = report_claims(report, strategy);

  const Card *root = prove_or_say_where(result, prover);
  if (result->settings.exhaustive) cross_check(report, prover, root);
  if (!root) {
    Breakage breakage = explain_failure(prover);
    if (breakage.claim) claims[breakage.claim->number].status = ACHIEVE_CLAIM_FAILS;
    achieve_refutation *refutation = result_refute(result, strategy->game, breakage);
    refutation->unanswered = report_unanswered(prover, document, breakage);
    report_lemmas(report, prover);
    return;
  }
  report->moves = prover->tallies[0].moves;
  report_cases(report, prover);
  judge_claims(result, prover, claims);
  if (report->refutation) {
    report_lemmas(report, prover);
    return;
  }
  Proof *proof = proof_by_cards(strategy->game, (Line){0}, root, report->moves);
  certify_with_claims(report, claims, prover, proof);
  report_proof(report, proof);
  subject->kind = SUBJECT_STRATEGY;
  subject->proof = proof;
  subject->standings = report_lemmas(report, prover);
  if (result->settings.strategy) fill(report, prover, document); /* which uses the prover up */
  else subject->prover = prover;
}

static void add_text(Text *out, const achieve_result *result) {
  add_verification(out, result_name(result), &result->report, result->settings.quiet);
}

static void add_json(Text *out, const achieve_result *result) {
  json_verification(out, result->name, &result->report);
}

void verify_document(achieve_result *result, const Document *document) {
  static const Wording WORDING = {add_text, add_json, WARNS_UNLESS_JSON};
  if (field(document->root, "situations")) verify_sequence(result, document);
  else if (field(document->root, "tiling")) verify_tiling(result, document);
  else if (field(document->root, "defence")) verify_defence(result, document);
  else if (field(document->root, "paving")) verify_paving(result, document);
  else verify_strategy(result, document);
  result->has_report = true;
  result->wording = &WORDING;
  result_set_file(result, result->report.filled);
}

/* The strategy that is stored and drawn is the YAML, which needs no other file. */
void verify_table(achieve_result *result) {
  Subject *subject = &result->subject;
  PublishedTable table =
      published_table_read(result_own_game(result), subject->text, subject->length);
  Document document = published_table_document(&table);
  subject->text = table.yaml.data;
  subject->length = table.yaml.length;
  subject->is_converted_table = true;
  verify_document(result, &document);
}

void verify_text(achieve_result *result) {
  Arena *arena = result->arena;
  const Subject *subject = &result->subject;
  refuse_published_table(result);
  if (game_file_kind(arena, subject->text, subject->length) == FILE_PG) {
    pg_read(arena, subject->text, subject->length); /* so that a dialect is refused as such */
    BAD_INPUT(arena, ((Mark){1, 1}),
              "a .pg file holds a game but no strategy; use `achieve solve`");
  }
  Document document = document_read(arena, subject->text, subject->length);
  verify_document(result, &document);
}
