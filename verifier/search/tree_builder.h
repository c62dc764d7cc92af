/* Builds the proof of what a search has decided, asking it for each of the prover's moves. The
 * results are in the search's arena, and are not yet certified. */
#ifndef ACHIEVE_SEARCH_TREE_BUILDER_H
#define ACHIEVE_SEARCH_TREE_BUILDER_H

#include "proof/proof.h"
#include "search/draw_search.h"

/* `first` is the attacker's first step, or NO_CELL to leave that to the search. */
Proof *build_win(Search *search, const Horizon *horizon, int first);

/* Whoever knows how the defender holds. Both calls speak of the position on the search's board. */
typedef struct {
  CellPairs (*pairing)(void *context); /* that ends the proof here, if there is one */
  int (*reply)(void *context);         /* or NO_CELL, to pass */
  void *context;
} Defender;

/* For a search that holds. */
Defender defender_by_search(DrawSearch *draw);
/* With no `defender`, the exact search gives the replies. */
const Tree *build_no_win(Search *search, const Horizon *horizon, const Defender *defender);
/* A node for each line of the side claim. */
const Tree *build_no_win_after(Search *search, const Horizon *horizon, const SideClaim *claim);

#endif
