/* Re-checking stored results: their hashes, their certificates and their seals. */
#include "api/store_internal.h"
#include "proof/proof.h"

#include <stdio.h>
#include <stdlib.h>

static const char EVIDENCE[] =
    "SELECT game, game_sha256, strategy, strategy_sha256, certificate, certificate_sha256, rules,"
    " ifnull(at_most, 0), iif(at_least_certified, at_least, 0),"
    " iif(at_least_certified, never_wins, 0), cells, sets, cards, nodes"
    " FROM stored_result WHERE id = ?";
enum {
  GAME,
  GAME_SHA256,
  STRATEGY,
  STRATEGY_SHA256,
  CERTIFICATE,
  CERTIFICATE_SHA256,
  RULES,
  AT_MOST, /* this and the next two are 0 unless a certificate should state them */
  AT_LEAST,
  NEVER_WINS,
  CELLS,
  SETS,
  CARDS,
  NODES
};

static const StoreListing FINDINGS = {
    "id, verdict, title, rules, at_most AS moves, iif(never_wins, 'never', 'at least ' || at_least)"
    " || iif(at_least_certified, '', ' (uncertified)') AS lower_bound, NULL AS fault",
    "stored_result", "id"};
enum { FINDING_ID = 0, FINDING_VERDICT = 1, FINDING_TITLE = 2, FINDING_FAULT = 6 };

typedef struct {
  char text[400];
} Message;

static const char *hash_fault(const Field *row) {
  if (!digest_matches(&row[GAME], &row[GAME_SHA256])) return "the game does not match its SHA-256";
  if (!digest_matches(&row[STRATEGY], &row[STRATEGY_SHA256]))
    return "the strategy does not match its SHA-256";
  if (!digest_matches(&row[CERTIFICATE], &row[CERTIFICATE_SHA256]))
    return "the certificate does not match its SHA-256";
  return NULL;
}

static bool is_number(const Field *field, long number) {
  return field->is_number && strtoll(field->text, NULL, 10) == number;
}

static bool states_game(const char *theorem, const Field *game) {
  char *stated = malloc(strlen(theorem) + 1);
  bool is_same = stated && field_equals(game, theorem_game(theorem, stated));
  free(stated);
  return is_same;
}

static const char *theorem_fault(const Field *row, const KernelResult *checked) {
  if (!states_game(checked->theorem, &row[GAME])) return "the certificate states another game";
  if (!field_equals(&row[RULES], checked->rules)) return "the certificate states other rules";
  if (!is_number(&row[AT_MOST], checked->moves)) return "the certificate states another move bound";
  if (!is_number(&row[AT_LEAST], checked->no_win_within + 1) ||
      !is_number(&row[NEVER_WINS], checked->never_wins))
    return "the certificate states another lower bound";
  bool is_plane = statement_is_of_plane(row[GAME].text);
  if (!is_number(&row[CELLS], is_plane ? 0 : checked->cells) ||
      !is_number(&row[SETS], is_plane ? 0 : checked->sets) ||
      !is_number(&row[CARDS], checked->cards) || !is_number(&row[NODES], checked->nodes))
    return "the certificate has another number of cells, sets, cards or nodes";
  return NULL;
}

static const char *proof_fault(Store *store, const Field *row, Message *message) {
  bool needs_proof = !is_number(&row[AT_MOST], 0) || !is_number(&row[AT_LEAST], 0);
  if (!row[CERTIFICATE].text) return needs_proof ? "the bound has no certificate" : NULL;
  KernelResult checked =
      achieve_kernel_check(row[CERTIFICATE].text, row[CERTIFICATE].length, KERNEL_MAX_MEMORY);
  const char *fault = checked.theorem ? theorem_fault(row, &checked) : NULL;
  free(checked.theorem);
  if (checked.verdict == KERNEL_VERIFIED) return fault;
  if (checked.verdict == KERNEL_UNKNOWN) store_fail(store, ACHIEVE_UNKNOWN, "%s", checked.fault);
  snprintf(message->text, sizeof message->text, "the kernel rejects line %d of the certificate: %s",
           checked.line, checked.fault);
  return message->text;
}

/* The lock is released before the kernel runs, so that writers need not wait for it. */
static const char *result_fault(Store *store, int64_t id, Message *message) {
  sql_script(store, "BEGIN");
  Rows evidence = sql_select(store, EVIDENCE, VALUES(as_number(id)));
  bool is_sealed = digest_is_sealed(store, id);
  const char *game = evidence.count ? rows_at(&evidence, 0)[GAME].text : NULL;
  bool is_filed = game && identity_is_intact(store, id, game);
  sql_script(store, "COMMIT");
  const char *fault = evidence.count ? hash_fault(rows_at(&evidence, 0)) : "the row has gone";
  if (!fault) fault = proof_fault(store, rows_at(&evidence, 0), message);
  if (!fault && !is_sealed) fault = "the row or its statistics have been edited";
  if (!fault && !is_filed) fault = "the record of its shape and names has been edited";
  rows_free(&evidence);
  return fault;
}

static void check_file(Store *store) {
  Rows answer = sql_select(store, "PRAGMA integrity_check(1)", NO_VALUES);
  if (answer.count && !field_equals(rows_at(&answer, 0), "ok"))
    store_fail_damaged(store, rows_at(&answer, 0)->text);
  rows_free(&answer);
}

static void reject(Store *store, Field *finding, const char *fault, int *rejected) {
  ++*rejected;
  if (!field_replace(&finding[FINDING_VERDICT], "rejected") ||
      !field_replace(&finding[FINDING_FAULT], fault))
    store_fail_memory(store);
}

static bool selects_all(const StoreFilter *filter) {
  return !filter->shape && !filter->board && !filter->rules && !filter->title && !filter->id;
}

/* An attempt has no id, and is listed only if it is rejected. */
static void check_attempts(Store *store, Rows *rows, int *rejected) {
  Rows edited = attempts_edited(store);
  for (int i = 0; i < edited.count; i++) {
    const Field *question = rows_at(&edited, i);
    for (int column = 0; column < rows->columns; column++)
      if (!rows_append(rows, column == FINDING_TITLE ? question->text : NULL, question->length,
                       false))
        store_fail_memory(store);
    if (store->status != ACHIEVE_OK) break;
    reject(store, rows_at(rows, rows->count++), "this attempt has been edited", rejected);
  }
  rows_free(&edited);
}

achieve_status store_check(Store *store, const StoreFilter *filter, Rows *rows, int *rejected,
                           achieve_diagnostic *error) {
  *rejected = 0;
  achieve_status status = store_list(store, FINDINGS, filter, rows, error);
  if (status != ACHIEVE_OK) return status;
  check_file(store);
  for (int i = 0; i < rows->count && store->status == ACHIEVE_OK; i++) {
    Field *finding = rows_at(rows, i);
    Message message;
    const char *id = finding[FINDING_ID].text;
    const char *fault = result_fault(store, id ? strtoll(id, NULL, 10) : 0, &message);
    if (fault) reject(store, finding, fault, rejected);
  }
  if (selects_all(filter)) check_attempts(store, rows, rejected);
  return store_finish(store, error);
}
