/* The search for a paving that stops all of a game's goals. Its memory is the arena's. */
#ifndef ACHIEVE_SEARCH_PAVING_SEARCH_H
#define ACHIEVE_SEARCH_PAVING_SEARCH_H

#include "base/packing.h"
#include "proof/paving.h"
#include "search/counters.h"
#include "search/parameters.h"

enum { PAVING_SEARCH_AREA = 144 }; /* the most cells in a period that it tries */

typedef struct PavingFinder PavingFinder;

/* It keeps the two pointers. */
PavingFinder *paving_finder_new(const Game *game, const Parameters *parameters, Counters *counters);
/* Whether counting shows that there is no paving, so that rounds are of no use. */
bool paving_is_ruled_out(const PavingFinder *finder);
/* Each round tries larger periods, and harder, than the last. NULL if it finds none. The first
 * takes a few milliseconds. A limit fails the arena as unknown. */
Paving *paving_round(PavingFinder *finder);
/* Whether further rounds have nothing left to try. */
bool paving_is_exhausted(const PavingFinder *finder);
/* The rounds that it has finished. */
void paving_finder_pack(const PavingFinder *finder, Packer *packer);
void paving_finder_unpack(PavingFinder *finder, Unpacker *unpacker);

#endif
