/* The options of the public calls, each under the name that the commands give it. Settings own
 * their texts; a copy borrows them. */
#ifndef ACHIEVE_API_SETTINGS_H
#define ACHIEVE_API_SETTINGS_H

#include "game/game.h"
#include "search/parameters.h"

enum { MAX_THREADS = 256 };

typedef enum { FORM_TEXT, FORM_SVG, FORM_TIKZ, FORM_HTML } DrawingForm;

typedef struct KeptText KeptText;

/* But for the parameters, an option that is not set is zero. A choice counts from 1. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in order of use
struct achieve_settings {
  double time_limit, memory_limit;              /* seconds, and MiB */
  bool json, csv, latex, quiet, list, terminal; /* how results are worded */
  int columns;

  bool exhaustive, strategy, situations;
  bool fewest, deep, all_moves, outcome, certify_bound, statistics;
  int moves, threads;
  const char *checkpoint;
  Parameters parameters;

  int to, form, depth;
  const char *only_case;
  bool bare;
  int side, seed;
  bool solver, cards;
  const char *play, *certificate;
  int split_depth, look;
  bool retry;

  const char *board, *rules, *title, *shape;
  const char *goals[MAX_GOALS];
  int goal_count;
  const char *by;
  int64_t id;

  int grid;
  const char *cells, *part, *ask, *bound_size, *win_size; /* texts, as a size may be 0 */
  double total_time;
  bool again;

  bool (*progress)(const achieve_progress *progress, void *context);
  void (*listener)(const char *lines, void *context);
  void *progress_context, *listener_context;
  KeptText *kept;
};

achieve_settings settings_default(void);
/* The limits on time and memory. */
achieve_options settings_limits(const achieve_settings *settings);
void settings_set_limits(achieve_settings *settings, achieve_options limits);
bool parse_result_id(const char *text, int64_t *id, achieve_diagnostic *error);
/* "rules": strong if it is not set. Fails the arena if it is neither. */
Rules settings_rules(Arena *arena, const achieve_settings *settings);

#endif
