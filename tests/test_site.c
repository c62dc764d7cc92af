/* achieve site: its links, and its pages in Chromium and in Firefox. */
#include "support/example.h"

#include <string.h>

#define HOSTILE "</title><img src=x onerror=alert(1)>\"&amp;%s"
#define DRIVE "/usr/bin/python3 -B tests/page/drive.py "

/* An atlas of the squares and triangles, with one certificate of each shape. */
static int write_site(void **state) {
  (void)state;
  assert_status(
      run("mkdir $SCRATCH/atlas && printf 'square 5\\ntriangular 4\\n' >$SCRATCH/atlas/sizes.txt &&"
          " cd certificates/atlas && cp -r square/sq4-[14] $SCRATCH/atlas &&"
          " for shape in square/sq[1235]-* square/sq4-[235] triangular/tri[1-4]-*; do"
          " cp $(ls -S $shape/weak-plane-no-win.cert $shape/weak-*[0-9]-win.cert "
          "$shape/strong-plane-win.cert 2>/dev/null | tail -n 1)"
          " $SCRATCH/atlas/${shape#*/}.cert; done"),
      0);
  assert_status(run("achieve site $SCRATCH/site certificates/farrell-wright/*.yaml "
                    "certificates/classics/t*.yaml"
                    " certificates/refuted/pygmalion-case-2.yaml --atlas $SCRATCH/atlas"),
                0);
  return 0;
}

static void the_site_works_in_both_browsers(void **state) {
  (void)state;
  const char *checks = "atlas=$SCRATCH/site/atlas/index.html "
                       "cards=$SCRATCH/site/proofs/pygmalion-2.html narrow,holds=$SCRATCH/site";
  assert_status(run(DRIVE "%s", checks), 0);
  assert_status(run(DRIVE "--firefox %s", checks), 0);
}

static void each_page_offers_its_certificate(void **state) {
  (void)state;
  Run result =
      run("cd $SCRATCH/site/atlas && $(sed -n 's/.*id=\"command\">\\(.*\\)<.*/\\1/p' sq4-1.html)");
  assert_status(result, 0);
  assert_contains(result.out, "the attacker wins within");
  const char *loser = read_whole(scratch("site/atlas/sq4-4.html"));
  assert_contains(loser, "A bar joins the two cells of a pair");
  assert_contains(loser, "the attacker, against the proof");
  assert_contains(read_whole(scratch("site/proofs/pygmalion-1.html")),
                  "<a href=\"pygmalion-2.html\">Next: Pygmalion II");
}

/* Between them, these have every kind of node and shield. */
static void every_sample_of_a_tree_is_played_to_its_claim(void **state) {
  (void)state;
  assert_status(
      run("achieve site $SCRATCH/samples $(grep -l '^tree' tests/certificates/verified/*.cert | "
          "xargs grep -L '^tile') && " DRIVE "holds=$SCRATCH/samples"),
      0);
}

static void a_variant_is_named_beside_its_verdict(void **state) {
  (void)state;
  write_scratch("first.yaml", "format: 1\ngame: {board: {square: 4}, goal: I3, first: [[0, 0]]}\n");
  write_scratch("order.yaml",
                "format: 1\ngame: {cells: [a, b, c, d], sets: [[c, d]], defender_sets: [[a, b]],"
                " defender: [a], turns: AA}\n");
  assert_status(run("cd $SCRATCH && achieve solve first.yaml --no-db --certificate first.cert;"
                    " achieve site variants first.cert order.yaml"),
                0);
  const char *verdict = "cannot force a win, in the game with a restricted first move";
  assert_contains(read_whole(scratch("variants/index.html")), verdict);
  assert_contains(read_whole(scratch("variants/proofs/first.html")), verdict);
  assert_contains(read_whole(scratch("variants/proofs/order.html")), "in the order AA.");
  assert_status(run(DRIVE "calm=$SCRATCH/variants/proofs/order.html"), 0);
}

static void hostile_text_stays_text(void **state) {
  (void)state;
  const char *file =
      write_scratch("<i>'\"$x.yaml", "format: 1\ntitle: '" HOSTILE "'\nsource: '<i>`'\n"
                                     "game: {words: ['a<b', 'b&c'], take: letters}\n");
  assert_non_null(file);
  assert_status(
      run("mkdir $SCRATCH/odd && echo square 1 >$SCRATCH/odd/sizes.txt &&"
          " cp certificates/farrell-wright/pygmalion-1.cert \"$SCRATCH/odd/<i>#?.cert\" &&"
          " achieve site $SCRATCH/hostile $SCRATCH/*x.yaml $SCRATCH/*x.yaml --atlas $SCRATCH/odd "
          "--title '%s'",
          HOSTILE),
      0);
  assert_status(run("for page in $(find $SCRATCH/hostile -name '*.html'); do printf 'h1, "
                    "nav\\t%%s\\n' '%s' >${page%%.html}.txt; done && " DRIVE
                    "text=$SCRATCH/hostile",
                    HOSTILE),
                0);
}

static void nothing_is_overwritten_or_half_written(void **state) {
  (void)state;
  const char *file = "certificates/farrell-wright/pygmalion-1.yaml";
  Run result = run("mkdir $SCRATCH/mine && echo mine >$SCRATCH/mine/index.html && achieve site "
                   "$SCRATCH/mine %s 2>&1",
                   file);
  assert_status(result, 2);
  assert_contains(result.out, "is no site");
  assert_string_equal(read_whole(scratch("mine/index.html")), "mine\n");
  result = run("achieve site $SCRATCH/new %s "
               "tests/certificates/rejected/bad-card-before-bad-grammar.cert 2>&1",
               file);
  assert_status(result, 1);
  assert_contains(result.out, "grammar.cert:10:14: the certificate is rejected");
  assert_status(run("test ! -e $SCRATCH/new"), 0);
  for (int again = 0; again < 2; again++)
    assert_json(run("achieve site $SCRATCH/new %s --json", file).out, "`pages`:2");
  assert_says(run("achieve site $SCRATCH/new $SCRATCH/new/proofs/pygmalion-1.cert"), 2,
              "lies in the site");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_site_works_in_both_browsers),
      cmocka_unit_test(each_page_offers_its_certificate),
      cmocka_unit_test(every_sample_of_a_tree_is_played_to_its_claim),
      cmocka_unit_test(a_variant_is_named_beside_its_verdict),
      cmocka_unit_test(hostile_text_stays_text),
      cmocka_unit_test(nothing_is_overwritten_or_half_written),
  };
  return cmocka_run_group_tests(tests, write_site, NULL);
}
