/* The loop of `verify`, `solve` and `merge`: prove, save, print. */
#include "app/app.h"

/* The file that states the win for a reader, in one form or the other. */
static const char *strategy_path(const Arguments *arguments) {
  const char *situations = option(arguments, "situations");
  return situations ? situations : option(arguments, "strategy");
}

static const char *find_clash(const Arguments *arguments, const char *database, bool edits_input) {
  const char *certificate = option(arguments, "certificate"), *strategy = strategy_path(arguments);
  const char *input = *arguments->words, *checkpoint = option(arguments, "checkpoint");
  if (arguments->word_count > 1 && checkpoint) return "--checkpoint takes one FILE at a time";
  if (arguments->word_count > 1 && option(arguments, "situations"))
    return "--situations takes one FILE at a time";
  if (arguments->word_count > 1 && (certificate || strategy))
    return "--certificate and --strategy take one FILE at a time";
  const char *game = option(arguments, "game");
  if (achieve_is_same_file(certificate, input) || achieve_is_same_file(certificate, game) ||
      achieve_is_same_file(strategy, game) ||
      ((!edits_input || game) && achieve_is_same_file(strategy, input)) ||
      achieve_is_same_file(certificate, strategy) || achieve_is_store_file(certificate, database) ||
      achieve_is_store_file(strategy, database) || achieve_is_store_file(checkpoint, database) ||
      achieve_is_same_file(checkpoint, certificate) || achieve_is_same_file(checkpoint, strategy))
    return "an output would overwrite another file of this command, or the store's journal; choose "
           "another name";
  return NULL;
}

/* A strategy file that a limit left unwritten costs the result nothing else, so it is told last. */
static int save_and_print(const Arguments *arguments, achieve_store *store, const char *file,
                          achieve_result *result) {
  const char *certificate = option(arguments, "certificate"), *strategy = strategy_path(arguments);
  const achieve_proof *proof = achieve_result_proof(result);
  if (!achieve_result_report(result)) return finish(result);
  achieve_diagnostic error, limit;
  achieve_status status =
      certificate && proof ? achieve_proof_write(proof, certificate, &error) : ACHIEVE_OK;
  if (status == ACHIEVE_OK && strategy) status = achieve_result_write(result, strategy, &error);
  bool lacks_strategy = status == ACHIEVE_UNKNOWN;
  if (lacks_strategy) limit = error, status = ACHIEVE_OK;
  if (status == ACHIEVE_OK && store) status = achieve_store_save(store, result, &error);
  if (status != ACHIEVE_OK) {
    achieve_result_free(result);
    return fail(arguments, file, status, &error);
  }
  int code = finish(result);
  return lacks_strategy ? fail(NULL, file, ACHIEVE_UNKNOWN, &limit) : code;
}

int prove_each(Arguments *arguments, Prove *prove, bool edits_input) {
  if (!arguments->word_count)
    return refuse(arguments, "name a file; see `achieve %s --help`", arguments->command);
  const char *database = option(arguments, "list") ? NULL : database_path(arguments);
  const char *clash = find_clash(arguments, database, edits_input);
  if (clash) return refuse(arguments, "%s", clash);
  if (option(arguments, "strategy")) set(arguments, "strategy", "true");
  if (option(arguments, "situations")) set(arguments, "situations", "true");
  if (option(arguments, "certificate") || database) set(arguments, "certify-bound", "true");
  achieve_diagnostic error;
  achieve_store *store = NULL;
  achieve_status opened = database ? achieve_store_open(database, &store, &error) : ACHIEVE_OK;
  if (opened != ACHIEVE_OK) return fail(arguments, NULL, opened, &error);
  int worst = ACHIEVE_OK;
  for (int i = 0; i < arguments->word_count; i++) {
    const char *file = arguments->words[i];
    if (i && !option(arguments, "json") && !option(arguments, "quiet")) putchar('\n');
    int status = is_interrupted() ? fail(arguments, file, ACHIEVE_UNKNOWN,
                                         &(achieve_diagnostic){.message = "interrupted"})
                                  : save_and_print(arguments, store, file, prove(arguments, file));
    if (status > worst) worst = status;
  }
  achieve_store_close(store);
  return worst;
}
