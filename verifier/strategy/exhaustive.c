#include "strategy/exhaustive.h"

#include "strategy/route.h"

/* A line that a choice only tries is not counted; a reused one counts for its user alone. */
typedef enum { TRYING, COUNTING_GAMES, COUNTING_CASES } Mode;

typedef struct {
  Player player;
  Board *board;
  Census census;
} GameWalk;

static int walk_step(GameWalk *walk, const Step *step, Frame frame, int limit, Mode mode);

static int longer(int a, int b) {
  return a > b ? a : b;
}

static int walk_route(GameWalk *walk, Route route, int limit, Mode mode) {
  if (route.length > limit) return NEVER;
  if (route.length && mode == TRYING) return route.length;
  bool counts_case = mode == COUNTING_CASES && route.listing && route.listing->is_counted;
  if (mode == COUNTING_CASES && !counts_case) mode = COUNTING_GAMES;
  int length = walk_step(walk, route.step, route.frame, limit, mode);
  if (counts_case) {
    int *moves = &walk->census.case_moves[route.listing->number];
    *moves = longer(*moves, board_moves_made(walk->board) + length);
  }
  return length;
}

static int walk_turn(GameWalk *walk, const Turn *turn, Frame frame, int limit, Mode mode) {
  Board *board = walk->board;
  Cells threats;
  if (!bits_any(board->empty, board->words) || board_threats(board, &board->defender, threats))
    return NEVER;
  Junction junction;
  junction_start(&walk->player, turn, frame, &junction);
  int answered = bits_count(board->empty, board->words) - bits_count(junction.open, board->words);
  if (mode != TRYING) walk->census.games[board_moves_made(board) + 1] += (uint64_t)answered;
  int length = 1;
  FOR_EACH_BIT (reply, junction.open, board->words) {
    if (limit < 2) return NEVER;
    Route route = route_reply(&walk->player, &junction, reply);
    board_play(board, reply);
    length = longer(length, walk_route(walk, route, limit, mode));
    board_undo(board);
    if (length > limit) return NEVER;
  }
  return length;
}

static int walk_move(GameWalk *walk, const Step *step, Frame frame, int limit, Mode mode) {
  Move move;
  route_move(&walk->player, step, frame, &move);
  if (move.fault) return NEVER;
  int length = 0;
  FOR_EACH_BIT (cell, move.cells, walk->board->words) {
    Frame turned = route_symmetric_move(&walk->player, &move, frame, cell);
    board_play(walk->board, cell);
    length = longer(length, 1 + walk_turn(walk, move.turn, turned, limit - 1, mode));
    board_undo(walk->board);
    if (length > limit) return NEVER;
  }
  return length;
}

static int walk_step(GameWalk *walk, const Step *step, Frame frame, int limit, Mode mode) {
  arena_tick(walk->board->game->arena);
  if (limit < 2) return NEVER;
  if (step->kind == STEP_REUSE && mode == COUNTING_CASES) mode = COUNTING_GAMES;
  step = route_reuse(&walk->player, step, &frame);
  if (step_gives_move(step)) return walk_move(walk, step, frame, limit, mode);
  if (step->kind != STEP_EITHER)
    return walk_route(walk, route_choice(&walk->player, step, frame), limit, mode);
  int length = 0;
  for (int i = 0; i < step->option_count && length <= limit; i++)
    length = longer(length, walk_step(walk, step->options[i], frame, limit, mode));
  return length;
}

static int measure_by_play(void *walk, const Step *step, Frame frame, int limit) {
  return walk_step(walk, step, frame, limit, TRYING);
}

Census play_exhaustively(Prover *prover) {
  const Strategy *strategy = prover->strategy;
  Arena *arena = strategy->game->arena;
  GameWalk walk = {.board = prover->board};
  walk.player = player_new(prover, measure_by_play, &walk);
  walk.census.games = NEW(arena, uint64_t, strategy->game->cells + 2);
  walk.census.case_moves = NEW(arena, int, strategy->case_count);
  board_go_to(walk.board, NULL, 0);
  Cells threats;
  if (board_threats(walk.board, &walk.board->attacker, threats)) {
    walk.census.games[1] = 1;
    walk.census.moves = 1;
  } else {
    walk.census.moves =
        walk_step(&walk, strategy->cases[0]->step, AS_WRITTEN, NEVER - 1, COUNTING_CASES);
  }
  walk.census.case_moves[0] = walk.census.moves;
  return walk.census;
}
