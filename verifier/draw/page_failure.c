/* Why a file is refuted, beside the lines of it that fail. */
#include "draw/page_internal.h"

#include "base/document.h"

#include <string.h>

enum { MOST_BEFORE = 24, MOST_AFTER = 16, MOST_COLUMNS = 200 };

static const char *start_of_line(const Document *document, int line) {
  return document_at(document, (Mark){line, 1});
}

static size_t indent_of(const char *line) {
  return strspn(line, " ");
}

/* The line that starts the innermost list item round the failure, which is its case. */
static int first_line(const Document *document, int failing) {
  size_t indent = indent_of(start_of_line(document, failing)) + 1;
  for (int line = failing; line >= 1 && line >= failing - MOST_BEFORE; line--) {
    const char *at = start_of_line(document, line);
    size_t own = indent_of(at);
    if (own >= indent || strchr("#\r\n", at[own])) continue;
    if (at[own] == '-' || !own) return line;
    indent = own;
  }
  return failing > 3 ? failing - 3 : 1;
}

static void add_lines(Text *out, const Subject *subject, int failing) {
  Document document = document_open(out->arena, subject->text, subject->length);
  int first = first_line(&document, failing);
  const char *at = start_of_line(&document, first), *end = document.text + document.length;
  size_t margin = indent_of(at);
  text_add(out, "<pre id=\"failing-lines\" tabindex=\"0\">");
  for (int line = first; at < end && line <= failing + MOST_AFTER;
       line++, at = document_next_line(&document, at)) {
    size_t length = strcspn(at, "\r\n"), indent = indent_of(at),
           skipped = indent < margin ? indent : margin;
    if (line > failing && (indent <= margin || indent == length)) break;
    if (length > MOST_COLUMNS) length = MOST_COLUMNS;
    text_format(
        out, line == failing ? "<mark>%4d  %s</mark>\n" : "%4d  %s\n", line,
        html(out, arena_string(out->arena, at + skipped, length > skipped ? length - skipped : 0)));
  }
  text_add(out, "</pre>\n");
}

void page_add_failure(Text *out, const Subject *subject) {
  const achieve_refutation *refutation = subject->report->refutation;
  text_format(out, "<p id=\"reason\" class=\"statement refuted\"><strong>Line %d",
              refutation->line);
  if (*refutation->case_path) text_format(out, ", case %s", html_path(out, refutation->case_path));
  text_format(out, ":</strong> %s</p>\n", html_prose(out, refutation->reason));
  if (refutation->line && !subject->is_converted_table) add_lines(out, subject, refutation->line);
}
