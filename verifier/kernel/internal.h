/* The kernel's state, shared by its three parts: reader.c (words), statement.c (the game) and
 * cards.c (the proof). A fault jumps back to achieve_kernel_check, which frees every block. */
#ifndef ACHIEVE_KERNEL_INTERNAL_H
#define ACHIEVE_KERNEL_INTERNAL_H

#include "kernel.h"

#include <setjmp.h>
#include <stdint.h>

enum { MAX_CELLS = 2048, MAX_WORDS = MAX_CELLS / 64, MAX_SETS = 32768, SET_SLOTS = 2 * MAX_SETS };

enum { NONE, SQUARE, HEXAGONAL, TRIANGULAR };

/* A cell has a point or a name; the other is zero. */
typedef struct {
  int x, y, length, number;
  const char *name;
} Place;

typedef struct {
  KernelResult result;
  jmp_buf stop;
  void **blocks; /* each block starts with a pointer to the one before */
  size_t allocated;

  const char *end, *line_start, *word; /* the current word is empty at the end of a line */
  int length, line;

  int grid;
  int cells, words, sets, defender_sets;
  Place places[MAX_CELLS]; /* sorted, for bsearch */
  uint64_t *set[MAX_SETS];
  int slots[SET_SLOTS]; /* a hash table of set numbers plus one */
  uint64_t attacker[MAX_WORDS], defender[MAX_WORDS];
} Kernel;

static inline bool has(const uint64_t *cells, int cell) {
  return cells[cell / 64] >> cell % 64 & 1;
}
static inline void add(uint64_t *cells, int cell) {
  cells[cell / 64] |= (uint64_t)1 << cell % 64;
}

/* The first member of `cells` from `cell` on, or -1. */
static inline int next_cell(const Kernel *k, const uint64_t *cells, int cell) {
  for (; cell < k->cells; cell = (cell | 63) + 1) {
    uint64_t bits = cells[cell / 64] >> cell % 64;
    if (bits) return cell + __builtin_ctzll(bits);
  }
  return -1;
}

_Noreturn void kernel_stop(Kernel *k, KernelVerdict verdict, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void *kernel_allocate(Kernel *k, size_t bytes);

void kernel_start_reading(Kernel *k, const char *text, size_t length);
void kernel_next_word(Kernel *k);
void kernel_end_line(Kernel *k);
bool kernel_accept(Kernel *k, const char *keyword);
void kernel_expect(Kernel *k, const char *keyword);
/* The place of the word among the keywords, which `wanted` names for a fault. NULL ends them. */
int kernel_choose(Kernel *k, const char *wanted, const char *const *keywords);
bool kernel_at_number(const Kernel *k);
int kernel_number_at(Kernel *k, const char *digits, const char *end);
int kernel_read_number(Kernel *k);

void kernel_read_game(Kernel *k);
int kernel_find_set(const Kernel *k, const uint64_t *cells);
void kernel_check_cards(Kernel *k);

#endif
