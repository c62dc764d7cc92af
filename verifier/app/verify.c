/* achieve verify */
#include "app/app.h"

static const char USAGE[] =
    "usage: achieve verify FILE... [options]\n"
    "Checks each strategy file (- is standard input) against every reply; or its defence,\n"
    "paving or tiling.\n\n"
    "  --game GAME           each FILE is a published table of positions, for this game\n"
    "  --exhaustive          also play every game literally, and count them by length\n"
    "  --strategy OUT        write the strategy with its `finish` gaps filled in (one FILE "
    "only)\n" PROVING_USAGE
    "\nexit: 0 verified, 1 refuted, 2 bad usage or input, 3 a limit was reached,\n"
    "      4 a file or the database could not be written; with several files, the highest\n";

static const struct option OPTIONS[] = {{"game", required_argument, NULL, OWN},
                                        {"exhaustive", no_argument, NULL, SETTING},
                                        PROVING_OPTIONS,
                                        {NULL, 0, NULL, 0}};

static achieve_result *verify(const Arguments *arguments, const char *file) {
  Meter meter;
  meter_start(&meter, arguments);
  achieve_result *result = option(arguments, "game")
                               ? call_on_table(arguments, file, achieve_verify_table)
                               : achieve_verify_strategy(file, NULL, 0, arguments->settings);
  meter_stop(&meter, arguments);
  return result;
}

static int run(Arguments *arguments) {
  return prove_each(arguments, verify, true);
}

const Command VERIFY = {USAGE, OPTIONS, run};
