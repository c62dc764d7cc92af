/* What the tests share: running the real programs, and files in a scratch folder.
 * Tests start in the repository's root. Returned text lives until the program ends. */
#ifndef ACHIEVE_TEST_SUPPORT_H
#define ACHIEVE_TEST_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define PRINTF_FORMAT __attribute__((format(printf, 1, 2)))

typedef struct {
  int status;
  const char *out, *err;
} Run;

/* Runs a shell command with the built programs first on PATH, and $SCRATCH set. */
Run run(const char *format, ...) PRINTF_FORMAT;
char *format_text(const char *format, ...) PRINTF_FORMAT;
/* A path in a folder that is removed when the program ends. */
const char *scratch(const char *name);
const char *read_whole(const char *path);
/* Writes a scratch file, and returns its path. */
const char *write_scratch(const char *name, const char *text);
/* `text` with its first `old` replaced; fails the test if there is none. */
const char *replace_once(const char *text, const char *old, const char *replacement);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_status(run, expected) check_status(run, expected, __FILE__, __LINE__)
/* The words are on standard output with a verdict, and else on standard error. */
#define assert_says(run, expected, words) check_says(run, expected, words, __FILE__, __LINE__)
void check_says(Run result, int expected, const char *words, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_status(Run result, int expected, const char *file, int line);

#endif
