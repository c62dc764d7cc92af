#include "game/vector.h"

#include <stdlib.h>
#include <string.h>

static void take_portable(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length) {
  for (int i = 0; i < length; i++) out[i] = (uint8_t)(counts[i] + mask[i]);
}

static void block_portable(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length) {
  for (int i = 0; i < length; i++) out[i] = counts[i] | mask[i];
}

static bool at_most_portable(Word *bits, const uint8_t *counts, uint8_t limit, int length) {
  Word any = 0;
  for (int i = 0; i < length; i += 64) {
    Word word = 0;
    for (int bit = 0; bit < 64; bit++) word |= (Word)(counts[i + bit] <= limit) << bit;
    any |= bits[i / 64] = word;
  }
  return any;
}

static bool meets_portable(Word *tight, const uint8_t *counts, const uint8_t *needs, int length) {
  for (int i = 0; i < length; i += 64) {
    Word word = 0;
    for (int bit = 0; bit < 64; bit++) {
      if (counts[i + bit] < needs[i + bit]) return false;
      word |= (Word)(counts[i + bit] == needs[i + bit]) << bit;
    }
    tight[i / 64] = word;
  }
  return true;
}

static const Vectors PORTABLE = {"portable", take_portable, block_portable, at_most_portable,
                                 meets_portable};

int vectors_supported(const Vectors *forms[VECTOR_FORMS]) {
  int count = 0;
  forms[count++] = &PORTABLE;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) forms[count++] = &AVX2_VECTORS;
  if (__builtin_cpu_supports("avx512bw")) forms[count++] = &AVX512_VECTORS;
#endif
  return count;
}

const Vectors *vectors_choose(void) {
  const Vectors *forms[VECTOR_FORMS];
  int count = vectors_supported(forms);
  const char *wanted = getenv("ACHIEVE_VECTORS");
  for (int i = 0; wanted && i < count; i++)
    if (strcmp(forms[i]->name, wanted) == 0) return forms[i];
  return forms[count - 1];
}
