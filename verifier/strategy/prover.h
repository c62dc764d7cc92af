/* The fast path: decides whether literal play of a strategy wins, without playing every game.
 * docs/design.md explains why it agrees with literal play. Its memory is the arena's. */
#ifndef ACHIEVE_STRATEGY_PROVER_H
#define ACHIEVE_STRATEGY_PROVER_H

#include "search/shortest_run.h"
#include "strategy/placement.h"

/* That a step, in one frame and with one set of attacker's stones, wins by literal play within
 * `bound` moves. It holds wherever the card applies and the defender owns all of `held` and
 * nothing in `clear`. */
typedef struct StepProof {
  const Card *card;
  int bound;
  bool is_searched;
  const Word *held, *clear;
  struct StepProof *next;
} StepProof;

/* A position, and the step that the strategy has for it. */
typedef struct {
  int *game, length;
  const Step *step;
} Moment;

typedef struct {
  int moves;      /* a counted case's longest game */
  Moment longest; /* on the way to such a game */
  int replies, replies_here;
  uint64_t positions;
  bool is_reached, is_searched;
} Tally;

typedef struct {
  bool is_reached, fails;
  Moment moment; /* where an `only` fails */
  int other_move;
} ClaimFinding;

typedef struct Prover Prover;

struct Prover {
  const Strategy *strategy;
  Board *board;
  CardStore *store;
  Search *search;
  ShortestRuns *runs; /* made when first needed */
  Placer *placer;
  Table proofs, failures;
  Table rulings; /* the proofs of `rules`, by the position as its entry has it */
  int epoch;     /* proofs that are counted, or rest on a gap, last for one */

  Tally *tallies;         /* by case */
  ClaimFinding *findings; /* by claim */
  bool has_found_run;
  bool *entry_is_reached;
  bool *lemma_is_used;
  LemmaUse *lemma_uses; /* the first of each */
  const Case *counting; /* the innermost counted case */
  const Step *counted_step;
  int counted_ply;

  /* Of each `finish: N` or `threats: N` that has found no win: the greatest N, and the attacker's
   * stones. */
  int failed_finish_moves;
  Cells failed_finish_stones;

  /* If set, it stands in for search at each `finish`. */
  const StepProof *(*at_gap)(void *context, const Step *gap, Frame frame, int moves);
  void *gap_context;
};

Prover *prover_new(const Strategy *strategy);
ShortestRuns *prover_runs(Prover *prover);
/* Forgets the counts, and every proof that rests on a gap. */
void prover_restart(Prover *prover);

/* From the start of play. Fills the tallies and findings; NULL if the strategy fails. */
const Card *prove_strategy(Prover *prover);

/* During that: "in case 1/a, after" and the first stones of the game, as many as fit; or "". */
void prover_describe_place(const Prover *prover, char *text, size_t room);
/* After that: whether the proof rests on the lemma, or the lemma is a plain fact. */
bool prover_needs_lemma(const Prover *prover, const Lemma *lemma);

/* The next two take the attacker to be to move, with no win in one. */
const StepProof *prove_step(Prover *prover, const Step *step, Frame frame, int moves);
/* The step's longest game if that is at most `limit`, or else NEVER. */
int prover_length(Prover *prover, const Step *step, Frame frame, int limit);

#endif
