#include "harness.h"

#include "api/settings.h"
#include "base/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Work is limited by a count of progress reports, so that a finding repeats on any machine. */
enum { MOST_REPORTS = 24, MOST_SECONDS = 4, MOST_BYTES = 64 << 20 };
enum { FEW_CELLS = 16, SOLVED_MOVES = 3 };

void finding(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("FINDING: ", stderr);
  vfprintf(stderr, format, arguments);
  fputs("\n", stderr);
  va_end(arguments);
  abort();
}

static bool has_work_left(void *reports) {
  return ++*(int *)reports < MOST_REPORTS;
}

static bool count_report(const achieve_progress *progress, void *reports) {
  (void)progress;
  return has_work_left(reports);
}

static achieve_options small_limits(void *reports) {
  return (achieve_options){.time_limit = MOST_SECONDS,
                           .memory_limit = MOST_BYTES,
                           .progress = count_report,
                           .progress_context = reports};
}

/* A message may quote the input, which may hold any words. */
static void check_message(const char *message, const char *text, size_t length) {
  static const char FAULT[] = "internal fault";
  if (!*message) finding("a failure has no message");
  for (size_t at = 0; at + strlen(FAULT) <= length; at++)
    if (memcmp(text + at, FAULT, strlen(FAULT)) == 0) return;
  if (strstr(message, FAULT)) finding("%s", message);
}

static void check_printable(const char *form, const char *text) {
  unsigned code = 0;
  for (const char *at = text; *at;) {
    int length = utf8_decode(at, &code);
    if (!length) finding("%s is not UTF-8", form);
    if (code != '\n' && is_control(code)) finding("%s holds a control character", form);
    at += length;
  }
}

typedef struct {
  void (*work)(Arena *, const char *, size_t);
  Arena *arena;
  const char *text;
  size_t length;
} Task;

static void do_task(void *argument) {
  const Task *task = argument;
  task->work(task->arena, task->text, task->length);
}

void run_limited(void (*work)(Arena *, const char *, size_t), const char *text, size_t length) {
  int reports = 0;
  achieve_options limits = small_limits(&reports);
  Task task = {work, arena_new(&limits), text, length};
  arena_watch(task.arena, has_work_left, &reports);
  achieve_diagnostic fault = {0};
  if (arena_run(task.arena, do_task, &task, &fault) != ACHIEVE_OK)
    check_message(fault.message, text, length);
  arena_free(task.arena);
}

/* Returns the number of cells, or 0 with no verdict. A game on the plane counts as large. */
static int call(__typeof__(achieve_verify) *entry, const char *text, size_t length,
                const achieve_options *options) {
  achieve_report *report = NULL;
  achieve_diagnostic fault;
  achieve_status status = entry(text, length, options, &report, &fault);
  bool has_verdict = status == ACHIEVE_OK || status == ACHIEVE_REFUTED;
  if (has_verdict && !report) finding("a verdict has no report");
  if (status == ACHIEVE_OK && !report->certificate) finding("verified with no certificate");
  if (!has_verdict || *fault.message) check_message(fault.message, text, length);
  int cells = !has_verdict ? 0 : report->cells ? report->cells : FEW_CELLS + 1;
  achieve_report_free(report);
  return cells;
}

bool try_verify(const char *text, size_t length) {
  int reports = 0;
  achieve_options options = small_limits(&reports);
  int cells = call(achieve_verify, text, length, &options);
  if (!cells || cells > FEW_CELLS) return cells;
  /* Literal play must agree with the fast path, or there is an internal fault. */
  reports = 0;
  options.exhaustive = options.fill = true;
  call(achieve_verify, text, length, &options);
  return true;
}

bool try_solve(const char *text, size_t length) {
  int reports = 0;
  achieve_options options = small_limits(&reports);
  options.moves = SOLVED_MOVES;
  options.fewest = options.certify_bound = true;
  return call(achieve_solve, text, length, &options);
}

static achieve_settings limited_settings(int *reports) {
  achieve_settings settings = settings_default();
  settings_set_limits(&settings, small_limits(NULL));
  achieve_set_progress(&settings, count_report, reports);
  return settings;
}

void try_table(const char *game, const char *text, size_t length) {
  int reports = 0;
  achieve_settings settings = limited_settings(&reports);
  settings.exhaustive = true;
  achieve_result *loaded = achieve_load_game(NULL, game, strlen(game), NULL);
  achieve_result *verified =
      achieve_verify_table(achieve_result_game(loaded), NULL, text, length, &settings);
  if (achieve_result_error(verified))
    check_message(achieve_result_error(verified)->message, text, length);
  achieve_result_free(verified);
  achieve_result_free(loaded);
}

void try_show(const char *text, size_t length) {
  static const char *const FORMS[] = {"text", "svg", "tikz"};
  int reports = 0;
  achieve_settings settings = limited_settings(&reports);
  achieve_result *subject = achieve_examine(NULL, text, length, &settings);
  for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
    achieve_diagnostic error;
    achieve_set(&settings, "form", FORMS[i], &error);
    achieve_result *drawing = achieve_draw(subject, &settings);
    if (achieve_result_error(drawing))
      check_message(achieve_result_error(drawing)->message, text, length);
    else check_printable(FORMS[i], achieve_result_file(drawing, NULL));
    achieve_result_free(drawing);
  }
  achieve_result_free(subject);
}

bool is_accepted(KernelResult result) {
  bool is_verified = result.verdict == KERNEL_VERIFIED;
  if (is_verified != (result.theorem != NULL)) finding("the verdict and the theorem disagree");
  if (!is_verified && !*result.fault) finding("the kernel refuses with no message");
  if (is_verified) check_printable("the theorem", result.theorem);
  free(result.theorem);
  return is_verified;
}
