/* Exact move counts. A case's tally is the longest game found through it so far. A line that
 * fits within the tally is only bounded; one that does not is measured, and raises it. */
#include "strategy/prover_internal.h"

#include <stdio.h>
#include <string.h>

static Moment moment_at(const Prover *prover, int ply, const Step *step) {
  const Board *board = prover->board;
  return (Moment){arena_copy(board->game->arena, board->history, sizeof(int) * (size_t)ply), ply,
                  step};
}

int count_allowance(const Prover *prover) {
  int allowance = prover->tallies[prover->counting->number].moves - board_moves_made(prover->board);
  return allowance > 0 ? allowance : 0;
}

void count_game(Prover *prover, int moves) {
  int total = board_moves_made(prover->board) + moves;
  for (const Case *counted = prover->counting; counted; counted = counted->parent) {
    Tally *tally = &prover->tallies[counted->number];
    if (tally->moves >= total) break;
    tally->moves = total;
    tally->longest = moment_at(prover, prover->counted_ply, prover->counted_step);
  }
}

static void check_only(Prover *prover, const Step *step) {
  const Board *board = prover->board;
  ClaimFinding *finding = &prover->findings[step->only->number];
  finding->is_reached = true;
  Cells others;
  step_other_moves(board->game, step, board->empty, others);
  /* All cells deepen together: a quick win must not wait for the proof that another has none. */
  int room = game_move_limit(board->game) - board_moves_made(board);
  for (int moves = 2; moves <= step->only->moves && moves <= room && !finding->fails; moves++)
    FOR_EACH_BIT (cell, others, board->words)
      if (!finding->fails && search_move_wins(prover->search, cell, moves))
        *finding = (ClaimFinding){true, true, moment_at(prover, board->ply, step), cell};
}

/* For a step whose lines may be tried and dropped, or belong to another case. */
static const StepProof *count_whole(Prover *prover, const Step *step) {
  int moves = count_allowance(prover), last = prover->board->game->cells;
  if (step->extent.depth < last) last = step->extent.depth;
  const StepProof *proof;
  for (; !(proof = prove_step(prover, step, AS_WRITTEN, moves)); moves++)
    if (moves >= last) return NULL;
  count_game(prover, moves);
  return proof;
}

const StepProof *count_step(Prover *prover, const Step *step) {
  const Step *outer_step = prover->counted_step;
  int outer_ply = prover->counted_ply;
  prover->counted_step = step;
  prover->counted_ply = prover->board->ply;
  bool is_written_out =
      step->kind == STEP_PLAY || step->kind == STEP_EITHER || step->kind == STEP_RULES;
  const StepProof *proof =
      is_written_out ? prove_step(prover, step, AS_WRITTEN, COUNTING) : count_whole(prover, step);
  if (proof && step->only) {
    check_only(prover, step);
    proof = proof_pinned(prover, proof);
  }
  prover->counted_step = outer_step;
  prover->counted_ply = outer_ply;
  return proof;
}

const StepProof *count_case(Prover *prover, const Case *counted) {
  if (!counted->is_counted) return count_step(prover, counted->step);
  const Case *outer = prover->counting;
  Tally *tally = &prover->tallies[counted->number];
  prover->counting = counted;
  tally->is_reached = true;
  tally->positions++;
  const StepProof *proof = count_step(prover, counted->step);
  if (proof) tally->is_searched |= proof->is_searched;
  prover->counting = outer;
  return proof;
}

const Card *prove_strategy(Prover *prover) {
  const Card *card = card_win_at_once(prover->store);
  if (card) {
    prover->tallies[0].moves = 1;
    return card;
  }
  const StepProof *proof = count_case(prover, prover->strategy->cases[0]);
  return proof ? proof->card : NULL;
}

/* Whole words only, so that no character is cut. */
static bool add_words(char *text, size_t room, const char *before, const char *words) {
  size_t length = strlen(text);
  bool fits = length + strlen(before) + strlen(words) < room;
  if (fits) snprintf(text + length, room - length, "%s%s", before, words);
  return fits;
}

void prover_describe_place(const Prover *prover, char *text, size_t room) {
  enum { MOST_STONES = 8 };
  const Board *board = prover->board;
  *text = '\0';
  if (!prover->counting) return;
  if (*prover->counting->path) add_words(text, room, "in case ", prover->counting->path);
  for (int ply = 0; ply < prover->counted_ply && ply < board->ply && ply < MOST_STONES; ply++)
    if (!add_words(text, room,
                   ply     ? " "
                   : *text ? ", after "
                           : "after ",
                   board->game->names[board->history[ply]]))
      return;
}

/* A lemma that only names threats never gets a turn, as the win in one comes first. */
bool prover_needs_lemma(const Prover *prover, const Lemma *lemma) {
  const Game *game = prover->strategy->game;
  Frame frame;
  if (prover->lemma_is_used[lemma->number]) return true;
  if (lemma_depth(lemma) > 1 || !lemma_central_frame(game, lemma, &frame)) return false;
  Cells cells, threats;
  frame_cells(game, frame, lemma->own, cells);
  game_completions(game, cells, threats);
  frame_cells(game, frame, lemma->open, cells);
  bits_keep(threats, cells, game->words);
  frame_cells(game, frame, lemma->exits, cells);
  return bits_count(threats, game->words) >
         (lemma->turn && !bits_meet(threats, cells, game->words));
}
