#include "base/team.h"

#include <pthread.h>
#include <sched.h>

enum { STACK_BYTES = 16 << 20, SPINS_PER_YIELD = 1 << 10 };
enum { THREAD_BYTES = 1 << 17 /* about what a thread touches of its stack and its heap */ };

typedef struct {
  Team *team;
  Arena *arena;
  uint64_t ticks; /* that the team has been told of */
  pthread_t thread;
  bool is_running;
} Member;

struct Team {
  Arena *master;
  Member *members;
  int size;
  TeamWork *work;
  void *context;
  _Atomic uint64_t ticks; /* that the master has not been told of */
  atomic_bool is_done, is_dismissed, has_failed;
  achieve_status status; /* of the first to fail, like the next */
  achieve_diagnostic fault;
};

/* As the work goes on, so that a limit on the master's ticks holds for all threads together. */
static bool report_ticks(void *argument) {
  Member *member = argument;
  member->team->ticks += arena_ticks(member->arena) - member->ticks;
  member->ticks = arena_ticks(member->arena);
  return true;
}

static void charge_master(Team *team) {
  arena_add_ticks(team->master, atomic_exchange(&team->ticks, 0));
}

static void note_status(Team *team, achieve_status status, const achieve_diagnostic *fault) {
  if (status == ACHIEVE_OK || team->is_dismissed || atomic_exchange(&team->has_failed, true))
    return;
  team->status = status;
  team->fault = *fault;
  for (int i = 0; i < team->size; i++) arena_cancel(team->members[i].arena, true);
}

/* The master's clock and watcher are the leader's too. */
static bool check_master(void *leader) {
  Team *team = ((Member *)leader)->team;
  achieve_diagnostic fault;
  report_ticks(leader);
  charge_master(team);
  achieve_status status = arena_try_check(team->master, &fault);
  note_status(team, status, &fault);
  return status == ACHIEVE_OK;
}

Team *team_new(Arena *master, int size) {
  Team *team = NEW(master, Team, 1);
  team->master = master;
  team->members = NEW(master, Member, size);
  team->size = size;
  for (int i = 0; i < size; i++) {
    team->members[i] = (Member){team, arena_new_helper(master)};
    arena_watch(team->members[i].arena, i ? report_ticks : check_master, &team->members[i]);
  }
  return team;
}

int team_size(const Team *team) {
  return team->size;
}

Arena *team_arena(const Team *team, int member) {
  return team->members[member].arena;
}

size_t team_bytes(const Team *team) {
  size_t bytes = 0;
  for (int i = 0; i < team->size; i++) bytes += arena_bytes(team->members[i].arena);
  return bytes;
}

size_t team_allowance(const Team *team, double share) {
  return (size_t)(share *
                  (double)(team_bytes(team) + arena_remaining_limits(team->master).memory_limit));
}

void team_clear(Team *team) {
  for (int i = 0; i < team->size; i++) arena_clear(team->members[i].arena);
}

bool team_is_done(const Team *team) {
  return atomic_load_explicit(&team->is_done, memory_order_relaxed);
}

void team_dismiss(Team *team) {
  team->is_dismissed = true;
  for (int i = 1; i < team->size; i++) arena_cancel(team->members[i].arena, true);
}

static void do_work(void *argument) {
  const Member *member = argument;
  const Team *team = member->team;
  team->work(team->context, (int)(member - team->members));
}

static void work_in_own_arena(void *argument) {
  Member *member = argument;
  achieve_diagnostic fault;
  note_status(member->team, arena_run(member->arena, do_work, member, &fault), &fault);
}

static void *help(void *member) {
  work_in_own_arena(member);
  return NULL;
}

static void start_helper(Member *member) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return;
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  member->is_running = pthread_create(&member->thread, &attributes, help, member) == 0;
  pthread_attr_destroy(&attributes);
}

static void run_members(Team *team, int count, TeamWork *work, void *context) {
  team->work = work;
  team->context = context;
  team->is_done = team->is_dismissed = team->has_failed = false;
  team->status = ACHIEVE_OK;
  for (int i = 0; i < count; i++) arena_cancel(team->members[i].arena, false);
  arena_set_aside(team->master, (size_t)(count - 1) * THREAD_BYTES);
  for (int i = 1; i < count; i++) start_helper(&team->members[i]);
  achieve_diagnostic fault;
  note_status(team, arena_run(team->master, work_in_own_arena, team->members, &fault), &fault);
  team->is_done = true;
  for (Member *member = team->members; member < team->members + count; member++) {
    if (member->is_running) pthread_join(member->thread, NULL);
    member->is_running = false;
    report_ticks(member);
  }
  charge_master(team);
  arena_take_back(team->master, (size_t)(count - 1) * THREAD_BYTES);
  arena_require(team->master, team->status, &team->fault);
}

void team_run(Team *team, TeamWork *work, void *context) {
  run_members(team, team->size, work, context);
}

void team_run_alone(Team *team, TeamWork *work, void *context) {
  run_members(team, 1, work, context);
}

void team_pause(Arena *arena) {
  arena_check(arena);
  sched_yield();
}

void lock_wait(Lock *lock, Arena *arena) {
  for (int spins = 1; atomic_load_explicit(lock, memory_order_relaxed) ||
                      atomic_exchange_explicit(lock, true, memory_order_acquire);
       spins++) {
    if (spins < SPINS_PER_YIELD) continue;
    spins = 0;
    team_pause(arena);
  }
}
