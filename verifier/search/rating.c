#include "search/rating.h"

#include <string.h>

enum { CENTRALITY_LEVELS = 64 };

static uint32_t weight(int lacking) {
  return lacking < LIGHTEST ? (uint32_t)WHOLE >> lacking : 1;
}

static Rating urgency(int lacking) {
  static const Rating worth[] = {0, 4096, 512, 128, 32, 8, 2};
  return worth[lacking < 6 ? lacking : 6] * CENTRALITY_LEVELS;
}

/* Breaks ties between cells towards the middle: those whose sets' cells lie in many sets. */
static Rating *find_centrality(const Board *board) {
  const Game *game = board->game;
  double *worth = NEW(board->arena, double, game->cells),
         *next = NEW(board->arena, double, game->cells);
  for (int cell = 0; cell < game->cells; cell++) worth[cell] = 1;
  for (int round = 0; round < 3; round++) {
    double most = 1;
    memset(next, 0, sizeof *next * (size_t)game->cells);
    for (int s = 0; s < game->attack.count; s++) {
      const Word *set = family_set(&game->attack, s, game->words);
      double sum = 0;
      FOR_EACH_BIT (cell, set, game->words) sum += worth[cell];
      FOR_EACH_BIT (cell, set, game->words) next[cell] += sum;
    }
    for (int cell = 0; cell < game->cells; cell++) most = next[cell] > most ? next[cell] : most;
    for (int cell = 0; cell < game->cells; cell++) worth[cell] = next[cell] / most;
  }
  Rating *centrality = NEW(board->arena, Rating, game->cells);
  for (int cell = 0; cell < game->cells; cell++)
    centrality[cell] = (Rating)(worth[cell] * (CENTRALITY_LEVELS - 1)) << 32;
  return centrality;
}

static CellLists list_cells(const Board *board, const Family *family) {
  CellLists lists = {NEW(board->arena, int, family->count + 1), NULL};
  for (int s = 0; s < family->count; s++)
    lists.start[s + 1] =
        lists.start[s] + bits_count(family_set(family, s, board->words), board->words);
  uint16_t *next = lists.cells = NEW(board->arena, uint16_t, lists.start[family->count]);
  for (int s = 0; s < family->count; s++)
    FOR_EACH_BIT (cell, family_set(family, s, board->words), board->words) *next++ = (uint16_t)cell;
  return lists;
}

Rater *rater_new(Board *board) {
  Rater *rater = NEW(board->arena, Rater, 1);
  *rater = (Rater){board, find_centrality(board), list_cells(board, board->attacker.family),
                   list_cells(board, board->defender.family)};
  for (int lacking = 1; lacking <= MAX_SET_SIZE; lacking++) {
    rater->for_reply[lacking] = urgency(lacking) << 32 | weight(lacking);
    rater->for_move[lacking] = urgency(lacking) << 32 | (weight(lacking - 1) - weight(lacking));
  }
  return rater;
}

/* Occupied cells get a rating too, which is never read: that keeps the loop free of branches. */
static inline void add_to_cells(CellLists lists, int set, Rating rating, Rating *restrict ratings) {
  const uint16_t *cell = lists.cells + lists.start[set], *end = lists.cells + lists.start[set + 1];
  do ratings[*cell++] += rating;
  while (cell < end);
}

static void start_rating(const Rater *rater, int moves, Rating *ratings) {
  Board *board = rater->board;
  board_find_sets(board, &board->attacker, moves);
  memcpy(ratings, rater->centrality, sizeof *ratings * (size_t)board->game->cells);
}

uint32_t rate_replies(const Rater *rater, int moves, Rating *ratings) {
  const Board *board = rater->board;
  const uint8_t *lacking = board->attacker.lacking;
  const CellLists lists = rater->attack;
  uint32_t potential = 0;
  start_rating(rater, moves, ratings);
  FOR_EACH_BIT (set, board->set_bits, board->attacker.length / 64) {
    Rating rating = rater->for_reply[lacking[set]];
    potential += rating_potential(rating);
    add_to_cells(lists, set, rating, ratings);
  }
  return potential;
}

uint32_t rate_moves(const Rater *rater, int moves, Rating *ratings) {
  const Board *board = rater->board;
  const uint8_t *lacking = board->attacker.lacking;
  const CellLists lists = rater->attack;
  uint32_t base = 0;
  start_rating(rater, moves, ratings);
  FOR_EACH_BIT (set, board->set_bits, board->attacker.length / 64) {
    /* A set that needs every move left is worth nothing unless this one is in it. */
    uint32_t weight_now = rating_potential(rater->for_reply[lacking[set]]);
    uint32_t lost = lacking[set] == moves ? weight_now : 0;
    base += weight_now - lost;
    add_to_cells(lists, set, rater->for_move[lacking[set]] + lost, ratings);
  }
  return base;
}

void rate_counterattacks(const Rater *rater, int most, int shift, Rating *ratings) {
  Board *board = rater->board;
  const Side *defender = &board->defender;
  if (!board_has_set_within(board, defender, most)) return;
  FOR_EACH_BIT (set, board->set_bits, defender->length / 64)
    add_to_cells(rater->defence, set, urgency(defender->lacking[set]) >> shift << 32, ratings);
}

void rate_by_worth(const Rater *rater, int moves, const Rating *attack, const Rating *defence,
                   Rating *ratings) {
  Board *board = rater->board;
  start_rating(rater, moves, ratings);
  FOR_EACH_BIT (set, board->set_bits, board->attacker.length / 64)
    add_to_cells(rater->attack, set, attack[board->attacker.lacking[set]], ratings);
  board_find_sets(board, &board->defender, 3);
  FOR_EACH_BIT (set, board->set_bits, board->defender.length / 64)
    add_to_cells(rater->defence, set, defence[board->defender.lacking[set]], ratings);
}

/* The order, over the cell counted from the far end. */
static inline Rating key_of(const Rating *ratings, int word, Word bits) {
  Rating cell = (Rating)word * 64 + (Rating)__builtin_ctzll(bits);
  return ratings[cell] >> 32 << 32 | (MAX_CELLS - cell);
}

static inline int cell_of_key(Rating key) {
  return MAX_CELLS - (int)(uint32_t)key;
}

int best_rated(const Rating *ratings, const Word *cells, int words) {
  Rating best = 0;
  EACH_WORD(for (Word bits = cells[w]; bits; bits &= bits - 1) {
    Rating key = key_of(ratings, w, bits);
    best = key > best ? key : best;
  });
  return best ? cell_of_key(best) : NO_CELL;
}

Ranking *ranking_new(const Board *board) {
  return arena_allocate(board->arena,
                        sizeof(Ranking) + sizeof(Rating) * (size_t)(board->game->cells + 1));
}

void rank_cells(const Rating *ratings, const Word *cells, int words, Ranking *ranking) {
  int count = 0;
  for (int w = 0; w < words; w++)
    for (Word bits = cells[w]; bits; bits &= bits - 1)
      ranking->keys[count++] = key_of(ratings, w, bits);
  ranking->keys[count] = 0;
  ranking->count = count;
  ranking->last = UINT64_MAX;
}

/* Sorting would mispredict its branches. Less the last key, those below it wrap round to the top.
 * Two maxima let the processor overlap them; the 0 after the keys is below them all. */
int ranking_next(Ranking *ranking) {
  Rating last = ranking->last, even = 0, odd = 0;
  for (int i = 0; i < ranking->count; i += 2) {
    Rating one = ranking->keys[i] - last, other = ranking->keys[i + 1] - last;
    even = one > even ? one : even;
    odd = other > odd ? other : odd;
  }
  return cell_of_key(ranking->last += even > odd ? even : odd);
}
