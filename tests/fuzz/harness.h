/* What the fuzz targets share: small limits, and the faults that count as findings beside those
 * of the sanitizers. Each function frees all that it allocates. */
#ifndef ACHIEVE_FUZZ_HARNESS_H
#define ACHIEVE_FUZZ_HARNESS_H

#include "base/arena.h"
#include "kernel/kernel.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Prints the fault and aborts, so that libFuzzer keeps the input. */
_Noreturn void finding(const char *format, ...) PRINTF_LIKE(1);

/* Runs `work` in an arena with small limits. A failure must be an orderly one. */
void run_limited(void (*work)(Arena *arena, const char *text, size_t length), const char *text,
                 size_t length);

/* The first two tell whether the input gave a verdict. */
bool try_verify(const char *text, size_t length);
bool try_solve(const char *text, size_t length);
void try_table(const char *game, const char *text, size_t length);
/* Loads a file of any kind, and draws it in every form. */
void try_show(const char *text, size_t length);
/* Tells whether the kernel accepted, and frees the result's theorem. */
bool is_accepted(KernelResult result);

#endif
