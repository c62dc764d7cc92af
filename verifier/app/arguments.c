/* Reads a command's arguments, and hands the library those that are its settings. */
#include "app/app.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_OPTIONS = 64, FIRST_VAL = 256 /* past the letters that getopt returns */ };

bool has_flag(int argc, char **argv, const char *flag) {
  for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
    if (strcmp(argv[i], flag) == 0) return true;
  return false;
}

const char *option(const Arguments *arguments, const char *name) {
  for (int i = arguments->option_count - 1; i >= 0; i--)
    if (strcmp(arguments->options[i].name, name) == 0) return arguments->options[i].value;
  return NULL;
}

int option_count(const Arguments *arguments, const char *name) {
  int count = 0;
  for (int i = 0; i < arguments->option_count; i++)
    count += strcmp(arguments->options[i].name, name) == 0;
  return count;
}

const char *output_path(const Arguments *arguments) {
  const char *path = option(arguments, "out");
  return path && strcmp(path, "-") != 0 ? path : NULL;
}

const char *database_path(const Arguments *arguments) {
  if (option(arguments, "no-db")) return NULL;
  return option(arguments, "db") ? option(arguments, "db") : DEFAULT_DATABASE;
}

void set(const Arguments *arguments, const char *name, const char *value) {
  achieve_diagnostic ignored;
  achieve_set(arguments->settings, name, value, &ignored);
}

/* getopt would guess between options of one `val`, so here each has its own: FIRST_VAL plus its
 * place among the command's. */
static void list_for_getopt(const Command *command, struct option *list) {
  int count = 0;
  for (int i = 0; command->options[i].name; i++) {
    struct option own = {command->options[i].name, command->options[i].has_arg, NULL,
                         FIRST_VAL + i};
    assert(count < MOST_OPTIONS);
    list[count++] = own;
    for (const Abbreviation *kept = command->abbreviations; kept && kept->start; kept++)
      if (strcmp(kept->name, own.name) == 0 && count < MOST_OPTIONS)
        list[count++] = (struct option){kept->start, own.has_arg, NULL, own.val};
  }
  list[count] = (struct option){0};
}

static int take_option(Arguments *arguments, const Command *known, int argc, char **argv) {
  const char *command = arguments->command;
  struct option list[MOST_OPTIONS + 1];
  list_for_getopt(known, list);
  int val = getopt_long(argc, argv, ":", list, NULL);
  if (val == '?') {
    char letter[] = {'-', (char)optopt, '\0'};
    bool is_long = strncmp(argv[optind - 1], "--", 2) == 0;
    return refuse(arguments, "bad option '%s'; see `achieve %s --help`",
                  is_long ? argv[optind - 1] : letter, command);
  }
  if (val == ':')
    return refuse(arguments, "%s needs a value; see `achieve %s --help`", argv[optind - 1],
                  command);
  const struct option *taken = &known->options[val - FIRST_VAL];
  GivenOption given = {taken->name, taken->has_arg ? optarg : "true"};
  if (!*given.value || !strncmp(given.value, "--", 2))
    return refuse(arguments, "--%s needs a value; see `achieve %s --help`", given.name, command);
  arguments->options[arguments->option_count++] = given;
  achieve_diagnostic error;
  achieve_status status = taken->val == SETTING
                              ? achieve_set(arguments->settings, given.name, given.value, &error)
                              : ACHIEVE_OK;
  return status == ACHIEVE_OK ? ACHIEVE_OK : fail(arguments, NULL, status, &error);
}

/* A minus before a digit starts a coordinate. */
static bool is_option(const char *argument) {
  return argument[0] == '-' && argument[1] && !isdigit((unsigned char)argument[1]);
}

static int read_arguments(Arguments *arguments, const Command *command, int argc, char **argv) {
  int status = ACHIEVE_OK;
  opterr = 0;
  for (bool takes_options = true; optind < argc && status == ACHIEVE_OK;) {
    if (takes_options && strcmp(argv[optind], "--") == 0) takes_options = false, optind++;
    else if (takes_options && is_option(argv[optind]))
      status = take_option(arguments, command, argc, argv);
    else arguments->words[arguments->word_count++] = argv[optind++];
  }
  if (status == ACHIEVE_OK && option(arguments, "db") && option(arguments, "no-db"))
    return refuse(arguments, "give --db or --no-db, not both");
  return status;
}

static int read_and_run(const Command *command, Arguments arguments, int argc, char **argv) {
  if (has_flag(argc, argv, "--json")) set(&arguments, "json", "true");
  if (isatty(STDOUT_FILENO)) set(&arguments, "terminal", "true");
  if (!command && arguments.command)
    return refuse(&arguments, "no command is called '%s'; see `achieve --help`", arguments.command);
  if (!command)
    return refuse(&arguments, "name a command, such as verify or solve; see `achieve --help`");
  int status = read_arguments(&arguments, command, argc, argv);
  return status == ACHIEVE_OK ? command->run(&arguments) : status;
}

int run_command(const Command *command, const char *name, int argc, char **argv) {
  if (command && has_flag(argc, argv, "--help")) {
    fputs(command->usage, stdout);
    return ACHIEVE_OK;
  }
  Arguments arguments = {name, achieve_settings_new(),
                         .words = calloc((size_t)argc + 1, sizeof(char *)),
                         .options = calloc((size_t)argc + 1, sizeof(GivenOption))};
  int status = arguments.settings && arguments.words && arguments.options
                   ? read_and_run(command, arguments, argc, argv)
                   : fail(&arguments, NULL, ACHIEVE_UNKNOWN,
                          &(achieve_diagnostic){.message = "out of memory"});
  achieve_settings_free(arguments.settings);
  free((void *)arguments.words);
  free(arguments.options);
  return status;
}
