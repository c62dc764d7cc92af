/* A position that moves can be made on and taken back: both players' stones, and for each of
 * their sets a byte that counts the cells still lacking. Its memory is the arena's. */
#ifndef ACHIEVE_GAME_BOARD_H
#define ACHIEVE_GAME_BOARD_H

#include "game/game.h"
#include "game/vector.h"

/* A set that holds an opponent's stone counts more than this, which no set's size does. */

enum { BLOCKED = MAX_SET_SIZE + 1, MAX_SET_WORDS = MAX_SETS / 64 };

typedef struct {
  const Family *family;
  int length;           /* of each vector: the sets, and blocked padding */
  uint8_t *masks;       /* a vector for each cell */
  uint8_t *sizes;       /* the counts of the empty board */
  uint8_t *lacking;     /* the counts now */
  uint8_t **lacking_at; /* each ply's */
  int least_lacking;    /* no count is lower */
  Cells stones;
} Side;

/* Of a position: its stones and its ply. */
typedef struct {
  uint64_t first, second;
} Hash;

typedef struct {
  Arena *arena; /* of the thread that plays on it */
  const Game *game;
  const Vectors *vectors;
  int words;
  Side attacker, defender;
  Cells empty;
  int ply;                 /* steps since the start */
  bool *is_defenders;      /* each step; past the game's own steps the players alternate */
  int *history;            /* NO_CELL for a pass */
  Hash hash, *cell_hashes; /* by cell and then by player */
  uint64_t attacker_hash;

  Word set_bits[MAX_SET_WORDS]; /* scratch */
} Board;

/* The next of a pseudo-random series. */
Hash next_hash(uint64_t *seed);

Board *board_new(Arena *arena, const Game *game);
/* For whoever is to move, on an empty cell; or NO_CELL, to pass. */
void board_play(Board *board, int cell);
void board_undo(Board *board);
/* Takes back and replays until the game so far is `cells`. */
void board_go_to(Board *board, const int *cells, int count);

/* Marks in `set_bits` the side's sets that lack at most `most`; false if there are none. */
static inline bool board_find_sets(Board *board, const Side *side, int most) {
  uint8_t limit = (uint8_t)(most < MAX_SET_SIZE ? most : MAX_SET_SIZE);
  return board->vectors->at_most(board->set_bits, side->lacking, limit, side->length);
}

/* The same, but it may leave `set_bits` as it was if there are none. */
static inline bool board_has_set_within(Board *board, const Side *side, int most) {
  return side->least_lacking <= most && board_find_sets(board, side, most);
}

/* The hash gains one term for a stone, and trades one for the ply; so this also undoes a step. */
static inline Hash board_hash_after(const Board *board, int cell) {
  uint64_t ply = (uint64_t)board->ply,
           step = ply * 0x9E3779B97F4A7C15U ^ (ply + 1) * 0x9E3779B97F4A7C15U;
  Hash stone =
      cell == NO_CELL ? (Hash){0} : board->cell_hashes[2 * cell + board->is_defenders[ply]];
  return (Hash){board->hash.first ^ stone.first ^ step, board->hash.second ^ stone.second};
}

/* The cells of the side's sets that `set_bits` marks. */
void board_cells_of_sets(const Board *board, const Side *side, Word *cells);

/* The empty cells of the side's sets that lack at most `most`; false if there are none. */
bool board_cells_within(Board *board, const Side *side, int most, Word *cells);

/* The cells on which the side would win at once; false if there are none. */
static inline bool board_threats(Board *board, const Side *side, Word *cells) {
  return board_cells_within(board, side, 1, cells);
}

/* For alternating play. */
static inline int board_moves_made(const Board *board) {
  return (board->ply + 1) / 2;
}

static inline const uint8_t *side_mask(const Side *side, int cell) {
  return side->masks + (size_t)cell * (size_t)side->length;
}

#endif
