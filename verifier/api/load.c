#include "api/load.h"

#include "base/file_kind.h"
#include "base/files.h"
#include "base/yaml_fields.h"
#include "game/pg.h"
#include "strategy/published_table.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  void (*work)(achieve_result *);
  const char *text;
  size_t length;
} Input;

/* The last line of a .pg file may be a set that reads like an entry. */
void refuse_published_table(const achieve_result *result) {
  const Subject *subject = &result->subject;
  if (is_published_table(subject->text, subject->length) &&
      file_kind(subject->text, subject->length) != FILE_PG)
    BAD_INPUT(result->arena, NOWHERE,
              "this is a table of positions, which has no game of its own; give that to `achieve "
              "verify` or `achieve convert` with --game");
}

static void load_game(achieve_result *result) {
  refuse_published_table(result);
  GameFile file = game_read_file(result->arena, result->subject.text, result->subject.length);
  result->subject.game = file.game;
  result->subject.title = file.title;
}

void examine_text(achieve_result *result) {
  Arena *arena = result->arena;
  Subject *subject = &result->subject;
  if (file_is_proof(subject->text, subject->length)) {
    check_text(result);
    return;
  }
  refuse_published_table(result);
  if (game_file_kind(arena, subject->text, subject->length) == FILE_PG) {
    load_game(result);
    return;
  }
  Document document = document_read(arena, subject->text, subject->length);
  if (field(document.root, "paving") || field(document.root, "strategy") ||
      field(document.root, "situations") || field(document.root, "defence") ||
      field(document.root, "tiling")) {
    verify_document(result, &document);
    return;
  }
  subject_describe(subject, game_read_document(arena, &document), document.root);
}

static achieve_status read_input(achieve_result *result, const Input *input,
                                 achieve_diagnostic *error) {
  size_t *length = &result->subject.length;
  if (!result->name) BAD_INPUT(result->arena, NOWHERE, "give a file's name, or its text");
  if (input->work == examine_text)
    return read_any_file(result->name, &result->input, length, error);
  size_t limit = input->work == check_text ? KERNEL_MAX_BYTES : ACHIEVE_MAX_STRATEGY_BYTES;
  return read_file(result->name, limit, &result->input, length, error);
}

/* The input is outside the arena, so that one past its limit is refused as such. */
static void take_input(achieve_result *result) {
  const Input *input = result->argument;
  achieve_diagnostic error;
  if (input->text) {
    result->input = malloc(input->length + 1);
    if (!result->input) arena_fail(result->arena, ACHIEVE_UNKNOWN, NOWHERE, "out of memory");
    memcpy(result->input, input->text, input->length);
    result->input[input->length] = '\0';
    result->subject.length = input->length;
  } else {
    arena_require(result->arena, read_input(result, input, &error), &error);
    achieve_options limits = settings_limits(&result->settings);
    arena_restart(result->arena, &limits, 0); /* it may have waited for a pipe */
  }
  result->subject.text = result->input;
  input->work(result);
}

achieve_result *achieve_load_game(const char *name, const char *text, size_t length,
                                  const achieve_settings *settings) {
  return result_of(
      (Call){take_input, settings, name, .argument = &(Input){load_game, text, length}});
}

achieve_result *achieve_verify_strategy(const char *name, const char *text, size_t length,
                                        const achieve_settings *settings) {
  return result_of(
      (Call){take_input, settings, name, .argument = &(Input){verify_text, text, length}});
}

static achieve_result *result_of_table(achieve_game *game, const char *name, Input input,
                                       const achieve_settings *settings) {
  if (!game) return result_of_game(take_input, game, settings, &input);
  return result_of(
      (Call){take_input, settings, name, game->owner, .argument = &input, .has_own_input = true});
}

achieve_result *achieve_verify_table(achieve_game *game, const char *name, const char *text,
                                     size_t length, const achieve_settings *settings) {
  return result_of_table(game, name, (Input){verify_table, text, length}, settings);
}

achieve_result *achieve_convert_table(achieve_game *game, const char *name, const char *text,
                                      size_t length, const achieve_settings *settings) {
  return result_of_table(game, name, (Input){convert_table, text, length}, settings);
}

achieve_result *achieve_check_certificate(const char *name, const char *text, size_t length,
                                          const achieve_settings *settings) {
  return result_of(
      (Call){take_input, settings, name, .argument = &(Input){check_text, text, length}});
}

achieve_result *achieve_examine(const char *name, const char *text, size_t length,
                                const achieve_settings *settings) {
  return result_of(
      (Call){take_input, settings, name, .argument = &(Input){examine_text, text, length}});
}

static bool ask_outer_arena(const achieve_progress *progress, void *arena) {
  (void)progress;
  return !arena_is_interrupted(arena);
}

const achieve_report *verify_within(Arena *arena, const char *text, bool fills,
                                    const char *purpose) {
  achieve_settings settings = settings_default();
  settings_set_limits(&settings, arena_remaining_limits(arena));
  settings.strategy = fills;
  achieve_set_progress(&settings, ask_outer_arena, arena);
  achieve_result *result = achieve_verify_strategy(NULL, text, strlen(text), &settings);
  result_defer_free(arena, result);
  if (result->status == ACHIEVE_UNKNOWN) arena_check(arena); /* a limit is no fault of the text */
  if (result->status != ACHIEVE_OK)
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "%s (%s)", purpose,
               result->has_failed ? result->fault.message : result->report.refutation->reason);
  return &result->report;
}
