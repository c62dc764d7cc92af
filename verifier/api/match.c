#include "api/match.h"

Match *match_new(const Game *game, Guide *guide, Role person, achieve_options budget,
                 Line opening) {
  Match *match = NEW(game->arena, Match, 1);
  *match = (Match){person,
                   budget,
                   guide,
                   engine_new(game),
                   referee_replay(game, opening.cells, opening.count),
                   NEW(game->arena, const Decision *, game->cells + 1)};
  /* A tree is searched again in any case, and here that must keep to the budget. */
  if (guide && guide_method(guide) == BY_SOLVER) match->guide = NULL;
  return match;
}

static Decision decide(Match *match) {
  Role mover = role_to_move(match->board);
  Question question = {match->budget, .favourite = NO_CELL};
  Advice advice = match->guide ? guide_advise(match->guide, match->board) : (Advice){-1};
  bool is_on_proof = advice.followed == match->board->ply;
  if (is_on_proof && guide_side(match->guide) == DEFENDER) {
    if (mover == DEFENDER) return (Decision){{advice.cell, {{.never = true}}}, true, advice};
    is_on_proof = false;
  }
  if (is_on_proof && (mover == ATTACKER || match->person == DEFENDER)) {
    Forecast forecast = {advice.cell, {{.wins_in = advice.moves_left}, {.never = true}}};
    return (Decision){forecast, true, advice};
  }
  /* A person may find a shorter win than the proof's, so its longest reply is only a start. */
  if (is_on_proof) question = (Question){match->budget, advice.moves_left, true, advice.cell};
  return (Decision){engine_think(match->engine, match->board, question)};
}

const Decision *match_decide(Match *match) {
  const Decision **known = &match->decisions[match->board->ply];
  if (!*known) {
    Decision decision = decide(match);
    *known = arena_copy(match->board->arena, &decision, sizeof decision);
  }
  return *known;
}

void match_play(Match *match, int cell) {
  board_play(match->board, cell);
  match->decisions[match->board->ply] = NULL;
}

int match_undo(Match *match) {
  Board *board = match->board;
  int from = board->ply, stones = stones_played(board, match->person);
  while (stones && stones_played(board, match->person) == stones) board_undo(board);
  return from - board->ply;
}

/* The forecast for an earlier step. The program's own step kept what it knew, so that is used. */
static const Forecast *forecast_before(Match *match, int step) {
  Board *board = match->board;
  if (!match->decisions[step] && step && match->decisions[step - 1])
    return &match->decisions[step - 1]->forecast;
  int count = board->ply;
  for (int i = count; i > step; i--) board_undo(board);
  const Decision *decision = match_decide(match);
  while (board->ply < count) board_play(board, board->history[board->ply]);
  return &decision->forecast;
}

Slip match_slip(Match *match) {
  const Board *board = match->board;
  Role person = match->person, program = other_role(person);
  int start = board->ply;
  while (start && role_at(board, start - 1) == person) start--;
  const Decision *decision = match_decide(match);
  const Prospect *now = decision->forecast.of;
  if (decision->is_from_proof && program == DEFENDER) return NO_SLIP; /* he never had a win */
  if (start == board->ply || now[person].wins_in) return NO_SLIP;
  const Prospect *before = forecast_before(match, start)->of;
  if (!now[person].never)
    return before[person].wins_in && now[person].none_within >= before[person].wins_in
               ? DELAYED_A_WIN
               : NO_SLIP;
  return before[person].wins_in                          ? LOST_A_WIN
         : before[program].never && now[program].wins_in ? ALLOWED_A_WIN
                                                         : NO_SLIP;
}
