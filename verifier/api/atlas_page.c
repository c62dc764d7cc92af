/* The atlas's list of shapes, with the form that its script filters them by. */
#include "api/atlas_card.h"

#include "draw/html.h"

#include <string.h>

#define TITLE "An atlas of achievement games"

static const char INTRODUCTION[] =
    "<h1>" TITLE "</h1>\n"
    "<p>Two players take cells in turn. The first wants a copy of the shape: moved, turned or "
    "mirrored. It is a <b>winner</b> if he can force one on the whole plane, a <b>loser</b> if he "
    "cannot, and <b>open</b> if this atlas holds no proof either way.</p>\n"
    "<details><summary>More about the rules and the proofs</summary>\n"
    "<p>Under <b>weak</b> rules the second player only defends; under <b>strong</b> rules he wins "
    "if he gets a copy first. A shape's status is that under weak rules, with no "
    "handicap. A weak win carries over to every larger board; a strong win on a board holds there "
    "only, so the plane has a result of its own. Moves are the first player's stones.</p>\n"
    "<p>Each figure links to a proof whose certificate the checking kernel has accepted. "
    "The same results are in <a href=\"table.tsv\">table.tsv</a>.</p>\n</details>\n";

static void start_filter(Text *form, const char *name) {
  text_format(form, "<label>%s <select id=\"%s\">\n<option value=\"\">all\n", name, name);
}

/* The choice keeps the cards that have its class. */
static void add_choice(Text *form, const char *class, const char *label) {
  text_format(form, "<option value=\"%s\">%s\n", class, label);
}

static void add_form(Text *form, const Atlas *atlas) {
  int most = 0;
  text_add(form,
           "<form hidden>\n<label>Name <input type=\"search\" id=\"name\" size=\"12\"></label>\n");
  start_filter(form, "Grid");
  for (Grid grid = GRID_SQUARE; grid < GRID_NONE; grid++) {
    if (atlas->cells[grid]) add_choice(form, grid_name(grid), grid_name(grid));
    if (atlas->cells[grid] > most) most = atlas->cells[grid];
  }
  text_add(form, "</select></label>\n");
  start_filter(form, "Cells");
  for (int cells = 1; cells <= most; cells++)
    add_choice(form, arena_format(form->arena, "cells-%d", cells),
               arena_format(form->arena, "%d", cells));
  text_add(form, "</select></label>\n");
  start_filter(form, "Status");
  add_choice(form, "winner", "winner");
  add_choice(form, "strong-plane", "strong winner");
  add_choice(form, "loser", "loser");
  add_choice(form, "minimal", "minimal loser");
  add_choice(form, "open", "open");
  text_add(form, "</select></label>\n</form>\n<p id=\"count\" role=\"status\"></p>\n");
}

static void add_tallies(Text *page, const Atlas *atlas) {
  text_add(page, "<details><summary>Counts</summary>\n<div "
                 "class=\"wide\"><table>\n<thead><tr><th>Grid<th>Cells"
                 "<th>Shapes<th>Winners<th>Losers<th>Open<th>Strong, on a board"
                 "<th>Strong, on the plane<th>Minimal losers"
                 "<th>With holes</thead>\n");
  AtlasTallies tallies = atlas_tallies(page->arena, atlas);
  for (const AtlasTally *t = tallies.items; t < tallies.items + tallies.count; t++)
    text_format(page, "<tr><th>%s<td>%d<td>%d<td>%d<td>%d<td>%d<td>%d<td>%d<td>%d<td>%d\n",
                grid_name(t->grid), t->cells, t->shapes, t->winners, t->losers, t->open,
                t->strong_winners, t->strong_plane_winners, t->minimal_losers, t->with_holes);
  text_add(page, "</table></div>\n</details>\n");
}

/* Those in games/ are listed even if they also speak of a shape. */
static void add_other_games(AtlasPage *page, const Atlas *atlas) {
  AtlasPage list = {text_new(page->text.arena), page->is_in_site};
  for (int i = 0; i < atlas->findings.count; i++) {
    const Finding *finding = atlas->findings.items[i];
    if (!finding->shape || strncmp(finding->path, "games/", strlen("games/")) == 0)
      card_add_theorem(&list, finding);
  }
  if (list.text.length)
    text_format(&page->text,
                "<details><summary>Other games</summary>\n<ul id=\"other-games\" "
                "class=\"list\">\n%s</ul>\n</details>\n",
                list.text.data);
}

const char *atlas_index(Arena *arena, const Atlas *atlas, const char *links) {
  AtlasPage page = {text_new(arena), links != NULL};
  Text *text = &page.text;
  text_add(text, "<header>\n");
  if (links) text_format(text, "<nav class=\"site\">%s</nav>\n", links);
  text_format(text, "%s</header>\n<main>\n", INTRODUCTION);
  add_form(text, atlas);
  text_add(text, "<div class=\"shapes\">\n");
  for (int grid = 0; grid < GRIDS; grid++)
    for (int i = 0; i < atlas->shapes[grid].count; i++)
      card_add(&page, atlas->entries[grid], atlas->entries[grid] + i);
  text_add(text,
           "</div>\n<p><button type=\"button\" id=\"more\" hidden>Show them all</button></p>\n");
  add_tallies(text, atlas);
  add_other_games(&page, atlas);
  text_add(text, "</main>\n");
  return html_document(arena, TITLE, text->data, SCRIPT_OF_ATLAS);
}

const char *atlas_page(Arena *arena, const Atlas *atlas) {
  return atlas_index(arena, atlas, NULL);
}
