/* Finds a game's place in a strategy. Literal play is tried first at each step, so a game that it
 * plays is read as it reads it. Failing that, the attacker may have taken any other choice that
 * works, or the image of his move under a symmetry of the position. */
#include "api/guide_internal.h"

/* The least length that routes know, which makes them take the line at once. */
enum { FOLLOWED = 2 };

typedef struct {
  const Player *literal;
  Player seeking; /* takes the first line that works within `most` and that the game follows */
  int most;
  bool is_seeking;
  Board *board;
  Line game;
  int furthest;
  Table tried; /* to a bool: whether the game follows */
  ProofPosition end;
} Follower;

/* No padding, as it is hashed. */
typedef struct {
  const Step *step;
  Permutation symmetry;
  Motion motion;
  int ply;
} Attempt;

static bool follows_step(Follower *follower, ProofPosition place);

static bool ends_at(Follower *follower, ProofPosition place) {
  int ply = follower->board->ply;
  if (ply > follower->furthest) follower->furthest = ply;
  if (ply == follower->game.count) follower->end = place;
  return ply == follower->game.count;
}

static int moves_allowed(const Board *board) {
  return game_move_limit(board->game) - board_moves_made(board);
}

static int measure_by_game(void *context, const Step *step, Frame frame, int limit) {
  Follower *follower = context;
  int most = follower->most;
  bool was_seeking = follower->is_seeking;
  follower->is_seeking = true;
  bool follows = limit >= FOLLOWED && prove_step(follower->seeking.prover, step, frame, most) &&
                 follows_step(follower, (ProofPosition){step, frame});
  follower->is_seeking = was_seeking;
  follower->most = most;
  return follows ? FOLLOWED : NEVER;
}

static ProofPosition along(ProofPosition place, Route route) {
  const Case *listing = route.listing;
  bool is_back_to_rules =
      route.step && route.step->kind == STEP_RULES && listing == route.step->turn->otherwise;
  if (route.lemma) place.lemma = route.lemma;
  if (listing && listing->path && !place.lemma && !is_back_to_rules) {
    if (listing->parent == place.within) place.within = listing;
    else place.reused = listing;
  }
  return (ProofPosition){route.step, route.frame, NULL, place.within, place.reused, place.lemma};
}

static bool follows_route(Follower *follower, ProofPosition place, Route route, int reply) {
  if (reply != NO_CELL) board_play(follower->board, reply);
  bool follows = follows_step(follower, along(place, route));
  if (reply != NO_CELL) board_undo(follower->board);
  return follows;
}

/* The route for the junction's reply, or with no junction for the place's choice. */
static Route route_of(const Player *player, ProofPosition place, Junction *junction, int reply) {
  return junction ? route_reply(player, junction, reply)
                  : route_choice(player, place.step, place.frame);
}

/* A route has a length if it was chosen among others. Of those, the equally short come first. */
static bool follows_any_route(Follower *follower, ProofPosition place, Junction *junction,
                              int reply) {
  Route literal = route_of(follower->literal, place, junction, reply);
  if (follows_route(follower, place, literal, reply)) return true;
  const int lengths[] = {literal.length, moves_allowed(follower->board)};
  for (int i = 0; literal.length && i < 2; i++) {
    follower->most = lengths[i];
    Route other = route_of(&follower->seeking, place, junction, reply);
    if (other.length == FOLLOWED) return follows_route(follower, place, other, reply);
  }
  return false;
}

static bool follows_turn(Follower *follower, ProofPosition place) {
  if (ends_at(follower, place)) return true;
  Board *board = follower->board;
  int reply = follower->game.cells[board->ply];
  Junction junction;
  junction_start(follower->literal, place.turn, place.frame, &junction);
  if (bits_has(junction.open, reply)) return follows_any_route(follower, place, &junction, reply);
  /* The game is not over, so it has not taken the win in one. */
  board_play(board, reply);
  bool ends = ends_at(follower, along(place, (Route){0}));
  board_undo(board);
  return ends;
}

static bool follows_move_in(Follower *follower, ProofPosition place, Permutation symmetry) {
  Board *board = follower->board;
  place.frame = frame_mapped(follower->literal->prover->strategy->group, symmetry, place.frame);
  board_play(board, follower->game.cells[board->ply]);
  bool follows = follows_turn(follower, place);
  board_undo(board);
  return follows;
}

static bool follows_move(Follower *follower, ProofPosition place) {
  Group *group = follower->literal->prover->strategy->group;
  const Board *board = follower->board;
  int cell = follower->game.cells[board->ply];
  Move move;
  route_move(follower->literal, place.step, place.frame, &move);
  place.turn = move.turn;
  if (move.fault) return false;
  if (move.search)
    return route_is_as_short(follower->literal, &move, cell) &&
           follows_move_in(follower, place, NULL);
  Permutation first =
      cell == move.cell ? NULL : position_transporter(group, board, move.cell, cell);
  if (cell != move.cell && !first) return false;
  if (follows_move_in(follower, place, first)) return true;
  if (!group->is_small) return false;
  Stabilizer stabilizer;
  group_stabilizer(group, board->attacker.stones, board->defender.stones, &stabilizer);
  for (int i = 0; i < stabilizer.symmetries.count; i++) {
    Permutation symmetry = stabilizer.symmetries.items[i];
    if (symmetry != first && symmetry[move.cell] == cell &&
        follows_move_in(follower, place, symmetry))
      return true;
  }
  return false;
}

static ProofPosition past_reuse(const Follower *follower, ProofPosition place) {
  if (place.step->kind != STEP_REUSE) return place;
  const Strategy *strategy = follower->literal->prover->strategy;
  place.step = route_reuse(follower->literal, place.step, &place.frame);
  /* The copy that `except` makes is no case's step, but it has its original's place in the file. */
  for (int i = 1; i < strategy->case_count && !place.lemma; i++) {
    const Step *step = strategy->cases[i]->step;
    if (step && step->source && step->source == place.step->source) {
      place.reused = strategy->cases[i];
      break;
    }
  }
  return place;
}

static bool follows_afresh(Follower *follower, ProofPosition place) {
  place = past_reuse(follower, place);
  const Step *step = place.step;
  if (ends_at(follower, place)) return true;
  if (step_gives_move(step)) return follows_move(follower, place);
  if (step->kind != STEP_EITHER) return follows_any_route(follower, place, NULL, NO_CELL);
  for (int i = 0; i < step->option_count; i++) {
    place.step = step->options[i];
    if (follows_step(follower, place)) return true;
  }
  return false;
}

static bool follows_step(Follower *follower, ProofPosition place) {
  Arena *arena = follower->board->arena;
  arena_tick(arena);
  Attempt attempt = {place.step, place.frame.symmetry, place.frame.motion, follower->board->ply};
  void **known = table_place(&follower->tried, &attempt, sizeof attempt);
  if (*known && (follower->is_seeking || !*(bool *)*known)) return *(bool *)*known;
  bool follows = follows_afresh(follower, place);
  *known = arena_copy(arena, &follows, sizeof follows);
  return follows;
}

int strategy_follow(Guide *guide, Line game, ProofPosition *place) {
  Prover *prover = guide->subject->prover;
  const Case *root = prover->strategy->cases[0];
  Follower follower = {.literal = &guide->player,
                       .seeking = guide->player,
                       .board = guide->board,
                       .game = game,
                       .tried = {guide->board->arena}};
  follower.seeking.measure = measure_by_game;
  follower.seeking.context = &follower;
  if (winning_cell(guide->board) != NO_CELL) ends_at(&follower, (ProofPosition){.within = root});
  else follows_step(&follower, (ProofPosition){root->step, AS_WRITTEN, .within = root});
  *place = follower.end;
  return follower.furthest;
}
