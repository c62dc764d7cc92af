#include "api/settings.h"

#include "base/c_locale.h"
#include "base/unicode.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct KeptText {
  KeptText *previous;
  char text[];
};

typedef struct {
  const char *name;
  enum { FLAG, COUNT, NUMBER, CHOICE, TEXT, NUMBER_TEXT, RESULT_ID, GOALS } kind;
  size_t offset;
  double least, most;
  const char *choices; /* "a, b or c" */
  const char *flag;    /* its name in messages, if the command has another */
} Option;

#define AT(field) offsetof(achieve_settings, field)

static const Option OPTIONS[] = {
    {"time-limit", NUMBER, AT(time_limit), 0.001, 1e9},
    {"memory-limit", NUMBER, AT(memory_limit), 1, 1e9},
    {"json", FLAG, AT(json)},
    {"csv", FLAG, AT(csv)},
    {"latex", FLAG, AT(latex)},
    {"quiet", FLAG, AT(quiet)},
    {"list", FLAG, AT(list)},
    {"terminal", FLAG, AT(terminal)},
    {"columns", COUNT, AT(columns), 1, USHRT_MAX},
    {"exhaustive", FLAG, AT(exhaustive)},
    {"strategy", FLAG, AT(strategy)},
    {"situations", FLAG, AT(situations)},
    {"fewest", FLAG, AT(fewest)},
    {"deep", FLAG, AT(deep)},
    {"all-moves", FLAG, AT(all_moves)},
    {"outcome", FLAG, AT(outcome)},
    {"certify-bound", FLAG, AT(certify_bound)},
    {"statistics", FLAG, AT(statistics)},
    {"moves", COUNT, AT(moves), 1, 1e6},
    {"threads", COUNT, AT(threads), 1, MAX_THREADS},
    {"checkpoint", TEXT, AT(checkpoint)},
    {"to", CHOICE, AT(to), .choices = "pg or yaml"},
    {"form", CHOICE, AT(form), .choices = "text, svg, tikz or html"},
    {"depth", COUNT, AT(depth), 1, 1000},
    {"case", TEXT, AT(only_case)},
    {"bare", FLAG, AT(bare)},
    {"as", CHOICE, AT(side), .choices = "attacker or defender"},
    {"seed", COUNT, AT(seed), 1, INT_MAX},
    {"solver", FLAG, AT(solver)},
    {"cards", FLAG, AT(cards)},
    {"play", TEXT, AT(play)},
    {"certificate", TEXT, AT(certificate)},
    {"split-depth", COUNT, AT(split_depth), 1, 16, .flag = "depth"},
    {"look", COUNT, AT(look), 1, 1000},
    {"retry", FLAG, AT(retry)},
    {"board", TEXT, AT(board)},
    {"rules", TEXT, AT(rules)},
    {"title", TEXT, AT(title)},
    {"shape", TEXT, AT(shape)},
    {"goal", GOALS},
    {"by", TEXT, AT(by)},
    {"id", RESULT_ID, AT(id)},
    {"grid", CHOICE, AT(grid), .choices = "square, hexagonal or triangular"},
    {"cells", TEXT, AT(cells)},
    {"part", TEXT, AT(part)},
    {"ask", TEXT, AT(ask)},
    {"bound-size", NUMBER_TEXT, AT(bound_size), 0, 1e6},
    {"win-size", NUMBER_TEXT, AT(win_size), 0, 1e6},
    {"total-time", NUMBER, AT(total_time), 0.001, 1e9},
    {"again", FLAG, AT(again)}};

achieve_settings settings_default(void) {
  return (achieve_settings){.parameters = DEFAULT_PARAMETERS};
}

achieve_settings *achieve_settings_new(void) {
  achieve_settings *settings = malloc(sizeof *settings);
  if (settings) *settings = settings_default();
  return settings;
}

void achieve_settings_free(achieve_settings *settings) {
  while (settings && settings->kept) {
    KeptText *kept = settings->kept;
    settings->kept = kept->previous;
    free(kept);
  }
  free(settings);
}

achieve_options settings_limits(const achieve_settings *settings) {
  return (achieve_options){.time_limit = settings->time_limit,
                           .memory_limit = (size_t)(settings->memory_limit * (1 << 20))};
}

void settings_set_limits(achieve_settings *settings, achieve_options limits) {
  const size_t most = SIZE_MAX >> 1; /* so that it survives the trip through a double */
  settings->time_limit = limits.time_limit;
  settings->memory_limit =
      (double)(limits.memory_limit < most ? limits.memory_limit : most) / (1 << 20);
}

Rules settings_rules(Arena *arena, const achieve_settings *settings) {
  if (!settings->rules || strcasecmp(settings->rules, "strong") == 0) return RULES_STRONG;
  if (strcasecmp(settings->rules, "weak") == 0) return RULES_WEAK;
  BAD_INPUT(arena, NOWHERE, "--rules takes strong or weak, not '%s'", settings->rules);
}

bool parse_result_id(const char *text, int64_t *id, achieve_diagnostic *error) {
  errno = 0;
  int64_t number = strtoll(text, NULL, 10);
  if (errno || number < 1 || text[strspn(text, "0123456789")]) {
    describe(error, "an id is a whole number from 1, not '%s'; see `achieve query`", text);
    return false;
  }
  *id = number;
  return true;
}

/* `dashes` stands before the option's name in a message. */
static bool parse_number(const char *dashes, const Option *option, const char *text, double *value,
                         achieve_diagnostic *error) {
  const char *name = option->flag ? option->flag : option->name;
  char *end = NULL;
  locale_t callers = c_locale_enter();
  *value = strtod(text, &end);
  bool is_good = false;
  if (end == text || *end || !(*value >= option->least && *value <= option->most))
    describe(error, "%s%s takes a number from %.10g to %.10g, not '%s'", dashes, name,
             option->least, option->most, text);
  else if (option->kind == COUNT && *value != (int)*value)
    describe(error, "%s%s takes a whole number, not '%s'", dashes, name, text);
  else is_good = true;
  c_locale_leave(callers);
  return is_good;
}

static bool parse_choice(const char *name, const char *choices, const char *text, double *number,
                         achieve_diagnostic *error) {
  for (const char *word = choices; *word;) {
    size_t length = strcspn(word, ", ");
    ++*number;
    if (strlen(text) == length && strncasecmp(word, text, length) == 0) return true;
    word += length;
    word += *word == ',' ? strlen(", ") : *word ? strlen(" or ") : 0;
  }
  describe(error, "--%s takes %s, not '%s'", name, choices, text);
  return false;
}

/* Sets *number for a flag, a choice or a number. */
static bool parse_value(const achieve_settings *settings, const Option *option, const char *text,
                        double *number, achieve_diagnostic *error) {
  if (option->kind == FLAG) return parse_choice(option->name, "true or false", text, number, error);
  if (option->kind == CHOICE)
    return parse_choice(option->name, option->choices, text, number, error);
  if (option->kind == GOALS && (settings->goal_count == MAX_GOALS || !is_utf8(text))) {
    describe(error, "--goal takes text in UTF-8, at most %d times", MAX_GOALS);
    return false;
  }
  return option->most <= 0 || parse_number("--", option, text, number, error);
}

static achieve_status set_text(achieve_settings *settings, const char **field, const char *text,
                               achieve_diagnostic *error) {
  KeptText *kept = text ? malloc(sizeof *kept + strlen(text) + 1) : NULL;
  if (text && !kept) {
    describe(error, "out of memory");
    return ACHIEVE_UNKNOWN;
  }
  *field = kept ? memcpy(kept->text, text, strlen(text) + 1) : NULL;
  if (kept) kept->previous = settings->kept, settings->kept = kept;
  return ACHIEVE_OK;
}

static achieve_status set_option(achieve_settings *settings, const Option *option, const char *text,
                                 achieve_diagnostic *error) {
  void *field = (char *)settings + option->offset;
  double number = 0;
  if (text && !parse_value(settings, option, text, &number, error)) return ACHIEVE_BAD_INPUT;
  switch (option->kind) {
  case FLAG:
    *(bool *)field = number == 1;
    return ACHIEVE_OK;
  case COUNT:
  case CHOICE:
    *(int *)field = (int)number;
    return ACHIEVE_OK;
  case NUMBER:
    *(double *)field = number;
    return ACHIEVE_OK;
  case RESULT_ID:
    if (!text) settings->id = 0;
    return !text || parse_result_id(text, field, error) ? ACHIEVE_OK : ACHIEVE_BAD_INPUT;
  case GOALS: {
    if (!text) settings->goal_count = 0;
    achieve_status status = set_text(settings, &settings->goals[settings->goal_count], text, error);
    settings->goal_count += text && status == ACHIEVE_OK;
    return status;
  }
  default:
    return set_text(settings, field, text, error);
  }
}

achieve_status achieve_set(achieve_settings *settings, const char *name, const char *value,
                           achieve_diagnostic *error) {
  for (const Option *option = OPTIONS; option < OPTIONS + sizeof OPTIONS / sizeof *OPTIONS;
       option++)
    if (strcmp(option->name, name) == 0) return set_option(settings, option, value, error);
  describe(error, "no option is called '%s'; the library's manual lists them", name);
  return ACHIEVE_BAD_INPUT;
}

achieve_status achieve_set_parameter(achieve_settings *settings, const char *name,
                                     const char *value, achieve_diagnostic *error) {
  const Parameter *parameter = NULL;
  for (int i = 0; (parameter = parameter_at(i)) && strcmp(parameter->name, name) != 0;) i++;
  if (!parameter) {
    describe(error, "no parameter is called '%s'; see `achieve solve --parameters`", name);
    return ACHIEVE_BAD_INPUT;
  }
  Option range = {name, parameter->type == PARAMETER_int ? COUNT : NUMBER, 0, parameter->least,
                  parameter->most};
  double number = parameter->standard;
  if (value && !parse_number("", &range, value, &number, error)) return ACHIEVE_BAD_INPUT;
  parameter_set(&settings->parameters, parameter, number);
  return ACHIEVE_OK;
}

void achieve_set_progress(achieve_settings *settings,
                          bool (*progress)(const achieve_progress *progress, void *context),
                          void *context) {
  settings->progress = progress;
  settings->progress_context = context;
}

void achieve_set_listener(achieve_settings *settings,
                          void (*listener)(const char *lines, void *context), void *context) {
  settings->listener = listener;
  settings->listener_context = context;
}
