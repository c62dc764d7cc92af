/* Threads that do one piece of work together. Each member has an arena, which counts against the
 * master arena's limits, lives as long as that does, and can be cleared sooner. Member 0, the
 * leader, runs on the caller's thread. */
#ifndef ACHIEVE_BASE_TEAM_H
#define ACHIEVE_BASE_TEAM_H

#include "base/arena.h"

#include <stdatomic.h>

typedef struct Team Team;

Team *team_new(Arena *master, int size);
int team_size(const Team *team);
Arena *team_arena(const Team *team, int member);
/* That the members hold. */
size_t team_bytes(const Team *team);
/* That share of those and of the bytes that are still free. */
size_t team_allowance(const Team *team, double share);
void team_clear(Team *team);

typedef void TeamWork(void *context, int member);

/* Returns once every member has. A limit or a fault in any of them stops the rest at their next
 * ticks, and fails the master. A thread that cannot be started is done without. */
void team_run(Team *team, TeamWork *work, void *context);
/* The same for the leader alone, which may use any member's memory but allocates only its own. */
void team_run_alone(Team *team, TeamWork *work, void *context);
/* Whether the leader has returned, so that the others should. */
bool team_is_done(const Team *team);
/* For the leader: stops the others at their next ticks, wherever they are. */
void team_dismiss(Team *team);

/* For a member that has nothing to do for now. Its arena may fail. */
void team_pause(Arena *arena);

/* Zero is open. */
typedef atomic_bool Lock;

void lock_wait(Lock *lock, Arena *arena);

/* While it waits the member's arena may fail, as the lock's holder may have. */
static inline void lock_take(Lock *lock, Arena *arena) {
  if (atomic_exchange_explicit(lock, true, memory_order_acquire)) lock_wait(lock, arena);
}

static inline void lock_give(Lock *lock) {
  atomic_store_explicit(lock, false, memory_order_release);
}

#endif
