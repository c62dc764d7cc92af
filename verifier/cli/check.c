/* achieve check */
#include "cli/cli.h"

#include "kernel/kernel.h"

#include <stdlib.h>

static const char USAGE[] =
    "usage: achieve check CERTIFICATE... [--json]\n"
    "Checks each certificate (- is standard input) and prints the theorem that it proves.\n\n"
    "exit: 0 verified, 1 rejected, 2 bad usage or input, 3 out of memory;\n"
    "      with several files, the highest\n";

static void print_json(const char *file, const KernelResult *result) {
  printf("{\"verdict\":\"%s\"", result->theorem ? "verified" : "rejected");
  print_json_field("file", file);
  print_json_field("rules", result->rules);
  if (result->theorem) {
    printf(",\"moves\":%d,\"cards\":%d", result->moves, result->cards);
    print_json_field("theorem", result->theorem);
  } else {
    printf(",\"moves\":null,\"line\":%d,\"column\":%d", result->line, result->column);
    print_json_field("message", result->fault);
  }
  puts("}");
}

static int check_file(const char *file, bool json) {
  achieve_diagnostic error = {0};
  char *text = NULL;
  size_t length = 0;
  achieve_status status = read_file(file, KERNEL_MAX_BYTES, &text, &length, &error);
  if (status != ACHIEVE_OK) return report_failure(json, file, status, &error);
  KernelResult result = achieve_kernel_check(text, length);
  free(text);
  if (result.verdict > KERNEL_REJECTED) {
    describe(&error, "%s", result.fault);
    error.line = result.line;
    error.column = result.column;
    report_failure(json, file, (achieve_status)result.verdict, &error);
  } else if (json) {
    print_json(file, &result);
  } else if (result.theorem) {
    print_place(stdout, file, 0, 0);
    printf("verified: %s\n", result.theorem);
  } else {
    print_place(stdout, file, result.line, result.column);
    printf("rejected: %s\n", result.fault);
  }
  free(result.theorem);
  return (int)result.verdict;
}

int command_check(int argc, char **argv) {
  static const struct option options[] = {{"json", no_argument, NULL, 'j'}, {NULL, 0, NULL, 0}};
  if (has_flag(argc, argv, "--help")) {
    fputs(USAGE, stdout);
    return ACHIEVE_OK;
  }
  bool json = has_flag(argc, argv, "--json");
  achieve_diagnostic error = {0};
  int option;
  while ((option = next_option(argc, argv, options, &error)) == 'j') json = true;
  if (option == -1 && optind == argc)
    describe(&error, "name a certificate; see `achieve check --help`");
  if (*error.message) return report_failure(json, NULL, ACHIEVE_BAD_INPUT, &error);
  int worst = ACHIEVE_OK;
  for (int i = optind; i < argc; i++) {
    int status = check_file(argv[i], json);
    if (status > worst) worst = status;
  }
  return worst;
}
