#include "search/threads.h"

#include "base/team.h"

struct Threads {
  Team *team;
  Search **searches; /* by member; a helper's is made when it first runs */
  RootSearch *work;
  const void *context;
  const Card *win;
};

Threads *threads_new(Search *leader, int threads) {
  Arena *arena = leader->board->arena;
  Threads *pool = NEW(arena, Threads, 1);
  *pool = (Threads){threads > 1 ? team_new(arena, threads) : NULL, NEW(arena, Search *, threads)};
  *pool->searches = leader;
  return pool;
}

static const Card *search_from_start(const Threads *pool, Search *search) {
  search_rewind(search);
  return pool->work(search, pool->context);
}

static void take_part(void *context, int member) {
  Threads *pool = context;
  if (!pool->searches[member])
    pool->searches[member] = search_beside(*pool->searches, team_arena(pool->team, member));
  const Card *win = search_from_start(pool, pool->searches[member]);
  if (member) return;
  pool->win = win;
  team_dismiss(pool->team);
}

static void search_alone(void *argument) {
  Threads *pool = argument;
  pool->win = search_from_start(pool, *pool->searches);
}

const Card *threads_find_win(Threads *pool, RootSearch *work, const void *context) {
  Search *leader = *pool->searches;
  uint64_t alone = (uint64_t)leader->parameters.ticks_alone;
  pool->work = work;
  pool->context = context;
  if (!pool->team) return search_from_start(pool, leader);
  /* A short search is over before threads and a shared table would have paid for themselves. */
  if (!leader->table->is_shared && alone &&
      arena_run_within(leader->board->arena, alone, search_alone, pool))
    return pool->win;
  uint64_t notes = alone + transpositions_count(leader->table);
  transpositions_share(leader->table, notes * (uint64_t)leader->parameters.table_growth);
  team_run(pool->team, take_part, pool);
  return pool->win;
}

typedef struct {
  const Horizon *horizon;
  int first; /* the first step, or NO_CELL if that is searched too */
} Question;

/* A win by uneven turns has no card, so a blank one stands for any. */
static const Card *decide(Search *search, const void *context) {
  static const Card SOME_WIN;
  const Question *question = context;
  if (question->first != NO_CELL) board_play(search->board, question->first);
  return steps_attacker_wins(search, question->horizon) ? &SOME_WIN : NULL;
}

bool threads_attacker_wins_after(Threads *pool, const Horizon *horizon, int cell) {
  return threads_find_win(pool, decide, &(Question){horizon, cell});
}

bool threads_attacker_wins(Threads *pool, const Horizon *horizon) {
  return threads_attacker_wins_after(pool, horizon, NO_CELL);
}

void threads_add_counters(const Threads *pool, Counters *sum) {
  for (int member = 0; member < (pool->team ? team_size(pool->team) : 1); member++)
    if (pool->searches[member]) counters_add(sum, &pool->searches[member]->counters);
}
