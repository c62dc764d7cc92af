/* What the searches that may run for hours have in common. Plain values. */
#ifndef ACHIEVE_SEARCH_LONG_SEARCH_H
#define ACHIEVE_SEARCH_LONG_SEARCH_H

#include "base/packing.h"
#include "search/counters.h"
#include "search/frontier.h"
#include "search/parameters.h"

/* The search keeps the pointers. */
typedef struct {
  int threads;
  double share; /* that it may hold, of the memory that it has or that is still free */
  const Parameters *parameters;
  Counters *counters;
  Arena *scratch; /* that it may clear */
} LongSearchOrder;

/* A search that sheds all that it has just done would never end, so it may do so only so often. */
static inline void count_shedding(const LongSearchOrder *order) {
  enum { MOST_SHEDDINGS = 1000 };
  if (++order->counters->sheddings > MOST_SHEDDINGS) arena_fail_for_memory(order->scratch);
}

/* Between two stints the threads stand still, so that memory can be shed and the work saved.
 * Returns each thread's part of the least of the three. */
static inline uint64_t stint_length(uint64_t wanted, uint64_t affordable, uint64_t longest,
                                    int threads) {
  uint64_t length = wanted < affordable ? wanted : affordable;
  return (length < longest ? length : longest) / (uint64_t)threads + 1;
}

#endif
