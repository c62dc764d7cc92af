/* Checks that a sample game follows the strategy. Where the file leaves the attacker a choice,
 * the sample may take any that works, not just the one that literal play breaks the tie for. */
#include "strategy/explain.h"

#include "strategy/route.h"

/* Lengths for the routes to compare: a line that the sample follows beats any other. */
enum { FOLLOWED = 2, NOT_FOLLOWED = 3 };

enum { MAX_READINGS = 500000 };

typedef struct {
  Player player;
  Board *board;
  const Claim *claim;
  int furthest; /* the most stones of the sample that some reading of the file accepts */
  int readings; /* tried so far, in a large group */
} SampleFollower;

/* What the file has after a stone on `cell`: a step, or else a turn. */
typedef struct {
  int cell;
  Frame frame;
  const Step *step;
  const Turn *turn;
} Sequel;

/* The cells that a symmetry sends to some of the sample's stones. Symmetries that agree on these
 * fare alike that far. This one is the generator followed by the parent's. */
typedef struct {
  const int *cells;
  Permutation generator;
  int parent;
} SampleReading;

static bool follows_step(SampleFollower *follower, const Step *step, Frame frame);

static bool is_at_end(SampleFollower *follower) {
  if (follower->board->ply > follower->furthest) follower->furthest = follower->board->ply;
  return follower->board->ply == follower->claim->length;
}

/* The sample's next cell, if it is empty. */
static int next_cell(const SampleFollower *follower) {
  int cell = follower->claim->game[follower->board->ply];
  return bits_has(follower->board->empty, cell) ? cell : NO_CELL;
}

/* With the attacker to move and a win in one, which ends the game. */
static bool follows_win(SampleFollower *follower) {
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

/* Tries the sequel under each symmetry that sends its cell to the stone just played. */
static bool follows_any_image(SampleFollower *follower, Permutations symmetries, Sequel sequel);

static bool follows_turn(SampleFollower *follower, const Turn *turn, Frame frame) {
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
    follows = follows_any_image(follower, junction.stabilizer.symmetries,
                                (Sequel){route.image, frame, route.step, NULL});
  board_undo(board);
  return follows;
}

static bool follows_image(SampleFollower *follower, const Sequel *sequel, Permutation symmetry) {
  Frame frame = frame_mapped(follower->player.prover->strategy->group, symmetry, sequel->frame);
  return sequel->step ? follows_step(follower, sequel->step, frame)
                      : follows_turn(follower, sequel->turn, frame);
}

static int preimage(Permutation symmetry, int cell) {
  int source = cell;
  while (symmetry[source] != cell) source = symmetry[source];
  return source;
}

static Permutation reading_symmetry(Group *group, const SampleReading *readings, int index) {
  Permutation product = NULL;
  for (; index; index = readings[index].parent)
    product = group_after(group, readings[index].generator, product);
  return product;
}

static void count_reading(SampleFollower *follower) {
  const Group *group = follower->player.prover->strategy->group;
  arena_tick(group->game->arena);
  if (++follower->readings > MAX_READINGS)
    arena_fail(group->game->arena, ACHIEVE_UNKNOWN, follower->claim->mark,
               "the game's %s symmetries give too many ways to read this sample; shorten it, or "
               "use the replies that the cases list",
               group->order);
}

/* Tries one product of the generators for each way to read `count` of the sample's stones,
 * starting with the one just played. */
static bool follows_any_reading(SampleFollower *follower, Permutations generators,
                                const Sequel *sequel, int count) {
  Group *group = follower->player.prover->strategy->group;
  Arena *arena = group->game->arena;
  size_t bytes = sizeof(int) * (size_t)count;
  Table seen = {.arena = arena};
  SampleReading *readings = NULL;
  int found = 0, *cells = NEW(arena, int, count);
  APPEND(arena, readings, found, (SampleReading){follower->claim->game + follower->board->ply - 1});
  *table_place(&seen, readings[0].cells, bytes) = follower;
  for (int next = 0; next < found; next++) {
    count_reading(follower);
    if (readings[next].cells[0] == sequel->cell &&
        follows_image(follower, sequel, reading_symmetry(group, readings, next)))
      return true;
    for (int g = 0; g < generators.count; g++) {
      for (int i = 0; i < count; i++)
        cells[i] = preimage(generators.items[g], readings[next].cells[i]);
      void **place = table_place(&seen, cells, bytes);
      if (!*place)
        APPEND(arena, readings, found,
               (SampleReading){arena_copy(arena, cells, bytes), generators.items[g], next});
      *place = follower;
    }
  }
  return false;
}

static bool follows_any_image(SampleFollower *follower, Permutations symmetries, Sequel sequel) {
  int played = follower->board->ply - 1;
  if (follower->player.prover->strategy->group->is_small) {
    for (int i = 0; i < symmetries.count; i++)
      if (symmetries.items[i][sequel.cell] == follower->claim->game[played] &&
          follows_image(follower, &sequel, symmetries.items[i]))
        return true;
    return false;
  }
  /* Stones beyond the first that every reading so far fails at cannot matter yet. */
  for (int last = played; last < follower->furthest;) {
    last = follower->furthest;
    int end = last < follower->claim->length ? last + 1 : last;
    if (follows_any_reading(follower, symmetries, &sequel, end - played)) return true;
  }
  return false;
}

static bool follows_move(SampleFollower *follower, const Step *step, Frame frame) {
  Prover *prover = follower->player.prover;
  Board *board = follower->board;
  int cell = next_cell(follower);
  Move move;
  route_move(&follower->player, step, frame, &move);
  if (cell == NO_CELL || move.fault) return false;
  bool searches = move.search;
  Stabilizer stabilizer;
  group_stabilizer(prover->strategy->group, board->attacker.stones, board->defender.stones,
                   &stabilizer);
  if (move.entry) add_orbits(board->game, stabilizer.symmetries, move.cells);
  if (searches ? !route_is_as_short(&follower->player, &move, cell) : !bits_has(move.cells, cell))
    return false;
  Frame first = searches ? frame : route_symmetric_move(&follower->player, &move, frame, cell);
  board_play(board, cell);
  bool follows = follows_turn(follower, move.turn, first) ||
                 (!searches && cell != move.cell &&
                  follows_any_image(follower, stabilizer.symmetries,
                                    (Sequel){move.cell, frame, NULL, move.turn}));
  board_undo(board);
  return follows;
}

static bool follows_step(SampleFollower *follower, const Step *step, Frame frame) {
  arena_tick(follower->board->game->arena);
  if (is_at_end(follower)) return true;
  step = route_reuse(&follower->player, step, &frame);
  if (step_gives_move(step)) return follows_move(follower, step, frame);
  return route_choice(&follower->player, step, frame).length == FOLLOWED;
}

static int measure_by_sample(void *context, const Step *step, Frame frame, int limit) {
  SampleFollower *follower = context;
  if (!prove_step(follower->player.prover, step, frame, NEVER)) return NEVER;
  int length = follows_step(follower, step, frame) ? FOLLOWED : NOT_FOLLOWED;
  return length <= limit ? length : NEVER;
}

static bool ends_as_claimed(Board *board, Ending ending) {
  Cells threats;
  bool has_won = board_has_set_within(board, &board->attacker, 0);
  if (ending == ENDS_IN_WIN) return has_won;
  board_threats(board, &board->attacker, threats);
  return ending == ENDS_ANYHOW ||
         (!has_won && board->ply % 2 && bits_count(threats, board->words) > 1);
}

Breakage check_sample(Prover *prover, const Claim *claim) {
  Board *board = prover->board;
  const Game *game = board->game;
  SampleFollower follower = {.board = board, .claim = claim};
  follower.player = player_new(prover, measure_by_sample, &follower);
  board_go_to(board, NULL, 0);
  bool follows = card_win_at_once(prover->store)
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
                       arena_format(game->arena, "the sample game's stone %d, %s, %s",
                                    board->ply + 1, game->names[claim->game[board->ply]], why));
}
