#include "input/drawing.h"

#include "base/text.h"
#include "input/fields.h"

#include <string.h>

enum { TAB_WIDTH = 8, MAX_TOKENS = 16384, MAX_WIDTH = 4000 };

static bool is_blank(const char *at) {
  return *at == ' ' || *at == '\t' || *at == '\r' || is_unicode_space(at);
}

static const char *skip_blanks(const char *at) {
  while (is_blank(at)) at = utf8_next(at);
  return at;
}

/* In `XX.` over `.XX` each character is a cell. */
static bool is_compact(const char *text) {
  for (;; text++) {
    text = skip_blanks(text);
    text = skip_blanks(text + strspn(text, "XO#.-+^v"));
    if (*text != '\n') return !*text;
  }
}

static void add_token(Job *job, Drawing *drawing, Token token) {
  if (drawing->count == MAX_TOKENS || token.right > MAX_WIDTH)
    BAD_INPUT(job, token.mark, "the drawing passes the limit of %d cells or %d characters a line",
              MAX_TOKENS, MAX_WIDTH);
  APPEND(job, drawing->tokens, drawing->count, token);
}

static Drawing cut_tokens(Job *job, const Node *node, bool compact) {
  Drawing drawing = {0};
  Spot spot = {0, 0};
  Mark mark = {node->mark.line + 1, node->indent + 1};
  int screen = 0;
  for (const char *at = node->text; *at;) {
    const char *end = utf8_next(at);
    int width = 1;
    if (*at == '\n') {
      spot = (Spot){0, spot.row + (spot.column > 0)};
      mark = (Mark){mark.line + 1, node->indent};
      screen = -1;
    } else if (*at == '\t') {
      screen += TAB_WIDTH - 1 - (node->indent + screen) % TAB_WIDTH;
    } else if (!is_blank(at)) {
      for (; !compact && *end && *end != '\n' && !is_blank(end); width++) end = utf8_next(end);
      add_token(job, &drawing,
                (Token){job_string(job, at, (size_t)(end - at)), spot,
                        node->is_block ? mark : node->mark, screen, screen + width});
      spot.column++;
    }
    screen += width;
    mark.column += width;
    at = end;
  }
  return drawing;
}

static void check_rows(Job *job, const Drawing *drawing) {
  int width = 0;
  for (int i = 0; i < drawing->count; i++) {
    const Token *token = &drawing->tokens[i];
    if (i + 1 < drawing->count && token[1].spot.row == token->spot.row) continue;
    int count = token->spot.column + 1;
    if (!width) width = count;
    if (count != width)
      BAD_INPUT(job, token->mark,
                "ragged figure: this row has %d cell%s and the first has %d; put blanks between "
                "cells, `.` for an empty one and `-` where there is none",
                count, plural(count), width);
  }
}

/* Tokens that overlap on the screen are in one column. */
static void find_columns(Job *job, Drawing *drawing) {
  bool used[MAX_WIDTH] = {false}, joined[MAX_WIDTH] = {false};
  int *column = NEW(job, int, MAX_WIDTH), count = 0;
  for (const Token *token = drawing->tokens; token < drawing->tokens + drawing->count; token++)
    for (int x = token->left; x < token->right; x++) {
      used[x] = true;
      joined[x] |= x > token->left;
    }
  for (int x = 0; x < MAX_WIDTH; x++) {
    count += used[x] && !joined[x];
    column[x] = count - 1;
  }
  for (int i = 0; i < drawing->count; i++)
    drawing->tokens[i].spot.column = column[drawing->tokens[i].left];
}

static void check_stagger(Job *job, const Drawing *drawing, bool has_tabs) {
  for (int i = 1; i < drawing->count; i++) {
    Spot spot = drawing->tokens[i].spot, before = drawing->tokens[i - 1].spot;
    bool fits = spot.row == before.row ? spot.column == before.column + 2
                                       : (spot.column - before.column) % 2 != 0;
    if (!fits)
      BAD_INPUT(job, drawing->tokens[i].mark,
                "ragged figure: '%.40s' is out of line; hexagons stand in straight columns, a row "
                "has one in every other column, and `-` fills a gap%s",
                drawing->tokens[i].text, has_tabs ? "; try spaces in place of the tabs" : "");
  }
}

static void find_origin(Job *job, Drawing *drawing) {
  for (Token *token = drawing->tokens; token < drawing->tokens + drawing->count; token++) {
    size_t length = strlen(token->text);
    if (length < 3 || token->text[0] != '(' || token->text[length - 1] != ')') continue;
    if (drawing->origin)
      BAD_INPUT(job, token->mark, "a second cell in parentheses; only the origin has them");
    token->text = job_string(job, token->text + 1, length - 2);
    drawing->origin = token;
  }
}

Drawing drawing_read(Job *job, const Node *node, bool staggered) {
  const char *text = read_text(job, node, "a drawing");
  if (!node->is_block && node->end.line > node->mark.line)
    BAD_INPUT(job, node->mark, "YAML would join this drawing's lines; start it with `|`");
  Drawing drawing = cut_tokens(job, node, !staggered && is_compact(text));
  if (!drawing.count) BAD_INPUT(job, node->mark, "the drawing is empty; draw at least one cell");
  if (staggered) {
    find_columns(job, &drawing);
    check_stagger(job, &drawing, strchr(text, '\t'));
  } else {
    check_rows(job, &drawing);
  }
  find_origin(job, &drawing);
  return drawing;
}
