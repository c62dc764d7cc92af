#include "strategy/defence.h"

#include "game/referee.h"

static const char *unanswered_reason(const DefencePlayer *player, DefencePlace place) {
  Board *board = player->board;
  const Game *game = board->game;
  int move = board->history[board->ply - 1];
  board_undo(board);
  Stabilizer stabilizer;
  group_stabilizer(player->defence->group, board->attacker.stones, board->defender.stones,
                   &stabilizer);
  Cells known = {0}, others = {0};
  bits_add(known, move);
  for (int cell = 0; cell < game->cells; cell++) {
    add_orbits(game, stabilizer.symmetries, known);
    if (!bits_has(board->empty, cell) || bits_has(known, cell)) continue;
    bits_add(known, cell);
    DefencePlace next = defence_after_move(player->defence, place, board->attacker.stones,
                                           stabilizer.symmetries, cell);
    board_play(board, cell);
    if (!next.step && !defence_needs_no_answer(player)) bits_add(others, cell);
    board_undo(board);
  }
  board_play(board, move);
  bool has_others = bits_any(others, game->words);
  return arena_format(game->arena, "no case answers the move %s%s%.300s; add %s, or `otherwise`",
                      game->names[move], has_others ? ", nor (up to symmetry) " : "",
                      game_cell_names(game, others), has_others ? "cases" : "one");
}

static const char *bad_cell_reason(const Board *board, DefencePlace place) {
  const Game *game = board->game;
  int cell = frame_cell(game, place.frame, place.step->move);
  return cell == NO_CELL
             ? "the reply is off the board here"
             : arena_format(game->arena, "the reply %s is on an occupied cell", game->names[cell]);
}

/* A reply that the pairs leave open may be anywhere. This one keeps out of the attacker's way, and
 * if it can, makes no threat. */
static int idle_reply(Board *board, const Word *set) {
  Cells outside, threats;
  bits_copy(outside, board->empty, board->words);
  bits_subtract(outside, set, board->words);
  FOR_EACH_BIT (cell, outside, board->words) {
    board_play(board, cell);
    bool threatens = board_threats(board, &board->defender, threats);
    board_undo(board);
    if (!threatens) return cell;
  }
  return bits_first(outside, board->words);
}

/* The attacker takes the set's cells. If the defender wins first, the game is left where it was. */
static const char *play_free_set(const DefencePlayer *player, DefencePlace place) {
  Board *board = player->board;
  int start = board->ply;
  if (role_to_move(board) == DEFENDER) board_play(board, defence_reply(player, place));
  const Word *set = defence_free_set(player, place);
  if (board->ply > start) board_undo(board);
  while (!referee_outcome(board).is_over) {
    int cell = role_to_move(board) == DEFENDER ? defence_reply(player, place)
                                               : bits_first_common(set, board->empty, board->words);
    board_play(board, cell == NO_CELL ? idle_reply(board, set) : cell);
  }
  Outcome outcome = referee_outcome(board);
  const char *reason = arena_format(board->arena, "the set %s holds no pair of empty cells",
                                    game_cell_names(board->game, set));
  if (outcome.owner == ATTACKER)
    return arena_format(board->arena, "%s, and %s", reason, outcome_text(board, outcome));
  while (board->ply > start) board_undo(board);
  return arena_format(board->arena, "%s; to count on the defender's threats, write out cases",
                      reason);
}

static const char *play_lost_position(const DefencePlayer *player) {
  Board *board = player->board;
  const Game *game = board->game;
  const char *position =
      board->ply
          ? arena_format(game->arena, "after %c%d %s", board->ply % 2 ? 'X' : 'O',
                         board_moves_made(board), game->names[board->history[board->ply - 1]])
          : "from the start";
  while (!referee_outcome(board).is_over)
    board_play(board, role_to_move(board) == ATTACKER
                          ? draw_search_step(player->draw)
                          : defence_likeliest_cell(player, board->empty));
  return arena_format(game->arena, "`finish` fails: %s the attacker wins by force", position);
}

static const char *play_open_threat(Board *board) {
  board_play(board, steps_completing_move(board, board->empty));
  return outcome_text(board, referee_outcome(board));
}

Breakage defence_explain(const DefenceJudge *judge) {
  const DefencePlayer *player = judge->player;
  Board *board = player->board;
  DefencePlace place = judge->place;
  board_go_to(board, judge->game.cells, judge->game.count);
  const char *reason = judge->fault == FAULT_OPEN_THREAT ? play_open_threat(board)
                       : judge->fault == FAULT_NO_CASE   ? unanswered_reason(player, place)
                       : judge->fault == FAULT_BAD_CELL  ? bad_cell_reason(board, place)
                       : judge->fault == FAULT_FREE_SET  ? play_free_set(player, place)
                                                         : play_lost_position(player);
  if (place.listing != place.within)
    reason = arena_format(board->arena, "%s (in case %s, which this one reuses)", reason,
                          place.listing->path);
  return breakage_here(board, place.step ? place.step->mark : place.turn->mark, place.within,
                       reason);
}
