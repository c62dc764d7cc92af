/* The one driver of the searches: it gives the techniques that suit a game their turns until one
 * decides it, and has the kernel check what they find. Everything is in the game's arena. */
#ifndef ACHIEVE_SEARCH_DRIVER_H
#define ACHIEVE_SEARCH_DRIVER_H

#include "search/solver.h"

/* Fails as bad input for a game that the order's searches cannot take. */
Solver *solver_new(Group *group, SearchOrder order, achieve_diagnostic *limit);
/* A limit fails neither of these; it is left in `limit`. A checkpoint that cannot be taken up fails
 * the first. */
void solver_run(Solver *solver);
/* After an exact search has decided: adds to the proof that no win is shorter than `at_least`. */
void solver_certify_bound(Solver *solver);

const char *technique_name(TechniqueId technique);
/* Of all techniques and threads. */
Counters solver_counters(const Solver *solver);

#endif
