#include "game/vector.h"

#ifdef __x86_64__
/* A test defines this, to run the file on emulated instructions. */
#ifndef AVX512
#include <immintrin.h>
#define AVX512 __attribute__((target("avx512bw")))
#endif

AVX512 static inline __m512i load(const uint8_t *at) {
  return _mm512_loadu_si512(at);
}

AVX512 static void take(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length) {
  for (int i = 0; i < length; i += 64)
    _mm512_storeu_si512(out + i, _mm512_add_epi8(load(counts + i), load(mask + i)));
}

AVX512 static void block(uint8_t *out, const uint8_t *counts, const uint8_t *mask, int length) {
  for (int i = 0; i < length; i += 64)
    _mm512_storeu_si512(out + i, _mm512_or_si512(load(counts + i), load(mask + i)));
}

AVX512 static bool at_most(Word *bits, const uint8_t *counts, uint8_t limit, int length) {
  __m512i limits = _mm512_set1_epi8((char)limit);
  Word any = 0;
  for (int i = 0; i < length; i += 64)
    any |= *bits++ = _mm512_cmple_epu8_mask(load(counts + i), limits);
  return any;
}

AVX512 static bool meets(Word *tight, const uint8_t *counts, const uint8_t *needs, int length) {
  for (int i = 0; i < length; i += 64) {
    __m512i count = load(counts + i), need = load(needs + i);
    if (_mm512_cmple_epu8_mask(need, count) != UINT64_MAX) return false;
    *tight++ = _mm512_cmpeq_epi8_mask(count, need);
  }
  return true;
}

const Vectors AVX512_VECTORS = {"avx512", take, block, at_most, meets};
#endif
