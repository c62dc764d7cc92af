/* Tables of positions as Patashnik and O'Dwyer have published them; docs/tables.md has both
 * formats. Everything is in the game's arena. */
#ifndef ACHIEVE_STRATEGY_PUBLISHED_TABLE_H
#define ACHIEVE_STRATEGY_PUBLISHED_TABLE_H

#include "base/document.h"
#include "game/file.h"

typedef struct {
  Text yaml;  /* a strategy file that says the same */
  int *lines; /* by entry: its line in the table */
  int count;
} PublishedTable;

PublishedTable published_table_read(GameFile file, const char *text, size_t length);
/* The strategy file, whose entries have the table's lines as their places. The rest has none. */
Document published_table_document(const PublishedTable *table);
/* Whether the text ends in a line of such a table. */
bool is_published_table(const char *text, size_t length);

#endif
