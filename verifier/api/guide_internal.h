/* The ways to follow a proof. Each takes the game to follow, and has the guide's board at the
 * start of play to replay it on. */
#ifndef ACHIEVE_API_GUIDE_INTERNAL_H
#define ACHIEVE_API_GUIDE_INTERNAL_H

#include "api/engine.h"
#include "api/guide.h"
#include "strategy/defence.h"
#include "strategy/route.h"

struct Guide {
  const Subject *subject;
  Method method;
  Board *board;
  Rater *rater;
  Player player;           /* by strategy */
  Group *group;            /* by cards, once a move needs it */
  Engine *engine;          /* by solver */
  DefencePlayer *defender; /* by defence */
};

/* Where a game has got to in a strategy. */
typedef struct {
  /* With the defender to move, the step whose move was just played. NULL before a win in one. */
  const Step *step;
  Frame frame;
  const Turn *turn; /* only with the defender to move */
  const Case *within, *reused;
  const Lemma *lemma;
} ProofPosition;

/* Returns how many steps follow the strategy. If all do, it sets *place. */
int strategy_follow(Guide *guide, Line game, ProofPosition *place);

Advice advise_by_strategy(Guide *guide, Line game);
Advice advise_by_defence(Guide *guide, Line game);
Advice advise_by_cards(Guide *guide, Line game);

/* The attacker's win in one, or NO_CELL. */
int winning_cell(Board *board);
/* A symmetry of the board's position that sends `from` to `to`, which differ; or NULL. */
Permutation position_transporter(Group *group, const Board *board, int from, int to);
/* The cells that are empty now. */
const Word *zone_left(const Board *board, const Word *zone);

/* The attacker's moves left after a reply, which leaves him no win in one and is not on the board.
 * If they are at most `enough`, any such number will do. */
typedef int MovesAfter(void *context, int reply, int enough);
/* Sets the advice's cell and moves, with the defender to move. Of equal replies, the one that
 * blocks most is taken. */
void advise_longest_reply(Guide *guide, MovesAfter *moves_after, void *context, Advice *advice);

#endif
