/* One thread's way down the tree of the search for a shield, by proof numbers. Threads share the
 * top of the tree under one lock, and give that up within a small subtree. It owns no memory. */
#ifndef ACHIEVE_SEARCH_SHIELD_DESCENT_H
#define ACHIEVE_SEARCH_SHIELD_DESCENT_H

#include "base/team.h"
#include "search/shield_node.h"

typedef struct {
  const Team *team;
  ShieldNode *root;
  ShieldNews *news; /* by member; NULL for one thread */
  Lock lock;
  _Atomic uint32_t upsets; /* rises when a position that some thread is working on is settled */
} ShieldTree;

typedef struct {
  ShieldTree *tree;
  ShieldWorker *worker;
  uint64_t *news_read; /* by member */
  uint64_t last_visit;
  uint32_t upsets; /* the tree's, when it left the root */
  bool has_lock;
} Descent;

/* Visits about so many positions, unless the root is decided or the team is done before that. */
void descent_run(Descent *descent, uint64_t visits);

#endif
