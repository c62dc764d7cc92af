/* A proof's page: its header, and its sections in order. */
#include "draw/page_internal.h"

#include "draw/show.h"

typedef struct {
  const char *id, *heading;
  void (*add)(Text *, const Page *);
} Section;

static const char *verdict_line(const Text *out, const Subject *subject) {
  const char *kind = subject->sequence                                ? "proof sequence"
                     : subject->tiling && subject->report             ? "tiling"
                     : subject->report && subject->report->is_defence ? "defence"
                     : subject->kind == SUBJECT_CERTIFICATE           ? "certificate"
                                                                      : "strategy";
  if (subject->kind == SUBJECT_GAME) return "<p class=\"verdict\">A game, with no proof</p>";
  if (subject->kind == SUBJECT_REFUTED)
    return arena_format(out->arena, "<p class=\"verdict refuted\">Refuted %s</p>", kind);
  return arena_format(out->arena, "<p class=\"verdict verified\">Verified %s</p>", kind);
}

/* A shape's page has several results, so the verdict and the notes go with the one on its board. */
static void add_header(Text *out, const Page *page, const char *title, const char *links) {
  bool has_results = page->frame.results;
  text_add(out, "<header>\n");
  if (page->frame.links) text_format(out, "<nav class=\"site\">%s</nav>\n", page->frame.links);
  text_format(out, "%s\n<h1>%s</h1>\n", has_results ? "" : verdict_line(out, page->subject),
              html(out, title));
  if (!has_results) page_add_header_notes(out, page);
  text_format(out, "<nav>\n%s</nav>\n</header>\n", links);
}

void page_add_header_notes(Text *out, const Page *page) {
  for (int i = 0; i < page_header_notes(page->subject); i++)
    text_format(out, "<p>%s</p>\n", html_prose(out, page->sheet->notes[i]));
  if (page->subject->proof && page->subject->kind != SUBJECT_REFUTED)
    text_format(out, "<p><strong>%s.</strong></p>\n", show_result(page->subject));
}

static void add_results(Text *out, const Page *page) {
  if (page->frame.results) text_add(out, page->frame.results);
}

const char *page_html(const Subject *subject, const Sheet *sheet, PageFrame frame) {
  Arena *arena = subject->game->arena;
  Page page = {subject, sheet, frame, playbook_of(subject, sheet->game)};
  bool is_refuted = subject->kind == SUBJECT_REFUTED;
  const Section sections[] = {
      {"results", "Results", add_results},
      {"play", is_refuted ? "Breaking game" : "Play", page_add_play},
      {"statement", subject->proof && !is_refuted ? "Theorem" : "Game", page_add_statement},
      {"counts", "Move counts", page_add_counts},
      {"figures", subject->kind == SUBJECT_STRATEGY ? "Cases" : "Figures", page_add_figures}};
  Text links = text_new(arena), content = text_new(arena), body = text_new(arena);
  for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
    Section section = sections[i];
    Text part = text_new(arena);
    section.add(&part, &page);
    if (!part.length) continue;
    text_format(&links, "<a href=\"#%s\">%s</a>\n", section.id, section.heading);
    text_format(&content, "<section id=\"%s\">\n<h2>%s</h2>\n%s</section>\n", section.id,
                section.heading, part.data);
  }
  const char *title = frame.title ? frame.title : sheet->title;
  add_header(&body, &page, title, links.data);
  text_format(&body, "<main>\n%s</main>\n", content.data);
  return html_document(arena, title, body.data, SCRIPT_OF_BOARD);
}
