/* What literal play of a strategy does at a place, and its longest game from there. */
#include "api/guide_internal.h"

typedef struct {
  const Player *player;
  Junction junction;
} Replies;

static int moves_after_reply(void *context, int reply, int enough) {
  Replies *replies = context;
  Prover *prover = replies->player->prover;
  Route route = route_reply(replies->player, &replies->junction, reply);
  if (route.length) return route.length;
  board_play(prover->board, reply);
  int moves = prove_step(prover, route.step, route.frame, enough)
                  ? enough
                  : prover_length(prover, route.step, route.frame, NEVER - 1);
  board_undo(prover->board);
  return moves;
}

/* `finish` may play another shortest win than its card's, and then the zone is not known. */
static const Word *zone_of(Prover *prover, ProofPosition place, int moves, int cell) {
  const StepProof *proof = prove_step(prover, place.step, place.frame, moves);
  return proof && proof->card->move == cell ? proof->card->zone : NULL;
}

static void advise_reply(Guide *guide, ProofPosition place, Advice *advice) {
  Board *board = guide->board;
  Replies replies = {&guide->player};
  junction_start(&guide->player, place.turn, place.frame, &replies.junction);
  advise_longest_reply(guide, moves_after_reply, &replies, advice);
  int move = board->history[board->ply - 1];
  board_undo(board);
  advice->zone = zone_of(guide->player.prover, place, advice->moves_left + 1, move);
  board_play(board, move);
}

/* Goes through the choices, to the step that has the move. */
static void advise_move(Guide *guide, ProofPosition *place, Advice *advice) {
  const Player *player = &guide->player;
  advice->moves_left = prover_length(player->prover, place->step, place->frame, NEVER - 1);
  while (!step_gives_move(place->step)) {
    Route route = place->step->kind == STEP_EITHER
                      ? (Route){place->step->options[0], place->frame}
                      : route_choice(player, place->step, place->frame);
    if (route.lemma) place->lemma = route.lemma;
    place->frame = route.frame;
    place->step = route_reuse(player, route.step, &place->frame);
  }
  Move move;
  route_move(player, place->step, place->frame, &move);
  advice->cell = move.cell;
  advice->zone = zone_of(player->prover, *place, advice->moves_left, move.cell);
}

Advice advise_by_strategy(Guide *guide, Line game) {
  ProofPosition place;
  Advice advice = {.followed = strategy_follow(guide, game, &place), .card = -1};
  if (advice.followed < game.count) return advice;
  Board *board = guide->board;
  board_go_to(board, game.cells, game.count);
  Cells last = {0};
  if (place.turn) {
    advise_reply(guide, place, &advice);
  } else if (place.step) {
    advise_move(guide, &place, &advice);
  } else {
    advice.cell = winning_cell(board);
    advice.moves_left = 1;
    bits_add(last, advice.cell);
    advice.zone = last;
  }
  if (advice.zone) advice.zone = zone_left(board, advice.zone);
  advice.is_searched = place.step && place.step->kind == STEP_FINISH;
  advice.case_path = place.within->path;
  advice.reused = place.reused ? place.reused->path : NULL;
  advice.lemma = place.lemma ? place.lemma->name : NULL;
  return advice;
}
