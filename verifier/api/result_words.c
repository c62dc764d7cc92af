/* A result in words. They have an arena of their own, since the result's may have run out. */
#include "api/result.h"

#include <string.h>

static const char *failure_verdict(const achieve_result *result) {
  return result->status == ACHIEVE_UNKNOWN ? "unknown" : "error";
}

void json_file(Text *out, const achieve_result *result) {
  json_text(out, "text", result->written_to ? NULL : result->file);
}

void result_tell(const achieve_result *result, Text *out) {
  if (result->settings.listener && out->length)
    result->settings.listener(out->data, result->settings.listener_context);
  memset(out->data, 0, out->length);
  out->length = 0;
}

void add_result_file(Text *out, const achieve_result *result) {
  if (!result->file || result->written_to) return;
  if (result->settings.terminal) text_add_lines(out, result->file, 0);
  else text_append(out, result->file, result->file_length);
}

static void json_failure(Text *out, const achieve_result *result) {
  json_head(out, failure_verdict(result), result->name, NULL, 0);
  json_fault(out, &result->fault);
}

static void add_output(Text *out, const achieve_result *result) {
  static const Wording FAILURE = {.json = json_failure};
  const Wording *wording = result->has_failed ? &FAILURE : result->wording;
  if (wording && wording->json && result->settings.json) {
    json_open_object(out, NULL);
    wording->json(out, result);
    json_end_line(out);
  } else if (wording && wording->text) {
    wording->text(out, result);
  } else if (!result->has_failed) {
    add_result_file(out, result);
  }
}

static void add_message(Text *out, const achieve_result *result, const char *kind,
                        achieve_warning message) {
  text_add_place(out, result_name(result), message.line, message.column);
  text_format(out, "%s: ", kind);
  text_add_escaped(out, message.message);
  text_add(out, "\n");
}

static void add_messages(Text *out, const achieve_result *result) {
  const achieve_diagnostic *fault = &result->fault;
  const Wording *wording = result->wording;
  if (result->has_failed) {
    add_message(out, result, failure_verdict(result),
                (achieve_warning){fault->line, fault->column, fault->message});
    return;
  }
  bool warns = !wording || wording->warnings == WARNS_ALWAYS ||
               (wording->warnings == WARNS_UNLESS_JSON && !result->settings.json);
  for (int i = 0; warns && i < result->report.warning_count; i++)
    add_message(out, result, "warning", result->report.warnings[i]);
  if (!result->not_written_to) return;
  const achieve_report *report = &result->report;
  const char *reason =
      result->settings.situations ? "a proof sequence holds a win, and this game has no win"
      : report->never_wins && report->limit
          ? report->limit
          : "a strategy file holds a win or a whole defence, and this is only a bound";
  const char *message =
      arena_format(out->arena, "%s was not written: %s; --certificate keeps the proof",
                   result->not_written_to, reason);
  add_message(out, result, "warning", (achieve_warning){0, 0, message});
}

typedef struct {
  const achieve_result *result;
  void (*add)(Text *, const achieve_result *);
  Text text;
} Composition;

static void compose(void *argument) {
  Composition *composition = argument;
  composition->text = text_new(composition->result->words);
  composition->add(&composition->text, composition->result);
}

static const char *words_of(achieve_result *result, void (*add)(Text *, const achieve_result *),
                            size_t *length) {
  if (length) *length = 0;
  if (!result->arena) return NULL;
  if (!result->words) result->words = arena_new(&(achieve_options){.memory_limit = SIZE_MAX});
  Composition composition = {result, add};
  achieve_diagnostic ignored;
  if (!result->words || arena_run(result->words, compose, &composition, &ignored) != ACHIEVE_OK)
    return NULL;
  if (length) *length = composition.text.length;
  return composition.text.data;
}

const char *achieve_result_output(achieve_result *result, size_t *length) {
  return words_of(result, add_output, length);
}

const char *achieve_result_messages(achieve_result *result) {
  return words_of(result, add_messages, NULL);
}
