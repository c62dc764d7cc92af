/* Rows in words: aligned for people, as CSV, for LaTeX, or as one JSON object a line. Each call
 * adds to a text. */
#ifndef ACHIEVE_API_QUERY_TABLE_H
#define ACHIEVE_API_QUERY_TABLE_H

#include "api/store_rows.h"
#include "base/text.h"

/* It leaves out the columns that are empty in every row. */
void add_aligned(Text *out, const Rows *rows);
/* The same columns, as a `tabular`. */
void add_latex(Text *out, const Rows *rows);
/* For a terminal, control characters are escaped. */
void add_csv(Text *out, const Rows *rows, bool is_terminal);
void add_json_rows(Text *out, const Rows *rows);

#endif
