/* What the fast path's files share: prover_steps.c, prover_turns.c (replies), prover_rules.c,
 * prover_pins.c (what keeps a proof true in other positions) and prover_count.c (exact move
 * counts). */
#ifndef ACHIEVE_STRATEGY_PROVER_INTERNAL_H
#define ACHIEVE_STRATEGY_PROVER_INTERNAL_H

#include "strategy/prover.h"

/* In place of a number of moves: walk the strategy as written, and raise the counted cases'
 * tallies to whatever the games need. */
enum { COUNTING = -1 };

/* The conditions and the bound of a proof in the making. */
typedef struct {
  Cells held, clear;
  int bound;
  bool is_searched;
} Terms;

void terms_start(const Prover *prover, Terms *terms);
void terms_add_proof(const Prover *prover, Terms *terms, const StepProof *proof);
/* Makes the proof hold in this position only. */
void pin_position(const Prover *prover, Terms *terms);
const StepProof *proof_pinned(const Prover *prover, const StepProof *proof);
/* Keeps each of the turn's `after` conditions as it is here. */
void pin_conditions(const Prover *prover, const Turn *turn, Frame frame, Terms *terms);
/* Keeps the same replies matching the `listed` cells by symmetry. */
void pin_symmetries(const Prover *prover, const Word *listed, Terms *terms);
/* `otherwise` answers `reply` within `moves`. Keeps a slower lemma from taking over, which may
 * narrow the `scope` of replies that go the same way. */
void pin_lemmas_out(Prover *prover, const Turn *turn, Frame frame, int reply, int moves,
                    Word *scope, Terms *terms);

/* With the defender to move: the card for the move just played, with `moves` more to come. */
const Card *prove_turn(Prover *prover, const Turn *turn, Frame frame, int moves, Terms *terms);

/* For `rules`, with no more conditions in `terms` yet. */
const Card *prove_rules(Prover *prover, const Step *step, int moves, Terms *terms);

const StepProof *count_case(Prover *prover, const Case *counted);
const StepProof *count_step(Prover *prover, const Step *step);
/* The moves that the innermost counted case can take from here without raising its tally. */
int count_allowance(const Prover *prover);
/* Notes a game that takes exactly `moves` more moves. */
void count_game(Prover *prover, int moves);

static inline void note_lemma_use(Prover *prover, const Lemma *lemma, Frame frame) {
  if (prover->lemma_is_used[lemma->number]) return;
  prover->lemma_is_used[lemma->number] = true;
  prover->lemma_uses[lemma->number] =
      (LemmaUse){frame, cells_keep(prover->board->game, prover->board->attacker.stones)};
}

static inline Stones *prover_stones(Prover *prover, Frame frame) {
  return placer_stones(prover->placer, frame.symmetry, prover->board->attacker.stones);
}

#endif
