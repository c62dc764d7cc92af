#include "cli/table.h"

#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

enum { MAX_TEXT_COLUMNS = 16, MAX_PADDED_WIDTH = 72, GAP = 2 };

typedef struct {
  int width; /* 0 if it is left out */
  bool is_numeric;
} Column;

static const char *shown(const Field *field) {
  return field->length ? field->text : "-";
}

static Column measure(const Rows *rows, int index) {
  Column column = {print_text(NULL, rows_name(rows, index)), true};
  bool is_used = false;
  for (int row = 0; row < rows->count; row++) {
    const Field *field = rows_at(rows, row) + index;
    if (!field->length) continue;
    int width = print_text(NULL, field->text);
    if (width > column.width && width <= MAX_PADDED_WIDTH) column.width = width;
    column.is_numeric = column.is_numeric && field->is_number;
    is_used = true;
  }
  return is_used ? column : (Column){0};
}

static void print_aligned_row(const Field *fields, const Column *columns, int count) {
  int blanks = 0;
  for (int i = 0; i < count; i++) {
    if (!columns[i].width) continue;
    int spare = columns[i].width - print_text(NULL, shown(&fields[i]));
    if (spare < 0) spare = 0;
    printf("%*s", blanks + (columns[i].is_numeric ? spare : 0), "");
    print_text(stdout, shown(&fields[i]));
    blanks = GAP + (columns[i].is_numeric ? 0 : spare);
  }
  putchar('\n');
}

static void print_aligned(const Rows *rows) {
  if (!rows->count) {
    puts("no results");
    return;
  }
  Column columns[MAX_TEXT_COLUMNS];
  int count = rows->columns < MAX_TEXT_COLUMNS ? rows->columns : MAX_TEXT_COLUMNS;
  for (int i = 0; i < count; i++) columns[i] = measure(rows, i);
  print_aligned_row(rows->fields, columns, count);
  for (int row = 0; row < rows->count; row++) print_aligned_row(rows_at(rows, row), columns, count);
}

static bool looks_like_formula(const Field *field) {
  return !field->is_number && *field->text && strchr("=+-@\t\r", *field->text);
}

static bool is_continuation_byte(char byte) {
  return (byte & 0xC0) == 0x80;
}

static void print_csv_text(const char *text, bool is_terminal) {
  while (*text) {
    char character[5] = {*text++};
    for (int i = 1; i < 4 && is_continuation_byte(*text); i++) character[i] = *text++;
    if (*character == '"') putchar('"');
    if (is_terminal) print_text(stdout, character);
    else fputs(character, stdout);
  }
}

static void print_csv_field(const Field *field, bool is_terminal) {
  /* Some spreadsheets split at ; and tabs too, and would find a formula after one. */
  bool is_quoted = strpbrk(field->text, ",\"\r\n;\t");
  if (is_quoted) putchar('"');
  if (looks_like_formula(field)) putchar('\'');
  print_csv_text(field->text, is_terminal);
  if (is_quoted) putchar('"');
}

static void print_csv_row(const Field *fields, int count, bool is_terminal) {
  for (int i = 0; i < count; i++) {
    if (i) putchar(',');
    if (fields[i].text) print_csv_field(&fields[i], is_terminal);
  }
  fputs("\r\n", stdout);
}

static void print_csv(const Rows *rows) {
  bool is_terminal = isatty(STDOUT_FILENO);
  print_csv_row(rows->fields, rows->columns, is_terminal);
  for (int row = 0; row < rows->count; row++)
    print_csv_row(rows_at(rows, row), rows->columns, is_terminal);
}

static void print_json_row(const Rows *rows, const Field *fields) {
  for (int i = 0; i < rows->columns; i++) {
    putchar(i ? ',' : '{');
    print_json_text(stdout, rows_name(rows, i));
    putchar(':');
    if (fields[i].is_number) fputs(fields[i].text, stdout);
    else print_json_text(stdout, fields[i].text);
  }
  puts("}");
}

void print_table(const Rows *rows, TableFormat format) {
  if (format == TABLE_TEXT) print_aligned(rows);
  else if (format == TABLE_CSV) print_csv(rows);
  else
    for (int row = 0; row < rows->count; row++) print_json_row(rows, rows_at(rows, row));
}
