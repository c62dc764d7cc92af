#include "base/text.h"

#include <string.h>

Text text_new(Job *job) {
  enum { FIRST_ROOM = 32 };
  return (Text){job, job_allocate(job, FIRST_ROOM), 0, FIRST_ROOM};
}

static char *extend(Text *text, size_t length) {
  if (text->length + length >= text->room) {
    text->room = 2 * (text->length + length);
    text->data = memcpy(job_allocate(text->job, text->room), text->data, text->length);
  }
  text->length += length;
  return text->data + text->length - length;
}

void text_append(Text *text, const char *bytes, size_t length) {
  memcpy(extend(text, length), bytes, length);
}

void text_add(Text *text, const char *string) {
  text_append(text, string, strlen(string));
}

void text_add_number(Text *text, int number) {
  char digits[16], *end = digits + sizeof digits, *at = end;
  unsigned size = number < 0 ? -(unsigned)number : (unsigned)number;
  do *--at = (char)('0' + size % 10);
  while (size /= 10);
  if (number < 0) *--at = '-';
  text_append(text, at, (size_t)(end - at));
}

void text_pad(Text *text, int spaces) {
  if (spaces > 0) memset(extend(text, (size_t)spaces), ' ', (size_t)spaces);
}

void text_format(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *piece = job_vformat(text->job, format, arguments);
  va_end(arguments);
  text_add(text, piece);
}

const char *utf8_next(const char *at) {
  do at++;
  while ((*at & 0xC0) == 0x80);
  return at;
}

int utf8_decode(const char *at, unsigned *code) {
  static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
  unsigned lead = (unsigned char)*at;
  int length = lead < 0x80 ? 1 : lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  *code = length == 1 ? lead : lead & (0xFFU >> length);
  for (int i = 1; i < length; i++) {
    if ((at[i] & 0xC0) != 0x80) return 0;
    *code = *code << 6 | ((unsigned char)at[i] & 0x3FU);
  }
  bool is_valid = *code >= least[length] && *code <= 0x10FFFF && (*code < 0xD800 || *code > 0xDFFF);
  return is_valid ? length : 0;
}

int utf8_length(const char *string) {
  int length = 0;
  for (; *string; string = utf8_next(string)) length++;
  return length;
}
