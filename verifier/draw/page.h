/* Writes a subject as one web page that needs no other file and no network. The text is in the
 * game's arena. */
#ifndef ACHIEVE_DRAW_PAGE_H
#define ACHIEVE_DRAW_PAGE_H

#include "draw/sheet.h"
#include "draw/subject.h"

/* What a site puts round a page. Any of it may be NULL. */
typedef struct {
  const char *title;       /* in place of the subject's; plain text */
  const char *links;       /* HTML, above the title */
  const char *results;     /* HTML, for a first section */
  const char *certificate; /* the name of a file beside the page; else the page holds the text */
} PageFrame;

/* `sheet` is the subject's figures. The same subject and sheet always give the same page. */
const char *page_html(const Subject *subject, const Sheet *sheet, PageFrame frame);

#endif
