/* achieve verify */
#include "cli/cli.h"

#include "store/store.h"

#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: achieve verify FILE... [options]\n"
    "Checks each strategy file (- is standard input) against every reply.\n\n"
    "  --db PATH             store the result there (default: " DEFAULT_DATABASE ")\n"
    "  --no-db               store nothing\n"
    "  --certificate OUT     write the certificate (one FILE only)\n"
    "  --strategy OUT        write the strategy with its `finish` gaps filled in (one FILE only)\n"
    "  --exhaustive          also play every game literally, and count them by length\n"
    "  --time-limit SECONDS  for each file (default: none)\n"
    "  --memory-limit MIB    for each file (default: 2048)\n"
    "  --quiet               print only the verdicts and refutations\n"
    "  --json                print one JSON object for each file\n\n"
    "exit: 0 verified, 1 refuted, 2 bad usage or input, 3 a limit was reached,\n"
    "      4 a file or the database could not be written; with several files, the highest\n";

typedef struct {
  achieve_options options;
  const char *database, *certificate, *strategy;
  bool json, quiet, no_database;
  Store *store; /* NULL with --no-db */
} Request;

static bool parse_options(int argc, char **argv, Request *request, achieve_diagnostic *error) {
  static const struct option options[] = {{"db", required_argument, NULL, 'd'},
                                          {"no-db", no_argument, NULL, 'n'},
                                          {"certificate", required_argument, NULL, 'c'},
                                          {"strategy", required_argument, NULL, 's'},
                                          {"exhaustive", no_argument, NULL, 'e'},
                                          {"time-limit", required_argument, NULL, 't'},
                                          {"memory-limit", required_argument, NULL, 'm'},
                                          {"quiet", no_argument, NULL, 'q'},
                                          {"json", no_argument, NULL, 'j'},
                                          {NULL, 0, NULL, 0}};
  double mebibytes = 0;
  for (int option; (option = next_option(argc, argv, options, error)) != -1;) {
    if (option == '?') return false;
    if (option == 'd') request->database = optarg;
    if (option == 'n') request->no_database = true;
    if (option == 'c') request->certificate = optarg;
    if (option == 's') request->strategy = optarg;
    if (option == 'e') request->options.exhaustive = true;
    if (option == 'q') request->quiet = true;
    if (option == 'j') request->json = true;
    if (option == 't' &&
        !parse_number("--time-limit", optarg, 0.001, 1e9, &request->options.time_limit, error))
      return false;
    if (option == 'm' && !parse_number("--memory-limit", optarg, 1, 1e9, &mebibytes, error))
      return false;
  }
  request->options.memory_limit = (size_t)(mebibytes * (1 << 20));
  request->options.fill = request->strategy;
  return true;
}

static bool check_request(Request *request, int file_count, char **files,
                          achieve_diagnostic *error) {
  const char *fault = NULL;
  if (request->database && request->no_database) fault = "give --db or --no-db, not both";
  if (!request->database && !request->no_database) request->database = DEFAULT_DATABASE;
  if (!file_count) fault = "name a strategy file; see `achieve verify --help`";
  else if (file_count > 1 && (request->certificate || request->strategy))
    fault = "--certificate and --strategy take one FILE at a time";
  else if (is_same_file(request->certificate, files[0]) ||
           is_same_file(request->certificate, request->strategy) ||
           is_same_file(request->certificate, request->database) ||
           is_same_file(request->strategy, request->database))
    fault = "an output would overwrite another file of this command; choose another name";
  if (fault) describe(error, "%s", fault);
  return !fault;
}

static achieve_status save(const Request *request, const achieve_report *report,
                           achieve_diagnostic *error) {
  achieve_status status = ACHIEVE_OK;
  if (request->certificate && report->certificate)
    status =
        write_file(request->certificate, report->certificate, report->certificate_length, error);
  if (status == ACHIEVE_OK && report->filled)
    status = write_file(request->strategy, report->filled, strlen(report->filled), error);
  if (status == ACHIEVE_OK && request->store) status = store_save(request->store, report, error);
  return status;
}

static int verify_file(const Request *request, const char *file) {
  achieve_diagnostic error = {0};
  achieve_report *report = NULL;
  char *text = NULL;
  size_t length = 0;
  achieve_status status = read_file(file, ACHIEVE_MAX_STRATEGY_BYTES, &text, &length, &error);
  if (status == ACHIEVE_OK)
    status = achieve_verify(text, length, &request->options, &report, &error);
  free(text);
  if (!report) return report_failure(request->json, file, status, &error);
  achieve_status saved = save(request, report, &error);
  if (saved != ACHIEVE_OK) {
    status = saved;
    report_failure(request->json, file, saved, &error);
  } else if (request->json) {
    print_report_json(file, report);
  } else {
    print_report(file, report, request->quiet);
  }
  achieve_report_free(report);
  return (int)status;
}

int command_verify(int argc, char **argv) {
  if (has_flag(argc, argv, "--help")) {
    fputs(USAGE, stdout);
    return ACHIEVE_OK;
  }
  Request request = {.json = has_flag(argc, argv, "--json")};
  achieve_diagnostic error = {0};
  if (!parse_options(argc, argv, &request, &error) ||
      !check_request(&request, argc - optind, argv + optind, &error))
    return report_failure(request.json, NULL, ACHIEVE_BAD_INPUT, &error);
  if (request.database) {
    achieve_status opened = store_open(request.database, STORE_WRITE, &request.store, &error);
    if (opened != ACHIEVE_OK) return report_failure(request.json, NULL, opened, &error);
  }
  int worst = ACHIEVE_OK;
  for (int i = optind; i < argc; i++) {
    if (i > optind && !request.json && !request.quiet) putchar('\n');
    int status = verify_file(&request, argv[i]);
    if (status > worst) worst = status;
  }
  store_close(request.store);
  return worst;
}
