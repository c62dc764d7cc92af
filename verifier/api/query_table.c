#include "api/query_table.h"

#include "base/json.h"
#include "draw/escape.h"

#include <string.h>

enum { MAX_TEXT_COLUMNS = 16, MAX_PADDED_WIDTH = 72, GAP = 2 };

typedef struct {
  int width; /* 0 if it is left out */
  bool is_numeric;
} TableColumn;

static const char *shown(const Field *field) {
  return field->length ? field->text : "-";
}

static TableColumn measure(const Rows *rows, int index) {
  TableColumn column = {text_add_escaped(NULL, rows_name(rows, index)), true};
  bool is_used = false;
  for (int row = 0; row < rows->count; row++) {
    const Field *field = rows_at(rows, row) + index;
    if (!field->length) continue;
    int width = text_add_escaped(NULL, field->text);
    if (width > column.width && width <= MAX_PADDED_WIDTH) column.width = width;
    column.is_numeric = column.is_numeric && field->is_number;
    is_used = true;
  }
  return is_used ? column : (TableColumn){0};
}

static void add_aligned_row(Text *out, const Field *fields, const TableColumn *columns, int count) {
  int blanks = 0;
  for (int i = 0; i < count; i++) {
    if (!columns[i].width) continue;
    int spare = columns[i].width - text_add_escaped(NULL, shown(&fields[i]));
    if (spare < 0) spare = 0;
    text_pad(out, blanks + (columns[i].is_numeric ? spare : 0));
    text_add_escaped(out, shown(&fields[i]));
    blanks = GAP + (columns[i].is_numeric ? 0 : spare);
  }
  text_add(out, "\n");
}

void add_aligned(Text *out, const Rows *rows) {
  if (!rows->count) {
    text_add(out, "no results\n");
    return;
  }
  TableColumn columns[MAX_TEXT_COLUMNS];
  int count = rows->columns < MAX_TEXT_COLUMNS ? rows->columns : MAX_TEXT_COLUMNS;
  for (int i = 0; i < count; i++) columns[i] = measure(rows, i);
  add_aligned_row(out, rows->fields, columns, count);
  for (int row = 0; row < rows->count; row++)
    add_aligned_row(out, rows_at(rows, row), columns, count);
}

/* The braces keep a [ or * from being read as part of the line break before it. */
static void add_latex_row(Text *out, const Field *fields, const TableColumn *columns, int count) {
  const char *before = "{}";
  for (int i = 0; i < count; i++) {
    if (!columns[i].width) continue;
    text_format(out, fields[i].is_number ? "%s$%s$" : "%s%s", before,
                fields[i].is_number ? fields[i].text
                : fields[i].length  ? escape_tex(out->arena, fields[i].text)
                                    : "--");
    before = " & ";
  }
  text_add(out, " \\\\\n");
}

void add_latex(Text *out, const Rows *rows) {
  if (!rows->count) {
    text_add(out, "% no results\n");
    return;
  }
  TableColumn columns[MAX_TEXT_COLUMNS];
  int count = rows->columns < MAX_TEXT_COLUMNS ? rows->columns : MAX_TEXT_COLUMNS;
  text_add(out, TEX_CHARACTER_MACRO "\\begin{tabular}{");
  for (int i = 0; i < count; i++) {
    columns[i] = measure(rows, i);
    if (columns[i].width) text_add(out, columns[i].is_numeric ? "r" : "l");
  }
  text_add(out, "}\n\\hline\n");
  add_latex_row(out, rows->fields, columns, count);
  text_add(out, "\\hline\n");
  for (int row = 0; row < rows->count; row++)
    add_latex_row(out, rows_at(rows, row), columns, count);
  text_add(out, "\\hline\n\\end{tabular}\n");
}

static bool looks_like_formula(const Field *field) {
  return !field->is_number && *field->text && strchr("=+-@\t\r", *field->text);
}

static bool is_continuation_byte(char byte) {
  return (byte & 0xC0) == 0x80;
}

static void add_csv_text(Text *out, const char *text, bool is_terminal) {
  while (*text) {
    char character[5] = {*text++};
    for (int i = 1; i < 4 && is_continuation_byte(*text); i++) character[i] = *text++;
    if (*character == '"') text_add(out, "\"");
    if (is_terminal) text_add_escaped(out, character);
    else text_add(out, character);
  }
}

static void add_csv_field(Text *out, const Field *field, bool is_terminal) {
  /* Some spreadsheets split at ; and tabs too, and would find a formula after one. */
  bool is_quoted = strpbrk(field->text, ",\"\r\n;\t");
  if (is_quoted) text_add(out, "\"");
  if (looks_like_formula(field)) text_add(out, "\'");
  add_csv_text(out, field->text, is_terminal);
  if (is_quoted) text_add(out, "\"");
}

static void add_csv_row(Text *out, const Field *fields, int count, bool is_terminal) {
  for (int i = 0; i < count; i++) {
    if (i) text_add(out, ",");
    if (fields[i].text) add_csv_field(out, &fields[i], is_terminal);
  }
  text_add(out, "\r\n");
}

void add_csv(Text *out, const Rows *rows, bool is_terminal) {
  add_csv_row(out, rows->fields, rows->columns, is_terminal);
  for (int row = 0; row < rows->count; row++)
    add_csv_row(out, rows_at(rows, row), rows->columns, is_terminal);
}

void add_json_rows(Text *out, const Rows *rows) {
  for (int row = 0; row < rows->count; row++) {
    const Field *fields = rows_at(rows, row);
    json_open_object(out, NULL);
    for (int i = 0; i < rows->columns; i++)
      (fields[i].is_number ? json_raw : json_text)(out, rows_name(rows, i), fields[i].text);
    json_end_line(out);
  }
}
