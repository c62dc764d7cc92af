#include "strategy/published_table.h"

#include "base/yaml_fields.h"
#include "search/threat_run.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define DIGITS "0123456789"
#define END_OF_HEADER "-----"

enum { ATTACKERS, DEFENDERS, CHOICES, PARTS };

typedef struct {
  const Game *game;
  const Document *document;
  Cells stones[PARTS];
  int move;
} TableLine;

static _Noreturn void refuse(const TableLine *line, const char *at, const char *reason) {
  BAD_INPUT(line->game->arena, document_mark(line->document, at), "%s", reason);
}

static const char *size_advice(const Game *game) {
  return arena_format(game->arena,
                      "the game (%s) has %d; correct the line, or give the table's own game",
                      game->board, game->cells);
}

/* A character for each cell. */
static void read_oracle_line(TableLine *line, const char *start, const char *end) {
  const Game *game = line->game;
  const char *odd = start + strspn(start, ".xoOX");
  if (odd < end)
    refuse(line, odd,
           "a line of an oracle has only . x o O and X, with no blanks; correct this one");
  if (end - start != game->cells)
    refuse(line, start,
           arena_format(game->arena, "this line has %d cells, and %s", (int)(end - start),
                        size_advice(game)));
  for (int cell = 0; cell < game->cells; cell++) {
    const char *part = strchr("xoO", start[cell]);
    if (part)
      bits_add(line->stones[*part == 'x' ? ATTACKERS : *part == 'o' ? DEFENDERS : CHOICES], cell);
    if (start[cell] != 'X') continue;
    if (line->move != NO_CELL)
      refuse(line, start + cell,
             "a second X: a line has one move, and its stones are x and o in lower case");
    line->move = cell;
  }
  if (line->move == NO_CELL) refuse(line, start, "this line has no move; mark it with a capital X");
}

static const char *read_number(const char *at, int *number) {
  size_t digits = strspn(at, DIGITS);
  *number = digits > 6 ? MAX_CELLS : (int)strtol(at, NULL, 10);
  return at + digits;
}

/* Stones and runs of empty cells, a blank, and the move's number. The empty position is no word. */
static void read_dictionary_line(TableLine *line, const char *start, const char *end) {
  const Game *game = line->game;
  const char *at = start;
  bool is_empty = start + strspn(start, DIGITS) == end;
  for (int cell = 0, run; !is_empty && at < end && !strchr(BLANKS, *at); cell += run) {
    const char *from = at;
    bool is_stone = strchr("xoXO", *at);
    if (!is_stone && !strchr(DIGITS, *at))
      refuse(line, at,
             "a dictionary's position has only x, o and numbers of empty cells; correct this one");
    run = 1;
    at = is_stone ? at + 1 : read_number(at, &run);
    if (cell + run > game->cells)
      refuse(line, from,
             arena_format(game->arena, "this position has too many cells: %s", size_advice(game)));
    if (is_stone) bits_add(line->stones[strchr("xX", *from) ? ATTACKERS : DEFENDERS], cell);
  }
  if (at < end) at += strspn(at, BLANKS);
  if (at == end || read_number(at, &line->move) != end)
    refuse(line, at,
           "a blank and the number of the move must follow the position, and nothing else");
  if (line->move >= game->cells)
    refuse(line, at,
           arena_format(game->arena, "this move is no cell: they count from 0, and %s",
                        size_advice(game)));
}

static void write_entry(Text *yaml, const TableLine *line, const char **names) {
  static const char *const KEYS[PARTS] = {"attacker", "defender", "defender_one_of"};
  text_add(yaml, "        - {");
  for (int part = 0; part < PARTS; part++) {
    int count = 0;
    FOR_EACH_BIT (cell, line->stones[part], line->game->words) {
      if (!count++) text_format(yaml, "%s: [", KEYS[part]);
      else text_add(yaml, ", ");
      text_add(yaml, names[cell]);
    }
    if (count) text_add(yaml, "], ");
  }
  text_format(yaml, "play: %s}\n", names[line->move]);
}

static const char *after_header(const Document *document) {
  const char *end = document->text + document->length;
  for (const char *at = document->text; at < end; at = document_next_line(document, at))
    if (strncmp(at, END_OF_HEADER, strlen(END_OF_HEADER)) == 0)
      return document_next_line(document, at);
  return document->text;
}

static void write_head(Text *yaml, GameFile file, bool is_dictionary) {
  yaml_add_head(yaml, file.title);
  text_add(yaml, game_to_yaml(file.game));
  text_format(yaml, "strategy:\n  rules:\n    - win\n%s    - table:\n",
              is_dictionary ? "    - block\n" : "");
}

PublishedTable published_table_read(GameFile file, const char *text, size_t length) {
  const Game *game = file.game;
  Arena *arena = game->arena;
  game_require_finite(game, "a table");
  Document document = document_open(arena, text, length);
  const char *at = after_header(&document), *last = document.text + document.length;
  at += strspn(at, BLANKS);
  if (at == last)
    BAD_INPUT(arena, document_mark(&document, at), "the table has no entry; give one a line");
  bool is_dictionary = strcspn(at, DIGITS) < strcspn(at, "\r\n");
  const char **names = NEW(arena, const char *, game->cells);
  for (int cell = 0; cell < game->cells; cell++) names[cell] = yaml_cell(game, cell);
  PublishedTable table = {text_new(arena)};
  write_head(&table.yaml, file, is_dictionary);
  for (int number = document_mark(&document, at).line; at < last;
       at = document_next_line(&document, at), number++) {
    const char *start = at + strspn(at, " \t"), *end = document_next_line(&document, at);
    while (end > start && *(end - 1) && strchr(BLANKS, *(end - 1))) end--;
    if (end == start) continue;
    TableLine line = {game, &document, .move = NO_CELL};
    (is_dictionary ? read_dictionary_line : read_oracle_line)(&line, start, end);
    write_entry(&table.yaml, &line, names);
    APPEND(arena, table.lines, table.count, number);
  }
  int moves = (game->cells + 1) / 2;
  if (is_dictionary)
    text_format(&table.yaml, "    - threats: %d\n", moves < LONGEST_RUN ? moves : LONGEST_RUN);
  return table;
}

static void move_marks(const Node *node, Mark mark) {
  ((Node *)node)->mark = mark;
  for (int i = 0; node->kind != NODE_SCALAR && i < node->count; i++)
    move_marks(node->items[i], mark);
}

Document published_table_document(const PublishedTable *table) {
  Document document = document_read(table->yaml.arena, table->yaml.data, table->yaml.length);
  const Node *const *rule = field(field(document.root, "strategy"), "rules")->items;
  while ((*rule)->kind == NODE_SCALAR) rule++;
  move_marks(document.root, NOWHERE);
  for (int i = 0; i < table->count; i++)
    move_marks(field(*rule, "table")->items[i], (Mark){table->lines[i], 1});
  return document;
}

bool is_published_table(const char *text, size_t length) {
  const char *end = text + length;
  while (end > text && strchr(BLANKS, end[-1])) end--;
  const char *start = end;
  while (start > text && !strchr("\r\n", start[-1])) start--;
  const char *position_end = start + strspn(start, "xo" DIGITS);
  if (*position_end == ' ' && strcspn(start, "x") < (size_t)(position_end - start))
    return position_end + 1 + strspn(position_end + 1, DIGITS) == end;
  return start + strspn(start, ".xoOX") == end && memchr(start, 'X', (size_t)(end - start));
}
