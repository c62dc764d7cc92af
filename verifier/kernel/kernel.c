/* The kernel's entry point: its memory, the order of a certificate's parts, and the theorem. */
#include "internal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_MEMORY ((size_t)2 << 30)

void kernel_stop(Kernel *k, KernelVerdict verdict, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(k->result.fault, sizeof k->result.fault, format, arguments);
  va_end(arguments);
  k->result.verdict = verdict;
  k->result.line = k->line;
  k->result.column = (int)(k->word - k->line_start) + 1;
  longjmp(k->stop, 1);
}

void *kernel_allocate(Kernel *k, size_t bytes) {
  k->allocated += bytes + 4 * sizeof(void *); /* with malloc's own overhead */
  void **block = k->allocated > MAX_MEMORY ? NULL : calloc(1, bytes + sizeof(uint64_t));
  if (!block) kernel_stop(k, KERNEL_UNKNOWN, "out of memory (the kernel takes at most 2 GiB)");
  *block = k->blocks;
  k->blocks = block;
  return (uint64_t *)block + 1;
}

/* The theorem quotes the game's own lines, so that it says exactly what was read. */
static void write_theorem(Kernel *k, const char *game, const char *game_end) {
  enum { HEAD = 200 };
  char *out = malloc(HEAD + 3 * (size_t)(game_end - game));
  if (!out) kernel_stop(k, KERNEL_UNKNOWN, "out of memory");
  k->result.theorem = out;
  out += snprintf(out, HEAD,
                  "Under %s rules the attacker wins within %d move%s in this game of %d cells and "
                  "%d sets:",
                  k->result.rules, k->result.moves, k->result.moves == 1 ? "" : "s", k->cells,
                  k->sets);
  for (kernel_start_reading(k, game, (size_t)(game_end - game)); k->length; kernel_end_line(k)) {
    *out++ = '\n';
    *out++ = ' ';
    for (; k->length; kernel_next_word(k)) {
      *out++ = ' ';
      for (int i = 0; i < k->length; i++) *out++ = k->word[i];
    }
  }
  *out = '\0';
}

static void check(Kernel *k, const char *text, size_t length) {
  if (setjmp(k->stop)) return;
  if (length > KERNEL_MAX_BYTES) kernel_stop(k, KERNEL_ERROR, "the file is larger than 1 GiB");
  kernel_start_reading(k, text, length);
  kernel_expect(k, "achieve-certificate");
  if (!kernel_accept(k, "1"))
    kernel_stop(k, KERNEL_ERROR, "this checker reads format 1 only; use a newer achieve");
  kernel_end_line(k);
  const char *game = k->word;
  kernel_read_game(k);
  const char *game_end = k->line_start;
  kernel_expect(k, "claim");
  kernel_expect(k, "win-within");
  k->result.moves = kernel_read_number(k);
  kernel_end_line(k);
  kernel_expect(k, "proof");
  kernel_expect(k, "cards");
  kernel_end_line(k);
  kernel_check_cards(k);
  kernel_end_line(k);
  if (k->length) kernel_stop(k, KERNEL_ERROR, "nothing may follow the line 'end'");
  k->result.cells = k->cells;
  k->result.sets = k->sets;
  write_theorem(k, game, game_end);
  k->result.verdict = KERNEL_VERIFIED;
}

KernelResult achieve_kernel_check(const char *text, size_t length) {
  KernelResult result = {.verdict = KERNEL_UNKNOWN, .fault = "out of memory"};
  Kernel *k = calloc(1, sizeof *k);
  if (!k) return result;
  k->result.verdict = KERNEL_UNKNOWN;
  k->word = k->line_start = text;
  check(k, text, length);
  result = k->result;
  while (k->blocks) {
    void **block = k->blocks;
    k->blocks = *block;
    free(block);
  }
  free(k);
  return result;
}
