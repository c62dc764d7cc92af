#include "app/app.h"

#include <signal.h>
#include <string.h>

typedef struct {
  const char *name, *arguments, *purpose;
  const Command *command;
} Entry;

static const Entry COMMANDS[] = {
    {"verify", "FILE...", "check a strategy against every reply; certify and store the proof",
     &VERIFY},
    {"solve", "FILE...", "find a win, or prove that there is none", &SOLVE},
    {"split", "FILE", "split a search into job files, for many machines", &SPLIT},
    {"merge", "DIR", "join the jobs' certificates into one, and check it", &MERGE},
    {"check", "CERT...", "check a certificate", &CHECK},
    {"show", "FILE", "draw a game, a proof or a counterexample: text, SVG, TikZ or HTML", &SHOW},
    {"play", "FILE", "defend against a proof, or play the solver", &PLAY},
    {"new", "", "write a strategy file to start from", &NEW},
    {"convert", "FILE", "write a game as YAML or as a .pg file", &CONVERT},
    {"atlas", "[DIR]", "settle the shapes of a grid; write or re-check their atlas", &ATLAS},
    {"query", "", "list the stored proofs and their move counts; ask one for its move", &QUERY},
    {"remove", "ID", "take a result out of the store", &REMOVE},
    {"site", "DIR FILE...", "write a web site of proofs and an atlas, to browse and play", &SITE},
    {NULL}};

static void print_usage(void) {
  puts("usage: achieve COMMAND [options]\nVerifies strategies for achievement games.\n");
  for (const Entry *entry = COMMANDS; entry->name; entry++)
    printf("  %s %-*s%s\n", entry->name, 16 - (int)strlen(entry->name), entry->arguments,
           entry->purpose);
  puts("\nEvery command takes --help and --json. `achieve --version` prints the version.");
}

/* The first argument that is neither an option nor an option's value, or "". */
static const char *first_word(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    if (argv[i][0] != '-') return argv[i];
    bool is_whole = strchr(argv[i], '=') || !strcmp(argv[i], "--") || !strcmp(argv[i], "--json") ||
                    !strcmp(argv[i], "--csv") || !strcmp(argv[i], "--latex") ||
                    !strcmp(argv[i], "--help");
    i += !is_whole;
  }
  return "";
}

static int run(int argc, char **argv) {
  const char *command = argc > 1 ? argv[1] : "";
  if (strcmp(command, "query") == 0 && strcmp(first_word(argc - 1, argv + 1), "next") == 0)
    return run_command(&QUERY_NEXT, "query next", argc - 1, argv + 1);
  for (const Entry *entry = COMMANDS; entry->name; entry++)
    if (strcmp(command, entry->name) == 0)
      return run_command(entry->command, command, argc - 1, argv + 1);
  if (strcmp(command, "--version") == 0) {
    puts("achieve " ACHIEVE_VERSION);
    return ACHIEVE_OK;
  }
  if (strcmp(command, "--help") == 0 || strcmp(command, "-h") == 0 || !strcmp(command, "help")) {
    print_usage();
    return ACHIEVE_OK;
  }
  return run_command(NULL, argv[1], argc, argv);
}

int main(int argc, char **argv) {
  setvbuf(stderr, NULL, _IOLBF, 0); /* so that the messages of parallel runs do not mix */
  signal(SIGXFSZ, SIG_IGN);         /* a file size limit is a failed write, like a full disk */
  int status = run(argc, argv);
  int cause = flush_output();
  if (!cause) return status;
  achieve_diagnostic error = {0};
  snprintf(error.message, sizeof error.message, "cannot write the output: %s", strerror(cause));
  return fail(NULL, NULL, ACHIEVE_CANNOT_WRITE, &error);
}
