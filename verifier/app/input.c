/* Where commands get their games and proofs. */
#include "app/app.h"

#include <stdlib.h>

achieve_result *load_game(const Arguments *arguments, const char *file) {
  return achieve_load_game(file, NULL, 0, arguments->settings);
}

achieve_result *call_on_game(const Arguments *arguments, achieve_result *loaded, GameCall *call) {
  achieve_game *game = achieve_result_game(loaded);
  if (!game) return loaded;
  achieve_result *result = call(game, arguments->settings);
  achieve_result_free(loaded);
  return result;
}

achieve_result *call_on_table(const Arguments *arguments, const char *file, TableCall *call) {
  achieve_result *loaded = load_game(arguments, option(arguments, "game"));
  achieve_game *game = achieve_result_game(loaded);
  if (!game) return loaded;
  achieve_result *result = call(game, file, NULL, 0, arguments->settings);
  achieve_result_free(loaded);
  return result;
}

achieve_result *examine_source(Arguments *arguments) {
  const char *id = option(arguments, "id");
  if (id)
    return achieve_examine_stored(database_path(arguments), strtoll(id, NULL, 10),
                                  arguments->settings);
  if (!arguments->word_count)
    return achieve_failure(
        NULL, ACHIEVE_BAD_INPUT,
        &(achieve_diagnostic){.message = "give a file, or the --id of a stored result"},
        arguments->settings);
  arguments->word_count--;
  return achieve_examine(*arguments->words++, NULL, 0, arguments->settings);
}
