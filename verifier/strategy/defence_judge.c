/* Decides whether literal play of a defence holds. It plays every move but those that match a case
 * by symmetry, which lead to images of games that it plays. */
#include "strategy/defence.h"

#include <string.h>

typedef struct {
  bool holds, is_searched;
  int moves; /* the most that the attacker has made where the written part ends */
} Judgement;

static Judgement judge_place(DefenceJudge *judge, DefencePlace place);

DefenceJudge defence_judge_new(DefencePlayer *player) {
  return (DefenceJudge){player, .held = {player->board->arena}};
}

static Judgement line_ends(DefenceJudge *judge, bool is_searched) {
  judge->lines++;
  return (Judgement){true, is_searched, board_moves_made(judge->player->board)};
}

static Judgement fail(DefenceJudge *judge, DefencePlace place, DefenceFault fault) {
  const Board *board = judge->player->board;
  judge->fault = fault;
  judge->place = place;
  judge->game.count = board->ply;
  if (!judge->game.cells) judge->game.cells = NEW(board->arena, int, board->game->cells);
  memcpy(judge->game.cells, board->history, sizeof(int) * (size_t)board->ply);
  return (Judgement){false};
}

static Judgement judge_ending(DefenceJudge *judge, DefencePlace place) {
  const DefencePlayer *player = judge->player;
  Board *board = player->board;
  if (place.step->kind == STEP_FINISH)
    return defence_can_hold(player) ? line_ends(judge, true) : fail(judge, place, FAULT_LOST);
  bool defends = board->is_defenders[board->ply];
  if (defends) board_play(board, defence_reply(player, place));
  const Word *free_set = defence_free_set(player, place);
  if (defends) board_undo(board);
  return free_set ? fail(judge, place, FAULT_FREE_SET) : line_ends(judge, false);
}

static Judgement judge_reply(DefenceJudge *judge, DefencePlace place) {
  Board *board = judge->player->board;
  int reply = frame_cell(board->game, place.frame, place.step->move);
  if (reply == NO_CELL || !bits_has(board->empty, reply)) return fail(judge, place, FAULT_BAD_CELL);
  board_play(board, reply);
  Judgement judgement = judge_place(judge, defence_at_turn(place, place.step->turn));
  board_undo(board);
  return judgement;
}

static void count_move(DefenceJudge *judge, const Case *listing, Judgement judgement) {
  Tally *tally = &judge->tallies[listing->number];
  tally->is_reached = true;
  tally->is_searched |= judgement.is_searched;
  tally->positions++;
  if (judgement.moves > tally->moves) tally->moves = judgement.moves;
}

/* No case is nested in itself, so its count lasts while the turn's moves are played. */
static void count_answers(DefenceJudge *judge, const Turn *turn) {
  for (int i = 0; i <= turn->case_count; i++) {
    const Case *listing = i < turn->case_count ? turn->cases[i] : turn->otherwise;
    if (!listing) continue;
    Tally *tally = &judge->tallies[listing->number];
    if (tally->replies_here > tally->replies) tally->replies = tally->replies_here;
    tally->replies_here = 0;
  }
}

static Judgement judge_moves(DefenceJudge *judge, DefencePlace place) {
  const Strategy *defence = judge->player->defence;
  Board *board = judge->player->board;
  Stabilizer stabilizer;
  group_stabilizer(defence->group, board->attacker.stones, board->defender.stones, &stabilizer);
  Cells moves;
  bits_copy(moves, board->empty, board->words);
  Judgement all = {true};
  FOR_EACH_BIT (move, moves, board->words) {
    DefencePlace next =
        defence_after_move(defence, place, board->attacker.stones, stabilizer.symmetries, move);
    board_play(board, move);
    bool is_counted = judge->tallies && next.step && !defence_needs_no_answer(judge->player);
    bool is_played = !next.is_image || judge->is_exhaustive;
    if (is_counted) judge->tallies[next.listing->number].replies_here++;
    Judgement judgement = is_played ? judge_place(judge, next) : (Judgement){true};
    board_undo(board);
    if (!judgement.holds && !next.step) judge->place = place;
    if (!judgement.holds) return judgement;
    if (is_counted && is_played) count_move(judge, next.listing, judgement);
    all.is_searched |= judgement.is_searched;
    if (judgement.moves > all.moves) all.moves = judgement.moves;
  }
  if (judge->tallies) count_answers(judge, place.turn);
  return all;
}

static void **place_in_table(DefenceJudge *judge, DefencePlace place) {
  enum { HEAD = 4 };
  const Board *board = judge->player->board;
  Word key[HEAD + 2 * MAX_WORDS] = {(uintptr_t)place.turn, (uintptr_t)place.frame.symmetry};
  _Static_assert(sizeof(Motion) <= 2 * sizeof(Word), "the head has two words for it");
  memcpy(key + 2, &place.frame.motion, sizeof(Motion));
  bits_copy(key + HEAD, board->attacker.stones, board->words);
  bits_copy(key + HEAD + board->words, board->defender.stones, board->words);
  return table_place(&judge->held, key, sizeof(Word) * (size_t)(HEAD + 2 * board->words));
}

static Judgement judge_turn(DefenceJudge *judge, DefencePlace place) {
  Board *board = judge->player->board;
  if (steps_completing_move(board, board->empty) != NO_CELL)
    return fail(judge, place, FAULT_OPEN_THREAT);
  if (judge->is_exhaustive) return judge_moves(judge, place);
  void **held = place_in_table(judge, place);
  if (*held) return *(const Judgement *)*held;
  Judgement judgement = judge_moves(judge, place);
  if (judgement.holds) *held = arena_copy(board->arena, &judgement, sizeof judgement);
  return judgement;
}

static Judgement judge_place(DefenceJudge *judge, DefencePlace place) {
  const DefencePlayer *player = judge->player;
  const Board *board = player->board;
  arena_tick(board->arena);
  judge->within = place.within;
  bool is_settled =
      board->is_defenders[board->ply] ? defence_needs_no_answer(player) : defence_is_safe(player);
  if (is_settled || (judge->most_steps && board->ply > judge->most_steps))
    return line_ends(judge, false);
  if (place.turn) return judge_turn(judge, place);
  if (!place.step) return fail(judge, place, FAULT_NO_CASE);
  return step_is_ending(place.step) ? judge_ending(judge, place) : judge_reply(judge, place);
}

bool defence_holds_at(DefenceJudge *judge, DefencePlace place) {
  return judge_place(judge, place).holds;
}

bool defence_holds(DefenceJudge *judge) {
  board_go_to(judge->player->board, NULL, 0);
  DefencePlace start = defence_place(judge->player);
  Judgement judgement = judge_place(judge, start);
  if (judge->tallies) count_move(judge, start.within, judgement);
  for (int steps = 1; !judgement.holds && steps < judge->game.count; steps++) {
    judge->most_steps = steps;
    judge->held = (Table){judge->held.arena};
    judge_place(judge, start);
  }
  return judgement.holds;
}
