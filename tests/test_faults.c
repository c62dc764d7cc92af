/* The right answers for the small inputs of ../shared/data/faults. Skipped without them. */
#include "support/example.h"

#include <unistd.h>

#define FAULTS "../shared/data/faults/"

static void each_input_gets_its_right_answer(void **state) {
  (void)state;
  static const struct {
    const char *command;
    int status;
    const char *output;
  } ROWS[] = {{"verify diagonal-pair.yaml", 0, "verified"},
              {"solve words-two-spellings.yaml", 0, "wins within 3"},
              {"solve words-accent-case.yaml", 0, "wins within 3"},
              {"solve words-repeated.yaml", 1, "warning: the words 'GIN' and 'gin'"},
              {"solve comment-after-name.pg", 0, "wins within 2"},
              {"solve hex-as-graph.pg", 2, "Q-sage's dialect"},
              {"solve cells-as-h13.yaml --moves 1", 1, "with stones placed beforehand"},
              {"solve defender-to-move.yaml --deep", 0, "win: the attacker wins within"},
              {"verify monomino-45.yaml", 0, "1.308e5818 symmetries"},
              {"solve shape-named.yaml shape-by-cells.yaml", 0, "wins within 4"},
              {"query --shape L4", 0, "square 4x4"},
              {"query moves --shape Elly", 0, "square 4x4"},
              {"solve five-by-five.yaml --strategy $SCRATCH/out.yaml", 1, "no_win"},
              {"verify $SCRATCH/out.yaml", 0, "cannot force a win"}};
  if (access(FAULTS, R_OK) != 0) {
    print_message("the inputs are not in " FAULTS "\n");
    skip();
  }
  for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
    Run result = run("cd " FAULTS " && achieve %s --db $SCRATCH/faults.db 2>&1", ROWS[i].command);
    assert_status(result, ROWS[i].status);
    assert_contains(result.out, ROWS[i].output);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_input_gets_its_right_answer),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
