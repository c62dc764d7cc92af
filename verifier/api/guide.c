#include "api/guide_internal.h"

static Guide *guide_to_defence(const Subject *subject) {
  DefencePlayer *player = defence_player_new(subject->defences->defence);
  Guide guide = {subject, BY_DEFENCE, player->board, .defender = player};
  return arena_copy(subject->game->arena, &guide, sizeof guide);
}

Guide *guide_new(const Subject *subject) {
  const Proof *proof = subject->proof;
  if (subject->defence_count && !subject->tiling) return guide_to_defence(subject);
  if (subject->kind != SUBJECT_STRATEGY && (subject->kind != SUBJECT_CERTIFICATE || !proof->moves))
    return NULL;
  const Game *game = subject->game;
  Guide *guide = NEW(game->arena, Guide, 1);
  guide->subject = subject;
  guide->method = subject->kind == SUBJECT_STRATEGY ? BY_STRATEGY
                  : proof->root                     ? BY_CARDS
                                                    : BY_SOLVER;
  guide->board =
      guide->method == BY_STRATEGY ? subject->prover->board : board_new(game->arena, game);
  guide->rater = rater_new(guide->board);
  if (guide->method == BY_STRATEGY) guide->player = player_proving(subject->prover);
  if (guide->method == BY_SOLVER) guide->engine = engine_new(game);
  return guide;
}

Method guide_method(const Guide *guide) {
  return guide->method;
}

Role guide_side(const Guide *guide) {
  return guide->method == BY_DEFENCE ? DEFENDER : ATTACKER;
}

int winning_cell(Board *board) {
  Cells threats;
  board_threats(board, &board->attacker, threats);
  return bits_first(threats, board->words);
}

Permutation position_transporter(Group *group, const Board *board, int from, int to) {
  Stabilizer stabilizer;
  group_stabilizer(group, board->attacker.stones, board->defender.stones, &stabilizer);
  Cells orbit = {0};
  bits_add(orbit, from);
  add_orbits(board->game, stabilizer.symmetries, orbit);
  return bits_has(orbit, to) ? group_transporter(group, stabilizer.symmetries, from, to) : NULL;
}

const Word *zone_left(const Board *board, const Word *zone) {
  Word *left = cells_keep(board->game, zone);
  bits_keep(left, board->empty, board->words);
  return left;
}

void advise_longest_reply(Guide *guide, MovesAfter *moves_after, void *context, Advice *advice) {
  Board *board = guide->board;
  Cells replies;
  if (!board_threats(board, &board->attacker, replies)) {
    bits_copy(replies, board->empty, board->words);
    game_remove_ghosts(board->game, replies);
  } else if (bits_count(replies, board->words) > 1) {
    advice->cell = bits_first(replies, board->words);
    advice->moves_left = 1;
    return;
  }
  Rating *ratings = NEW(board->arena, Rating, board->game->cells);
  rate_replies(guide->rater, MAX_SET_SIZE, ratings);
  advice->moves_left = 0;
  for (int reply; (reply = best_rated(ratings, replies, board->words)) != NO_CELL;) {
    bits_remove(replies, reply);
    int moves = moves_after(context, reply, advice->moves_left);
    if (moves <= advice->moves_left) continue;
    advice->cell = reply;
    advice->moves_left = moves;
  }
}

/* A game keeps to a tree for as long as the attacker can still win within the claim. */
static Advice advise_by_solver(Guide *guide, Line game) {
  Board *board = guide->board;
  board_go_to(board, game.cells, game.count);
  for (;; board_undo(board)) {
    int most = guide->subject->proof->moves - stones_played(board, ATTACKER);
    if (most < 1) continue;
    Question question = {arena_remaining_limits(board->arena), most, !board->ply, NO_CELL};
    Forecast forecast = engine_think(guide->engine, board, question);
    if (forecast.limit)
      arena_fail(board->arena, ACHIEVE_UNKNOWN, NOWHERE,
                 "the proof is a tree, and the solver reached a limit before it found the win "
                 "again; raise --time-limit or --memory-limit");
    if (forecast.of[ATTACKER].wins_in)
      return (Advice){board->ply, forecast.cell, forecast.of[ATTACKER].wins_in, .is_searched = true,
                      .card = -1};
  }
}

Advice guide_advise(Guide *guide, const Board *board) {
  Line game = {board->history, board->ply};
  board_go_to(guide->board, NULL, 0);
  return guide->method == BY_STRATEGY  ? advise_by_strategy(guide, game)
         : guide->method == BY_DEFENCE ? advise_by_defence(guide, game)
         : guide->method == BY_CARDS   ? advise_by_cards(guide, game)
                                       : advise_by_solver(guide, game);
}
