#include "game/board.h"

#include <assert.h>
#include <string.h>

static void set_up_side(Board *board, Side *side, const Family *family, const Word *own,
                        const Word *opponents) {
  const Game *game = board->game;
  side->family = family;
  side->length = (family->count + 63) / 64 * 64;
  size_t length = (size_t)side->length;
  side->masks = NEW(board->arena, uint8_t, length * (size_t)game->cells);
  side->sizes = memset(NEW(board->arena, uint8_t, length), 0xFF, length);
  for (int s = 0; s < family->count; s++) {
    const Word *set = family_set(family, s, game->words);
    side->sizes[s] = (uint8_t)bits_count(set, game->words);
    FOR_EACH_BIT (cell, set, game->words) side->masks[(size_t)cell * length + (size_t)s] = 0xFF;
  }
  side->lacking_at = NEW(board->arena, uint8_t *, game->cells + 1);
  uint8_t *counts = side->lacking = side->lacking_at[0] =
      arena_copy(board->arena, side->sizes, length);
  FOR_EACH_BIT (cell, own, game->words)
    board->vectors->take(counts, counts, side_mask(side, cell), side->length);
  FOR_EACH_BIT (cell, opponents, game->words)
    board->vectors->block(counts, counts, side_mask(side, cell), side->length);
  side->least_lacking = MAX_CELLS + BLOCKED;
  for (int s = 0; s < family->count; s++)
    if (counts[s] < side->least_lacking) side->least_lacking = counts[s];
  bits_copy(side->stones, own, game->words);
  bits_subtract(board->empty, own, game->words);
}

static uint64_t next_random(uint64_t *seed) { /* SplitMix64 */
  uint64_t z = *seed += 0x9E3779B97F4A7C15U;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
  z = (z ^ z >> 27) * 0x94D049BB133111EBU;
  return z ^ z >> 31;
}

Hash next_hash(uint64_t *seed) {
  uint64_t first = next_random(seed);
  return (Hash){first, next_random(seed)};
}

Board *board_new(Arena *arena, const Game *game) {
  Board *board = NEW(arena, Board, 1);
  board->arena = arena;
  board->game = game;
  board->vectors = vectors_choose();
  board->words = game->words;
  board->history = NEW(arena, int, game->cells);
  board->is_defenders = NEW(arena, bool, game->cells + 1);
  for (int step = 0; step <= game->cells; step++)
    board->is_defenders[step] =
        step < game->steps ? game->turns[step] == 'D' : step && !board->is_defenders[step - 1];
  uint64_t seed = 0;
  board->hash = next_hash(&seed);
  board->cell_hashes = NEW(arena, Hash, 2 * game->cells);
  for (int i = 0; i < 2 * game->cells; i++) board->cell_hashes[i] = next_hash(&seed);
  bits_copy(board->empty, game->all, game->words);
  set_up_side(board, &board->attacker, &game->attack, game->attacker, game->defender);
  set_up_side(board, &board->defender, &game->defence, game->defender, game->attacker);
  return board;
}

/* Moves the side on to this ply's vector, and returns the one before. */
static const uint8_t *advance(const Board *board, Side *side) {
  const uint8_t *before = side->lacking;
  uint8_t **counts = &side->lacking_at[board->ply];
  if (!*counts) *counts = NEW(board->arena, uint8_t, side->length);
  side->lacking = *counts;
  return before;
}

/* Puts the stone of this ply on the bitboards, or takes it off. */
static void toggle_stone(Board *board, int cell) {
  board->hash = board_hash_after(board, cell);
  if (cell == NO_CELL) return;
  bool is_defenders = board->is_defenders[board->ply];
  Word bit = (Word)1 << (cell & 63);
  board->empty[cell >> 6] ^= bit;
  (is_defenders ? &board->defender : &board->attacker)->stones[cell >> 6] ^= bit;
  if (!is_defenders) board->attacker_hash ^= board->cell_hashes[2 * cell].first;
}

void board_play(Board *board, int cell) {
  assert(cell == NO_CELL || bits_has(board->empty, cell));
  Side *mover = board->is_defenders[board->ply] ? &board->defender : &board->attacker;
  Side *other = board->is_defenders[board->ply] ? &board->attacker : &board->defender;
  toggle_stone(board, cell);
  board->history[board->ply++] = cell;
  const uint8_t *own = advance(board, mover), *others = advance(board, other);
  if (cell == NO_CELL) {
    memcpy(mover->lacking, own, (size_t)mover->length);
    memcpy(other->lacking, others, (size_t)other->length);
    return;
  }
  mover->least_lacking--;
  board->vectors->take(mover->lacking, own, side_mask(mover, cell), mover->length);
  board->vectors->block(other->lacking, others, side_mask(other, cell), other->length);
}

void board_undo(Board *board) {
  int cell = board->history[--board->ply];
  toggle_stone(board, cell);
  (board->is_defenders[board->ply] ? &board->defender : &board->attacker)->least_lacking +=
      cell != NO_CELL;
  board->attacker.lacking = board->attacker.lacking_at[board->ply];
  board->defender.lacking = board->defender.lacking_at[board->ply];
}

void board_go_to(Board *board, const int *cells, int count) {
  while (board->ply) board_undo(board);
  for (int i = 0; i < count; i++) board_play(board, cells[i]);
}

void board_cells_of_sets(const Board *board, const Side *side, Word *cells) {
  int words = board->words, set_words = side->length / 64;
  const Word *sets = side->family->cells;
  EACH_WORD({ /* a word at a time, so that it stays in a register */
              Word united = 0;
              for (int i = 0; i < set_words; i++)
                for (Word bits = board->set_bits[i]; bits; bits &= bits - 1)
                  united |= sets[(i * 64 + __builtin_ctzll(bits)) * words + w];
              cells[w] = united;
  });
}

bool board_cells_within(Board *board, const Side *side, int most, Word *cells) {
  if (!board_has_set_within(board, side, most)) return bits_clear(cells, board->words), false;
  board_cells_of_sets(board, side, cells);
  bits_keep(cells, board->empty, board->words);
  return bits_any(cells, board->words);
}
