/* The operations on per-set byte counts, in portable, AVX2 and AVX-512 forms.
 * Lengths are multiples of 64; each 64 bytes give one word of result bits. */
#ifndef ACHIEVE_GAME_VECTOR_H
#define ACHIEVE_GAME_VECTOR_H

#include "base/bits.h"

typedef struct {
  const char *name;
  /* A mask byte is 0xFF for the sets through a cell and 0 for the others. `take` lowers those
   * counts by one, and `block` raises them to 0xFF. */
  void (*take)(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length);
  void (*block)(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length);
  /* Marks the counts that are within the limit; false if none is. */
  bool (*at_most)(Word *bits, const uint8_t *counts, uint8_t limit, int length);
  /* Whether every count is at least its need. If so, `tight` marks those that are equal. */
  bool (*meets)(Word *tight, const uint8_t *counts, const uint8_t *needs, int length);
} Vectors;

enum { VECTOR_FORMS = 3 };
extern const Vectors AVX2_VECTORS, AVX512_VECTORS; /* on x86-64 only */

/* The forms that this processor runs, slowest first. Returns how many. */
int vectors_supported(const Vectors *forms[VECTOR_FORMS]);
/* The fastest, unless the environment variable ACHIEVE_VECTORS names another that runs. */
const Vectors *vectors_choose(void);

#endif
