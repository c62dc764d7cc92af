/* Looks for a shield that stops the attacker from the start of a small alternating game, by
 * proof-number search on residual games. It first leaves out the defender's sets, since a weak
 * "no win" is a strong one. Its failure proves nothing. It works in a team's arenas, and when
 * those grow large it keeps only the shields that it may still need. */
#ifndef ACHIEVE_SEARCH_SHIELD_SEARCH_H
#define ACHIEVE_SEARCH_SHIELD_SEARCH_H

#include "proof/tree.h"
#include "search/draw_search.h"
#include "search/long_search.h"

typedef struct ShieldSearch ShieldSearch;

bool shield_search_suits(const Game *game);
/* How many visits it deserves once other searches have had so many positions. */
uint64_t shield_visits_due(const Game *game, const Parameters *parameters, uint64_t others);
ShieldSearch *shield_search_new(Group *group, LongSearchOrder order);
/* Works for a stint of at most about so many visits. A later call goes on from there. */
DrawResult shield_search_run(ShieldSearch *search, uint64_t visits);
/* Once the defender holds: the proof of that, in the game's arena. */
const Tree *shield_search_tree(ShieldSearch *search);
/* Gives back its memory. */
void shield_search_forget(ShieldSearch *search);

/* Moves the threads' counts to the order's counters. */
void shield_search_collect_counters(ShieldSearch *search);
Frontier shield_search_frontier(const ShieldSearch *search);
void shield_search_pack(ShieldSearch *search, Packer *packer);
void shield_search_unpack(ShieldSearch *search, Unpacker *unpacker);

#endif
