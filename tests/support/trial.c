#include "trial.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static long setting(const char *name) {
  const char *value = getenv(name);
  return value ? strtol(value, NULL, 10) : 1;
}

void run_trials(int rounds, void (*round)(Trial *, void *counts), void *counts) {
  static Trial trial;
  long first = setting("ACHIEVE_TEST_SEED"), end = first + rounds * setting("ACHIEVE_TEST_ROUNDS");
  for (trial.seed = first; trial.seed < end; trial.seed++) {
    trial.dice = (Dice){(uint64_t)trial.seed};
    round(&trial, counts);
  }
  trial_set_text(&trial, NULL);
}

void trial_set_text(Trial *trial, char *text) {
  free(trial->text);
  trial->text = text;
}

void trial_expect(const Trial *trial, bool holds, const char *format, ...) {
  if (holds) return;
  va_list arguments;
  va_start(arguments, format);
  fprintf(stderr, "ACHIEVE_TEST_SEED=%ld: ", trial->seed);
  vfprintf(stderr, format, arguments);
  fprintf(stderr, "\n%s", trial->text);
  va_end(arguments);
  fail();
}

Position trial_replay(const Trial *trial, const achieve_refutation *refutation) {
  const Toy *toy = &trial->toy;
  Position at = toy->start;
  for (int ply = 0; ply < refutation->length; ply++) {
    int cell = toy_cell_named(toy, refutation->game[ply].name);
    trial_expect(trial, mask_has(toy_empty(toy, at), cell) && !toy_is_over(toy, at),
                 "stone %d of the counterexample is illegal (%s)", ply + 1, refutation->reason);
    at = ply % 2 ? after_reply(at, cell) : after_move(at, cell);
  }
  return at;
}

achieve_report *trial_verify(const Trial *trial, achieve_options options) {
  achieve_report *report;
  achieve_diagnostic diagnostic;
  achieve_status status =
      achieve_verify(trial->text, strlen(trial->text), &options, &report, &diagnostic);
  trial_expect(trial, status == ACHIEVE_OK || status == ACHIEVE_REFUTED, "%d:%d: %s",
               diagnostic.line, diagnostic.column, diagnostic.message);
  if (status == ACHIEVE_REFUTED) trial_replay(trial, report->refutation);
  return report;
}

/* Without a shell, since it runs tens of thousands of times. */
static int exit_status_on(char *program, const char *input) {
  FILE *file = tmpfile();
  assert_non_null(file);
  fputs(input, file);
  assert_int_equal(fseek(file, 0, SEEK_SET), 0);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, fileno(file), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  pid_t child;
  int status;
  char *words[] = {program, "-", NULL}, *environment[] = {NULL};
  assert_int_equal(posix_spawn(&child, program, &streams, NULL, words, environment), 0);
  assert_int_equal(waitpid(child, &status, 0), child);
  posix_spawn_file_actions_destroy(&streams);
  fclose(file);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* A file with both an error and a broken proof may get either verdict. */
static bool is_refusal(int verdict) {
  return verdict == KERNEL_REJECTED || verdict == KERNEL_ERROR;
}

KernelVerdict trial_check(const Trial *trial) {
  KernelResult result = achieve_kernel_check(trial->text, strlen(trial->text), KERNEL_MAX_MEMORY);
  free(result.theorem);
  char *proved = getenv("ACHIEVE_TEST_PROVED");
  if (!proved) return result.verdict;
  int verdict = (int)result.verdict, status = exit_status_on(proved, trial->text);
  trial_expect(trial, status == verdict || (is_refusal(status) && is_refusal(verdict)),
               "the kernel gives %d, and the proved checker %d", verdict, status);
  return result.verdict;
}

void expect_often(const char *what, int count, int least) {
  print_message("%8d %s\n", count, what);
  if (count < least) fail_msg("expected at least %d", least);
}
