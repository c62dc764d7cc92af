/* Prints rows on stdout: aligned for people, as CSV, or as one JSON object a line. */
#ifndef ACHIEVE_CLI_TABLE_H
#define ACHIEVE_CLI_TABLE_H

#include "store/rows.h"

typedef enum { TABLE_TEXT, TABLE_CSV, TABLE_JSON } TableFormat;

/* TABLE_TEXT leaves out the columns that are empty in every row. */
void print_table(const Rows *rows, TableFormat format);

#endif
