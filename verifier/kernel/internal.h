/* The kernel's state, shared by its parts. Each rule of docs/certificates.md is the function of
 * that name, with kernel_ in front if two files use it. A fault jumps back to
 * achieve_kernel_check, which frees every block, so a check that returns has passed. */
#ifndef ACHIEVE_KERNEL_INTERNAL_H
#define ACHIEVE_KERNEL_INTERNAL_H

#include "kernel.h"

#include <setjmp.h>
#include <stdint.h>

enum { MAX_CELLS = 2048, MAX_WORDS = MAX_CELLS / 64, MAX_SETS = 32768, SET_SLOTS = 2 * MAX_SETS };
enum { MAX_SET_SIZE = 127, MAX_GOALS = 256 };
enum { NO_GRID, SQUARE, HEXAGONAL, TRIANGULAR };
enum { ATTACKER, DEFENDER };

/* A point of the grid, or a shift. A triangle is kept as its centre. */
typedef struct {
  int x, y;
} Coordinates;

/* A point on a grid, and else a word of the file. The other is zero. */
typedef struct {
  Coordinates point;
  const char *word;
  int length;
} CellName;

typedef struct {
  CellName name; /* first, so that comparing names sorts these too */
  int number;
} NumberedCell;

typedef struct {
  int size;
  Coordinates points[MAX_SET_SIZE];
} GoalShape;

/* One player's sets. */
typedef struct {
  int count;
  uint64_t *cells[MAX_SETS];
  uint16_t slots[SET_SLOTS]; /* a hash table of set numbers plus one */
  int *through[MAX_CELLS];   /* the sets that hold each cell, ended by -1 */
} WinningSets;

typedef struct {
  int *cell_image, *attacker_set_image, *defender_set_image;
} Symmetry;

typedef struct {
  int height;
  uint64_t *own, *zone, *assumed;
  uint8_t *need; /* for each of the defender's sets */
} CheckedCard;

typedef struct {
  const CheckedCard *card;
  const int *replies, *replies_end;
} ChildCard;

/* The line of a play card. No cell stands on it twice, so the arrays are large enough. */
typedef struct {
  int move, child_count, reply_count;
  ChildCard children[MAX_CELLS];
  int replies[MAX_CELLS];
} PlayLine;

/* A side claim that has been checked, for the theorem. */
typedef struct {
  bool wins, never_wins;
  int moves;
  const char *groups, *groups_end; /* their lines in the text */
} SideStatement;

typedef struct CheckedShield CheckedShield;
typedef struct TreeWalk TreeWalk;

typedef struct {
  KernelResult result;
  jmp_buf stop;
  void **blocks; /* each block starts with a pointer to the one before */
  size_t allocated, memory;

  /* The text. The current word is empty at the end of a line. */
  const char *start, *end, *line_start, *word;
  int length, line, format;

  /* The game. The plane has goals, and no cells or sets until a proof gives it an arena or a tile.
   */
  bool is_strong, restricts_first, is_plane;
  int grid, cell_count, step_count, goal_count;
  int named_cells;   /* all but the ghosts, which come last */
  int bitset_words;  /* how many a set of cells takes */
  Coordinates torus; /* its size, or zero */
  NumberedCell sorted_cells[MAX_CELLS];
  Coordinates point_of[MAX_CELLS];
  WinningSets *sets[2];
  uint64_t stones[2][MAX_WORDS], first[MAX_WORDS];
  uint8_t mover[MAX_CELLS]; /* at each step */
  GoalShape *goals;

  /* The proof being read. */
  Symmetry *symmetries;
  CheckedCard *cards;
  CheckedShield *shields;
  int symmetry_count, card_count, shield_count;
  uint64_t *sets_through; /* for shields: the attacker's sets at each cell, as a bitset */

  /* The side claims so far, and the groups of the one being read. */
  SideStatement *sides;
  int side_count;
  int64_t side_weight;
  uint64_t groups[MAX_CELLS][MAX_WORDS];

  /* Scratch for one play card. */
  PlayLine play;
  uint8_t need[MAX_SETS], holds_reply[MAX_SETS];
} Kernel;

/* A set of cells is a bitset. */
static inline bool has(const uint64_t *cells, int cell) {
  return cells[cell / 64] >> cell % 64 & 1;
}

static inline void add(uint64_t *cells, int cell) {
  cells[cell / 64] |= (uint64_t)1 << cell % 64;
}

static inline void drop(uint64_t *cells, int cell) {
  cells[cell / 64] &= ~((uint64_t)1 << cell % 64);
}

static inline void unite(const Kernel *kernel, uint64_t *cells, const uint64_t *others) {
  for (int i = 0; i < kernel->bitset_words; i++) cells[i] |= others[i];
}

static inline void intersect(const Kernel *kernel, uint64_t *cells, const uint64_t *others) {
  for (int i = 0; i < kernel->bitset_words; i++) cells[i] &= others[i];
}

static inline bool meets(const Kernel *kernel, const uint64_t *cells, const uint64_t *others) {
  for (int i = 0; i < kernel->bitset_words; i++)
    if (cells[i] & others[i]) return true;
  return false;
}

/* The first member of `cells` from `cell` on, or -1. */
static inline int next_cell(const Kernel *kernel, const uint64_t *cells, int cell) {
  for (; cell < kernel->cell_count; cell = (cell | 63) + 1) {
    uint64_t bits = cells[cell / 64] >> cell % 64;
    if (bits) return cell + __builtin_ctzll(bits);
  }
  return -1;
}

#define FOR_EACH_BIT(cell, kernel, cells)                                                          \
  for (int cell = next_cell(kernel, cells, 0); (cell) >= 0;                                        \
       (cell) = next_cell(kernel, cells, (cell) + 1))

static inline Coordinates plus(Coordinates point, Coordinates shift) {
  return (Coordinates){point.x + shift.x, point.y + shift.y};
}

static inline Coordinates minus(Coordinates point, Coordinates shift) {
  return (Coordinates){point.x - shift.x, point.y - shift.y};
}

static inline bool has_format_2(const Kernel *kernel) {
  return kernel->format >= 2;
}

static inline bool has_format_3(const Kernel *kernel) {
  return kernel->format >= 3;
}

static inline bool has_ghosts(const Kernel *kernel) {
  return kernel->cell_count > kernel->named_cells;
}

static inline bool is_restricted_step(const Kernel *kernel, int step) {
  return kernel->restricts_first && !step;
}

/* kernel.c */
_Noreturn void kernel_stop(Kernel *kernel, KernelVerdict verdict, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void *kernel_allocate(Kernel *kernel, size_t bytes);
/* Makes room for one more item in an array that doubles whenever its count is a power of two. */
void *kernel_grow(Kernel *kernel, void *items, int count, size_t size);
/* The steps that count are the first so many, when the attacker has at most `moves`. */
int kernel_steps_that_count(const Kernel *kernel, int moves);
int kernel_attackers_steps(const Kernel *kernel);
/* From the line `proof` on. */
void kernel_check_proof(Kernel *kernel, int prover, int moves);
/* A stray line is an error, and is reported before any fault in the last check of a proof. */
void kernel_expect_end_of_proof(Kernel *kernel);

/* reader.c. A `read` moves past what it has read, and a `peek` stays on the word. */
void kernel_start_reading(Kernel *kernel, const char *text, size_t length);
void kernel_next_word(Kernel *kernel);
void kernel_end_line(Kernel *kernel);
bool kernel_is_at(const Kernel *kernel, const char *keyword);
bool kernel_accept(Kernel *kernel, const char *keyword);
void kernel_expect(Kernel *kernel, const char *keyword);
/* The word's index among the keywords, which NULL ends. `wanted` names them in a message. */
int kernel_choose(Kernel *kernel, const char *wanted, const char *const *keywords);
bool kernel_is_at_number(const Kernel *kernel);
int kernel_parse_number(Kernel *kernel, const char *digits, const char *end);
int kernel_read_number(Kernel *kernel);
void kernel_check_index(Kernel *kernel, int index, int count, const char *what);
int kernel_read_index(Kernel *kernel, int count, const char *what);
/* Rejects a cell that is in `used`, and else adds it. */
int kernel_read_fresh_cell(Kernel *kernel, uint64_t *used);
Coordinates kernel_peek_coordinates(Kernel *kernel);

/* statement.c */
void kernel_limit_coordinates(Kernel *kernel, Coordinates point);
void kernel_limit_cells(Kernel *kernel, int count);
CellName kernel_peek_cell_name(Kernel *kernel);
/* Reads the names that are left on the line, and numbers them. */
void kernel_read_cells(Kernel *kernel);
void kernel_sort_cells(Kernel *kernel);
void kernel_fit_steps_to_board(Kernel *kernel);
void kernel_read_listed_cells(Kernel *kernel, uint64_t *listed);
void kernel_read_set(Kernel *kernel, WinningSets *sets);
void kernel_read_game(Kernel *kernel);

/* arena.c: makes the finite game that stands for the plane. */
void kernel_read_arena(Kernel *kernel);

/* sets.c. A search that fails gives -1. */
int kernel_compare_points(const void *left, const void *right);
int kernel_compare_names(const void *left, const void *right);
int kernel_find_cell(const Kernel *kernel, CellName name);
int kernel_rotation_count(const Kernel *kernel);
Coordinates kernel_orient(const Kernel *kernel, Coordinates point, bool mirrors, int rotations);
GoalShape kernel_orient_goal(const Kernel *kernel, const GoalShape *goal, bool mirrors,
                             int rotations);
bool kernel_is_allowed_shift(const Kernel *kernel, Coordinates shift);
void kernel_check_shift(Kernel *kernel, Coordinates shift);
/* The value modulo the size, or itself if the size is 0. */
int kernel_wrap(int value, int size);
uint64_t kernel_hash(const uint64_t *words, int count);
int kernel_find_set(const Kernel *kernel, const WinningSets *sets, const uint64_t *cells);
void kernel_add_set(Kernel *kernel, WinningSets *sets, const uint64_t *cells);
void kernel_add_copies(Kernel *kernel, WinningSets *sets, const GoalShape *goal);
void kernel_index_sets(Kernel *kernel, WinningSets *sets);

/* symmetries.c */
void kernel_read_symmetries(Kernel *kernel);
const Symmetry *kernel_read_symmetry_number(Kernel *kernel);
void kernel_map_cells(const Kernel *kernel, uint64_t *image, const uint64_t *cells, const int *map);

/* cards.c */
void kernel_read_card(Kernel *kernel);
void kernel_check_applies(Kernel *kernel, const CheckedCard *card, const uint64_t *attacker,
                          const uint64_t *defender);
/* Takes from `replies` those after which the card applies. */
void kernel_drop_answered(const Kernel *kernel, const CheckedCard *card, const uint64_t *attacker,
                          const uint64_t *defender, uint64_t *replies);
/* The attacker has at most `moves`, among the steps from `step` up to `counted_steps`. */
void kernel_check_in_time(Kernel *kernel, const CheckedCard *card, int step, int counted_steps,
                          int moves);

/* shields.c, tree.c, paving.c, tiling.c and side_claims.c */
void kernel_read_shields(Kernel *kernel);
TreeWalk *kernel_start_tree(Kernel *kernel, int prover, int counted_steps);
/* Reads the node of the position after a line of legal moves. */
void kernel_check_node_after(TreeWalk *tree, const int *line, int length);
void kernel_check_paving(Kernel *kernel);
void kernel_check_tiling(Kernel *kernel);
void kernel_check_side_claims(Kernel *kernel);

#endif
