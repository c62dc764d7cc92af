/* The input is a certificate. `show` reads back what the kernel accepts. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *text = (const char *)data;
  if (is_accepted(achieve_kernel_check(text, size, KERNEL_MAX_MEMORY))) try_show(text, size);
  return 0;
}
