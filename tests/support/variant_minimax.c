/* Minimax with a memo and no theory: it tries every legal move, the urgent ones first. */
#include "variant.h"

enum { MEMO_BITS = 20 };

typedef struct {
  uint32_t stones;
  uint32_t search : 31, attacker_wins : 1;
} Outcome;

typedef struct {
  const Variant *variant;
  unsigned board;
  int end; /* no later step counts */
  uint32_t search;
  bool owns_set[2][1 << VARIANT_CELLS]; /* by player, the attacker first, and by his stones */
  Outcome memo[1 << MEMO_BITS];
} Minimax;

static void mark_owners(bool *owns_set, int cells, const Mask *sets, int count) {
  unsigned board = (1U << cells) - 1;
  for (unsigned stones = 0; stones <= board; stones++) owns_set[stones] = false;
  for (int i = 0; i < count; i++) {
    unsigned set = (unsigned)sets[i];
    for (unsigned stones = set; stones <= board; stones = (stones + 1) | set)
      owns_set[stones] = true;
  }
}

static unsigned completing_cells(const bool *owns_set, unsigned stones, unsigned cells) {
  unsigned completing = 0;
  for (; cells; cells &= cells - 1)
    if (owns_set[stones | (cells & -cells)]) completing |= cells & -cells;
  return completing;
}

static bool attacker_wins(Minimax *minimax, unsigned attacker, unsigned defender, int step) {
  if (step == minimax->end) return false;
  bool attacks = minimax->variant->steps[step] == 'A';
  unsigned legal = minimax->board & ~(attacker | defender);
  if (!step && minimax->variant->first) legal &= (unsigned)minimax->variant->first;
  if (completing_cells(minimax->owns_set[!attacks], attacks ? attacker : defender, legal))
    return attacks;
  if (step + 1 == minimax->end) return false;

  uint32_t stones = attacker << VARIANT_CELLS | defender;
  Outcome *known = &minimax->memo[stones * 0x9E3779B1U >> (32 - MEMO_BITS)];
  if (known->search == minimax->search && known->stones == stones) return known->attacker_wins;
  unsigned urgent =
      completing_cells(minimax->owns_set[attacks], attacks ? defender : attacker, legal);
  bool wins = !attacks;
  while (legal && wins != attacks) {
    unsigned choice = legal & urgent ? legal & urgent : legal, cell = choice & -choice;
    legal &= ~cell;
    wins = attacks ? attacker_wins(minimax, attacker | cell, defender, step + 1)
                   : attacker_wins(minimax, attacker, defender | cell, step + 1);
  }
  *known = (Outcome){stones, minimax->search & INT32_MAX, wins};
  return wins;
}

int variant_attacker_steps(const Variant *variant) {
  int count = 0;
  for (const char *step = variant->steps; *step; step++) count += *step == 'A';
  return count;
}

int variant_fewest_moves(const Variant *variant) {
  static Minimax minimax;
  const Toy *toy = variant->toy;
  minimax.variant = variant;
  minimax.board = (1U << toy->cells) - 1;
  mark_owners(minimax.owns_set[0], toy->cells, toy->sets, toy->set_count);
  mark_owners(minimax.owns_set[1], toy->cells, variant->defender_sets, variant->defender_set_count);
  for (int step = 0, moves = 0; variant->steps[step]; step++) {
    if (variant->steps[step] != 'A') continue;
    moves++;
    minimax.end = step + 1;
    minimax.search++;
    if (attacker_wins(&minimax, (unsigned)toy->start.attacker, (unsigned)toy->start.defender, 0))
      return moves;
  }
  return NO_WIN;
}
