/* Proves `rules`. A block or a table's move is proved for its own position, and for the images of
 * that. Only a run of threats stands for other replies too. */
#include "strategy/prover_internal.h"

/* The symmetry takes the position as its entry has it to the one that the card is for. */
typedef struct {
  const Card *card;
  Permutation symmetry;
  int bound;
} RulingProof;

/* No padding, as it is hashed. */
typedef struct {
  const Step *step;
  Word stones[2 * MAX_WORDS];
} RulingKey;

static RulingProof *proof_of_ruling(Prover *prover, const Step *step, Ruling ruling) {
  const Board *board = prover->board;
  Permutation back = group_inverse(prover->strategy->group, ruling.match.symmetry);
  RulingKey key;
  key.step = step;
  permute_cells(board->game, back, board->attacker.stones, key.stones);
  permute_cells(board->game, back, board->defender.stones, key.stones + board->words);
  void **known = table_place(&prover->rulings, &key,
                             offsetof(RulingKey, stones) + 2 * sizeof(Word) * (size_t)board->words);
  if (!*known) *known = NEW(board->arena, RulingProof, 1);
  return *known;
}

static const Card *play_ruling(Prover *prover, const Step *step, int move, int moves, int *bound) {
  Terms terms;
  terms_start(prover, &terms);
  board_play(prover->board, move);
  const Card *card =
      prove_turn(prover, step->turn, AS_WRITTEN, moves == COUNTING ? COUNTING : moves - 1, &terms);
  board_undo(prover->board);
  *bound = terms.bound + 1;
  return card;
}

static const Card *prove_ruling(Prover *prover, const Step *step, Ruling ruling, int moves,
                                Terms *terms) {
  Group *group = prover->strategy->group;
  RulingProof *known = proof_of_ruling(prover, step, ruling);
  if (ruling.match.entry) prover->entry_is_reached[ruling.match.entry->number] = true;
  if (!known->card || known->bound > (moves == COUNTING ? count_allowance(prover) : moves)) {
    RulingProof proof = {NULL, ruling.match.symmetry};
    proof.card = play_ruling(prover, step, ruling.move, moves, &proof.bound);
    if (!proof.card) return NULL;
    *known = proof;
  }
  terms->bound = known->bound;
  pin_position(prover, terms);
  Permutation across =
      group_after(group, ruling.match.symmetry, group_inverse(group, known->symmetry));
  return across ? card_image(prover->store, known->card, across) : known->card;
}

/* Lets only the last reply differ, and only where no earlier rule would then apply. */
static void pin_earlier_rules_out(const Prover *prover, const Step *step, Terms *terms) {
  Board *board = prover->board;
  if (!board->ply) {
    pin_position(prover, terms);
    return;
  }
  int reply = board->history[board->ply - 1];
  board_undo(board);
  bits_unite(terms->held, board->defender.stones, board->words);
  rules_add_replies(step, board, terms->clear);
  board_play(board, reply);
}

const Card *prove_rules(Prover *prover, const Step *step, int moves, Terms *terms) {
  Ruling ruling = rules_decide(step, prover->board);
  if (ruling.move != NO_CELL) return prove_ruling(prover, step, ruling, moves, terms);
  if (!step->threats) return NULL;
  const StepProof *run = moves == COUNTING ? count_step(prover, step->threats)
                                           : prove_step(prover, step->threats, AS_WRITTEN, moves);
  if (!run) return NULL;
  terms_add_proof(prover, terms, run);
  pin_earlier_rules_out(prover, step, terms);
  return run->card;
}
