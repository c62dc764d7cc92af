/* achieve-check: the kernel as a program of its own. Build it anywhere with `cc *.c`. */
#include "kernel.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: achieve-check [--json] CERTIFICATE\n"
    "Checks a certificate (- is standard input) and prints the theorem that it proves.\n"
    "exit: 0 verified, 1 rejected, 2 bad usage or input, 3 out of memory, 4 output failed\n";

static KernelResult failure(KernelVerdict verdict, const char *fault) {
  KernelResult result = {.verdict = verdict};
  snprintf(result.fault, sizeof result.fault, "%s", fault);
  return result;
}

static KernelResult check_stream(FILE *file) {
  char *text = NULL;
  size_t length = 0;
  for (size_t room = 1 << 16;; room = room < KERNEL_MAX_BYTES ? 2 * room : room + 1) {
    char *larger = realloc(text, room);
    if (!larger) {
      free(text);
      return failure(KERNEL_UNKNOWN, "out of memory");
    }
    text = larger;
    length += fread(text + length, 1, room - length, file);
    if (length < room || length > KERNEL_MAX_BYTES) break;
  }
  KernelResult result = ferror(file) ? failure(KERNEL_ERROR, strerror(errno))
                                     : achieve_kernel_check(text, length, KERNEL_MAX_MEMORY);
  free(text);
  return result;
}

static KernelResult check_path(const char *path) {
  if (strcmp(path, "-") == 0) return check_stream(stdin);
  FILE *file = fopen(path, "rb");
  if (!file) return failure(KERNEL_ERROR, strerror(errno));
  bool is_too_large = fseek(file, (long)KERNEL_MAX_BYTES, SEEK_SET) == 0 && fgetc(file) != EOF;
  rewind(file);
  KernelResult result =
      is_too_large ? failure(KERNEL_ERROR, "the file is larger than 1 GiB") : check_stream(file);
  fclose(file);
  return result;
}

static void print_json_field(const char *key, const char *text) {
  printf(",\"%s\":%s", key, text ? "\"" : "null");
  if (!text) return;
  for (; *text; text++)
    printf(*text < ' ' || *text == '"' || *text == '\\' ? "\\u%04x" : "%c", (unsigned char)*text);
  putchar('"');
}

static int exit_code(int if_written) {
  fflush(stdout);
  return ferror(stdout) ? 4 : if_written;
}

int main(int argc, char **argv) {
  static const char *const verdicts[] = {"verified", "rejected", "error", "unknown"};
  const char *path = "achieve-check";
  bool json = false;
  int paths = 0;
  for (int i = 1; i < argc; i++) {
    if (strcmp(argv[i], "--help") == 0) {
      fputs(USAGE, stdout);
      return exit_code(0);
    }
    if (strcmp(argv[i], "--json") == 0) {
      json = true;
    } else {
      path = argv[i];
      paths++;
    }
  }
  KernelResult result =
      paths == 1 ? check_path(path) : failure(KERNEL_ERROR, "give one certificate; see --help");
  if (json) {
    printf("{\"verdict\":\"%s\"", verdicts[result.verdict]);
    print_json_field("rules", result.rules);
    printf(result.theorem && result.moves ? ",\"moves\":%d" : ",\"moves\":null", result.moves);
    if (result.theorem && result.no_win_within >= 0)
      printf(",\"no_win_within\":%d", result.no_win_within);
    if (result.theorem) printf(",\"cards\":%d,\"nodes\":%ld", result.cards, result.nodes);
    else printf(",\"line\":%d,\"column\":%d", result.line, result.column);
    print_json_field(result.theorem ? "theorem" : "message",
                     result.theorem ? result.theorem : result.fault);
    puts("}");
  } else if (result.theorem) {
    printf("verified: %s\n", result.theorem);
  } else {
    FILE *out = result.verdict == KERNEL_REJECTED ? stdout : stderr;
    for (; *path; path++) fputc(iscntrl((unsigned char)*path) ? '?' : *path, out);
    if (result.line) fprintf(out, ":%d:%d", result.line, result.column);
    fprintf(out, ": %s: %s\n", verdicts[result.verdict], result.fault);
  }
  free(result.theorem);
  return exit_code((int)result.verdict);
}
