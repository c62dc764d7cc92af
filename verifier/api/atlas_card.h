/* A shape's results as HTML. Each function adds to a page, and the text is in its arena. */
#ifndef ACHIEVE_API_ATLAS_CARD_H
#define ACHIEVE_API_ATLAS_CARD_H

#include "api/atlas.h"
#include "base/text.h"

/* A page of an atlas. In a site its links lead to other pages, and else to the certificates. */
typedef struct {
  Text text;
  bool is_in_site;
} AtlasPage;

/* The name of the page that a site has for a shape, or for a certificate, all in one folder. */
const char *page_of_shape(Arena *arena, const Polyform *shape);
const char *page_of_finding(Arena *arena, const Finding *finding);

/* `entries` are those of the shape's grid. The first adds its card among the others. */
void card_add(AtlasPage *page, const AtlasEntry *entries, const AtlasEntry *entry);
void card_add_results(AtlasPage *page, const AtlasEntry *entries, const AtlasEntry *entry);
/* A list item. */
void card_add_theorem(AtlasPage *page, const Finding *finding);

/* atlas_page.c: the list of all shapes. `links` is NULL, or in a site the HTML above the title. */
const char *atlas_index(Arena *arena, const Atlas *atlas, const char *links);

#endif
