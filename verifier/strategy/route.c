#include "strategy/route.h"

/* With no win in one, no line is shorter. */
enum { SHORTEST = 2 };

static const Route NO_ROUTE = {.length = NEVER, .image = NO_CELL};

static const Turn *turn_before(Arena *arena, Step step) {
  Case otherwise = {.step = arena_copy(arena, &step, sizeof step)};
  Turn turn = {.otherwise = arena_copy(arena, &otherwise, sizeof otherwise)};
  return arena_copy(arena, &turn, sizeof turn);
}

Player player_new(Prover *prover, Measure *measure, void *context) {
  const Game *game = prover->board->game;
  return (Player){prover, measure, context,
                  turn_before(game->arena, (Step){STEP_FINISH, .extent.depth = game->cells}),
                  turn_before(game->arena, (Step){STEP_THREATS, .extent.depth = LONGEST_RUN})};
}

static int measure_by_proof(void *prover, const Step *step, Frame frame, int limit) {
  return prover_length(prover, step, frame, limit);
}

Player player_proving(Prover *prover) {
  return player_new(prover, measure_by_proof, prover);
}

const Step *route_reuse(const Player *player, const Step *step, Frame *frame) {
  for (; step->kind == STEP_REUSE; step = step->target)
    *frame = frame_within(player->prover->strategy->group, *frame, step->transform);
  return step;
}

static void prefer(Route *best, Route other) {
  if (other.step && (!best->step || other.length < best->length)) *best = other;
}

static Stones *current_stones(const Player *player, Frame frame) {
  const Prover *prover = player->prover;
  return placer_stones(prover->placer, frame.symmetry, prover->board->attacker.stones);
}

static void try_step(const Player *player, const Step *step, Frame frame, const Lemma *lemma,
                     Route *best) {
  if (best->length <= SHORTEST) return;
  int length = player->measure(player->context, step, frame, best->length - 1);
  prefer(best, (Route){step, frame, length, NULL, lemma, NO_CELL});
}

Route route_choice(const Player *player, const Step *step, Frame frame) {
  const Board *board = player->prover->board;
  Route best = NO_ROUTE;
  for (int i = 0; i < step->option_count; i++)
    try_step(player, step->options[i], frame, NULL, &best);
  for (int i = 0; i < step->lemmas.count; i++) {
    const Lemma *lemma = step->lemmas.items[i];
    Placements placements = lemma_placements(current_stones(player, frame), lemma);
    for (int p = 0; p < placements.count; p++)
      if (!bits_meet(placements.items[p].open, board->defender.stones, board->words))
        try_step(player, lemma->step, placements.items[p].frame, lemma, &best);
  }
  return best;
}

/* These two are for `finish` and `threats`. 0 if there is no win. */
static int shortest_length(Prover *prover, const Step *search) {
  if (search->kind == STEP_THREATS)
    return shortest_run_length(prover_runs(prover), search->extent.depth);
  const Card *card = search_win(prover->search, search->extent.depth);
  return card ? card->height : 0;
}

static bool starts_win(Prover *prover, const Step *search, int cell, int moves) {
  if (search->kind == STEP_THREATS) return run_starts_on(prover_runs(prover), cell, moves);
  return search_move_wins(prover->search, cell, moves);
}

static int first_shortest_move(Prover *prover, const Step *search, Frame frame) {
  const Board *board = prover->board;
  int moves = shortest_length(prover, search);
  for (int i = 0; moves && i < board->game->cells; i++) {
    int cell = permute(frame.symmetry, i);
    if (bits_has(board->empty, cell) && starts_win(prover, search, cell, moves)) return cell;
  }
  return NO_CELL;
}

bool route_is_as_short(const Player *player, const Move *move, int cell) {
  return starts_win(player->prover, move->search, cell,
                    shortest_length(player->prover, move->search));
}

static void find_move(const Player *player, const Step *step, Frame frame, Move *move) {
  Board *board = player->prover->board;
  Ruling ruling = step->kind == STEP_RULES ? rules_decide(step, board) : (Ruling){NO_CELL};
  move->entry = ruling.match.entry;
  move->turn = step->turn;
  move->cell = step->kind == STEP_PLAY ? frame_cell(board->game, frame, step->move) : ruling.move;
  move->search = step->kind == STEP_PLAY || ruling.move != NO_CELL ? NULL
                 : step->kind == STEP_RULES                        ? step->threats
                                                                   : step;
  if (!move->search) return;
  move->turn = move->search->kind == STEP_FINISH ? player->searching : player->threatening;
  move->cell = first_shortest_move(player->prover, move->search, frame);
}

static void position_symmetries(const Player *player, Stabilizer *stabilizer) {
  const Board *board = player->prover->board;
  group_stabilizer(player->prover->strategy->group, board->attacker.stones, board->defender.stones,
                   stabilizer);
}

void route_move(const Player *player, const Step *step, Frame frame, Move *move) {
  const Board *board = player->prover->board;
  find_move(player, step, frame, move);
  move->fault = move->cell == NO_CELL ? (step->kind == STEP_PLAY ? MOVE_OFF_BOARD : MOVE_NO_WIN)
                : !bits_has(board->empty, move->cell) ? MOVE_OCCUPIED
                                                      : MOVE_FINE;
  if (move->fault) return;
  bits_clear(move->cells, board->words);
  bits_add(move->cells, move->cell);
  if (!step_has_symmetric_moves(step)) return;
  Stabilizer stabilizer;
  position_symmetries(player, &stabilizer);
  move->stray = step_symmetric_moves(board->game, step, frame, move->cell, board->empty,
                                     stabilizer.symmetries, move->cells);
  if (move->stray != NO_CELL) move->fault = MOVE_NOT_SYMMETRIC;
}

Frame route_symmetric_move(const Player *player, const Move *move, Frame frame, int cell) {
  if (cell == move->cell) return frame;
  Group *group = player->prover->strategy->group;
  Stabilizer stabilizer;
  position_symmetries(player, &stabilizer);
  return frame_mapped(group, group_transporter(group, stabilizer.symmetries, move->cell, cell),
                      frame);
}

void junction_start(const Player *player, const Turn *turn, Frame frame, Junction *junction) {
  Board *board = player->prover->board;
  int words = board->words;
  junction->turn = turn;
  junction->frame = frame;
  junction->stones = NULL;
  if (!board_threats(board, &board->attacker, junction->open))
    bits_copy(junction->open, board->empty, words);
  else if (bits_count(junction->open, words) > 1) bits_clear(junction->open, words);
  turn_cells(board->game, turn, frame, board->defender.stones, junction->listed);
  bits_copy(junction->matched, junction->listed, words);
  if (!turn->case_count || bits_within(junction->open, junction->listed, words)) return;
  position_symmetries(player, &junction->stabilizer);
  add_orbits(board->game, junction->stabilizer.symmetries, junction->matched);
}

int route_length(const Player *player, Route route, int reply, int limit) {
  if (route.length) return route.length <= limit ? route.length : NEVER;
  board_play(player->prover->board, reply);
  int length = player->measure(player->context, route.step, route.frame, limit);
  board_undo(player->prover->board);
  return length;
}

static Route route_to_case(const Case *listing, Frame frame) {
  return (Route){listing->step, frame, 0, listing, NULL, NO_CELL};
}

static Route route_unlisted(const Player *player, const Turn *turn, Frame frame, Stones *stones,
                            int reply);

/* A lemma's first turn matches nothing by symmetry: its placements include every image. */
static Route route_in_lemma(const Player *player, const Turn *turn, Frame frame, int reply) {
  const Board *board = player->prover->board;
  int image = NO_CELL;
  const Case *listing = turn_match(board->game, turn, frame, board->defender.stones,
                                   (Permutations){0}, reply, &image);
  if (listing) return route_to_case(listing, frame);
  return route_unlisted(player, turn, frame, current_stones(player, frame), reply);
}

static void try_placement(const Player *player, const Lemma *lemma, const Placement *placement,
                          int reply, Route *best) {
  const Board *board = player->prover->board;
  if (bits_has(lemma->step ? placement->open : placement->exits, reply) ||
      bits_meet(placement->open, board->defender.stones, board->words))
    return;
  Route route = lemma->step ? (Route){lemma->step, placement->frame, 0, NULL, NULL, NO_CELL}
                            : route_in_lemma(player, lemma->turn, placement->frame, reply);
  route.length = route_length(player, route, reply, best->length - 1);
  route.listing = NULL;
  route.lemma = lemma;
  prefer(best, route);
}

static Route route_unlisted(const Player *player, const Turn *turn, Frame frame, Stones *stones,
                            int reply) {
  Route best = NO_ROUTE;
  arena_tick(player->prover->board->game->arena);
  for (int i = 0; i < turn->lemmas.count && best.length > SHORTEST; i++) {
    Placements placements = lemma_placements(stones, turn->lemmas.items[i]);
    for (int p = 0; p < placements.count && best.length > SHORTEST; p++)
      try_placement(player, turn->lemmas.items[i], &placements.items[p], reply, &best);
  }
  return best.length == NEVER && turn->otherwise ? route_to_case(turn->otherwise, frame) : best;
}

Route route_reply(const Player *player, Junction *junction, int reply) {
  const Board *board = player->prover->board;
  const Turn *turn = junction->turn;
  if (!bits_has(junction->matched, reply)) {
    if (!junction->stones && turn->lemmas.count)
      junction->stones = current_stones(player, junction->frame);
    return route_unlisted(player, turn, junction->frame, junction->stones, reply);
  }
  bool is_listed = bits_has(junction->listed, reply);
  Permutations symmetries = is_listed ? (Permutations){0} : junction->stabilizer.symmetries;
  int image = NO_CELL;
  Route route = route_to_case(turn_match(board->game, turn, junction->frame, board->defender.stones,
                                         symmetries, reply, &image),
                              junction->frame);
  if (is_listed) return route;
  Group *group = player->prover->strategy->group;
  route.frame =
      frame_mapped(group, group_transporter(group, symmetries, image, reply), route.frame);
  route.image = image;
  return route;
}
