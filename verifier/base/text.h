/* A growing string in the job's memory, and helpers for UTF-8. */
#ifndef ACHIEVE_TEXT_H
#define ACHIEVE_TEXT_H

#include "base/job.h"

/* `data` always ends in a NUL. */
typedef struct {
  Job *job;
  char *data;
  size_t length, room;
} Text;

Text text_new(Job *job);
void text_append(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_number(Text *text, int number);
void text_pad(Text *text, int spaces);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);

/* The start of the character after the one at `at`. */
const char *utf8_next(const char *at);
/* The bytes of the character at `at`, with its code point; 0 if they are not UTF-8. */
int utf8_decode(const char *at, unsigned *code);
int utf8_length(const char *string);

/* Controls, and the marks that reorder the text around them. */
static inline bool is_control(unsigned code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

static inline const char *plural(int count) {
  return count == 1 ? "" : "s";
}

#endif
