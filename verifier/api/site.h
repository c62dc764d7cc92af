/* What the files of achieve_site share. A site is in its result's arena. */
#ifndef ACHIEVE_API_SITE_H
#define ACHIEVE_API_SITE_H

#include "api/atlas.h"
#include "api/result.h"
#include "draw/page.h"

typedef struct {
  achieve_result *result;
  const char *folder, *const *files, *atlas;
  int file_count, page_count, shape_count;
  const char *title;
} Site;

/* Paths are from the site's folder. These fail `arena`, and use it. */
void site_write(Site *site, Arena *arena, const char *path, const char *text, size_t length);
/* Examines the file, which is kept for as long as the arena. */
const Subject *site_examine(const Site *site, Arena *arena, const char *file);
/* `frame.certificate` is set here, from the page's path. */
void site_write_page(Site *site, Arena *arena, const char *path, const Subject *subject,
                     PageFrame frame);
/* For a page one folder down. */
const char *site_home_link(const Site *site, Arena *arena);

/* site_atlas.c */
Atlas *site_read_atlas(Site *site);
void site_write_atlas(Site *site, const Atlas *atlas);

#endif
