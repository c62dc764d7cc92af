/* Verifies a strategy given as text with the real program, and compares its --json report.
 * Expected JSON is written with ` for each double quote. Returned text lives as in support.h. */
#ifndef ACHIEVE_TEST_EXAMPLE_H
#define ACHIEVE_TEST_EXAMPLE_H

#include "support.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct {
  const char *game; /* the counterexample, as JSON */
  int line;
  const char *path, *reason;
} Refutation;

Run verify_example(const char *text, const char *options);
const char *with_double_quotes(const char *json);

/* Both verify twice, with and without --exhaustive, and return the former's report. */
#define assert_wins(text, moves) check_wins(text, moves, __FILE__, __LINE__)
#define assert_refuted(text, ...) check_refuted(text, (Refutation){__VA_ARGS__}, __FILE__, __LINE__)
#define assert_json(report, part) assert_contains(report, with_double_quotes(part))
const char *check_wins(const char *text, int moves, const char *file, int line);
const char *check_refuted(const char *text, Refutation expected, const char *file, int line);

#endif
