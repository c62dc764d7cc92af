/* The document: its head, its sections in order, and the script and style that it carries. */
#include "draw/page_internal.h"

#include <sha2.h>
#include <string.h>

static const char *const SCRIPT =
#include "page_script.inc"
    ;
static const char *const STYLE =
#include "page_style.inc"
    ;

typedef struct {
  const char *id, *heading;
  void (*add)(Text *, const Subject *, const Sheet *);
} Section;

/* A Content-Security-Policy names a script by its hash in base 64. */
static const char *script_hash(Arena *arena) {
  static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uint8_t bytes[SHA256_DIGEST_LENGTH + 1] = {0}; /* the last digit is filled up with zeros */
  SHA2_CTX hash;
  SHA256Init(&hash);
  SHA256Update(&hash, (const uint8_t *)SCRIPT, strlen(SCRIPT));
  SHA256Final(bytes, &hash);
  char digits[SHA256_DIGEST_STRING_LENGTH] = "";
  for (int bit = 0; bit < 8 * SHA256_DIGEST_LENGTH; bit += 6)
    digits[bit / 6] = DIGITS[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (10 - bit % 8) & 63];
  return arena_format(arena, "%s=", digits);
}

static void add_head(Text *page, const char *title) {
  text_format(page,
              "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
              "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
              "script-src 'sha256-%s'; style-src 'unsafe-inline'; img-src data:; "
              "base-uri 'none'; form-action 'none'\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
              "<link rel=\"icon\" href=\"data:,\">\n" /* or a browser asks the server for one */
              "<title>%s</title>\n<style>\n%s</style>\n</head>\n",
              script_hash(page->arena), html(page, title), STYLE);
}

static void add_header(Text *page, const Subject *subject, const Sheet *sheet, const char *title,
                       const char *links) {
  const char *kind = subject->sequence                                ? "proof sequence"
                     : subject->tiling && subject->report             ? "tiling"
                     : subject->report && subject->report->is_defence ? "defence"
                     : subject->kind == SUBJECT_CERTIFICATE           ? "certificate"
                                                                      : "strategy";
  text_add(page, "<header>\n");
  if (subject->kind == SUBJECT_GAME)
    text_add(page, "<p class=\"verdict\">A game, with no proof</p>");
  else if (subject->kind == SUBJECT_REFUTED)
    text_format(page, "<p class=\"verdict refuted\">Refuted %s</p>", kind);
  else text_format(page, "<p class=\"verdict verified\">Verified %s</p>", kind);
  text_format(page, "\n<h1>%s</h1>\n", html(page, title));
  for (int i = 0; i < page_header_notes(subject); i++)
    text_format(page, "<p>%s</p>\n", html(page, sheet->notes[i]));
  text_format(page, "<nav>\n%s</nav>\n</header>\n", links);
}

const char *page_html(const Subject *subject, const Sheet *sheet) {
  Arena *arena = subject->game->arena;
  bool is_refuted = subject->kind == SUBJECT_REFUTED;
  const Section sections[] = {
      {"statement", subject->proof && !is_refuted ? "Theorem" : "Game", page_add_statement},
      {"play", is_refuted ? "Breaking game" : "Defend against the proof", page_add_play},
      {"counts", "Move counts", page_add_counts},
      {"figures", subject->kind == SUBJECT_STRATEGY ? "Cases" : "Figures", page_add_figures}};
  Text links = text_new(arena), body = text_new(arena);
  for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
    Section section = sections[i];
    Text content = text_new(arena);
    section.add(&content, subject, sheet);
    if (!content.length) continue;
    text_format(&links, "<a href=\"#%s\">%s</a>\n", section.id, section.heading);
    text_format(&body, "<section id=\"%s\">\n<h2>%s</h2>\n%s</section>\n", section.id,
                section.heading, content.data);
  }

  const char *title = *sheet->title ? sheet->title : "An achievement game";
  Text page = text_new(arena);
  add_head(&page, title);
  text_add(&page, "<body>\n");
  add_header(&page, subject, sheet, title, links.data);
  text_format(&page,
              "<main>\n%s</main>\n<footer>Written by achieve " ACHIEVE_VERSION ".</footer>\n"
              "<script>%s</script>\n</body>\n</html>\n",
              body.data, SCRIPT);
  return page.data;
}
