/* Checking a certificate or card text. */
#include "api/load.h"

#include "base/file_kind.h"
#include "draw/escape.h"
#include "proof/card_text.h"

#include <stdlib.h>

static void add_check(Text *out, const achieve_result *result) {
  text_add_place(out, result_name(result), result->fault.line, result->fault.column);
  if (result->checked.theorem) text_format(out, "verified: %s\n", result->checked.theorem);
  else text_format(out, "rejected: %s\n", result->fault.message);
}

static void json_check(Text *out, const achieve_result *result) {
  const KernelResult *checked = &result->checked;
  json_head(out, checked->theorem ? "verified" : "rejected", result->name, checked->rules,
            checked->theorem ? checked->moves : 0);
  if (!checked->theorem) {
    json_fault(out, &result->fault);
    return;
  }
  if (checked->no_win_within != NO_BOUND) json_number(out, "no_win_within", checked->no_win_within);
  json_number(out, "cards", checked->cards);
  json_number(out, "nodes", checked->nodes);
  json_text(out, "theorem", checked->theorem);
}

static void check_card_text(void *argument) {
  achieve_result *result = argument;
  Subject *subject = &result->subject;
  result->checked.rules = rules_name(RULES_WEAK);
  subject->proof = card_text_check(result->arena, subject->text, subject->length);
  subject->game = subject->proof->game;
  result->checked = subject->proof->checked;
}

static achieve_status run_kernel(achieve_result *result) {
  KernelResult *checked = &result->checked;
  *checked = certificate_check(result->arena, result->subject.text, result->subject.length);
  if (checked->verdict == KERNEL_VERIFIED) return ACHIEVE_OK;
  describe(&result->fault, "%s", checked->fault);
  result->fault.line = checked->line;
  result->fault.column = checked->column;
  return (achieve_status)checked->verdict;
}

void check_text(achieve_result *result) {
  static const Wording WORDING = {add_check, json_check};
  const Subject *subject = &result->subject;
  FileKind kind = file_kind(subject->text, subject->length);
  if (kind == FILE_FOREIGN)
    BAD_INPUT(result->arena, NOWHERE, "%s", foreign_file_advice(subject->text, subject->length));
  result->wording = &WORDING;
  result->subject.kind = SUBJECT_CERTIFICATE;
  if (result->settings.title)
    result->subject.title = escape_terminal(result->arena, result->settings.title);
  result->status = kind == FILE_CARD_TEXT
                       ? arena_run(result->arena, check_card_text, result, &result->fault)
                       : run_kernel(result);
  if (result->status != ACHIEVE_REFUTED)
    arena_require(result->arena, result->status, &result->fault);
}
