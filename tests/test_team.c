/* Threads that share one arena's limits. */
#include "base/team.h"
#include "support/support.h"

enum { THREADS = 3, TICKS_EACH = 100000 };

typedef struct {
  Team *team;
  atomic_int finished;
} Counting;

/* Only the helpers tick, and the leader looks at the limits once more after the last has. */
static void take_part(void *context, int member) {
  Counting *counting = context;
  Arena *arena = team_arena(counting->team, member);
  if (member) {
    for (int tick = 0; tick < TICKS_EACH; tick++) arena_tick(arena);
    counting->finished++;
    return;
  }
  while (counting->finished < THREADS - 1) team_pause(arena);
  team_pause(arena);
}

typedef struct {
  Arena *master;
  uint64_t limit;
  bool is_finished;
} Trial;

static void count(void *argument) {
  Counting counting = {team_new(argument, THREADS)};
  team_run(counting.team, take_part, &counting);
}

static void count_within_limit(void *argument) {
  Trial *trial = argument;
  trial->is_finished = arena_run_within(trial->master, trial->limit, count, trial->master);
}

static bool finishes_within(uint64_t limit, uint64_t *ticks) {
  Trial trial = {arena_new(&(achieve_options){0}), limit};
  achieve_diagnostic fault;
  assert_int_equal(arena_run(trial.master, count_within_limit, &trial, &fault), ACHIEVE_OK);
  *ticks = arena_ticks(trial.master);
  arena_free(trial.master);
  return trial.is_finished;
}

static void a_limit_on_ticks_holds_for_all_threads_together(void **state) {
  (void)state;
  uint64_t all = (uint64_t)(THREADS - 1) * TICKS_EACH, ticks;
  assert_true(finishes_within(all, &ticks));
  assert_int_equal(ticks, all);
  assert_false(finishes_within(all / 4 * 3, &ticks));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_limit_on_ticks_holds_for_all_threads_together)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
