/* The kernel's source, with main.c, compiled into one test with a heap that can fail and limits
 * that can shrink. The heap counts its blocks, and guards the end of each. */
#ifndef ACHIEVE_TEST_INJECTED_H
#define ACHIEVE_TEST_INJECTED_H

#include "kernel/internal.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const size_t REAL_MAX_BYTES = KERNEL_MAX_BYTES, REAL_MAX_MEMORY = KERNEL_MAX_MEMORY;
static size_t max_bytes = KERNEL_MAX_BYTES, max_memory = KERNEL_MAX_MEMORY;
static long allocations, failing_allocation, live_blocks, open_files;

static const char GUARD[] = "\x7F\x7E\x7D\x7C\x7B\x7A\x79\x78\x77\x76\x75\x74\x73\x72\x71";

static void *injected_calloc(size_t count, size_t size) {
  if (++allocations == failing_allocation) return NULL;
  size_t bytes = count * size, *block = calloc(1, 2 * sizeof *block + bytes + sizeof GUARD);
  if (!block) abort();
  live_blocks++;
  *block = bytes;
  memcpy((char *)(block + 2) + bytes, GUARD, sizeof GUARD);
  return block + 2;
}

static void *injected_malloc(size_t bytes) {
  void *block = injected_calloc(1, bytes);
  return block ? memset(block, '?', bytes) : NULL;
}

static size_t size_of_block(const void *block) {
  return ((const size_t *)block)[-2];
}

static void injected_free(void *block) {
  if (!block) return;
  assert_memory_equal((char *)block + size_of_block(block), GUARD, sizeof GUARD);
  live_blocks--;
  free((size_t *)block - 2);
}

static void *injected_realloc(void *old, size_t bytes) {
  void *block = injected_malloc(bytes);
  if (!block || !old) return block;
  assert_true(size_of_block(old) <= bytes);
  memcpy(block, old, size_of_block(old));
  injected_free(old);
  return block;
}

static FILE *injected_fopen(const char *path, const char *mode) {
  FILE *file = fopen(path, mode);
  open_files += file != NULL;
  return file;
}

static int injected_fclose(FILE *file) {
  open_files--;
  return fclose(file);
}

#undef KERNEL_MAX_BYTES
#undef KERNEL_MAX_MEMORY
#define KERNEL_MAX_BYTES max_bytes
#define KERNEL_MAX_MEMORY max_memory
#define calloc injected_calloc
#define malloc injected_malloc
#define realloc injected_realloc
#define free injected_free
#define fopen injected_fopen
#define fclose injected_fclose
#define main achieve_check_main

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "kernel/arena.c"
#include "kernel/cards.c"
#include "kernel/exempt.c"
#include "kernel/finished.c"
#include "kernel/kernel.c"
#include "kernel/main.c"
#include "kernel/pairing.c"
#include "kernel/paving.c"
#include "kernel/periods.c"
#include "kernel/reader.c"
#include "kernel/sets.c"
#include "kernel/shields.c"
#include "kernel/side_claims.c"
#include "kernel/statement.c"
#include "kernel/symmetries.c"
#include "kernel/tiling.c"
#include "kernel/tree.c"
/* NOLINTEND(bugprone-suspicious-include) */

#undef calloc
#undef malloc
#undef realloc
#undef free
#undef fopen
#undef fclose
#undef main

#endif
