/* achieve convert */
#include "app/app.h"

static const char USAGE[] =
    "usage: achieve convert FILE --to pg|yaml [options]\n"
    "Writes the game of a YAML or .pg file (- is standard input) in either format.\n"
    "A strategy, lemmas and claims are left out.\n\n"
    "  --to pg|yaml  the format to write\n"
    "  --game GAME   FILE is a published table of positions: write it as a strategy for this game\n"
    "  --out FILE    write it there (default: standard output)\n"
    "  --json        print one JSON object, which holds the text unless --out is given\n\n"
    "exit: 0 converted, 2 bad usage or input, 3 out of memory, 4 the file could not be written\n";

static const struct option OPTIONS[] = {{"to", required_argument, NULL, SETTING},
                                        {"game", required_argument, NULL, OWN},
                                        {"out", required_argument, NULL, OWN},
                                        {"json", no_argument, NULL, SETTING},
                                        {NULL, 0, NULL, 0}};

static int run(Arguments *arguments) {
  const char *file = *arguments->words, *out = output_path(arguments);
  if (arguments->word_count != 1)
    return refuse(arguments, "name one game file; see `achieve convert --help`");
  if (!option(arguments, "to"))
    return refuse(arguments, "name the format to write: --to pg or --to yaml");
  if (achieve_is_same_file(out, file) || achieve_is_same_file(out, option(arguments, "game")))
    return refuse(arguments, "--out would overwrite the input; choose another name");
  achieve_result *result =
      option(arguments, "game")
          ? call_on_table(arguments, file, achieve_convert_table)
          : call_on_game(arguments, load_game(arguments, file), achieve_convert_game);
  return finish_with_file(arguments, result, file, out);
}

const Command CONVERT = {USAGE, OPTIONS, run};
