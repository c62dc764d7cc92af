/* A site's atlas: the list, a page for each shape, and one for each certificate. */
#include "api/atlas_card.h"
#include "api/site.h"
#include "draw/html.h"

#include <string.h>

typedef struct {
  Site *site;
  const Atlas *atlas;
  const AtlasEntry *entry; /* for a shape's page; else NULL */
  const Finding *finding;  /* that the page plays; NULL if the shape has none */
} AtlasJob;

static void keep_fault(const char *path, const achieve_diagnostic *fault, void *first) {
  if (!*((achieve_diagnostic *)first)->message)
    describe(first, "%s:%d: %s", path, fault->line, fault->message);
}

static void read_certificates(void *atlas) {
  atlas_read(atlas);
}

Atlas *site_read_atlas(Site *site) {
  Arena *arena = site->result->arena;
  achieve_diagnostic *fault = NEW(arena, achieve_diagnostic, 1), error = {0};
  Atlas *atlas =
      atlas_open(arena, (AtlasHost){keep_fault, fault}, site->atlas, (const int[GRIDS]){0});
  achieve_status status = arena_run(arena, read_certificates, atlas, &error);
  arena_require(arena, status, *fault->message ? fault : &error);
  return atlas;
}

static const char *name_of(Arena *arena, const Polyform *shape) {
  return shape->name ? arena_format(arena, "%s (%s)", shape->name, shape->id) : shape->id;
}

static const char *links_to(const Site *site, Arena *arena, const Polyform *shape) {
  Text links = text_new(arena);
  text_format(&links, "%s<a href=\"index.html\">The atlas</a>", site_home_link(site, arena));
  if (shape)
    text_format(&links, "<a href=\"%s\">%s</a>", page_of_shape(arena, shape),
                name_of(arena, shape));
  return links.data;
}

static const Subject *examine(const AtlasJob *job, Arena *scratch) {
  return site_examine(job->site, scratch,
                      arena_format(scratch, "%s/%s", job->atlas->folder, job->finding->path));
}

static void write_finding(Arena *scratch, void *argument) {
  const AtlasJob *job = argument;
  const Finding *finding = job->finding;
  const Subject *subject = examine(job, scratch);
  const char *board = subject->game->is_plane ? "the plane" : subject->game->board;
  PageFrame frame = {
      finding->shape ? arena_format(scratch, "%s on %s", name_of(scratch, finding->shape), board)
                     : finding->path,
      links_to(job->site, scratch, finding->shape)};
  site_write_page(job->site, scratch,
                  arena_format(scratch, "atlas/%s", page_of_finding(scratch, finding)), subject,
                  frame);
}

static void write_shape(Arena *scratch, void *argument) {
  const AtlasJob *job = argument;
  const Polyform *shape = job->entry->shape;
  AtlasPage results = {text_new(scratch), true};
  card_add_results(&results, job->atlas->entries[shape->grid], job->entry);
  PageFrame frame = {name_of(scratch, shape), links_to(job->site, scratch, NULL),
                     results.text.data};
  const char *path = arena_format(scratch, "atlas/%s", page_of_shape(scratch, shape));
  if (job->finding) {
    site_write_page(job->site, scratch, path, examine(job, scratch), frame);
    return;
  }
  const char *body = arena_format(
      scratch,
      "<header>\n<nav class=\"site\">%s</nav>\n<h1>%s</h1>\n</header>\n<main>\n%s</main>\n",
      frame.links, frame.title, frame.results);
  const char *page = html_document(scratch, frame.title, body, NO_SCRIPT);
  site_write(job->site, scratch, path, page, strlen(page));
}

/* The proof of its status, or of an open shape the most that is known. */
static const Finding *main_finding(const AtlasEntry *entry) {
  return entry->proof            ? entry->proof
         : entry->handicap       ? entry->handicap
         : entry->findings.count ? entry->findings.items[0]
                                 : NULL;
}

void site_write_atlas(Site *site, const Atlas *atlas) {
  Arena *arena = atlas->arena;
  for (int i = 0; i < atlas->findings.count; i++)
    atlas_aside(atlas, write_finding, &(AtlasJob){site, atlas, NULL, atlas->findings.items[i]});
  for (int grid = 0; grid < GRIDS; grid++)
    for (int i = 0; i < atlas->shapes[grid].count; i++, site->shape_count++) {
      const AtlasEntry *entry = &atlas->entries[grid][i];
      atlas_aside(atlas, write_shape, &(AtlasJob){site, atlas, entry, main_finding(entry)});
    }
  const char *table = atlas_table(arena, atlas),
             *index = atlas_index(arena, atlas, site_home_link(site, arena));
  site_write(site, arena, "atlas/table.tsv", table, strlen(table));
  site_write(site, arena, "atlas/index.html", index, strlen(index));
}
