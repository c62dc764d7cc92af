/* achieve check */
#include "app/app.h"

static const char USAGE[] =
    "usage: achieve check FILE... [options]\n"
    "Checks each certificate or Snaky card text (- is standard input), and prints the theorem\n"
    "that it proves.\n\n"
    "  --certificate OUT  write the certificate that the kernel accepted (one FILE only)\n"
    "  --db PATH          file each accepted certificate in that store (default: none)\n"
    "  --title TEXT       its title there (default: the file's name)\n"
    "  --json             print one JSON object for each file\n\n"
    "exit: 0 verified, 1 rejected, 2 bad usage or input, 3 out of memory,\n"
    "      4 a file or the store could not be written; with several files, the highest\n";

static const struct option OPTIONS[] = {{"certificate", required_argument, NULL, OWN},
                                        {"db", required_argument, NULL, OWN},
                                        {"title", required_argument, NULL, SETTING},
                                        {"json", no_argument, NULL, SETTING},
                                        {NULL, 0, NULL, 0}};

static int check(const Arguments *arguments, achieve_store *store, const char *file,
                 const char *out) {
  achieve_result *result = achieve_check_certificate(file, NULL, 0, arguments->settings);
  const achieve_proof *proof = achieve_result_proof(result);
  achieve_diagnostic error;
  achieve_status status = proof && out ? achieve_proof_write(proof, out, &error) : ACHIEVE_OK;
  if (status == ACHIEVE_OK && proof && store) status = achieve_store_save(store, result, &error);
  if (status == ACHIEVE_OK) return finish(result);
  achieve_result_free(result);
  return fail(arguments, file, status, &error);
}

static int run(Arguments *arguments) {
  const char *out = option(arguments, "certificate"), *database = option(arguments, "db");
  if (!arguments->word_count)
    return refuse(arguments, "name a certificate; see `achieve check --help`");
  if (out && arguments->word_count > 1)
    return refuse(arguments, "--certificate takes one FILE at a time");
  if (achieve_is_same_file(out, *arguments->words) || achieve_is_store_file(out, database))
    return refuse(arguments,
                  "the output would overwrite the input or the store; choose another name");
  if (option(arguments, "title") && !database) return refuse(arguments, "--title goes with --db");
  achieve_diagnostic error;
  achieve_store *store = NULL;
  achieve_status opened = database ? achieve_store_open(database, &store, &error) : ACHIEVE_OK;
  if (opened != ACHIEVE_OK) return fail(arguments, NULL, opened, &error);
  int worst = ACHIEVE_OK;
  for (int i = 0; i < arguments->word_count; i++) {
    int status = check(arguments, store, arguments->words[i], out);
    if (status > worst) worst = status;
  }
  achieve_store_close(store);
  return worst;
}

const Command CHECK = {USAGE, OPTIONS, run};
