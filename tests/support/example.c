#include "example.h"

#include <string.h>

Run verify_example(const char *text, const char *options) {
  return run("achieve verify --no-db --json %s - <%s", options,
             write_scratch("example.yaml", text));
}

const char *with_double_quotes(const char *json) {
  char *copy = format_text("%s", json);
  for (char *at = copy; (at = strchr(at, '`'));) *at = '"';
  return copy;
}

static const char *check_both_ways(const char *text, int status, const char *first,
                                   const char *second, const char *file, int line) {
  Run result = {0};
  for (int exhaustive = 0; exhaustive < 2; exhaustive++) {
    result = verify_example(text, exhaustive ? "--exhaustive" : "");
    check_status(result, status, file, line);
    check_contains(result.out, first, file, line);
    check_contains(result.out, second, file, line);
  }
  return result.out;
}

const char *check_wins(const char *text, int moves, const char *file, int line) {
  return check_both_ways(text, 0, "{\"verdict\":\"verified\"",
                         format_text("\"moves\":%d,\"title\"", moves), file, line);
}

const char *check_refuted(const char *text, Refutation expected, const char *file, int line) {
  return check_both_ways(
      text, 1,
      format_text("\"counterexample\":%s,\"line\":%d,", with_double_quotes(expected.game),
                  expected.line),
      format_text("\"case\":\"%s\",\"message\":\"%s", expected.path, expected.reason), file, line);
}
