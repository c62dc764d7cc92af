/* A YAML file as a tree of nodes that know their place. Scalars stay text. An alias is the
 * anchored node itself, so the tree may share nodes but has no cycle. Its memory is the job's. */
#ifndef ACHIEVE_DOCUMENT_H
#define ACHIEVE_DOCUMENT_H

#include "base/job.h"

typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAPPING } NodeKind;

typedef struct Node {
  NodeKind kind;
  Mark mark, end;
  const char *text; /* of a scalar */
  bool is_plain;    /* a scalar with no quotes */
  bool is_flow;     /* a list or mapping in brackets */
  bool is_block;    /* a scalar after `|`: its lines are the file's, less `indent` spaces */
  int indent;
  const struct Node **items; /* a mapping's keys and values alternate */
  int count;
  size_t weight; /* nodes and text below, with aliases expanded */
} Node;

typedef struct {
  const Node *root;
  const char *text; /* after any byte order mark */
  size_t length;
  const char **lines;
  int line_count;
} Document;

/* Checks the size and encoding and finds the lines, but parses nothing: there is no root. */
Document document_open(Job *job, const char *text, size_t length);
Document document_read(Job *job, const char *text, size_t length);
const char *document_at(const Document *document, Mark mark);
/* A space that pasted text brings along, and that YAML takes for a letter. */
bool is_unicode_space(const char *at);

#endif
