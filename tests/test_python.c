/* The Python package, installed outside the checkout. */
#include "support/support.h"

/* A library built with the sanitizers loads only into a program that has started with them. */
#ifdef __SANITIZE_ADDRESS__
#define PYTHON                                                                                     \
  "ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD=\"$(cc -print-file-name=libasan.so) libstdc++.so.6\" "   \
  "/usr/bin/python3 "
#else
#define PYTHON "/usr/bin/python3 "
#endif

/* The script runs in the scratch folder, with the proof library in `library`. */
static Run run_python(const char *script) {
  write_scratch("script.py", format_text("import achieve, sys\nlibrary = sys.argv[1]\n%s", script));
  return run("LIBRARY=$PWD/certificates; cd $SCRATCH && PYTHONPATH=packages " PYTHON
             "script.py $LIBRARY");
}

static int install(void **state) {
  (void)state;
  assert_status(run("/usr/bin/python3 -B -m pip install -q --no-index --no-build-isolation "
                    "--target $SCRATCH/packages tools/python"),
                0);
  return 0;
}

static void verifies_and_checks_the_hexagonal_y(void **state) {
  (void)state;
  Run result = run_python(
      "y = achieve.verify(library + '/inagaki-matsuura/y.yaml')\n"
      "again = achieve.check(y.certificate.encode())\n"
      "step = y.next_move((0, 0), (0, -1))\n"
      "y.save('python.db')\n"
      "print(y, bool(y), y.rules, again.theorem == y.theorem, step.move, step.case)\n"
      "print(y._repr_svg_()[:5], achieve.check(b'achieve-certificate 1\\n' + "
      "y.certificate.split('\\n', 1)[1].replace('within 8', 'within 7').split('#')[0].encode() + "
      "b'end').verdict)\n"
      "bad = achieve.verify(library + '/refuted/y-counterattack.yaml')\n"
      "print(bad.verdict, bool(bad), bad.certificate, 'Counterexample' in bad.draw())\n");
  assert_says(result, 0, "<achieve.Result: verified, 8 moves> True strong True [0, 1] 1\n");
  assert_contains(result.out, " rejected\nrefuted False None True\n");
  assert_contains(run("achieve query --db $SCRATCH/python.db").out, "Hexagonal Y");
}

static void solves_games_made_of_python_values(void **state) {
  (void)state;
  Run result = run_python(
      "game = achieve.Game(board={'square': (4, 4)}, goal={'cells': {(0, 0), (1, 0), (2, 0)}})\n"
      "won = achieve.solve(game, fewest=True, strategy=True)\n"
      "del game\n"
      "print(won.moves, achieve.verify(won.strategy.encode()).moves)\n"
      "odd = ['<b>\"', 'no', '1', '\\u00e9: #']\n"
      "draw = achieve.solve(achieve.Game(cells=odd, sets=[odd[:2], odd[2:]]), outcome=True)\n"
      "print(draw.outcome, '<b>' in draw._repr_svg_(), achieve.Game(cells=odd, "
      "sets=[odd]).draw().count('\\u00e9: #') > 0)\n"
      "print(achieve.verify({'game': achieve.Game(cells=['a'], sets=[['a']]), 'strategy': {'play': "
      "'a'}}).moves)\n"
      "for call in (lambda: achieve.Game(board={'hexagon': 0}, goal='Y'), lambda: "
      "achieve.solve('absent.yaml'),\n"
      "             lambda: won.draw(colour=1), lambda: won.next_move((9, 9)),\n"
      "             lambda: achieve.check(won.certificate), lambda: won.draw(certificate='a'),\n"
      "             lambda: achieve.Game(cells={1, chr(0xd800)})):\n"
      "    try: call()\n"
      "    except achieve.Error as error: print(error.status, error)\n");
  assert_says(result, 0, "3 3\ndraw False True\n1\n2 ");
  assert_contains(result.out, "\n2 absent.yaml: cannot open");
  assert_contains(result.out, "\n2 no option is called 'colour'");
  assert_contains(result.out, "off the board");
  assert_contains(result.out, "\n2 text is taken for a path");
  assert_contains(result.out, "\n2 no call writes a certificate");
  assert_contains(result.out, "is not Unicode text");
}

static void a_limit_is_unknown_and_ctrl_c_stops_a_search(void **state) {
  (void)state;
  Run result = run_python(
      "import os, signal, threading\n"
      "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
      "gomoku = achieve.Game(board={'square': [15, 15]}, goal={'row': 5})\n"
      "print(achieve.solve(gomoku, time_limit=0.1).verdict)\n"
      "threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()\n"
      "try: achieve.solve(gomoku, threads=2)\n"
      "except KeyboardInterrupt: print('stopped', achieve.solve(gomoku, moves=2).verdict)\n");
  assert_says(result, 0, "unknown\nstopped no_win\n");
}

static void the_example_plots_its_sweep(void **state) {
  (void)state;
  Run result = run("PYTHONPATH=$SCRATCH/packages MPLCONFIGDIR=$SCRATCH " PYTHON
                   "docs/examples/sweep.py $SCRATCH/sweep.svg");
  assert_says(result, 0, "strong ((0, 0), (0, 1), (0, 2), (0, 3)) win 6\n");
  assert_contains(read_whole(scratch("sweep.svg")), "fewest moves on hexagon 4");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(verifies_and_checks_the_hexagonal_y),
      cmocka_unit_test(solves_games_made_of_python_values),
      cmocka_unit_test(a_limit_is_unknown_and_ctrl_c_stops_a_search),
      cmocka_unit_test(the_example_plots_its_sweep),
  };
  return cmocka_run_group_tests(tests, install, NULL);
}
