/* The table of move counts by case, beside the histogram. */
#include "draw/page_internal.h"

#include <string.h>

/* The row's heading links to the panel, unless that is NULL. */
static void start_row(Text *page, const Sheet *sheet, const Panel *panel, const char *name,
                      int indent) {
  text_format(page, "<tr><th scope=\"row\" style=\"--depth:%d\">", indent);
  if (panel)
    text_format(page, "<a href=\"#figure-%td\">%s</a>", panel - sheet->panels,
                html_path(page, name));
  else text_add(page, html_path(page, name));
  text_add(page, "</th>");
}

static void add_case_rows(Text *page, const achieve_report *report, const Sheet *sheet) {
  Table panels = {page->arena};
  for (int i = sheet->panel_count - 1; i >= 0; i--) {
    const char *title = sheet->panels[i].title;
    *table_place(&panels, title, strlen(title)) = &sheet->panels[i];
  }
  for (int i = 0; i < report->case_count; i++) {
    const achieve_case *row = &report->cases[i];
    const char *title = arena_format(page->arena, "Case %s", row->path);
    const Panel *panel = table_get(&panels, title, strlen(title));
    if (!panel && !row->named && row->depth > 1) continue; /* a step of a forced line, say */
    start_row(page, sheet, panel, row->path, row->depth - 1);
    if (row->moves)
      text_format(page, "<td>%d</td><td>%d</td><td>%s</td></tr>\n", row->moves, row->replies,
                  row->searched ? "searched" : "written");
    else text_add(page, "<td colspan=\"3\">never reached</td></tr>\n");
  }
}

static void add_panel_rows(Text *page, const Sheet *sheet) {
  for (int i = 0; i < sheet->panel_count; i++) {
    const Panel *panel = &sheet->panels[i];
    if (!panel->moves) continue;
    start_row(page, sheet, panel, panel->title, panel->depth);
    text_format(page, "<td>%d</td></tr>\n", panel->moves);
  }
}

static void add_table(Text *page, const Subject *subject, const Sheet *sheet) {
  bool has_cases = subject->report && subject->report->case_count;
  Text rows = text_new(page->arena);
  if (has_cases) add_case_rows(&rows, subject->report, sheet);
  else add_panel_rows(&rows, sheet);
  if (!rows.length) return;
  text_format(page,
              "<div>\n<h3>%s</h3>\n<div class=\"scroll\">\n"
              "<table id=\"case-table\">\n<thead><tr><th>Case</th><th>Moves</th>%s</tr></thead>\n"
              "<tbody>\n%s</tbody>\n</table>\n</div>\n</div>\n",
              has_cases ? "The longest game in each case" : "A bound on the games in each case",
              has_cases ? "<th>Replies</th><th>How</th>" : "", rows.data);
}

void page_add_counts(Text *out, const Page *page) {
  const Subject *subject = page->subject;
  if (subject->defence_count) return; /* they count the moves of a win */
  Text columns = text_new(out->arena);
  add_table(&columns, subject, page->sheet);
  page_add_histogram(&columns, subject);
  if (columns.length) text_format(out, "<div class=\"columns\">\n%s</div>\n", columns.data);
}
