#include "cli/cli.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static const char USAGE[] =
    "usage: achieve COMMAND [options]\n"
    "Verifies strategies for achievement games.\n\n"
    "  verify FILE...   check a strategy against every reply; certify and store the proof\n"
    "  solve FILE...    find a win, or prove that there is none\n"
    "  check CERT...    check a certificate\n"
    "  convert FILE     write a game as YAML or as a .pg file\n"
    "  query            list the stored proofs and their move counts\n\n"
    "Every command takes --help and --json. `achieve --version` prints the version.\n";

static int run(int argc, char **argv) {
  const char *command = argc > 1 ? argv[1] : "";
  if (strcmp(command, "verify") == 0) return command_verify(argc - 1, argv + 1);
  if (strcmp(command, "solve") == 0) return command_solve(argc - 1, argv + 1);
  if (strcmp(command, "check") == 0) return command_check(argc - 1, argv + 1);
  if (strcmp(command, "query") == 0) return command_query(argc - 1, argv + 1);
  if (strcmp(command, "convert") == 0) return command_convert(argc - 1, argv + 1);
  if (strcmp(command, "--version") == 0) {
    puts("achieve " ACHIEVE_VERSION);
    return ACHIEVE_OK;
  }
  if (strcmp(command, "--help") == 0 || strcmp(command, "-h") == 0 || !strcmp(command, "help")) {
    fputs(USAGE, stdout);
    return ACHIEVE_OK;
  }
  achieve_diagnostic error;
  if (argc > 1) describe(&error, "no command is called '%s'; see `achieve --help`", command);
  else describe(&error, "name a command: verify, check, convert or query; see `achieve --help`");
  return report_failure(has_flag(argc, argv, "--json"), NULL, ACHIEVE_BAD_INPUT, &error);
}

int main(int argc, char **argv) {
  setvbuf(stderr, NULL, _IOLBF, 0); /* so that the messages of parallel runs do not mix */
  signal(SIGXFSZ, SIG_IGN);         /* a file size limit is a failed write, like a full disk */
  int status = run(argc, argv);
  if (fflush(stdout) == 0 && !ferror(stdout)) return status;
  achieve_diagnostic error;
  describe(&error, "cannot write the output: %s", strerror(errno));
  return report_failure(false, NULL, ACHIEVE_CANNOT_WRITE, &error);
}
