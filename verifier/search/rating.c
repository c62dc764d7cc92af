#include "search/rating.h"

#include <string.h>

static uint32_t weight(int lacking) {
  return lacking < LIGHTEST ? WHOLE >> lacking : 1;
}

static Rating urgency(int lacking) {
  static const Rating worth[] = {0, 4096, 512, 96, 20, 4, 1};
  return worth[lacking < 6 ? lacking : 6] * CENTRALITY_LEVELS;
}

static inline void add_to_cells(const Board *board, const Side *side, int set, Rating rating,
                                Rating *ratings) {
  int words = board->words;
  const Word *cells = family_set(side->family, set, words);
  EACH_WORD(for (Word bits = cells[w] & board->empty[w]; bits; bits &= bits - 1)
                ratings[w * 64 + __builtin_ctzll(bits)] += rating);
}

uint32_t find_potential(Board *board, int moves) {
  const Side *attacker = &board->attacker;
  board_find_sets(board, attacker, moves);
  uint32_t sum = 0;
  FOR_EACH_BIT (set, board->set_bits, attacker->length / 64) sum += weight(attacker->lacking[set]);
  return sum;
}

void rate_replies(Board *board, Rating *ratings) {
  const Side *attacker = &board->attacker;
  memcpy(ratings, board->centrality, sizeof *ratings * (size_t)board->game->cells);
  FOR_EACH_BIT (set, board->set_bits, attacker->length / 64) {
    int lacking = attacker->lacking[set];
    add_to_cells(board, attacker, set, urgency(lacking) << 32 | weight(lacking), ratings);
  }
}

uint32_t rate_moves(Board *board, int moves, Rating *ratings) {
  const Side *attacker = &board->attacker;
  uint32_t base = 0;
  memcpy(ratings, board->centrality, sizeof *ratings * (size_t)board->game->cells);
  FOR_EACH_BIT (set, board->set_bits, attacker->length / 64) {
    int lacking = attacker->lacking[set];
    uint32_t without = lacking < moves ? weight(lacking) : 0;
    base += without;
    add_to_cells(board, attacker, set, urgency(lacking) << 32 | (weight(lacking - 1) - without),
                 ratings);
  }
  return base;
}

void rate_counterattacks(Board *board, int most, int shift, Rating *ratings) {
  const Side *defender = &board->defender;
  board_find_sets(board, defender, most);
  FOR_EACH_BIT (set, board->set_bits, defender->length / 64)
    add_to_cells(board, defender, set, urgency(defender->lacking[set]) >> shift << 32, ratings);
}
