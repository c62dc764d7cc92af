/* Makes a win's certificate smaller. It plays the proof through, and takes an earlier card, an
 * image of one or a quick win wherever that will do in time. The result is in the game's arena. */
#ifndef ACHIEVE_SEARCH_TRIM_H
#define ACHIEVE_SEARCH_TRIM_H

#include "proof/proof.h"
#include "search/parameters.h"

/* For a certified proof. The result claims no more moves, and is not yet certified. NULL if it has
 * moved cards, which are shared already, or if it would be no smaller. */
Proof *trim_win(const Proof *proof, Group *group, const Parameters *parameters);

#endif
