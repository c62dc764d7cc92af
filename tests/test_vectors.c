/* Every vector form gives the portable form's results. */
#include "support/example.h"

#include "game/vector.h"

#ifdef __x86_64__
/* AVX-512 on emulated instructions too, so that it is tested on processors without it. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define AVX512
#define AVX512_VECTORS EMULATED_VECTORS
#include "game/vector_avx512.c" // NOLINT(bugprone-suspicious-include)
#endif

enum { LENGTH = 192, WORDS = LENGTH / 64, ROUNDS = 3000 };

static uint8_t random_byte(uint64_t *seed) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (uint8_t)(*seed >> 56);
}

/* Returns whether the counts met their needs. */
static bool compare_forms(const Vectors *portable, const Vectors *form, uint64_t *seed) {
  uint8_t counts[LENGTH], mask[LENGTH], needs[LENGTH], expected[LENGTH], got[LENGTH];
  for (int i = 0; i < LENGTH; i++) {
    counts[i] = random_byte(seed);
    mask[i] = random_byte(seed) % 2 ? 0xFF : 0;
    needs[i] = random_byte(seed) % 4 ? counts[i] / 2 : counts[i];
  }
  needs[random_byte(seed) % LENGTH] = random_byte(seed);
  portable->take(expected, counts, mask, LENGTH);
  form->take(got, counts, mask, LENGTH);
  assert_memory_equal(got, expected, LENGTH);
  portable->block(expected, counts, mask, LENGTH);
  form->block(got, counts, mask, LENGTH);
  assert_memory_equal(got, expected, LENGTH);

  Word expected_bits[WORDS], got_bits[WORDS];
  uint8_t limit = random_byte(seed);
  assert_int_equal(portable->at_most(expected_bits, counts, limit, LENGTH),
                   form->at_most(got_bits, counts, limit, LENGTH));
  assert_memory_equal(got_bits, expected_bits, sizeof got_bits);
  for (int i = 0; i < LENGTH; i++) assert_int_equal(bits_has(got_bits, i), counts[i] <= limit);
  bool meets = portable->meets(expected_bits, counts, needs, LENGTH);
  assert_int_equal(form->meets(got_bits, counts, needs, LENGTH), meets);
  if (meets) assert_memory_equal(got_bits, expected_bits, sizeof got_bits);
  return meets;
}

static void forms_agree(void **state) {
  (void)state;
  const Vectors *forms[VECTOR_FORMS + 1];
  int count = vectors_supported(forms);
#ifdef __x86_64__
  forms[count++] = &EMULATED_VECTORS;
#endif
  for (int i = 0; i < count; i++) {
    uint64_t seed = 1;
    int met = 0;
    for (int round = 0; round < ROUNDS; round++) met += compare_forms(forms[0], forms[i], &seed);
    assert_in_range(met, ROUNDS / 4, 3 * ROUNDS / 4);
  }
}

static void the_portable_form_writes_the_same_certificate(void **state) {
  (void)state;
  const char *verify = "achieve verify --no-db certificates/inagaki-matsuura/c.yaml --certificate";
  assert_status(run("%s $SCRATCH/fast && ACHIEVE_VECTORS=portable %s $SCRATCH/portable && "
                    "cmp $SCRATCH/fast $SCRATCH/portable",
                    verify, verify),
                0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(forms_agree),
      cmocka_unit_test(the_portable_form_writes_the_same_certificate),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
