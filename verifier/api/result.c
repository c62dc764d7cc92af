#include "api/result.h"

#include "base/files.h"
#include "game/file.h"

#include <stdlib.h>
#include <string.h>

/* Never written to. */
static achieve_result out_of_memory = {
    .has_failed = true, .status = ACHIEVE_UNKNOWN, .fault = {.message = "out of memory"}};

static void fail(achieve_result *result, achieve_status status, const achieve_diagnostic *fault) {
  result->has_failed = true;
  result->status = status;
  result->fault = *fault;
  if (result->shares_arena && status == ACHIEVE_UNKNOWN) result->parent->is_spoiled = true;
}

bool result_may_go_on(void *argument) {
  achieve_result *result = argument;
  if (!result->settings.progress) return true;
  char place[200];
  if (result->prover) prover_describe_place(result->prover, place, sizeof place);
  achieve_progress progress = {result->at_least ? *result->at_least : 0, arena_ticks(result->arena),
                               arena_seconds(result->arena), result->at_most ? *result->at_most : 0,
                               result->prover    ? place
                               : result->reached ? result->reached
                                                 : ""};
  if (!result->is_stopped)
    result->is_stopped = !result->settings.progress(&progress, result->settings.progress_context);
  return !result->is_stopped;
}

typedef struct {
  achieve_result *result;
  void (*work)(achieve_result *);
} Work;

static void do_work(void *argument) {
  const Work *work = argument;
  work->work(work->result);
}

/* The clock runs only during work, and what the parent has spent counts too. */
static achieve_status run_in(Arena *arena, achieve_result *result, Work work,
                             achieve_diagnostic *fault) {
  achieve_options limits = settings_limits(&result->settings);
  arena_restart(arena, &limits, result->seconds);
  arena_watch(arena, result_may_go_on, result);
  achieve_status status = arena_run(arena, do_work, &work, fault);
  arena_watch(arena, NULL, NULL);
  result->seconds = arena_seconds(arena);
  return status;
}

bool result_continue(achieve_result *result, void (*work)(achieve_result *), const void *argument) {
  if (result->has_failed) return false;
  achieve_diagnostic fault;
  result->argument = argument;
  achieve_status status = run_in(result->arena, result, (Work){result, work}, &fault);
  result->report.warnings = arena_warnings(result->arena, &result->report.warning_count);
  if (status != ACHIEVE_OK) fail(result, status, &fault);
  return status == ACHIEVE_OK;
}

static bool has_subject(const achieve_result *result) {
  return !result->has_failed && (result->subject.game || result->checked.theorem);
}

/* Makes the parts that the call which made the subject had no use for. */
static void complete_subject(achieve_result *owner) {
  Subject *subject = &owner->subject;
  if (!subject->game) {
    subject->proof =
        certificate_read(owner->arena, subject->text, subject->length, &owner->checked);
    subject->game = subject->proof->game;
  }
  if (subject->proof && subject->proof->paving && !subject->pairing)
    subject->pairing = arena_copy(owner->arena, &(Pairing){subject->game, subject->proof->paving},
                                  sizeof(Pairing));
  if (subject->proof) subject->tiling = subject->proof->tiling;
  if (subject->kind != SUBJECT_STRATEGY || subject->prover) return;
  Prover *prover = prover_new(owner->strategy);
  prove_strategy(prover);
  subject->prover = prover;
}

/* False if the parent cannot be worked on. */
static bool adopt(achieve_result *result, achieve_result *parent) {
  achieve_diagnostic fault = parent->fault;
  achieve_status status = parent->status;
  if (has_subject(parent) && !(parent->is_spoiled && result->shares_arena)) {
    result->seconds = parent->seconds;
    status = run_in(parent->arena, result, (Work){parent, complete_subject}, &fault);
  } else if (parent->is_spoiled) {
    describe(&fault, "a limit has cut short earlier work on this result; make it again");
    status = ACHIEVE_UNKNOWN;
  } else if (!parent->has_failed && status == ACHIEVE_REFUTED) {
    describe(&fault, "the certificate is rejected: %s", parent->fault.message);
    fault.line = parent->fault.line, fault.column = parent->fault.column;
  } else if (!parent->has_failed) {
    describe(&fault,
             "this result has no game; give one of loading, verifying, solving or checking");
    status = ACHIEVE_BAD_INPUT;
  }
  if (status != ACHIEVE_OK) fail(result, status, &fault);
  return status == ACHIEVE_OK;
}

achieve_result *result_of(Call call) {
  if (call.parent == &out_of_memory) return &out_of_memory;
  achieve_result *result = calloc(1, sizeof *result);
  if (!result) return &out_of_memory;
  const char *name = call.parent && !call.has_own_input ? call.parent->name : call.name;
  *result = (achieve_result){.parent = call.parent,
                             .shares_arena = call.shares_arena,
                             .references = 1,
                             .settings = call.settings ? *call.settings : settings_default(),
                             .own_name = name ? strdup(name) : NULL,
                             .subject = {.title = "", .source = "", .note = ""},
                             .game = {result},
                             .proof = {result}};
  achieve_options limits = settings_limits(&result->settings);
  result->name = result->own_name;
  result->arena = call.shares_arena ? call.parent->arena : arena_new(&limits);
  if (call.parent) call.parent->references++;
  if (!result->arena || (name && !result->name)) {
    achieve_result_free(result);
    return &out_of_memory;
  }
  if (call.parent && !adopt(result, call.parent)) return result;
  if (call.parent) arena_charge(result->arena, call.parent->arena);
  result_continue(result, call.work, call.argument);
  return result;
}

void achieve_result_free(achieve_result *result) {
  while (result && result != &out_of_memory && !--result->references) {
    achieve_result *parent = result->parent;
    if (!result->shares_arena) arena_free(result->arena);
    arena_free(result->words);
    free(result->own_name);
    free(result->input);
    free(result->written_to);
    free(result->not_written_to);
    free(result);
    result = parent;
  }
}

static void release_result(void *result) {
  achieve_result_free(result);
}

void result_defer_free(Arena *arena, achieve_result *result) {
  arena_defer(arena, release_result, result);
}

static void do_nothing(achieve_result *result) {
  (void)result;
}

achieve_result *achieve_failure(const char *name, achieve_status status,
                                const achieve_diagnostic *error, const achieve_settings *settings) {
  achieve_result *result = result_of((Call){do_nothing, settings, name});
  if (!result->has_failed) fail(result, status, error);
  return result;
}

achieve_result *result_of_game(void (*work)(achieve_result *), achieve_game *game,
                               const achieve_settings *settings, const void *argument) {
  achieve_diagnostic error = {
      .message = "there is no game; see the error of the result that was to give it"};
  if (!game) return achieve_failure(NULL, ACHIEVE_BAD_INPUT, &error, settings);
  return result_of((Call){work, settings, .parent = game->owner, .argument = argument});
}

GameFile result_own_game(achieve_result *result) {
  const achieve_result *parent = result->parent;
  Game *game = arena_copy(result->arena, parent->subject.game, sizeof *game);
  game->arena = result->arena;
  for (int i = 0; !parent->has_report && i < parent->report.warning_count; i++) {
    achieve_warning warning = parent->report.warnings[i];
    arena_warn(result->arena, (Mark){warning.line, warning.column}, "%s", warning.message);
  }
  return (GameFile){game, parent->subject.title};
}

void result_set_file(achieve_result *result, const char *text) {
  result->file = text;
  result->file_length = text ? strlen(text) : 0;
}

achieve_status achieve_result_status(const achieve_result *result) {
  return result->status;
}

const achieve_diagnostic *achieve_result_error(const achieve_result *result) {
  return result->has_failed || *result->fault.message ? &result->fault : NULL;
}

const achieve_report *achieve_result_report(const achieve_result *result) {
  return result->has_report && !result->has_failed ? &result->report : NULL;
}

achieve_game *achieve_result_game(achieve_result *result) {
  return has_subject(result) ? &result->game : NULL;
}

const achieve_proof *achieve_result_proof(const achieve_result *result) {
  return has_subject(result) && (result->subject.proof || result->checked.theorem) ? &result->proof
                                                                                   : NULL;
}

const char *achieve_result_file(const achieve_result *result, size_t *length) {
  if (length) *length = result->has_failed ? 0 : result->file_length;
  return result->has_failed ? NULL : result->file;
}

static void note_path(char **field, const char *path) {
  free(*field);
  *field = strdup(path);
}

static achieve_status explain_no_file(achieve_result *result, const char *path,
                                      achieve_diagnostic *error) {
  const achieve_report *report = achieve_result_report(result);
  if (!report || !(result->settings.strategy || result->settings.situations)) {
    describe(error, "%s was not written: this result has no file", path);
    return ACHIEVE_BAD_INPUT;
  }
  if (report->verdict == ACHIEVE_OK) {
    describe(error, "%s was not written: %s", path, report->limit);
    return ACHIEVE_UNKNOWN;
  }
  if (report->verdict == ACHIEVE_REFUTED && report->is_solved)
    note_path(&result->not_written_to, path);
  return ACHIEVE_OK;
}

achieve_status achieve_result_write(achieve_result *result, const char *path,
                                    achieve_diagnostic *error) {
  if (!achieve_result_file(result, NULL)) return explain_no_file(result, path, error);
  achieve_status status = (result->is_new_file ? write_new_file : write_file)(
      path, result->file, result->file_length, error);
  if (status == ACHIEVE_BAD_INPUT)
    describe(error, "%s exists, and `new` overwrites nothing; choose another name", path);
  if (status == ACHIEVE_OK) note_path(&result->written_to, path);
  return status;
}

static const KernelResult *proof_checked(const achieve_proof *proof) {
  return proof->owner->subject.proof ? &proof->owner->subject.proof->checked
                                     : &proof->owner->checked;
}

const char *achieve_proof_certificate(const achieve_proof *proof, size_t *length) {
  const Subject *subject = &proof->owner->subject;
  if (length) *length = subject->proof ? subject->proof->length : subject->length;
  return subject->proof ? subject->proof->certificate : subject->text;
}

const char *achieve_proof_theorem(const achieve_proof *proof) {
  return proof_checked(proof)->theorem;
}

int achieve_proof_moves(const achieve_proof *proof) {
  return proof_checked(proof)->moves;
}

achieve_status achieve_proof_write(const achieve_proof *proof, const char *path,
                                   achieve_diagnostic *error) {
  size_t length = 0;
  const char *text = achieve_proof_certificate(proof, &length);
  return write_file(path, text, length, error);
}
