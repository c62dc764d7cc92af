/* Literal play of a lemma with the attacker confined to some cells. Any other cell may be the
 * defender's, or become his; his stones only block. Its memory is the arena's. */
#ifndef ACHIEVE_STRATEGY_LEMMA_PLAY_H
#define ACHIEVE_STRATEGY_LEMMA_PLAY_H

#include "strategy/placement.h"

/* A reply on a grid that the board in hand has no cell for. Another placement may have one. */
enum { OFF_THE_BOARD = -2 };

/* A lemma laid on the board. */
typedef struct {
  const Lemma *lemma;
  Frame frame;
  Cells own, open; /* the attacker's stones, and the empty cells that he may use */
} Confinement;

typedef enum {
  FLAW_UNANSWERED, /* the last reply */
  FLAW_OCCUPIED,   /* this and the next two are about the move `cell` */
  FLAW_OUTSIDE,
  FLAW_SYMMETRY,
  FLAW_FULL,
  FLAW_NO_WIN,  /* for a `finish` */
  FLAW_NO_RUN,  /* for `threats` */
  FLAW_NO_LEMMA /* for a `lemma` */
} FlawKind;

typedef struct {
  bool wins;
  const Word *zone; /* of a win: the open cells that it needs */
  FlawKind flaw;    /* the rest is of a loss */
  Line game;        /* the stones that lead to the flaw */
  int cell;
  Mark mark;
} ConfinedResult;

/* `holds` marks, by number, the lemmas known to hold on their own. They are not played again. */
ConfinedResult play_confined(Placer *placer, const bool *holds, const Confinement *confinement);

/* lemma_finish.c: search within a confinement. */
typedef struct Finisher Finisher;

/* `sets` are those within the confinement. */
Finisher *finisher_new(const Game *game, const Confinement *confinement, const Family *sets);
/* With the attacker to move: whether he wins within so many moves, and if so in which zone. */
bool finisher_wins(Finisher *finisher, const Word *attacker, const Word *defender, const Step *step,
                   Word *zone);

#endif
