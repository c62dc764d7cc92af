/* The sheet's panels as a tree: one with children is a group that folds, headed by its figure. */
#include "draw/board_svg.h"
#include "draw/page_internal.h"

#include <string.h>

static void add_title(Text *out, const Panel *panel) {
  text_format(out, "<b>%s</b>", html_path(out, panel->title));
  if (panel->moves)
    text_format(out, " <span class=\"moves\">%d move%s</span>", panel->moves, plural(panel->moves));
}

/* Each step is its player, A or D, and some cells of which it is one. */
static void add_trail(Text *steps, const Trail *trail) {
  if (!trail->before) return;
  add_trail(steps, trail->before);
  text_format(steps, "%s%c", steps->length ? " " : "", trail->role == ATTACKER ? 'A' : 'D');
  for (int i = 0; i < trail->count; i++) text_format(steps, ",%d", trail->cells[i]);
}

/* The script shows the button once it has played that way. */
static void add_way_in(Text *out, const Playbook *book, const Panel *panel) {
  const Line *game =
      panel->lemma ? table_get(&book->game_of_lemma, panel->lemma, strlen(panel->lemma)) : NULL;
  Text steps = text_new(out->arena);
  if (!game && !panel->trail) return;
  if (!game) add_trail(&steps, panel->trail);
  for (int step = 0; game && step < game->count; step++)
    text_format(&steps, "%s%c,%d", step ? " " : "", book->game->turns[step], game->cells[step]);
  text_format(out, "<button type=\"button\" data-steps=\"%s\" hidden>%s</button>", steps.data,
              game ? "Play a game that uses it" : "Play from here");
}

static void add_figure(Text *out, const Page *page, const Geometry *geometry, int number) {
  const Panel *panel = &page->sheet->panels[number];
  text_format(out, "<figure id=\"figure-%d\">\n<div class=\"drawing\">%s</div>\n<figcaption>",
              number, board_svg(geometry, panel->marks));
  add_title(out, panel);
  if (*panel->caption) text_format(out, "<p>%s</p>", html_prose(out, panel->caption));
  if (page->playbook.tree) add_way_in(out, &page->playbook, panel);
  text_add(out, "</figcaption>\n</figure>\n");
}

static bool is_below(const Sheet *sheet, int number, int depth) {
  return number < sheet->panel_count && sheet->panels[number].depth > depth;
}

/* Returns the number of the panel after the subtree. */
static int add_subtree(Text *out, const Page *page, const Geometry *geometry, int root) {
  const Sheet *sheet = page->sheet;
  int depth = sheet->panels[root].depth, next = root + 1;
  if (!is_below(sheet, next, depth)) {
    add_figure(out, page, geometry, root);
    return next;
  }
  text_add(out, "<details open>\n<summary>");
  add_title(out, &sheet->panels[root]);
  text_add(out, "</summary>\n<div class=\"panels\">\n");
  add_figure(out, page, geometry, root);
  while (is_below(sheet, next, depth)) next = add_subtree(out, page, geometry, next);
  text_add(out, "</div>\n</details>\n");
  return next;
}

void page_add_figures(Text *out, const Page *page) {
  const Sheet *sheet = page->sheet;
  if (!sheet->panel_count) return;
  for (int i = page_header_notes(page->subject); i < sheet->note_count; i++)
    text_format(out, "<p class=\"note\">%s</p>\n", html_prose(out, sheet->notes[i]));
  const Geometry *geometry = geometry_of(sheet->game);
  text_format(out, "<div class=\"panels\" style=\"--board:%dpx\">\n",
              box_size(geometry->box).x * svg_percent(geometry) / 100);
  for (int next = 0; next < sheet->panel_count;) next = add_subtree(out, page, geometry, next);
  text_add(out, "</div>\n");
}
