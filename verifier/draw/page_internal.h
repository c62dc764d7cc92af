/* What the page's files share. Each function appends to the page, in the game's arena. */
#ifndef ACHIEVE_DRAW_PAGE_INTERNAL_H
#define ACHIEVE_DRAW_PAGE_INTERNAL_H

#include "draw/html.h"
#include "draw/page.h"
#include "draw/playbook.h"

typedef struct {
  const Subject *subject;
  const Sheet *sheet;
  PageFrame frame;
  Playbook playbook;
} Page;

/* Each of these four adds what stands under one heading, or nothing. */
void page_add_statement(Text *out, const Page *page);
void page_add_play(Text *out, const Page *page);
void page_add_counts(Text *out, const Page *page);
void page_add_figures(Text *out, const Page *page);

/* Adds nothing for a subject with no cards to play. */
void page_add_histogram(Text *out, const Subject *subject);
void page_add_board(Text *out, const Game *game);
void page_add_data(Text *out, const Page *page);
/* For a refuted file: the reason, and the lines that it speaks of. */
void page_add_failure(Text *out, const Subject *subject);

/* The sheet's first notes stand in the header: any source and note, and the game. */
void page_add_header_notes(Text *out, const Page *page);
static inline int page_header_notes(const Subject *subject) {
  return !!*subject->source + !!*subject->note + 1;
}

#endif
