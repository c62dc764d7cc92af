/* The input is a published table of positions, for three in a row on 4x3. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  try_table("format: 1\ngame: {board: {square: [4, 3]}, goal: I3}\n", (const char *)data, size);
  return 0;
}
