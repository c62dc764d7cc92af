/* Checks that a sample game follows the strategy. Where the file leaves the attacker a choice,
 * the sample may take any that works, not just the one that literal play breaks the tie for. */
#include "literal/explain.h"

#include "literal/route.h"

/* Lengths for the routes to compare: a line that the sample follows beats any other. */
enum { FOLLOWED = 2, NOT_FOLLOWED = 3 };

typedef struct {
  Player player;
  Board *board;
  const Claim *claim;
  int furthest; /* the most stones of the sample that some reading of the file accepts */
} Follower;

static bool follows_step(Follower *follower, const Step *step, Frame frame);

static bool is_at_end(Follower *follower) {
  if (follower->board->ply > follower->furthest) follower->furthest = follower->board->ply;
  return follower->board->ply == follower->claim->length;
}

/* The sample's next cell, if it is empty. */
static int next_cell(const Follower *follower) {
  int cell = follower->claim->game[follower->board->ply];
  return bits_has(follower->board->empty, cell) ? cell : NO_CELL;
}

/* With the attacker to move and a win in one, which ends the game. */
static bool follows_win(Follower *follower) {
  if (is_at_end(follower)) return true;
  Board *board = follower->board;
  Cells threats;
  board_threats(board, &board->attacker, threats);
  int cell = next_cell(follower);
  if (cell == NO_CELL || !bits_has(threats, cell)) return false;
  board_play(board, cell);
  bool ends = is_at_end(follower);
  board_undo(board);
  return ends;
}

/* Tries each frame in which `from` is the cell `to`, given the first. */
static bool follows_any_image(Follower *follower, Permutations symmetries, int from, int to,
                              Frame frame, const Step *step, const Turn *turn);

static bool follows_turn(Follower *follower, const Turn *turn, Frame frame) {
  if (is_at_end(follower)) return true;
  Board *board = follower->board;
  int reply = next_cell(follower);
  if (reply == NO_CELL) return false;
  Junction junction;
  junction_start(&follower->player, turn, frame, &junction);
  bool is_open = bits_has(junction.open, reply);
  Route route = is_open ? route_reply(&follower->player, &junction, reply) : (Route){0};
  if (route.length) return route.length == FOLLOWED;
  board_play(board, reply);
  bool follows = is_open ? follows_step(follower, route.step, route.frame) : follows_win(follower);
  if (!follows && is_open && route.image != NO_CELL)
    follows = follows_any_image(follower, junction.stabilizer.symmetries, route.image, reply, frame,
                                route.step, NULL);
  board_undo(board);
  return follows;
}

static bool follows_any_image(Follower *follower, Permutations symmetries, int from, int to,
                              Frame frame, const Step *step, const Turn *turn) {
  for (int i = 0; i < symmetries.count; i++) {
    if (symmetries.items[i][from] != to) continue;
    Frame image =
        frame_mapped(follower->player.prover->strategy->group, symmetries.items[i], frame);
    if (step ? follows_step(follower, step, image) : follows_turn(follower, turn, image))
      return true;
  }
  return false;
}

static bool follows_move(Follower *follower, const Step *step, Frame frame) {
  Prover *prover = follower->player.prover;
  Board *board = follower->board;
  int cell = next_cell(follower);
  Move move;
  route_move(&follower->player, step, frame, &move);
  if (cell == NO_CELL || move.fault) return false;
  bool searches = step->kind == STEP_FINISH;
  if (searches ? !search_move_wins(prover->search, cell,
                                   search_win(prover->search, step->extent.depth)->height)
               : !bits_has(move.cells, cell))
    return false;
  Stabilizer stabilizer;
  group_stabilizer(prover->strategy->group, board->attacker.stones, board->defender.stones,
                   &stabilizer);
  Frame first = searches ? frame : route_symmetric_move(&follower->player, &move, frame, cell);
  board_play(board, cell);
  bool follows =
      follows_turn(follower, move.turn, first) ||
      (!searches && cell != move.cell &&
       follows_any_image(follower, stabilizer.symmetries, move.cell, cell, frame, NULL, move.turn));
  board_undo(board);
  return follows;
}

static bool follows_step(Follower *follower, const Step *step, Frame frame) {
  job_tick(follower->board->game->job);
  if (is_at_end(follower)) return true;
  step = route_reuse(&follower->player, step, &frame);
  if (step->kind == STEP_PLAY || step->kind == STEP_FINISH)
    return follows_move(follower, step, frame);
  return route_choice(&follower->player, step, frame).length == FOLLOWED;
}

static int measure_by_sample(void *context, const Step *step, Frame frame, int limit) {
  Follower *follower = context;
  if (!prove_step(follower->player.prover, step, frame, NEVER)) return NEVER;
  int length = follows_step(follower, step, frame) ? FOLLOWED : NOT_FOLLOWED;
  return length <= limit ? length : NEVER;
}

static bool ends_as_claimed(Board *board, Ending ending) {
  Cells threats;
  board->vectors->at_most(board->set_bits, board->attacker.lacking, 0, board->attacker.length);
  bool has_won = board->attacker.length && bits_any(board->set_bits, board->attacker.length / 64);
  if (ending == ENDS_IN_WIN) return has_won;
  board_threats(board, &board->attacker, threats);
  return ending == ENDS_ANYHOW ||
         (!has_won && board->ply % 2 && bits_count(threats, board->words) > 1);
}

Breakage check_sample(Prover *prover, const Claim *claim) {
  Board *board = prover->board;
  const Game *game = board->game;
  Follower follower = {.board = board, .claim = claim};
  follower.player = player_new(prover, measure_by_sample, &follower);
  board_go_to(board, NULL, 0);
  bool follows = card_win_at_once(prover->deck)
                     ? follows_win(&follower)
                     : follows_step(&follower, claim->owner->step, AS_WRITTEN);
  board_go_to(board, claim->game, follower.furthest);
  if (follows && ends_as_claimed(board, claim->ending)) return (Breakage){0};
  if (follows)
    return breakage_here(board, claim->mark, claim->owner,
                         claim->ending == ENDS_IN_WIN
                             ? "the sample game does not end in a win"
                             : "the sample game does not end in a double threat");
  const char *why = ends_as_claimed(board, ENDS_IN_WIN) ? "comes after the win"
                    : next_cell(&follower) == NO_CELL   ? "is occupied"
                                                        : "is not the strategy's move";
  return breakage_here(board, claim->mark, claim->owner,
                       job_format(game->job, "the sample game's stone %d, %s, %s", board->ply + 1,
                                  game->names[claim->game[board->ply]], why));
}
