#include "input/document.h"

#include "base/table.h"
#include "base/text.h"

#include <string.h>
#include <yaml.h>

enum { MAX_NESTING = 400, MAX_WEIGHT = 4000000, BYTES_PER_WEIGHT = 8 };

typedef struct {
  Job *job;
  Document *document;
  yaml_parser_t parser;
  yaml_event_t event;
  Table anchors;
  Mark last_block; /* where the latest `|` scalar ended */
} Reader;

static Mark mark_of(yaml_mark_t mark) {
  return (Mark){(int)mark.line + 1, (int)mark.column + 1};
}

static Mark mark_at(const Document *document, const char *at) {
  Mark mark = {document->line_count, 1};
  while (document->lines[mark.line - 1] > at) mark.line--;
  for (const char *c = document->lines[mark.line - 1]; c < at; c = utf8_next(c)) mark.column++;
  return mark;
}

const char *document_at(const Document *document, Mark mark) {
  const char *end = document->text + document->length;
  if (mark.line > document->line_count) return end;
  const char *at = document->lines[mark.line - 1];
  for (int column = 1; column < mark.column && at < end; column++) at = utf8_next(at);
  return at;
}

static bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool is_unicode_space(const char *at) {
  static const char spaces[] = "\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"
                               "\u200A\u202F\u205F\u3000";
  for (const char *space = spaces; (*at & 0x80) && *space; space = utf8_next(space))
    if (strncmp(at, space, (size_t)(utf8_next(space) - space)) == 0) return true;
  return false;
}

static void index_lines(Job *job, Document *document) {
  APPEND(job, document->lines, document->line_count, document->text);
  for (const char *at = document->text; at < document->text + document->length; at++) {
    if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
      APPEND(job, document->lines, document->line_count, at + 1);
    /* YAML ends a line at these, where an editor shows no break. */
    if ((*at & 0x80) && (starts_with(at, "\xC2\x85") || starts_with(at, "\xE2\x80\xA8") ||
                         starts_with(at, "\xE2\x80\xA9")))
      BAD_INPUT(job, mark_at(document, at),
                "an invisible Unicode line break stands here; replace it with a plain one");
  }
}

static const char *syntax_hint(const Reader *reader, Mark mark) {
  const char *line = document_at(reader->document, (Mark){mark.line, 1});
  if (memchr(line, '\t', strspn(line, " \t")))
    return "this line is indented with a tab; indent with spaces";
  if (starts_with(line, "```")) return "this line is a Markdown fence; remove it";
  /* YAML reads on past such a space, so the fault may show only on the next line. */
  const char *at = mark.line > 1 ? document_at(reader->document, (Mark){mark.line - 1, 1}) : line;
  for (const char *end = line + strcspn(line, "\r\n"); at < end; at++)
    if (is_unicode_space(at))
      return job_format(reader->job,
                        "line %d holds a non-breaking or other Unicode space; type a plain one",
                        mark_at(reader->document, at).line);
  if (mark.line == reader->last_block.line || mark.line == reader->last_block.line + 1)
    return "if this line belongs to the figure above, it starts left of the figure's first line: "
           "write `|2` for `|`";
  return "check the indentation, brackets and quotes";
}

static _Noreturn void fail_to_parse(const Reader *reader) {
  const yaml_parser_t *parser = &reader->parser;
  if (parser->error == YAML_MEMORY_ERROR)
    job_fail(reader->job, ACHIEVE_UNKNOWN, NOWHERE, "out of memory");
  if (parser->error == YAML_READER_ERROR)
    BAD_INPUT(reader->job,
              mark_at(reader->document, reader->document->text + parser->problem_offset),
              "%s; save the file as plain UTF-8 text", parser->problem);
  Mark mark = mark_of(parser->problem_mark);
  const char *context = parser->context
                            ? job_format(reader->job, " %s from line %d", parser->context,
                                         mark_of(parser->context_mark).line)
                            : "";
  BAD_INPUT(reader->job, mark, "broken YAML: %s%s; %s", parser->problem, context,
            syntax_hint(reader, mark));
}

static yaml_event_type_t next_event(Reader *reader) {
  yaml_event_delete(&reader->event);
  if (!yaml_parser_parse(&reader->parser, &reader->event)) fail_to_parse(reader);
  return reader->event.type;
}

static int block_indent(const Document *document, const Node *node) {
  int line = node->mark.line + 1;
  const char *start = node->text, *first = node->text + strspn(node->text, " \n");
  for (const char *at = node->text; at < first; at++)
    if (*at == '\n') line++, start = at + 1;
  return (int)strspn(document_at(document, (Mark){line, 1}), " ") - (int)(first - start);
}

static void read_scalar(Reader *reader, Node *node) {
  const yaml_event_t *event = &reader->event;
  size_t length = event->data.scalar.length;
  node->text = job_string(reader->job, (const char *)event->data.scalar.value, length);
  if (strlen(node->text) != length)
    BAD_INPUT(reader->job, node->mark, "this text holds a NUL character; remove it");
  node->weight += length / BYTES_PER_WEIGHT;
  node->is_plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
  node->is_block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
  if (node->is_block) {
    node->indent = block_indent(reader->document, node);
    reader->last_block = mark_of(event->end_mark);
  }
}

static const Node *read_alias(Reader *reader, Mark mark) {
  const char *name = (const char *)reader->event.data.alias.anchor;
  const Node *node = table_get(&reader->anchors, name, strlen(name));
  if (!node)
    BAD_INPUT(reader->job, mark,
              "the alias *%s has no finished anchor before it; put a name that starts with * "
              "in quotes",
              name);
  return node;
}

static const Node *read_node(Reader *reader, int depth) {
  Job *job = reader->job;
  const yaml_event_t *event = &reader->event;
  Mark mark = mark_of(event->start_mark);
  if (event->type == YAML_ALIAS_EVENT) return read_alias(reader, mark);
  if (depth > MAX_NESTING)
    BAD_INPUT(job, mark, "nested deeper than the limit of %d; use `line` or a lemma", MAX_NESTING);
  Node *node = NEW(job, Node, 1);
  *node = (Node){.mark = mark, .text = "", .weight = 1};
  const yaml_char_t *name = NULL;
  if (event->type == YAML_SCALAR_EVENT) {
    name = event->data.scalar.anchor;
    read_scalar(reader, node);
  } else if (event->type == YAML_SEQUENCE_START_EVENT) {
    name = event->data.sequence_start.anchor;
    node->kind = NODE_LIST;
    node->is_flow = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  } else {
    name = event->data.mapping_start.anchor;
    node->kind = NODE_MAPPING;
    node->is_flow = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
  }
  void **anchor = name ? table_place(&reader->anchors, name, strlen((const char *)name)) : NULL;
  while (node->kind != NODE_SCALAR && next_event(reader) != YAML_SEQUENCE_END_EVENT &&
         event->type != YAML_MAPPING_END_EVENT) {
    Mark item_mark = mark_of(event->start_mark);
    const Node *item = read_node(reader, depth + 1);
    APPEND(job, node->items, node->count, item);
    node->weight += item->weight;
    if (node->weight > MAX_WEIGHT)
      BAD_INPUT(job, item_mark,
                "with its aliases expanded, the file passes the limit of %d nodes; reuse a case "
                "with `as` or a lemma",
                MAX_WEIGHT);
  }
  node->end = mark_of(event->end_mark);
  if (anchor) *anchor = node;
  return node;
}

static void release_reader(void *resource) {
  Reader *reader = resource;
  yaml_event_delete(&reader->event);
  yaml_parser_delete(&reader->parser);
}

static void check_encoding(Job *job, const char *text, size_t length) {
  if (length > ACHIEVE_MAX_STRATEGY_BYTES)
    BAD_INPUT(job, NOWHERE, "the file is larger than the limit of %zu MiB",
              ACHIEVE_MAX_STRATEGY_BYTES >> 20);
  if (length >= 4 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2) ||
                      (text[0] ? !text[1] : text[3])))
    BAD_INPUT(job, ((Mark){1, 1}), "the file is in UTF-16 or UTF-32; save it as UTF-8");
}

Document document_open(Job *job, const char *text, size_t length) {
  check_encoding(job, text, length);
  size_t skipped = length >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3) ? 3 : 0;
  Document document = {.length = length - skipped};
  document.text = job_string(job, text + skipped, document.length);
  index_lines(job, &document);
  return document;
}

Document document_read(Job *job, const char *text, size_t length) {
  Document *document = NEW(job, Document, 1);
  *document = document_open(job, text, length);
  Reader *reader = NEW(job, Reader, 1);
  *reader = (Reader){.job = job, .document = document, .anchors = {job}, .last_block = {-1, 0}};
  job_defer(job, release_reader, reader);
  if (!yaml_parser_initialize(&reader->parser)) fail_to_parse(reader);
  yaml_parser_set_encoding(&reader->parser, YAML_UTF8_ENCODING);
  yaml_parser_set_input_string(&reader->parser, (const unsigned char *)document->text,
                               document->length);
  next_event(reader);
  while (next_event(reader) == YAML_DOCUMENT_START_EVENT) {
    next_event(reader);
    const Node *root = read_node(reader, 0);
    bool is_blank = root->kind == NODE_SCALAR && !*root->text;
    if (!is_blank && document->root)
      BAD_INPUT(job, root->mark, "a second YAML document starts here; give each its own file");
    if (!is_blank) document->root = root;
    next_event(reader);
  }
  if (!document->root)
    BAD_INPUT(job, ((Mark){1, 1}), "the file is empty; it needs `format`, `game` and `strategy`");
  return *document;
}
