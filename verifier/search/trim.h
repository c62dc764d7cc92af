/* Makes a win's certificate smaller. It plays the proof through, and takes an earlier card, an
 * image of one or a quick win wherever that will do in time. The result is in the game's arena. */
#ifndef ACHIEVE_SEARCH_TRIM_H
#define ACHIEVE_SEARCH_TRIM_H

#include "proof/proof.h"
#include "search/parameters.h"

/* Takes a certified win, and returns one that claims no more moves. It is the same one if that is
 * small, if it has moved cards, which are shared already, or if a limit is reached. The group may
 * be NULL. */
const Proof *trim_win(const Proof *proof, Group *group, const Parameters *parameters, int threads);

#endif
