/* The theorem, or the game where there is none, and the hashes that the store knows it by. */
#include "base/digest.h"
#include "draw/page_internal.h"
#include "proof/proof.h"

#include <string.h>

static void add_lines(Text *out, const char *text) {
  while (*text) {
    size_t length = strcspn(text, "\n");
    text_format(out, "%s\n", html(out, arena_string(out->arena, text, length)));
    text += length + (text[length] == '\n');
  }
}

static void add_game(Text *out, const char *game) {
  text_add(out, "<pre id=\"game\" class=\"statement\" tabindex=\"0\">");
  add_lines(out, game);
  text_add(out, "</pre>\n");
}

/* Its first line is the claim, and the others state the game. */
static void add_theorem(Text *out, const char *theorem) {
  size_t claim = strcspn(theorem, "\n");
  text_format(out, "<pre id=\"theorem\" class=\"statement verified\" tabindex=\"0\"><b>%s</b>",
              html(out, arena_string(out->arena, theorem, claim)));
  add_lines(out, theorem + claim);
  text_add(out, "</pre>\n");
}

static void add_hash(Text *out, const char *name, const char *text, size_t length) {
  Digest digest = digest_text(text, length);
  text_format(out, "<dt>SHA-256 of the %s</dt><dd><code id=\"%s-sha256\">%s</code></dd>\n", name,
              name, digest.hex);
}

static bool is_converted(const Subject *subject) {
  const Proof *proof = subject->proof;
  return subject->kind == SUBJECT_CERTIFICATE && !subject->report &&
         (subject->length != proof->length ||
          memcmp(subject->text, proof->certificate, subject->length) != 0);
}

/* A page on its own carries the certificate, unless that would swell it. */
static void add_certificate(Text *out, const Proof *proof, const char *file) {
  enum { MOST_CARRIED = 300000 };
  bool is_packed = file && strcmp(file + strlen(file) - strlen(".gz"), ".gz") == 0;
  const char *name = html(out, file ? file : "proof.cert");
  if (file)
    text_format(out, "<p><a id=\"certificate\" href=\"%s\" download>Download the certificate</a>",
                path_as_link(out->arena, file));
  else if (proof->length <= MOST_CARRIED)
    text_format(
        out,
        "<p><a id=\"certificate\" href=\"data:application/octet-stream,%s\" "
        "download=\"%s\">Download the certificate</a>",
        path_as_link(out->arena, arena_string(out->arena, proof->certificate, proof->length)),
        name);
  else text_add(out, "<p>Get the certificate with this hash from the page's author");
  text_format(
      out,
      ". The page itself checks nothing. This command does:</p>\n<pre id=\"command\">%s %s</pre>\n",
      is_packed ? "achieve check" : "achieve-check", name);
}

void page_add_statement(Text *out, const Page *page) {
  const Subject *subject = page->subject;
  const Proof *proof = subject->kind == SUBJECT_REFUTED ? NULL : subject->proof;
  const char *game = subject->report ? subject->report->game : game_statement(subject->game);
  if (proof) add_theorem(out, proof->checked.theorem);
  else add_game(out, game);
  if (proof) add_certificate(out, proof, page->frame.certificate);
  text_add(out, "<dl class=\"hashes\">\n");
  add_hash(out, "game", game, strlen(game));
  if (subject->report) add_hash(out, "strategy", subject->text, subject->length);
  if (proof && is_converted(subject)) add_hash(out, "source", subject->text, subject->length);
  if (proof) add_hash(out, "certificate", proof->certificate, proof->length);
  text_add(out, "</dl>\n");
}
