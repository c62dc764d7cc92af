/* What literal play of a defence does in a position. */
#include "api/guide_internal.h"

/* `finish` allows any reply that holds, and so does a win in one. */
static bool allows_reply(const DefencePlayer *player, int reply) {
  Board *board = player->board;
  DefencePlace place = defence_place(player);
  int own = defence_reply(player, place);
  if (own == reply || own == NO_CELL || board_completes_set(board, reply)) return true;
  if (defence_needs_no_answer(player) || place.step->kind != STEP_FINISH) return false;
  board_play(board, reply);
  bool holds = defence_can_hold(player);
  board_undo(board);
  return holds;
}

Advice advise_by_defence(Guide *guide, Line game) {
  const DefencePlayer *player = guide->defender;
  Board *board = player->board;
  for (; board->ply < game.count; board_play(board, game.cells[board->ply]))
    if (role_to_move(board) == DEFENDER && !allows_reply(player, game.cells[board->ply]))
      return (Advice){board->ply, .card = -1};
  DefencePlace place = defence_place(player);
  bool defends = role_to_move(board) == DEFENDER;
  int cell = defends ? defence_reply(player, place) : NO_CELL;
  if (cell == NO_CELL) cell = defence_likeliest_cell(player, board->empty);
  if (defends && defence_needs_no_answer(player)) return (Advice){game.count, cell, .card = -1};
  return (Advice){game.count,
                  cell,
                  .case_path = place.within->path,
                  .reused = place.listing == place.within ? NULL : place.listing->path,
                  .is_searched = defends && place.step && place.step->kind == STEP_FINISH,
                  .card = -1};
}
