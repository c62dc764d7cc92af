/* achieve query */
#include "app/app.h"

#include <string.h>

static const char USAGE[] =
    "usage: achieve query [WHAT] [options]\n"
    "Reads the store, and never changes it. WHAT is one of:\n\n"
    "  proofs           every result, with the refuted ones marked (the default)\n"
    "  moves            move counts, --by game (the default), shape, board or case\n"
    "  refutations      why each refuted strategy fails\n"
    "  claims           each claim, and whether it holds\n"
    "  lengths          games by length, where `verify --exhaustive` has counted them\n"
    "  certificate ID   the stored certificate; --out FILE writes it there\n"
    "  strategy ID      the stored strategy file, likewise\n"
    "  compare ID ID    two strategies for one game, case by case\n"
    "  cite ID          its theorem, hash and version, and the command that checks it again\n"
    "  check            hash every result again, and run the kernel on its certificate\n"
    "  next             a proof's next move in a position; see `achieve query next --help`\n\n"
    "  --db PATH        the store (default: " DEFAULT_DATABASE ")\n"
    "  --shape NAME     only that shape: any of its names, or its cells, as '0,0 1,0 1,1'\n"
    "  --board NAME     only that board, as listed: 'hexagon 5'\n"
    "  --rules RULES    only strong, or only weak\n"
    "  --title TEXT     only titles that contain it\n"
    "  --id ID          only that result\n"
    "  --csv, --json    print every column, as CSV or as one JSON object a line\n"
    "  --latex          print the table for a paper\n\n"
    "exit: 0 done, 1 a stored result is bad, 2 bad usage or no usable database,\n"
    "      3 out of memory, 4 the database is locked or a file could not be written\n";

static const struct option OPTIONS[] = {
    {"db", required_argument, NULL, OWN},        {"by", required_argument, NULL, SETTING},
    {"out", required_argument, NULL, OWN},       {"shape", required_argument, NULL, SETTING},
    {"board", required_argument, NULL, SETTING}, {"rules", required_argument, NULL, SETTING},
    {"title", required_argument, NULL, SETTING}, {"id", required_argument, NULL, SETTING},
    {"latex", no_argument, NULL, SETTING},       {"csv", no_argument, NULL, SETTING},
    {"json", no_argument, NULL, SETTING},        {NULL, 0, NULL, 0}};

static int run(Arguments *arguments) {
  const char *out = option(arguments, "out"), *database = database_path(arguments);
  const char *topic = arguments->word_count ? *arguments->words : "proofs";
  if (out && strcmp(topic, "certificate") != 0 && strcmp(topic, "strategy") != 0)
    return refuse(arguments, "--out does not go with `achieve query %s`", topic);
  if (achieve_is_store_file(out, database))
    return refuse(arguments,
                  "--out would overwrite the database or its journal; choose another name");
  return finish_with_file(
      arguments,
      achieve_query(database, arguments->words, arguments->word_count, arguments->settings), NULL,
      out);
}

const Command QUERY = {USAGE, OPTIONS, run};
