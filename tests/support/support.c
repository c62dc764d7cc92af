#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

typedef struct Kept {
  struct Kept *previous;
  char text[];
} Kept;

static Kept *kept;
static char folder[] = "/tmp/achieve-test-XXXXXX";

static char *keep(size_t length) {
  Kept *block = calloc(1, sizeof *block + length + 1);
  if (!block) abort();
  block->previous = kept;
  kept = block;
  return block->text;
}

static char *format_list(const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t length = (size_t)vsnprintf(NULL, 0, format, again);
  va_end(again);
  char *text = keep(length);
  vsnprintf(text, length + 1, format, arguments);
  return text;
}

char *format_text(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = format_list(format, arguments);
  va_end(arguments);
  return text;
}

static void remove_folder(void) {
  if (system(format_text("rm -rf %s", folder)) != 0) perror(folder);
}

const char *scratch(const char *name) {
  static bool exists;
  if (!exists) {
    assert_non_null(mkdtemp(folder));
    atexit(remove_folder);
    exists = true;
  }
  return format_text("%s/%s", folder, name);
}

const char *read_whole(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) {
    fail_msg("cannot open %s", path);
    return "";
  }
  fseek(file, 0, SEEK_END);
  size_t length = (size_t)ftell(file);
  rewind(file);
  char *text = keep(length);
  assert_int_equal(fread(text, 1, length, file), length);
  fclose(file);
  return text;
}

const char *write_scratch(const char *name, const char *text) {
  const char *path = scratch(name);
  FILE *file = fopen(path, "wb");
  assert_non_null(file);
  fputs(text, file);
  assert_int_equal(fclose(file), 0);
  return path;
}

const char *replace_once(const char *text, const char *old, const char *replacement) {
  assert_contains(text, old);
  const char *at = strstr(text, old);
  return format_text("%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old));
}

Run run(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *command = format_list(format, arguments);
  va_end(arguments);
  const char *out = scratch("stdout"), *err = scratch("stderr");
  int status =
      system(format_text("export SCRATCH=%s PATH=\"${ACHIEVE_BUILD:-$PWD/build}:$PATH\"; (%s\n) "
                         "</dev/null >%s 2>%s",
                         folder, command, out, err));
  return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_whole(out), read_whole(err)};
}

void check_contains(const char *text, const char *part, const char *file, int line) {
  if (strstr(text, part)) return;
  print_error("missing: %s\n", part);
  print_error("in: %s\n", text);
  _fail(file, line);
}

void check_status(Run result, int expected, const char *file, int line) {
  if (result.status == expected) return;
  print_error("exit code %d, not %d\n%s", result.status, expected, result.err);
  print_error("%s", result.out);
  _fail(file, line);
}

void check_says(Run result, int expected, const char *words, const char *file, int line) {
  check_status(result, expected, file, line);
  check_contains(expected > 1 ? result.err : result.out, words, file, line);
}
