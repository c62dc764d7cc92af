/* Asks a proof about a game so far: what it plays next, in which case, and how many moves are left.
 * A guide and its advice are in the subject's arena. */
#ifndef ACHIEVE_API_GUIDE_H
#define ACHIEVE_API_GUIDE_H

#include "draw/subject.h"
#include "game/referee.h"

typedef enum {
  BY_STRATEGY, /* literal play of the file */
  BY_CARDS,
  BY_SOLVER, /* the proof is a tree: the solver finds a win within its bound again */
  BY_DEFENCE /* literal play of that */
} Method;

typedef struct {
  int followed; /* the steps that keep to the proof. Unless all do, the rest is not set */
  /* The attacker's move. With the defender to move, the reply that leaves the most moves. From a
   * defence: its reply, or the attacker's likeliest move. */
  int cell;
  int moves_left;        /* at most, a move on `cell` included; 0 from a defence */
  const char *case_path; /* "" at the top of a strategy; NULL if there is no strategy */
  const char *reused;    /* the case whose moves that one borrows here, or NULL */
  const char *lemma;     /* or NULL */
  bool is_searched;      /* the move comes from `finish`, or from the solver */
  int card;              /* its number in the certificate, or -1 */
  const Word *zone;      /* the empty cells that the proof may still play; NULL if not known */
} Advice;

typedef struct Guide Guide;

/* NULL if the subject has neither a win nor a defence. */
Guide *guide_new(const Subject *subject);
Method guide_method(const Guide *guide);
/* The player whose steps the proof gives. */
Role guide_side(const Guide *guide);
/* The board holds a legal game that is not over. */
Advice guide_advise(Guide *guide, const Board *board);

#endif
