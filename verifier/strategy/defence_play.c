#include "strategy/defence.h"

DefencePlayer *defence_player_new(const Strategy *defence) {
  Arena *arena = defence->game->arena;
  Board *board = board_new(arena, defence->game);
  Search *search = search_new(card_store_new(board), defence->group, transpositions_new(arena));
  Horizon horizon = horizon_new(board, defence->game->steps);
  DefencePlayer player = {defence, board, search, horizon, draw_search_new(search, horizon)};
  return arena_copy(arena, &player, sizeof player);
}

DefencePlace defence_at_turn(DefencePlace place, const Turn *turn) {
  place.turn = turn->ending ? NULL : turn;
  place.step = turn->ending;
  return place;
}

DefencePlace defence_at_step(const Strategy *defence, DefencePlace place, const Step *step) {
  for (; step->kind == STEP_REUSE; step = step->target) {
    place.frame = frame_within(defence->group, place.frame, step->transform);
    place.is_reused = true;
  }
  place.turn = NULL;
  place.step = step;
  return place;
}

DefencePlace defence_after_move(const Strategy *defence, DefencePlace place, const Word *attacker,
                                Permutations symmetries, int move) {
  const Game *game = defence->game;
  const Turn *turn = place.turn;
  int image = move;
  const Case *listing =
      turn_match(game, turn, place.frame, attacker, (Permutations){0}, move, &image);
  if (!listing && symmetries.count)
    listing = turn_match(game, turn, place.frame, attacker, symmetries, move, &image);
  place.is_image = image != move;
  if (place.is_image)
    place.frame = frame_mapped(
        defence->group, group_transporter(defence->group, symmetries, image, move), place.frame);
  if (!listing) listing = turn->otherwise;
  place.turn = NULL;
  if (!listing) return place;
  place.listing = listing;
  if (!place.is_reused) place.within = listing;
  return defence_at_step(defence, place, listing->step);
}

DefencePlace defence_place(const DefencePlayer *player) {
  const Strategy *defence = player->defence;
  const Board *board = player->board;
  const Case *root = defence->cases[0];
  DefencePlace place = {.frame = AS_WRITTEN, .within = root, .listing = root};
  place = defence_at_turn(place, defence->opening);
  Cells stones[2];
  bits_copy(stones[0], defence->game->attacker, board->words);
  bits_copy(stones[1], defence->game->defender, board->words);
  for (int ply = 0; ply < board->ply && !step_is_ending(place.step); ply++) {
    if (place.turn) {
      Stabilizer stabilizer;
      group_stabilizer(defence->group, stones[0], stones[1], &stabilizer);
      place =
          defence_after_move(defence, place, stones[0], stabilizer.symmetries, board->history[ply]);
    } else if (place.step) {
      place = defence_at_turn(place, place.step->turn);
    }
    if (board->history[ply] != NO_CELL) bits_add(stones[ply % 2], board->history[ply]);
  }
  return place;
}

/* A motion of a torus may send two cells to one. The earlier pair then keeps it. */
void defence_pairs(const Game *game, DefencePlace place, const Word *open, PairList *pairs) {
  Cells unused;
  bits_copy(unused, game->all, game->words);
  pairs->count = 0;
  for (int i = 0; i < place.step->pairs.count; i += 2) {
    int first = frame_cell(game, place.frame, place.step->pairs.points[i]);
    int second = frame_cell(game, place.frame, place.step->pairs.points[i + 1]);
    if (first == NO_CELL || second == NO_CELL || first == second || !bits_has(unused, first) ||
        !bits_has(unused, second))
      continue;
    bits_remove(unused, first);
    bits_remove(unused, second);
    if (bits_has(open, first) && bits_has(open, second))
      pairs->items[pairs->count++] = (CellPair){first, second};
  }
}

static int moves_left(const DefencePlayer *player) {
  int ply = player->board->ply;
  return ply < player->horizon.steps ? player->horizon.from[ply].moves : 0;
}

bool defence_is_safe(const DefencePlayer *player) {
  return !board_has_set_within(player->board, &player->board->attacker, moves_left(player));
}

bool defence_needs_no_answer(const DefencePlayer *player) {
  return defence_is_safe(player) ||
         steps_completing_move(player->board, player->board->empty) != NO_CELL;
}

bool defence_can_hold(const DefencePlayer *player) {
  return defence_is_safe(player) || draw_search_run(player->draw, UINT64_MAX) == DRAW_HOLDS;
}

static int partner_of_last_move(const Board *board, DefencePlace place) {
  int move = board->history[board->ply - 1];
  Cells open;
  bits_copy(open, board->empty, board->words);
  bits_add(open, move);
  PairList pairs;
  defence_pairs(board->game, place, open, &pairs);
  for (const CellPair *pair = pairs.items; pair < pairs.items + pairs.count; pair++)
    if (pair->first == move || pair->second == move) return pair->first + pair->second - move;
  return NO_CELL;
}

int defence_reply(const DefencePlayer *player, DefencePlace place) {
  Board *board = player->board;
  if (defence_needs_no_answer(player)) return steps_completing_move(board, board->empty);
  if (!place.step) INTERNAL_FAULT(board->arena, "a defence has no case at step %d", board->ply);
  if (place.step->kind == STEP_PLAY) return frame_cell(board->game, place.frame, place.step->move);
  return place.step->kind == STEP_PAIRS ? partner_of_last_move(board, place)
                                        : draw_search_step(player->draw);
}

static bool holds_pair(const Word *set, const PairList *pairs) {
  for (const CellPair *pair = pairs->items; pair < pairs->items + pairs->count; pair++)
    if (bits_has(set, pair->first) && bits_has(set, pair->second)) return true;
  return false;
}

const Word *defence_free_set(const DefencePlayer *player, DefencePlace place) {
  Board *board = player->board;
  const Side *attacker = &board->attacker;
  PairList pairs;
  defence_pairs(board->game, place, board->empty, &pairs);
  int nearest = -1;
  board_find_sets(board, attacker, moves_left(player));
  FOR_EACH_BIT (set, board->set_bits, attacker->length / 64)
    if ((nearest < 0 || attacker->lacking[set] < attacker->lacking[nearest]) &&
        !holds_pair(family_set(attacker->family, set, board->words), &pairs))
      nearest = set;
  return nearest < 0 ? NULL : family_set(attacker->family, nearest, board->words);
}

int defence_likeliest_cell(const DefencePlayer *player, const Word *cells) {
  Board *board = player->board;
  Cells threats;
  board_threats(board, &board->attacker, threats);
  if (bits_meet(threats, cells, board->words))
    return bits_first_common(threats, cells, board->words);
  Rating *ratings = search_ratings(player->search);
  rate_replies(player->search->rater, MAX_SET_SIZE, ratings);
  return best_rated(ratings, cells, board->words);
}

typedef struct {
  const DefencePlayer *player;
  PairList pairs;
} TreeSource;

static CellPairs pairing_in_tree(void *context) {
  TreeSource *source = context;
  const DefencePlayer *player = source->player;
  DefencePlace place = defence_place(player);
  if (!place.step) return (CellPairs){0};
  if (place.step->kind == STEP_FINISH) return draw_search_pairing(player->draw);
  defence_pairs(player->board->game, place, player->board->empty, &source->pairs);
  return (CellPairs){source->pairs.items, source->pairs.count};
}

static int reply_in_tree(void *context) {
  const TreeSource *source = context;
  return defence_reply(source->player, defence_place(source->player));
}

const Tree *defence_tree(DefencePlayer *player) {
  TreeSource source = {player};
  return build_no_win(player->search, &player->horizon,
                      &(Defender){pairing_in_tree, reply_in_tree, &source});
}
