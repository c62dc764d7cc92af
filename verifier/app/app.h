/* The command line: the only part of achieve that prints. It uses the library through achieve.h
 * alone. */
#ifndef ACHIEVE_APP_APP_H
#define ACHIEVE_APP_APP_H

#include "achieve.h"

#include <getopt.h>
#include <stdio.h>

#define DEFAULT_DATABASE "achieve.db"
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* In a table of options: whether one is the library's setting of that name, or the command's own.
 */
enum { SETTING = 1, OWN };

typedef struct {
  const char *name, *value; /* the second is "true" for a flag */
} GivenOption;

typedef struct {
  const char *command;
  achieve_settings *settings;
  const char **words; /* the arguments that are no options, and then NULL */
  int word_count;
  GivenOption *options;
  int option_count;
} Arguments;

/* One that scripts may use, and that a later option would make ambiguous. */
typedef struct {
  const char *start, *name;
} Abbreviation;

typedef struct {
  const char *usage;
  const struct option *options;
  int (*run)(Arguments *arguments);  /* returns the exit code */
  const Abbreviation *abbreviations; /* ended by an empty one; or NULL */
} Command;

extern const Command VERIFY, SOLVE, SPLIT, MERGE, CHECK, SHOW, PLAY, NEW, CONVERT, ATLAS, QUERY,
    QUERY_NEXT, REMOVE, SITE;

/* arguments.c */
bool has_flag(int argc, char **argv, const char *flag);
/* argv[0] is not read. With no command, it refuses the name. */
int run_command(const Command *command, const char *name, int argc, char **argv);
/* The last value given, or NULL. */
const char *option(const Arguments *arguments, const char *name);
int option_count(const Arguments *arguments, const char *name);
/* --out, unless that is "-". */
const char *output_path(const Arguments *arguments);
/* --db or the default; NULL with --no-db. */
const char *database_path(const Arguments *arguments);
/* For a value that is known to be good. */
void set(const Arguments *arguments, const char *name, const char *value);

/* output.c. Those that return an int return the exit code, and any that takes a result frees it. */
int finish(achieve_result *result);
/* The same, after writing the result's file, if there is a path. */
int finish_with_file(const Arguments *arguments, achieve_result *result, const char *file,
                     const char *path);
int fail(const Arguments *arguments, const char *file, achieve_status status,
         const achieve_diagnostic *error);
/* For bad usage. */
int refuse(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);
void print_events(const char *lines, void *context);
/* The errno of the first write to standard output that has failed, or 0. */
int flush_output(void);

/* input.c */
typedef achieve_result *GameCall(achieve_game *game, const achieve_settings *settings);
/* Frees `loaded`, or passes on its failure. */
achieve_result *call_on_game(const Arguments *arguments, achieve_result *loaded, GameCall *call);
achieve_result *load_game(const Arguments *arguments, const char *file);
typedef achieve_result *TableCall(achieve_game *game, const char *name, const char *text,
                                  size_t length, const achieve_settings *settings);
/* For the game that --game names. */
achieve_result *call_on_table(const Arguments *arguments, const char *file, TableCall *call);
/* The stored result that --id names, or else the file in the first word, which it takes off. */
achieve_result *examine_source(Arguments *arguments);

// clang-format off
#define SOURCE_OPTIONS \
  {"id", required_argument, NULL, SETTING}, \
  {"db", required_argument, NULL, OWN}, \
  {"time-limit", required_argument, NULL, SETTING}, \
  {"memory-limit", required_argument, NULL, SETTING}, \
  {"json", no_argument, NULL, SETTING}
// clang-format on
#define SOURCE_USAGE                                                                               \
  "  --id N                in place of FILE: the stored result with that id\n"                     \
  "  --db PATH             where it is stored (default: " DEFAULT_DATABASE ")\n"                   \
  "  --time-limit SECONDS  (default: none)\n"                                                      \
  "  --memory-limit MIB    (default: 2048)\n"

/* proving.c: what `verify`, `solve` and `merge` share. */
typedef achieve_result *Prove(const Arguments *arguments, const char *file);
/* Proves each word, and saves and prints its result. With `edits_input`, --strategy may name it. */
int prove_each(Arguments *arguments, Prove *prove, bool edits_input);

// clang-format off
#define PROVING_OPTIONS \
  {"db", required_argument, NULL, OWN}, \
  {"no-db", no_argument, NULL, OWN}, \
  {"certificate", required_argument, NULL, OWN}, \
  {"strategy", required_argument, NULL, OWN}, \
  {"time-limit", required_argument, NULL, SETTING}, \
  {"memory-limit", required_argument, NULL, SETTING}, \
  {"quiet", no_argument, NULL, SETTING}, \
  {"json", no_argument, NULL, SETTING}
// clang-format on
#define PROVING_USAGE                                                                              \
  "  --db PATH             store the result there (default: " DEFAULT_DATABASE ")\n"               \
  "  --no-db               store nothing\n"                                                        \
  "  --certificate OUT     write the certificate (one FILE only)\n"                                \
  "  --time-limit SECONDS  for each file (default: none)\n"                                        \
  "  --memory-limit MIB    for each file (default: 2048)\n"                                        \
  "  --quiet               print only the verdicts\n"                                              \
  "  --json                print one JSON object for each file\n"

/* meter.c. Between the two, the calls that take the settings show their progress, and stop at a
 * Ctrl-C that is caught. */
typedef struct {
  bool is_terminal, is_shown;
  double next_seconds;
} Meter;

void meter_start(Meter *meter, const Arguments *arguments);
void meter_stop(const Meter *meter, const Arguments *arguments);

/* signals.c: after the first call, the second tells whether Ctrl-C or SIGTERM has come. */
void catch_interrupts(void);
bool is_interrupted(void);

#endif
