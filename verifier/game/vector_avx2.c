#include "game/vector.h"

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i load(const uint8_t *at) {
  return _mm256_loadu_si256((const void *)at);
}

AVX2 static inline Word equal_bits(__m256i a, __m256i b) {
  return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b));
}

AVX2 static inline Word at_most_bits(__m256i a, __m256i b) {
  return equal_bits(_mm256_max_epu8(a, b), b);
}

AVX2 static void take(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length) {
  for (int i = 0; i < length; i += 32)
    _mm256_storeu_si256((void *)(out + i), _mm256_add_epi8(load(counts + i), load(mask + i)));
}

AVX2 static void block(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length) {
  for (int i = 0; i < length; i += 32)
    _mm256_storeu_si256((void *)(out + i), _mm256_or_si256(load(counts + i), load(mask + i)));
}

AVX2 static bool at_most(Word *bits, const uint8_t *counts, uint8_t limit, int length) {
  __m256i limits = _mm256_set1_epi8((char)limit);
  Word any = 0;
  for (int i = 0; i < length; i += 64) {
    Word high = at_most_bits(load(counts + i + 32), limits);
    any |= *bits++ = at_most_bits(load(counts + i), limits) | high << 32;
  }
  return any;
}

AVX2 static bool meets(Word *tight, const uint8_t *counts, const uint8_t *needs, int length) {
  for (int i = 0; i < length; i += 64) {
    __m256i low = load(counts + i), high = load(counts + i + 32);
    __m256i low_need = load(needs + i), high_need = load(needs + i + 32);
    if ((at_most_bits(low_need, low) & at_most_bits(high_need, high)) != UINT32_MAX) return false;
    *tight++ = equal_bits(low, low_need) | equal_bits(high, high_need) << 32;
  }
  return true;
}

const Vectors AVX2_VECTORS = {"avx2", take, block, at_most, meets};
#endif
