/* Proves the attacker's steps, and remembers each proof for other positions. */
#include "strategy/prover_internal.h"

#include <assert.h>
#include <string.h>

enum { MOST_PROOFS_TRIED = 24, LEAST_REMEMBERED_DEPTH = 4 };

/* A step in a frame, with the attacker's stones. No padding, as it is hashed. */
typedef struct {
  const Step *step;
  Permutation symmetry;
  Motion motion;
  int epoch; /* negative when counting */
  Cells attacker;
} State;

Prover *prover_new(const Strategy *strategy) {
  Arena *arena = strategy->game->arena;
  Prover *prover = NEW(arena, Prover, 1);
  prover->strategy = strategy;
  prover->board = board_new(arena, strategy->game);
  prover->store = card_store_new(prover->board);
  prover->search = search_new(prover->store, strategy->group, transpositions_new(arena));
  prover->placer = NEW(arena, Placer, 1);
  *prover->placer = (Placer){strategy, {arena}};
  prover->proofs = prover->failures = (Table){arena};
  prover_restart(prover);
  return prover;
}

ShortestRuns *prover_runs(Prover *prover) {
  if (!prover->runs) prover->runs = shortest_runs_new(prover->search);
  return prover->runs;
}

void prover_restart(Prover *prover) {
  const Strategy *strategy = prover->strategy;
  Arena *arena = strategy->game->arena;
  prover->epoch++;
  prover->tallies = NEW(arena, Tally, strategy->case_count);
  prover->findings = NEW(arena, ClaimFinding, strategy->claim_count);
  prover->rulings = (Table){arena};
  prover->entry_is_reached = NEW(arena, bool, strategy->entry_count);
  prover->lemma_is_used = NEW(arena, bool, strategy->lemmas.count);
  prover->lemma_uses = NEW(arena, LemmaUse, strategy->lemmas.count);
  board_go_to(prover->board, NULL, 0);
}

static StepProof *new_proof(const Prover *prover, const Card *card, const Terms *terms) {
  const Game *game = prover->board->game;
  assert(!bits_meet(terms->held, terms->clear, game->words)); /* or it holds nowhere */
  StepProof *proof = NEW(game->arena, StepProof, 1);
  *proof = (StepProof){.card = card,
                       .bound = terms->bound,
                       .is_searched = terms->is_searched,
                       .held = cells_keep(game, terms->held),
                       .clear = cells_keep(game, terms->clear)};
  return proof;
}

const StepProof *proof_pinned(const Prover *prover, const StepProof *proof) {
  Terms terms;
  terms_start(prover, &terms);
  terms_add_proof(prover, &terms, proof);
  pin_position(prover, &terms);
  return new_proof(prover, proof->card, &terms);
}

static bool has_symmetric_moves(const Prover *prover, const Step *step, Frame frame, int cell) {
  const Board *board = prover->board;
  Cells moves;
  Stabilizer stabilizer;
  group_stabilizer(prover->strategy->group, board->attacker.stones, board->defender.stones,
                   &stabilizer);
  return step_symmetric_moves(board->game, step, frame, cell, board->empty, stabilizer.symmetries,
                              moves) == NO_CELL;
}

static const Card *prove_play(Prover *prover, const Step *step, Frame frame, int moves,
                              Terms *terms) {
  Board *board = prover->board;
  int cell = frame_cell(board->game, frame, step->move);
  if (cell == NO_CELL || !bits_has(board->empty, cell)) return NULL;
  if (step_has_symmetric_moves(step)) {
    if (!has_symmetric_moves(prover, step, frame, cell)) return NULL;
    pin_position(prover, terms);
  }
  board_play(board, cell);
  const Card *card =
      prove_turn(prover, step->turn, frame, moves == COUNTING ? COUNTING : moves - 1, terms);
  board_undo(board);
  terms->bound++;
  return card;
}

/* Any option of `one_of` will do. All of `either` must, though the certificate needs one. */
static const Card *prove_choice(Prover *prover, const Step *step, Frame frame, int moves,
                                Terms *terms) {
  const Card *card = NULL;
  for (int i = 0; i < step->option_count; i++) {
    const StepProof *proof = moves == COUNTING ? count_step(prover, step->options[i])
                                               : prove_step(prover, step->options[i], frame, moves);
    if (!proof && step->kind == STEP_EITHER) return NULL;
    if (!proof) continue;
    terms_add_proof(prover, terms, proof);
    if (step->kind == STEP_ONE_OF) return proof->card;
    if (!card) card = proof->card;
    /* Other positions are tested against that one card, which knows nothing of the counterattacks
     * that could break this option. */
    else if (prover->board->game->rules == RULES_STRONG) pin_position(prover, terms);
  }
  return card;
}

static const Card *prove_lemma_use(Prover *prover, const Step *step, Frame frame, int moves,
                                   Terms *terms) {
  const Board *board = prover->board;
  Stones *stones = prover_stones(prover, frame);
  for (int i = 0; i < step->lemmas.count; i++) {
    const Lemma *lemma = step->lemmas.items[i];
    Placements placements = lemma_placements(stones, lemma);
    for (int p = 0; p < placements.count; p++) {
      const Placement *placement = &placements.items[p];
      if (bits_meet(placement->open, board->defender.stones, board->words)) continue;
      const StepProof *proof = prove_step(prover, lemma->step, placement->frame, moves);
      if (!proof) continue;
      terms_add_proof(prover, terms, proof);
      bits_unite(terms->clear, placement->open, board->words);
      note_lemma_use(prover, lemma, placement->frame);
      return proof->card;
    }
  }
  return NULL;
}

/* For `finish` and `threats`. Where the card of a run applies, its moves are still a run. */
static const Card *prove_by_search(Prover *prover, const Step *step, Frame frame, int moves,
                                   Terms *terms) {
  terms->is_searched = step->kind == STEP_FINISH;
  if (terms->is_searched && prover->at_gap) {
    const StepProof *proof = prover->at_gap(prover->gap_context, step, frame, moves);
    if (proof) terms_add_proof(prover, terms, proof);
    return proof ? proof->card : NULL;
  }
  const Card *card = terms->is_searched ? search_win(prover->search, moves)
                                        : card_of_any_run(prover_runs(prover), moves);
  if (!card && moves == step->extent.depth) {
    if (moves > prover->failed_finish_moves) prover->failed_finish_moves = moves;
    bits_unite(prover->failed_finish_stones, prover->board->attacker.stones, prover->board->words);
  }
  if (!card) return NULL;
  prover->has_found_run |= step->kind == STEP_THREATS;
  terms->bound = card->height;
  bits_copy(terms->clear, card->zone, prover->board->words);
  return card;
}

static const Card *prove_by_kind(Prover *prover, const Step *step, Frame frame, int moves,
                                 Terms *terms) {
  switch (step->kind) {
  case STEP_PLAY:
    return prove_play(prover, step, frame, moves, terms);
  case STEP_FINISH:
  case STEP_THREATS:
    return prove_by_search(prover, step, frame, moves, terms);
  case STEP_RULES:
    return prove_rules(prover, step, moves, terms);
  case STEP_LEMMA:
    return prove_lemma_use(prover, step, frame, moves, terms);
  default:
    return prove_choice(prover, step, frame, moves, terms);
  }
}

static StepProof *prove_afresh(Prover *prover, const Step *step, Frame frame, int moves) {
  Terms terms;
  terms_start(prover, &terms);
  const Card *card = prove_by_kind(prover, step, frame, moves, &terms);
  return card ? new_proof(prover, card, &terms) : NULL;
}

static inline bool stones_allow(const Board *board, const StepProof *proof) {
  return !bits_meet(proof->clear, board->defender.stones, board->words) &&
         bits_within(proof->held, board->defender.stones, board->words);
}

static const StepProof *recall(Prover *prover, StepProof **known, int moves) {
  const Board *board = prover->board;
  StepProof **link = known;
  for (int tried = 0; *link && tried < MOST_PROOFS_TRIED; link = &(*link)->next, tried++) {
    StepProof *proof = *link;
    if (proof->bound > moves || !stones_allow(board, proof) ||
        !card_applies(prover->store, proof->card))
      continue;
    *link = proof->next;
    proof->next = *known;
    return *known = proof;
  }
  return NULL;
}

const StepProof *prove_step(Prover *prover, const Step *step, Frame frame, int moves) {
  const Board *board = prover->board;
  size_t bytes = sizeof(Word) * (size_t)board->words;
  assert(!board->is_defenders[board->ply]);
  arena_tick(board->game->arena);
  for (; step->kind == STEP_REUSE; step = step->target)
    frame = frame_within(prover->strategy->group, frame, step->transform);
  bool is_counting = moves == COUNTING;
  if (moves > step->extent.depth) moves = step->extent.depth;
  if (!is_counting && moves < 2) return NULL;

  State state;
  state.step = step;
  state.symmetry = frame.symmetry;
  state.motion = frame.motion;
  state.epoch = is_counting ? -prover->epoch : step->extent.has_gap ? prover->epoch : 0;
  bits_copy(state.attacker, board->attacker.stones, board->words);
  StepProof **known =
      (StepProof **)table_place(&prover->proofs, &state, offsetof(State, attacker) + bytes);
  const StepProof *recalled = recall(prover, known, is_counting ? count_allowance(prover) : moves);
  if (recalled) return recalled;

  /* A short line fails more quickly than a failure is looked up. */
  bool remembers =
      !is_counting && (step->kind != STEP_PLAY || step->extent.depth >= LEAST_REMEMBERED_DEPTH);
  Word failure[1 + MAX_WORDS];
  failure[0] = (uintptr_t)known;
  bits_copy(failure + 1, board->defender.stones, board->words);
  int *failed = remembers ? table_get(&prover->failures, failure, sizeof(Word) + bytes) : NULL;
  if (failed && *failed >= moves) return NULL;

  StepProof *proof = prove_afresh(prover, step, frame, moves);
  if (proof) {
    assert(is_counting || proof->bound <= moves);
    assert(stones_allow(board, proof) &&
           bits_within(proof->card->own, board->attacker.stones, board->words));
    proof->next = *known;
    *known = proof;
  } else if (remembers) {
    *table_place(&prover->failures, failure, sizeof(Word) + bytes) =
        arena_copy(board->game->arena, &moves, sizeof moves);
  }
  return proof;
}

int prover_length(Prover *prover, const Step *step, Frame frame, int limit) {
  int length = NEVER;
  for (const StepProof *proof; (proof = prove_step(prover, step, frame, limit));
       limit = length - 1) {
    length = proof->bound;
    if (length <= 2) break;
  }
  return length;
}
