/* achieve remove */
#include "app/app.h"

static const char USAGE[] = "usage: achieve remove ID [options]\n"
                            "Takes one result out of the store, with its cases and claims. "
                            "`achieve query` lists the ids.\n\n"
                            "  --db PATH  the store (default: " DEFAULT_DATABASE ")\n"
                            "  --json     print one JSON object\n\n"
                            "exit: 0 removed, 2 bad usage, no such result or no usable database,\n"
                            "      3 out of memory, 4 the database could not be written\n";

static const struct option OPTIONS[] = {
    {"db", required_argument, NULL, OWN}, {"json", no_argument, NULL, SETTING}, {NULL, 0, NULL, 0}};

static int run(Arguments *arguments) {
  if (arguments->word_count != 1)
    return refuse(arguments, "give one result's id; `achieve query` lists them");
  return finish(achieve_remove(database_path(arguments), *arguments->words, arguments->settings));
}

const Command REMOVE = {USAGE, OPTIONS, run};
