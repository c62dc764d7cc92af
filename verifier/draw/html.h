/* What all web pages share: the document round them, and text made safe. The results are in the
 * arena. */
#ifndef ACHIEVE_DRAW_HTML_H
#define ACHIEVE_DRAW_HTML_H

#include "base/text.h"
#include "draw/escape.h"

/* Plain text, made safe between tags and in a quoted attribute. */
static inline const char *html(const Text *page, const char *text) {
  return escape_xml(page->arena, text);
}

/* The same between tags, with what stands in backticks as code. */
const char *html_prose(const Text *page, const char *text);
/* The same for a case's path, which may break only after a slash. */
const char *html_path(const Text *page, const char *path);
/* A path as a relative URL, which is also safe in a table and in HTML. */
const char *path_as_link(Arena *arena, const char *path);

typedef enum { SCRIPT_OF_BOARD, SCRIPT_OF_ATLAS, NO_SCRIPT } PageScript;

/* `title` is plain text. The page's policy lets it run that script alone, and fetch nothing. */
const char *html_document(Arena *arena, const char *title, const char *body, PageScript script);

#endif
