/* achieve_verify: load, prove, cross-check, judge the claims, and have the kernel decide. */
#include "certificate/write.h"
#include "fill/fill.h"
#include "game/pg.h"
#include "kernel/kernel.h"
#include "literal/exhaustive.h"
#include "verify/report.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  achieve_report report; /* first, so that a report leads back to its job */
  Job *job;
  achieve_options options;
  const char *text;
  size_t length;
} Verification;

#define INTERNAL_FAULT(job, format, ...)                                                           \
  BAD_INPUT(job, NOWHERE, "internal fault, so no verdict: " format "; please report this file",    \
            __VA_ARGS__)

static void cross_check(achieve_report *report, Prover *prover, bool wins) {
  const Strategy *strategy = prover->strategy;
  Job *job = strategy->game->job;
  Census census = play_exhaustively(prover);
  if (wins != (census.moves < NEVER))
    INTERNAL_FAULT(job, "exhaustive play %s, and the fast path does not", wins ? "fails" : "wins");
  if (!wins) return;
  for (int i = 0; i < strategy->case_count; i++)
    if (census.case_moves[i] != prover->tallies[i].moves)
      INTERNAL_FAULT(job, "exhaustive play takes %d moves at line %d, and the fast path %d",
                     census.case_moves[i], strategy->cases[i]->mark.line, prover->tallies[i].moves);
  report->games = census.games;
}

static bool is_claim_reached(const Prover *prover, const Claim *claim) {
  if (claim->kind == CLAIM_MOVES) return prover->tallies[claim->owner->number].moves > 0;
  return claim->kind == CLAIM_SAMPLE || prover->findings[claim->number].is_reached;
}

static void judge_claims(achieve_report *report, Prover *prover, achieve_claim *claims) {
  const Strategy *strategy = prover->strategy;
  for (int i = 0; i < strategy->claim_count; i++) {
    const Claim *claim = strategy->claims[i];
    Breakage breakage = check_claim(prover, claim);
    claims[i].status = breakage.reason                   ? ACHIEVE_CLAIM_FAILS
                       : is_claim_reached(prover, claim) ? ACHIEVE_CLAIM_HOLDS
                                                         : ACHIEVE_CLAIM_UNREACHED;
    if (breakage.reason && !report->refutation) report_refutation(report, strategy->game, breakage);
  }
}

/* The only place where a report becomes verified. */
static void certify(achieve_report *report, const Prover *prover, const Card *root) {
  Job *job = prover->strategy->game->job;
  Text certificate = certificate_write(prover->deck, root, report->moves);
  KernelResult checked = achieve_kernel_check(certificate.data, certificate.length);
  job_defer(job, free, checked.theorem);
  if (checked.verdict == KERNEL_UNKNOWN)
    job_fail(job, ACHIEVE_UNKNOWN, NOWHERE, "the certificate could not be checked: %s",
             checked.fault);
  if (checked.verdict != KERNEL_VERIFIED)
    INTERNAL_FAULT(job, "the kernel refuses line %d of the certificate (%s)", checked.line,
                   checked.fault);
  if (checked.cells != report->cells || checked.sets != report->sets)
    INTERNAL_FAULT(job, "the kernel builds a game of %d cells and %d sets", checked.cells,
                   checked.sets);
  report->certificate = certificate.data;
  report->certificate_length = certificate.length;
  report->theorem = checked.theorem;
  report->cards = checked.cards;
  report->verdict = ACHIEVE_OK;
}

static bool is_theorem(const Claim *claim) {
  return claim->kind == CLAIM_MOVES && !claim->owner->parent;
}

static void release_report(void *report) {
  achieve_report_free(report);
}

static int allowed_moves(const Strategy *strategy, int moves) {
  int allowed = INT_MAX;
  for (int i = 0; i < strategy->claim_count; i++)
    if (is_theorem(strategy->claims[i]) && strategy->claims[i]->moves < allowed)
      allowed = strategy->claims[i]->moves;
  return allowed == INT_MAX ? moves : allowed;
}

static void fill(achieve_report *report, Prover *prover, const Document *document) {
  Job *job = prover->strategy->game->job;
  Text filled = fill_gaps(prover, document);
  if (filled.length > ACHIEVE_MAX_STRATEGY_BYTES)
    job_fail(job, ACHIEVE_UNKNOWN, NOWHERE,
             "written out, the strategy passes the limit of %zu MiB; state some lemmas",
             ACHIEVE_MAX_STRATEGY_BYTES >> 20);
  achieve_report *check = NULL;
  achieve_diagnostic fault;
  achieve_options limits = job_remaining_limits(job);
  achieve_status status = achieve_verify(filled.data, filled.length, &limits, &check, &fault);
  job_defer(job, release_report, check);
  if (status != ACHIEVE_OK)
    job_fail(job, ACHIEVE_UNKNOWN, NOWHERE,
             "the strategy wins, but it does not verify with its gaps filled (%s); write out more "
             "of it by hand",
             check ? check->refutation->reason : fault.message);
  if (check->moves > allowed_moves(prover->strategy, report->moves))
    job_fail(job, ACHIEVE_UNKNOWN, NOWHERE,
             "the strategy wins, but with its gaps filled a slow lemma takes over, and it needs %d "
             "moves; write out the lemma's `finish` by hand",
             check->moves);
  report->filled = filled.data;
  report->filled_moves = check->moves;
}

static void verify_text(Job *job, const char *text, size_t length, achieve_options options,
                        achieve_report *report) {
  if (is_pg(text, length))
    BAD_INPUT(job, ((Mark){1, 1}), "a .pg file holds a game but no strategy; use `achieve solve`");
  Document document = document_read(job, text, length);
  const Strategy *strategy = strategy_load(job, &document);
  report->verdict = ACHIEVE_REFUTED;
  report->strategy = job_string(job, text, length);
  report->strategy_length = length;
  report_game(report, strategy);
  achieve_claim *claims = report_claims(report, strategy);

  Prover *prover = prover_new(strategy);
  const Card *root = prove_strategy(prover);
  if (options.exhaustive) cross_check(report, prover, root);
  if (!root) {
    Breakage breakage = explain_failure(prover);
    if (breakage.claim) claims[breakage.claim->number].status = ACHIEVE_CLAIM_FAILS;
    report_refutation(report, strategy->game, breakage);
    return;
  }
  report->moves = prover->tallies[0].moves;
  report_cases(report, prover);
  judge_claims(report, prover, claims);
  if (report->refutation) return;
  certify(report, prover, root);
  for (int i = 0; i < strategy->claim_count; i++)
    claims[i].certified = is_theorem(strategy->claims[i]);
  if (options.fill) fill(report, prover, &document);
}

static void run_verification(void *argument) {
  Verification *v = argument;
  verify_text(v->job, v->text, v->length, v->options, &v->report);
}

achieve_status achieve_verify(const char *text, size_t length, const achieve_options *options,
                              achieve_report **report, achieve_diagnostic *diagnostic) {
  *report = NULL;
  *diagnostic = (achieve_diagnostic){.message = "out of memory"};
  Verification *v = calloc(1, sizeof *v);
  if (!v) return ACHIEVE_UNKNOWN;
  *v = (Verification){.text = text, .length = length};
  if (options) v->options = *options;
  v->job = job_new(&v->options);
  achieve_status status =
      v->job ? job_run(v->job, run_verification, v, diagnostic) : ACHIEVE_UNKNOWN;
  if (status != ACHIEVE_OK) {
    achieve_report_free(&v->report);
    return status;
  }
  *diagnostic = (achieve_diagnostic){0};
  *report = &v->report;
  return v->report.verdict;
}

void achieve_report_free(achieve_report *report) {
  Verification *v = (Verification *)report;
  if (v) job_free(v->job);
  free(v);
}
