/* achieve_site: its files, the proofs' pages and the front page. */
#include "api/site.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "draw/html.h"
#include "draw/show.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* It tells a site, whose files may be replaced, from any other folder. */
#define MARKER "achieve-site.txt"

static const char INTRODUCTION[] =
    "<p>Two players take turns to mark cells, and whoever first owns a winning set wins. Here are "
    "proofs of who wins such games. Most have a board to play on, and each that is verified has a "
    "certificate that you can check with <code>achieve-check</code>.</p>\n";

typedef struct {
  const Subject *subject;
  const char *page, *title;
} Listed;

void site_write(Site *site, Arena *arena, const char *path, const char *text, size_t length) {
  char *full = arena_format(arena, "%s/%s", site->folder, path);
  achieve_diagnostic error = {0};
  make_folders(arena, full);
  arena_require(arena, write_file(full, text, length, &error), &error);
  site->page_count += strcmp(strrchr(path, '.'), ".html") == 0;
}

static void do_nothing(achieve_result *result) {
  (void)result;
}

const Subject *site_examine(const Site *site, Arena *arena, const char *file) {
  achieve_result *examined = achieve_examine(file, NULL, 0, &site->result->settings);
  achieve_result *completed = result_of(
      (Call){do_nothing, &site->result->settings, .parent = examined, .shares_arena = true});
  achieve_result_free(examined);
  result_defer_free(arena, completed);
  if (!completed->has_failed) return &completed->parent->subject;
  Text place = text_new(arena);
  text_add_place(&place, file, completed->fault.line, completed->fault.column);
  arena_fail(arena, completed->status, NOWHERE, "%s%s", place.data, completed->fault.message);
}

typedef struct {
  const Subject *subject;
  PageFrame frame;
  const char *text;
} PageJob;

static void draw_page(void *argument) {
  PageJob *job = argument;
  Sheet sheet = show_subject(job->subject, (ShowOptions){0});
  job->text = page_html(job->subject, &sheet, job->frame);
}

void site_write_page(Site *site, Arena *arena, const char *path, const Subject *subject,
                     PageFrame frame) {
  enum { LARGEST_PLAIN = 1 << 20 };
  const Proof *proof = subject->kind == SUBJECT_REFUTED ? NULL : subject->proof;
  if (proof) {
    const char *file = arena_format(arena, "%.*s.cert%s", (int)(strrchr(path, '.') - path), path,
                                    proof->length > LARGEST_PLAIN ? ".gz" : "");
    site_write(site, arena, file, proof->certificate, proof->length);
    frame.certificate = strrchr(file, '/') + 1;
  }
  PageJob job = {subject, frame};
  achieve_diagnostic error = {0};
  arena_require(arena, arena_run(subject->game->arena, draw_page, &job, &error), &error);
  site_write(site, arena, path, job.text, strlen(job.text));
}

const char *site_home_link(const Site *site, Arena *arena) {
  return arena_format(arena, "<a href=\"../index.html\">%s</a>", escape_xml(arena, site->title));
}

static void refuse_input_within(const Site *site, const char *input) {
  char folder[PATH_MAX], path[PATH_MAX];
  if (!input || !realpath(site->folder, folder) || !realpath(input, path)) return;
  size_t length = strlen(folder);
  if (strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]))
    BAD_INPUT(site->result->arena, NOWHERE,
              "%s lies in the site, which might overwrite it; move it out", input);
}

static void claim_folder(Site *site) {
  static const char NOTICE[] = "`achieve site` has written this folder, and replaces its files.\n";
  Arena *arena = site->result->arena;
  if (access(site->folder, F_OK) == 0 && folder_names(arena, site->folder).count &&
      access(arena_format(arena, "%s/" MARKER, site->folder), F_OK) != 0)
    BAD_INPUT(arena, NOWHERE,
              "%s is no site, and a new one might overwrite its files; name a new or empty folder",
              site->folder);
  refuse_input_within(site, site->atlas);
  for (int i = 0; i < site->file_count; i++) refuse_input_within(site, site->files[i]);
  site_write(site, arena, MARKER, NOTICE, strlen(NOTICE));
}

/* Named for the file, with a number if that name is taken. */
static Listed list_file(const Site *site, Table *taken, const char *file) {
  Arena *arena = site->result->arena;
  const char *base = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
  enum { LONGEST = 100 };
  int length = (int)strcspn(base, ".");
  const char *stem =
      as_file_name(arena, arena_format(arena, "%.*s", length < LONGEST ? length : LONGEST, base));
  Listed listed = {site_examine(site, arena, file), arena_format(arena, "%s.html", stem)};
  for (int copy = 2; table_get(taken, listed.page, strlen(listed.page)); copy++)
    listed.page = arena_format(arena, "%s-%d.html", stem, copy);
  *table_place(taken, listed.page, strlen(listed.page)) = taken;
  listed.title = *listed.subject->title ? listed.subject->title : base;
  return listed;
}

static bool share_source(const Listed *one, const Listed *other) {
  return strcmp(one->subject->source, other->subject->source) == 0;
}

/* A page links to its neighbours from the same source, such as the other version of a game. */
static const char *links_of(const Site *site, const Listed *all, int own) {
  Text links = text_new(site->result->arena);
  text_add(&links, site_home_link(site, links.arena));
  for (int step = -1; step <= 1; step += 2) {
    int other = own + step;
    while (other >= 0 && other < site->file_count && !share_source(&all[own], &all[other]))
      other += step;
    if (other >= 0 && other < site->file_count)
      text_format(&links, "<a href=\"%s\">%s: %s</a>", all[other].page,
                  step < 0 ? "Before" : "Next", html(&links, all[other].title));
  }
  return links.data;
}

static void add_item(Text *body, const Listed *listed) {
  const Subject *subject = listed->subject;
  const Game *game = subject->game;
  const char *result = subject->kind == SUBJECT_REFUTED ? "Refuted"
                       : subject->proof                 ? show_result(subject)
                                                        : "No proof";
  text_format(
      body,
      "<li><a href=\"proofs/%s\">%s</a><span class=\"note\">%s. Board: %s; %s rules.</span></li>\n",
      listed->page, html(body, listed->title), result,
      game->is_plane ? "the plane" : html(body, game->board), rules_name(game->rules));
}

static void add_proofs(Text *body, const Site *site, const Listed *all) {
  text_add(body, "<section id=\"proofs\">\n<h2>Proofs</h2>\n");
  for (int first = 0; first < site->file_count; first++) {
    int earlier = 0;
    while (!share_source(&all[earlier], &all[first])) earlier++;
    if (earlier < first) continue;
    const char *source = all[first].subject->source;
    text_format(body, "<h3>%s</h3>\n<ul class=\"list\">\n",
                *source ? html(body, source) : "With no source");
    for (int i = first; i < site->file_count; i++)
      if (share_source(&all[i], &all[first])) add_item(body, &all[i]);
    text_add(body, "</ul>\n");
  }
  text_add(body, "</section>\n");
}

static void write_front_page(Site *site, const Listed *all) {
  Text body = text_new(site->result->arena);
  text_format(&body, "<header>\n<h1>%s</h1>\n%s</header>\n<main>\n", html(&body, site->title),
              INTRODUCTION);
  if (site->atlas)
    text_format(
        &body,
        "<section id=\"atlas\">\n<h2>The atlas</h2>\n<p>Which shapes can the first player build, "
        "however the second defends? <a href=\"atlas/index.html\">Browse and play %d "
        "shape%s</a>.</p>\n</section>\n",
        site->shape_count, plural(site->shape_count));
  if (site->file_count) add_proofs(&body, site, all);
  text_add(&body, "</main>\n");
  const char *page = html_document(body.arena, site->title, body.data, NO_SCRIPT);
  site_write(site, body.arena, "index.html", page, strlen(page));
}

static void add_summary(Text *out, const achieve_result *result) {
  const Site *site = result->details;
  text_format(out, "%s/index.html: wrote %d page%s\n", escape_terminal(out->arena, site->folder),
              site->page_count, plural(site->page_count));
}

static void json_summary(Text *out, const achieve_result *result) {
  const Site *site = result->details;
  json_text(out, "verdict", "written");
  json_text(out, "folder", site->folder);
  json_number(out, "pages", site->page_count);
}

/* Every file is read before any is written, and the front page comes last. */
static void write_site(achieve_result *result) {
  static const Wording WORDING = {add_summary, json_summary};
  Arena *arena = result->arena;
  arena_restart(arena, &(achieve_options){0}, 0); /* the limits are for each file */
  Site *site = result->details = arena_copy(arena, result->argument, sizeof *site);
  site->result = result;
  site->folder = arena_format(arena, "%s", site->folder);
  site->title = result->settings.title ? result->settings.title : "Achievement games";
  if (!*site->folder || (!site->file_count && !site->atlas))
    BAD_INPUT(arena, NOWHERE,
              "name a folder, and then some files or an --atlas; see `achieve site --help`");
  Table taken = {arena};
  Listed *all = NEW(arena, Listed, site->file_count);
  for (int i = 0; i < site->file_count; i++) all[i] = list_file(site, &taken, site->files[i]);
  Atlas *atlas = site->atlas ? site_read_atlas(site) : NULL;
  claim_folder(site);
  for (int i = 0; i < site->file_count; i++)
    site_write_page(site, arena, arena_format(arena, "proofs/%s", all[i].page), all[i].subject,
                    (PageFrame){.links = links_of(site, all, i)});
  if (atlas) site_write_atlas(site, atlas);
  write_front_page(site, all);
  result->wording = &WORDING;
}

achieve_result *achieve_site(const char *folder, const char *const *files, int count,
                             const char *atlas, const achieve_settings *settings) {
  return result_of(
      (Call){write_site, settings, .argument = &(Site){NULL, folder, files, atlas, count}});
}
