/* The referee's store: filing someone's certificate, comparing, LaTeX, citing and removing. */
#include "support/example.h"

#include <string.h>

#define DB " --db $SCRATCH/referee.db"
#define Y "certificates/inagaki-matsuura/y"

/* Row 1 is the paper's Y, 2 the shortest, and 3 another game. */
static int fill_store(void **state) {
  (void)state;
  assert_status(run("rm -f $SCRATCH/referee.db; achieve verify " Y
                    ".yaml certificates/fewest/y.yaml"
                    " certificates/farrell-wright/pygmalion-1.yaml" DB),
                0);
  return 0;
}

static void any_accepted_certificate_can_be_filed(void **state) {
  (void)state;
  const char *files = "tests/certificates/verified/*.cert";
  assert_status(
      run("achieve check %s --db $SCRATCH/all.db && achieve check %s --db $SCRATCH/all.db", files,
          files),
      0);
  const char *count = run("sha256sum %s | cut -c1-64 | sort -u | wc -l", files).out;
  assert_string_equal(
      run("sqlite3 $SCRATCH/all.db \"SELECT count(*) FROM results WHERE origin = 'check'\"").out,
      count);
  assert_says(run("achieve query check --db $SCRATCH/all.db"), 0, " 0 rejected");
  assert_status(run("achieve check tests/certificates/rejected/*.cert --db $SCRATCH/none.db"), 1);
  assert_status(run("test ! -e $SCRATCH/none.db"), 0);
}

static void a_filed_certificate_joins_its_game(void **state) {
  (void)state;
  assert_status(run("sed 's/$/\\r/; 2i# from a stranger' certificates/fewest/y.cert "
                    ">$SCRATCH/theirs.cert && achieve check $SCRATCH/theirs.cert" DB),
                0);
  assert_json(run("achieve query --id 4 --json" DB).out,
              "`verdict`:`win`,`title`:`theirs.cert`,`shape`:`Y`");
  assert_json(run("achieve query moves --shape Y --json" DB).out, "`bound`:`exactly`,`moves`:7");
  assert_status(run("achieve query certificate 4" DB " | cmp - $SCRATCH/theirs.cert"), 0);
  assert_status(run("achieve check $SCRATCH/theirs.cert --title Kept" DB
                    " && achieve check $SCRATCH/theirs.cert" DB),
                0);
  assert_json(run("achieve query --id 4 --json" DB).out, "`title`:`Kept`");
  assert_says(run("achieve check " Y ".cert --title mine"), 2, "--title goes with --db");
}

static void two_strategies_are_compared_by_case(void **state) {
  (void)state;
  const char *rows = run("achieve query compare 1 2 --csv" DB).out;
  assert_contains(rows, "case,first,second,difference\r\n(the whole game),8,7,-1\r\n1,8,");
  assert_contains(rows, "\r\n1/e/3i,8,,\r\n");
  assert_contains(run("achieve query compare 1 1 --csv" DB).out, "\r\n1/e/3i,8,8,0\r\n");
  assert_says(run("achieve query compare 1 3" DB), 2, "different games");
  assert_says(run("achieve query compare 1 9" DB), 2, "no result has the id 9");
  assert_says(run("achieve query compare 1" DB), 2, "two results' ids");
}

static void a_latex_table_keeps_text_as_text(void **state) {
  (void)state;
  assert_status(run("achieve check " Y ".cert --title '[*] \\input{x} & 5%% $_^#~'" DB), 0);
  Run result = run(
      "cd $SCRATCH && { printf '%%s' '\\documentclass{article}\\pdfpagewidth60cm\\begin{document}';"
      " for what in 'moves --by case' proofs 'compare 1 2'; do achieve query $what --latex" DB
      " | grep -v '^{}\\$[12]\\$ & Hex'; echo; done;"
      " printf '%%s' '\\end{document}'; } >table.tex && pdflatex -halt-on-error table.tex "
      ">/dev/null && pdftotext -layout table.pdf -");
  assert_says(result, 0, "[*] \\input{x} & 5% $_^#~");
  assert_contains(result.out, "(the whole game)");
  assert_says(run("achieve query --latex --csv" DB), 2, "--latex does not go with");
}

static void a_citation_can_be_followed(void **state) {
  (void)state;
  const char *citation = run("achieve query cite 1" DB).out;
  assert_contains(citation, "Theorem. Under strong rules the attacker wins within 8 moves");
  assert_contains(citation, run("achieve --version").out);
  Run result = run("cd $SCRATCH && cp referee.db \"it's.db\" && achieve query cite 1 --db it?s.db "
                   "| sed -n 's/^To [^:]*: "
                   "//p' | sh -e >/dev/null && sha256sum ????????????.cert | cut -c1-64");
  assert_status(result, 0);
  assert_contains(citation, format_text("SHA-256: %s", result.out));
  assert_json(run("achieve query cite 1 --json" DB).out, "`check_command`:`achieve-check ");
  assert_status(run("sqlite3 $SCRATCH/referee.db \"UPDATE stored_result SET certificate = "
                    "replace(certificate, 'within 8', 'within 7')\""),
                0);
  assert_says(run("achieve query cite 1" DB " 2>&1"), 1, "does not match its SHA-256");
}

static void a_row_is_removed_whole(void **state) {
  (void)state;
  assert_json(run("achieve remove 1 --json" DB).out,
              "`id`:1,`verdict`:`removed`,`title`:`Hexagonal Y`");
  assert_string_equal(
      run("sqlite3 $SCRATCH/referee.db .dump | grep -c '^INSERT INTO stored_[a-z]* VALUES(1,'").out,
      "0\n");
  assert_says(run("achieve query check" DB), 0, "2 checked, 0 rejected");
  assert_says(run("achieve remove 1" DB), 2, "no result has the id 1");
  assert_says(run("achieve query remove 2" DB), 2, "there is no query");
  assert_says(run("achieve remove 1 --db $SCRATCH/absent.db"), 2, "there is no database");
  assert_status(run("test ! -e $SCRATCH/absent.db"), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_accepted_certificate_can_be_filed),
      cmocka_unit_test_setup(a_filed_certificate_joins_its_game, fill_store),
      cmocka_unit_test_setup(two_strategies_are_compared_by_case, fill_store),
      cmocka_unit_test_setup(a_latex_table_keeps_text_as_text, fill_store),
      cmocka_unit_test_setup(a_citation_can_be_followed, fill_store),
      cmocka_unit_test_setup(a_row_is_removed_whole, fill_store),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
