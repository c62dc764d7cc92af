/* achieve site */
#include "app/app.h"

static const char USAGE[] =
    "usage: achieve site DIR [FILE...] [options]\n"
    "Writes a web site that works from disk: a front page, and for each strategy or certificate\n"
    "the page of `achieve show --html`, with the certificate beside it.\n\n"
    "  --atlas FOLDER        add that atlas, with a page for each shape and each certificate\n"
    "  --title TEXT          of the front page\n"
    "  --time-limit SECONDS  for each file (default: none)\n"
    "  --memory-limit MIB    for each file (default: 2048)\n"
    "  --json                print one JSON object\n\n"
    "exit: 0 written, refuted strategies too; 1 a certificate is rejected, 2 bad usage or input,\n"
    "      3 a limit was reached, 4 a file could not be written\n";

static const struct option OPTIONS[] = {{"atlas", required_argument, NULL, OWN},
                                        {"title", required_argument, NULL, SETTING},
                                        {"time-limit", required_argument, NULL, SETTING},
                                        {"memory-limit", required_argument, NULL, SETTING},
                                        {"json", no_argument, NULL, SETTING},
                                        {NULL, 0, NULL, 0}};

static int run(Arguments *arguments) {
  if (!arguments->word_count) return refuse(arguments, "name a folder; see `achieve site --help`");
  return finish(achieve_site(*arguments->words, arguments->words + 1, arguments->word_count - 1,
                             option(arguments, "atlas"), arguments->settings));
}

const Command SITE = {USAGE, OPTIONS, run};
