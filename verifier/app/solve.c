/* achieve solve */
#include "app/app.h"

#include <string.h>

static const char USAGE[] =
    "usage: achieve solve FILE... [options]\n"
    "Finds a win in each game (YAML or .pg; - is standard input), or shows that there is none.\n\n"
    "  --moves N             look only for a win within N moves\n"
    "  --fewest              also establish that there is no shorter win\n"
    "  --all-moves           list every first move that wins, within --moves if given\n"
    "  --outcome             say who wins: the attacker, the defender or neither\n"
    "  --deep                look for a win of any length, among the best moves only\n"
    "  --threads N           search with N threads (default: 1)\n"
    "  --checkpoint FILE     save the search there, and go on from there if FILE exists\n"
    "  --statistics          also print the time and the counters of each technique\n"
    "  --parameters          list the search's parameters, and solve nothing\n"
    "  --set NAME=VALUE      change one of them\n"
    "  --situations OUT      write a weak win as a short proof sequence (one FILE only)\n"
    "  --strategy OUT        write the win, the defence or the paving as a file (one FILE "
    "only)\n" PROVING_USAGE
    "\nexit: 0 win, 1 no win, 2 bad usage or input, 3 a limit was reached or Ctrl-C,\n"
    "      4 a file or the database could not be written; with several files, the highest\n";

static const struct option OPTIONS[] = {{"moves", required_argument, NULL, SETTING},
                                        {"fewest", no_argument, NULL, SETTING},
                                        {"all-moves", no_argument, NULL, SETTING},
                                        {"outcome", no_argument, NULL, SETTING},
                                        {"deep", no_argument, NULL, SETTING},
                                        {"threads", required_argument, NULL, SETTING},
                                        {"checkpoint", required_argument, NULL, SETTING},
                                        {"statistics", no_argument, NULL, SETTING},
                                        {"parameters", no_argument, NULL, OWN},
                                        {"set", required_argument, NULL, OWN},
                                        {"situations", required_argument, NULL, OWN},
                                        PROVING_OPTIONS,
                                        {NULL, 0, NULL, 0}};

static const Abbreviation ABBREVIATIONS[] = {
    {"c", "certificate"}, {"s", "strategy"}, {"st", "strategy"}, {NULL, NULL}};

static achieve_result *solve(const Arguments *arguments, const char *file) {
  achieve_result *loaded = load_game(arguments, file);
  catch_interrupts(); /* only now, so that Ctrl-C ends a wait for standard input */
  Meter meter;
  meter_start(&meter, arguments);
  achieve_result *result = call_on_game(arguments, loaded, achieve_solve_game);
  meter_stop(&meter, arguments);
  return result;
}

static int set_parameter(const Arguments *arguments, const char *assignment) {
  const char *value = strchr(assignment, '=');
  if (!value)
    return refuse(arguments, "--set takes NAME=VALUE, not '%s'; see `achieve solve --parameters`",
                  assignment);
  char name[64];
  snprintf(name, sizeof name, "%.*s", (int)(value - assignment), assignment);
  achieve_diagnostic error;
  achieve_status status = achieve_set_parameter(arguments->settings, name, value + 1, &error);
  return status == ACHIEVE_OK ? ACHIEVE_OK : fail(arguments, NULL, status, &error);
}

static int run(Arguments *arguments) {
  for (const GivenOption *given = arguments->options;
       given < arguments->options + arguments->option_count; given++) {
    int status =
        strcmp(given->name, "set") == 0 ? set_parameter(arguments, given->value) : ACHIEVE_OK;
    if (status != ACHIEVE_OK) return status;
  }
  if (!option(arguments, "parameters")) return prove_each(arguments, solve, false);
  if (arguments->word_count)
    return refuse(arguments, "--parameters only lists them; leave it out to solve a file");
  return finish(achieve_list_parameters(arguments->settings));
}

const Command SOLVE = {USAGE, OPTIONS, run, ABBREVIATIONS};
