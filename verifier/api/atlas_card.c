#include "api/atlas_card.h"

#include "api/atlas_picture.h"
#include "base/folders.h"
#include "draw/html.h"
#include "game/shapes.h"

#include <string.h>

#define PAVING_KEY                                                                                 \
  "A bar joins the two cells of a pair, and the defender answers a move on one with the other. A " \
  "short bar leads out of the picture. Every copy of the shape, like the shaded one, holds a "     \
  "pair."

const char *page_of_shape(Arena *arena, const Polyform *shape) {
  return arena_format(arena, "%s.html", shape->id);
}

/* The hash tells apart two paths that differ only in odd characters. */
const char *page_of_finding(Arena *arena, const Finding *finding) {
  enum { LONGEST = 100 };
  char *name = arena_format(arena, "%.*s", LONGEST, finding->path), *ending = strstr(name, ".cert");
  if (ending) *ending = '\0';
  return arena_format(arena, "%s-%.8s.html", as_file_name(arena, name),
                      digest_text(finding->path, strlen(finding->path)).hex);
}

static const char *link_to(const AtlasPage *page, const Finding *finding, const char *words) {
  return arena_format(page->text.arena, "<a href=\"%s\">%s</a>",
                      page->is_in_site ? page_of_finding(page->text.arena, finding)
                                       : path_as_link(page->text.arena, finding->path),
                      words);
}

static const char *moves_link(const AtlasPage *page, const Finding *finding) {
  return link_to(
      page, finding,
      arena_format(page->text.arena, "%d move%s", finding->moves, plural(finding->moves)));
}

static void add_speed(AtlasPage *page, Speed speed) {
  bool is_exact = speed_at_least(speed) == speed.win->moves;
  text_format(&page->text, "%s %s", is_exact ? "exactly" : "at most", moves_link(page, speed.win));
  if (!speed.bound) return;
  const char *words = arena_format(page->text.arena, "not within %d", speed.bound->no_win_within);
  text_format(&page->text, " (%s)", link_to(page, speed.bound, words));
}

/* Those below `least_size` leave no gap, so one sentence covers them. */
static void add_losses(AtlasPage *page, const Record *record) {
  Text *text = &page->text;
  const Finding *const *losses = record->losses.items;
  int count = record->losses.count, gapless = 0;
  while (gapless < count && losses[gapless]->size < record->least_size) gapless++;
  for (int i = gapless ? gapless - 1 : 0; i < count; i++) {
    bool covers_smaller = losses[i]->size > 1 && (i < gapless || losses[i]->rules == RULES_WEAK);
    text_format(text, "%s%s%s", i > gapless || (i && i == gapless) ? "; nor on " : "No win on ",
                link_to(page, losses[i], losses[i]->board), covers_smaller ? " or smaller" : "");
    for (int smaller = 0; i < gapless && smaller < i; smaller++)
      text_format(text, "%s%s%s", smaller ? ", " : " (see also ",
                  link_to(page, losses[smaller], losses[smaller]->board),
                  smaller + 1 == i ? ")" : "");
  }
  if (count) text_add(text, ".");
}

static void add_record(AtlasPage *page, const Record *record, Rules rules) {
  const Finding *smallest = record->smallest.win, *fastest = record->fastest.win;
  text_format(&page->text, "<dt>Boards, %s rules</dt><dd>", rules_name(rules));
  if (!smallest)
    text_add(&page->text, rules == RULES_STRONG ? "Open. " : "No win known on a standard board. ");
  else {
    text_format(&page->text, "Smallest board%s: <b>%s</b>, in ",
                record->least_size == smallest->size ? "" : " known", smallest->board);
    add_speed(page, record->smallest);
    text_add(&page->text, ". ");
  }
  add_losses(page, record);
  if (fastest != smallest) {
    text_format(&page->text, " Faster on %s: ", fastest->board);
    add_speed(page, record->fastest);
    text_add(&page->text, ".");
  }
  text_add(&page->text, "</dd>\n");
}

static void add_winner(AtlasPage *page, const AtlasEntry *entry) {
  text_format(&page->text, "<dt>Plane, weak rules</dt><dd>Won in %s, within %s.</dd>\n",
              moves_link(page, entry->proof), entry->proof->board);
  text_add(&page->text, "<dt>Plane, strong rules</dt><dd>");
  if (entry->strong_plane)
    text_format(&page->text, "Won in %s.</dd>\n", moves_link(page, entry->strong_plane));
  else text_add(&page->text, "Open.</dd>\n");
  add_record(page, &entry->records[RULES_WEAK], RULES_WEAK);
  add_record(page, &entry->records[RULES_STRONG], RULES_STRONG);
}

static void add_loser(AtlasPage *page, const AtlasEntry *entries, const AtlasEntry *entry) {
  const AtlasEntry *inner = entry_inner_loser(entries, entry);
  text_format(&page->text,
              "<dt>Plane, weak rules</dt><dd>No win, by a %s; so none on any part of it.",
              link_to(page, entry->proof, "paving"));
  if (inner)
    text_format(&page->text, " It contains <a href=\"%s%s\">%s</a>.", page->is_in_site ? "" : "#",
                page->is_in_site ? page_of_shape(page->text.arena, inner->shape) : inner->shape->id,
                inner->shape->name ? inner->shape->name : inner->shape->id);
  text_add(&page->text, "</dd>\n");
}

static void add_open(AtlasPage *page, const AtlasEntry *entry) {
  text_add(&page->text, "<dt>Weak rules</dt><dd>Open on the plane. ");
  add_losses(page, entry->records);
  if (entry->bound) {
    const char *words =
        arena_format(page->text.arena, "within %d moves", entry->bound->no_win_within);
    text_format(&page->text, " No win %s on %s.", link_to(page, entry->bound, words),
                entry->bound->board);
  }
  text_add(&page->text, "</dd>\n");
  add_record(page, &entry->records[RULES_STRONG], RULES_STRONG);
}

static void add_handicap(AtlasPage *page, const AtlasEntry *entry) {
  const Finding *win = entry->handicap;
  if (!win) return;
  bool is_exact = entry->status == SHAPE_LOSER && win->handicap == 1;
  text_format(&page->text,
              "<dt>Handicap, weak rules</dt><dd>%s <b>%d</b>: won on %s in %s, the extra stone%s "
              "included.</dd>\n",
              is_exact ? "Exactly" : "At most", win->handicap, win->board, moves_link(page, win),
              plural(win->handicap));
}

void card_add_theorem(AtlasPage *page, const Finding *finding) {
  Arena *arena = page->text.arena;
  text_format(&page->text, "<li>%s<pre>", link_to(page, finding, escape_xml(arena, finding->path)));
  for (const char *line = finding->theorem; *line;) {
    size_t length = strcspn(line, "\n");
    text_format(&page->text, "%s%s", line == finding->theorem ? "" : "\n",
                escape_xml(arena, arena_string(arena, line, length)));
    line += length + (line[length] != '\0');
  }
  text_add(&page->text, "</pre></li>\n");
}

static void add_further(AtlasPage *page, const AtlasEntry *entry) {
  int count = entry->findings.count - entry->cited.count;
  if (!count) return;
  text_format(&page->text,
              "<details><summary>%d further certificate%s</summary><ul class=\"list\">\n", count,
              plural(count));
  for (int i = 0; i < entry->findings.count; i++)
    if (!entry_cites(entry, entry->findings.items[i]))
      card_add_theorem(page, entry->findings.items[i]);
  text_add(&page->text, "</ul></details>\n");
}

static const char *status_line(const AtlasPage *page, const AtlasEntry *entries,
                               const AtlasEntry *entry) {
  return arena_format(page->text.arena, "<p class=\"status\">%s%s%s</p>\n",
                      entry_is_minimal(entries, entry) ? "minimal " : "",
                      status_name(entry->status), entry->shape->holes ? ", with a hole" : "");
}

void card_add_results(AtlasPage *page, const AtlasEntry *entries, const AtlasEntry *entry) {
  Text *text = &page->text;
  text_format(text, "<div class=\"entry %s\">\n", status_name(entry->status));
  if (page->is_in_site)
    text_format(text, "<div><div class=\"drawing\">%s</div>%s</div>\n",
                picture_of_shape(text->arena, entry->shape), status_line(page, entries, entry));
  text_add(text, "<div><dl>\n");
  if (entry->status == SHAPE_WINNER) add_winner(page, entry);
  else if (entry->status == SHAPE_LOSER) add_loser(page, entries, entry);
  else add_open(page, entry);
  add_handicap(page, entry);
  text_add(text, "</dl>\n");
  if (entry->status == SHAPE_LOSER)
    text_format(
        text, "<div class=\"drawing\">%s</div>\n<p class=\"note\">The paving. " PAVING_KEY "</p>\n",
        picture_of_paving(text->arena, entry->shape, entry->proof->paving));
  add_further(page, entry);
  text_add(text, "</div>\n</div>\n");
}

void card_add(AtlasPage *page, const AtlasEntry *entries, const AtlasEntry *entry) {
  Text *text = &page->text;
  const Polyform *shape = entry->shape;
  const char *other = shape_names(text->arena, shape->grid, shape->points).other;
  text_format(text, "<article id=\"%s\" class=\"%s cells-%d %s%s%s\" data-names=\"%s%s%s%s%s\">\n",
              shape->id, grid_name(shape->grid), shape->points.count, status_name(entry->status),
              entry_is_minimal(entries, entry) ? " minimal" : "",
              entry->strong_plane ? " strong-plane" : "", shape->id, shape->name ? "|" : "",
              shape->name ? shape->name : "", other ? "|" : "", other ? other : "");
  if (page->is_in_site) text_format(text, "<a href=\"%s\">", page_of_shape(text->arena, shape));
  text_format(text, "<div class=\"drawing\">%s</div>\n<h3>%s", picture_of_shape(text->arena, shape),
              shape->name ? shape->name : shape->id);
  if (shape->name) text_format(text, " <small>%s</small>", shape->id);
  text_format(text, "</h3>%s\n%s", page->is_in_site ? "</a>" : "",
              status_line(page, entries, entry));
  if (!page->is_in_site) {
    text_add(text, "<details><summary>Results</summary>\n");
    card_add_results(page, entries, entry);
    text_add(text, "</details>\n");
  }
  text_add(text, "</article>\n");
}
