#include "fill/fill.h"

enum { MAX_PASSES = 200 };

typedef struct {
  Prover *prover;
  Grower *grower;
  Table fillings;
  bool has_grown;
} Filler;

static const Proof *fill_gap(void *context, const Step *gap, Frame frame, int moves) {
  Filler *filler = context;
  Prover *prover = filler->prover;
  Step **filling = (Step **)table_place(&filler->fillings, &gap->source, sizeof(const Node *));
  const Proof *proof = *filling ? prove_step(prover, *filling, frame, moves) : NULL;
  if (proof || !search_win(prover->search, moves)) return proof;
  *filling = grow_step(filler->grower, gap, *filling, frame, moves);
  filler->has_grown = true;
  return prove_step(prover, *filling, frame, moves);
}

static int *find_allowances(const Prover *prover) {
  const Strategy *strategy = prover->strategy;
  int *moves = NEW(strategy->game->job, int, strategy->case_count);
  for (int i = 0; i < strategy->case_count; i++) moves[i] = prover->tallies[i].moves;
  for (int i = 0; i < strategy->claim_count; i++) {
    const Claim *claim = strategy->claims[i];
    if (claim->kind == CLAIM_MOVES && claim->moves < NEVER)
      moves[claim->owner->number] = claim->moves;
  }
  for (int i = 1; i < strategy->case_count; i++) {
    const Case *parent = strategy->cases[i]->parent;
    if (parent && moves[i] > moves[parent->number]) moves[i] = moves[parent->number];
  }
  return moves;
}

Text fill_gaps(Prover *prover, const Document *document) {
  const Strategy *strategy = prover->strategy;
  Job *job = strategy->game->job;
  const int *allowances = find_allowances(prover);
  Filler filler = {prover, grower_new(prover), {job}, strategy->gap_count > 0};
  prover->at_gap = fill_gap;
  prover->gap_context = &filler;
  /* A case added for one position can take over a reply in another, so repeat until calm. */
  for (int pass = 0; filler.has_grown && pass < MAX_PASSES; pass++) {
    filler.has_grown = false;
    prover_restart(prover);
    for (int i = 0; i < strategy->case_count; i++) prover->tallies[i].moves = allowances[i];
    prove_strategy(prover);
  }
  prover->at_gap = NULL;
  prover->gap_context = NULL;
  return splice_fillings(strategy, document, &filler.fillings);
}
