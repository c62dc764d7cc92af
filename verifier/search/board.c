#include "search/board.h"

#include <assert.h>
#include <string.h>

static void set_up_side(Board *board, Side *side, const Family *family, const Word *own,
                        const Word *opponents) {
  const Game *game = board->game;
  side->family = family;
  side->length = (family->count + 63) / 64 * 64;
  size_t length = (size_t)side->length;
  side->masks = NEW(game->job, uint8_t, length * (size_t)game->cells);
  side->sizes = memset(NEW(game->job, uint8_t, length), 0xFF, length);
  for (int s = 0; s < family->count; s++) {
    const Word *set = family_set(family, s, game->words);
    side->sizes[s] = (uint8_t)bits_count(set, game->words);
    FOR_EACH_BIT (cell, set, game->words) side->masks[(size_t)cell * length + (size_t)s] = 0xFF;
  }
  side->lacking_at = NEW(game->job, uint8_t *, game->cells + 1);
  uint8_t *counts = side->lacking = side->lacking_at[0] = job_copy(game->job, side->sizes, length);
  FOR_EACH_BIT (cell, own, game->words)
    board->vectors->take(counts, counts, side_mask(side, cell), side->length);
  FOR_EACH_BIT (cell, opponents, game->words)
    board->vectors->block(counts, counts, side_mask(side, cell), side->length);
  bits_copy(side->stones, own, game->words);
  bits_subtract(board->empty, own, game->words);
}

Board *board_new(const Game *game) {
  Board *board = NEW(game->job, Board, 1);
  board->game = game;
  board->vectors = vectors_choose();
  board->words = game->words;
  board->history = NEW(game->job, int, game->cells);
  bits_copy(board->empty, game->all, game->words);
  set_up_side(board, &board->attacker, &game->attack, game->attacker, game->defender);
  set_up_side(board, &board->defender, &game->defence, game->defender, game->attacker);
  return board;
}

/* Moves the side on to this ply's vector, and returns the one before. */
static const uint8_t *advance(const Board *board, Side *side) {
  const uint8_t *before = side->lacking;
  uint8_t **counts = &side->lacking_at[board->ply];
  if (!*counts) *counts = NEW(board->game->job, uint8_t, side->length);
  side->lacking = *counts;
  return before;
}

void board_play(Board *board, int cell) {
  assert(bits_has(board->empty, cell));
  Side *mover = board->ply % 2 ? &board->defender : &board->attacker;
  Side *other = board->ply % 2 ? &board->attacker : &board->defender;
  board->history[board->ply++] = cell;
  bits_remove(board->empty, cell);
  bits_add(mover->stones, cell);
  const uint8_t *before = advance(board, mover);
  board->vectors->take(mover->lacking, before, side_mask(mover, cell), mover->length);
  before = advance(board, other);
  board->vectors->block(other->lacking, before, side_mask(other, cell), other->length);
}

void board_undo(Board *board) {
  int cell = board->history[--board->ply];
  bits_add(board->empty, cell);
  bits_remove(board->ply % 2 ? board->defender.stones : board->attacker.stones, cell);
  board->attacker.lacking = board->attacker.lacking_at[board->ply];
  board->defender.lacking = board->defender.lacking_at[board->ply];
}

void board_go_to(Board *board, const int *cells, int count) {
  while (board->ply) board_undo(board);
  for (int i = 0; i < count; i++) board_play(board, cells[i]);
}

void board_cells_of_sets(const Board *board, const Side *side, Word *cells) {
  bits_clear(cells, board->words);
  FOR_EACH_BIT (set, board->set_bits, side->length / 64)
    bits_unite(cells, family_set(side->family, set, board->words), board->words);
}

void board_cells_within(Board *board, const Side *side, int most, Word *cells) {
  uint8_t limit = (uint8_t)(most < MAX_SET_SIZE ? most : MAX_SET_SIZE);
  board->vectors->at_most(board->set_bits, side->lacking, limit, side->length);
  board_cells_of_sets(board, side, cells);
  bits_keep(cells, board->empty, board->words);
}
