/* Writes outlines and lemmas as YAML: with figures on a grid, and else with lists of cells. Move 3
 * is labelled 3, a forced reply to it 3*, and its classes of replies 3a, 3b and so on. */
#include "strategy/fill_internal.h"

#include "base/yaml_fields.h"
#include "game/file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINE_MOVES = 100 };

/* Where an outline is written. */
typedef struct {
  Frame frame;
  int number, indent; /* of its move, and of its keys */
  const char *path;   /* from the filling's first case on */
  bool in_flow, draws;
  bool is_drawn; /* a figure above labels its cells */
  const char **names;
} Site;

static void write_outline(FillingWriter *writer, Outline *outline, Site site);

static void next_key(FillingWriter *writer, Site site) {
  if (site.in_flow) text_add(&writer->text, ", ");
  else new_line(writer, site.indent);
}

static const char *spell_point(const Game *game, Point point) {
  return game->grid == GRID_NONE ? yaml_cell(game, point.x) : game_point_name(game, point);
}

static void write_points(FillingWriter *writer, Points points) {
  for (int i = 0; i < points.count; i++)
    text_format(&writer->text, "%s%s", i ? ", " : "[",
                spell_point(writer->strategy->game, points.points[i]));
  text_add(&writer->text, "]");
}

static Points points_of(const Game *game, Frame frame, const Word *cells) {
  Points points = {0};
  FOR_EACH_BIT (cell, cells, game->words)
    APPEND(game->arena, points.points, points.count, frame_point(game, frame, cell));
  return points;
}

static void label_cells(const Game *game, Tokens *tokens, const Word *cells, const char *label) {
  FOR_EACH_BIT (cell, cells, game->words)
    if (!is_ghost(game, cell)) tokens_add(game->arena, tokens, game->points[cell], label);
}

/* The path of a case that has this outline already, or NULL. */
static const char *reused_path(const FillingWriter *writer, const Outline *outline) {
  return writer->can_reuse ? table_get(&writer->paths, &outline, sizeof(const Outline *)) : NULL;
}

static bool is_link(const FillingWriter *writer, const Outline *outline) {
  return outline_is_line(outline, writer->strategy->game->words) &&
         !reused_path(writer, outline->cases[0].outline);
}

static const char *spell_letters(Arena *arena, int index) {
  return arena_format(arena, "%s%c", index < 26 ? "" : spell_letters(arena, index / 26 - 1),
                      'a' + index % 26);
}

/* A filling's first cases get names that no other has, so that every path is unique. */
static const char **name_cases(FillingWriter *writer, const Outline *outline, Site site) {
  Arena *arena = writer->text.arena;
  int count = outline->case_count + (outline->otherwise != NULL);
  const char **names = NEW(arena, const char *, count);
  for (int i = 0, next = 0; i < count; i++) {
    do names[i] = arena_format(arena, "%d%s", site.number, spell_letters(arena, next++));
    while (table_get(&writer->names, names[i], strlen(names[i])));
    if (!*site.path) *table_place(&writer->names, names[i], strlen(names[i])) = writer;
  }
  return names;
}

/* One figure has the stones so far, the forced line from here, and the classes at its end. */
static void draw_outline(FillingWriter *writer, const Outline *outline, Site *site) {
  const Game *game = writer->strategy->game;
  Arena *arena = game->arena;
  Tokens tokens = {0};
  Site end = *site;
  if (site->draws && outline->usage->attacker) {
    label_cells(game, &tokens, outline->usage->attacker, "X");
    label_cells(game, &tokens, outline->usage->defender, "O");
  }
  for (;; outline = outline->cases[0].outline, end.number++) {
    if (site->draws)
      tokens_add(arena, &tokens, game->points[outline->move],
                 arena_format(arena, "%d", end.number));
    if (!is_link(writer, outline)) break;
    if (site->draws)
      label_cells(game, &tokens, outline->cases[0].replies, arena_format(arena, "%d*", end.number));
  }
  site->names = name_cases(writer, outline, end);
  for (int i = 0; site->draws && i < outline->case_count; i++)
    label_cells(game, &tokens, outline->cases[i].replies, site->names[i]);
  site->is_drawn = site->draws && write_figure(writer, &tokens, false, site->indent);
}

static void write_move(FillingWriter *writer, const Outline *outline, Site site) {
  const Game *game = writer->strategy->game;
  if (site.is_drawn) text_add_number(&writer->text, site.number);
  else text_add(&writer->text, spell_point(game, frame_point(game, site.frame, outline->move)));
}

/* A lone cell is written as a list too, since `[2, 3]` could be two labels. */
static void write_replies(FillingWriter *writer, const Word *replies, Site site) {
  const Game *game = writer->strategy->game;
  Points points = points_of(game, site.frame, replies);
  if (site.is_drawn) text_format(&writer->text, "%d*", site.number);
  else if (points.count == 1 && (!game_dimensions(game) || !writer->has_numeric_labels))
    text_add(&writer->text, spell_point(game, points.points[0]));
  else write_points(writer, points);
}

/* Opens an item of a list whose key stands at the site, and returns the item's site. */
static Site open_item(FillingWriter *writer, Site site, bool is_first) {
  if (site.in_flow && !is_first) text_add(&writer->text, ",");
  new_line(writer, site.indent + 2);
  text_add(&writer->text, site.in_flow ? "{" : "- ");
  site.indent += site.in_flow ? 2 : 4;
  return site;
}

static void write_case(FillingWriter *writer, const Outline *parent, int index, Site site) {
  const Game *game = writer->strategy->game;
  Text *text = &writer->text;
  bool is_listed = index < parent->case_count;
  Outline *outline = is_listed ? parent->cases[index].outline : parent->otherwise;
  site = open_item(writer, site, !index);
  const char *name = site.names[index];
  text_format(text, "name: %s", yaml_scalar(game->arena, name));
  next_key(writer, site);
  if (!is_listed || !site.is_drawn) {
    text_add(text, is_listed ? "at: " : "at: otherwise");
    if (is_listed) write_points(writer, points_of(game, site.frame, parent->cases[index].replies));
    next_key(writer, site);
  }
  site.number++;
  site.names = NULL;
  site.draws = writer->draws_below;
  site.path = *site.path ? arena_format(game->arena, "%s/%s", site.path, name) : name;
  if (reused_path(writer, outline)) {
    text_format(text, "as: %s", yaml_scalar(game->arena, reused_path(writer, outline)));
  } else {
    *table_place(&writer->paths, &outline, sizeof(Outline *)) = (void *)site.path;
    write_outline(writer, outline, site);
  }
  if (site.in_flow) text_add(text, "}");
}

static void write_scope(FillingWriter *writer, RunPatterns lemmas, bool has_otherwise, Site site) {
  Text *text = &writer->text;
  if (!writer->has_lemmas) return;
  lemmas = lemmas_kept(text->arena, lemmas);
  next_key(writer, site);
  text_add(text, has_otherwise ? "lemmas: [" : lemmas.count ? "forced: [" : "forced: true");
  for (int i = 0; i < lemmas.count; i++)
    text_format(text, "%s%s", i ? ", " : "", yaml_scalar(text->arena, lemmas.items[i]->name));
  if (has_otherwise || lemmas.count) text_add(text, "]");
}

/* The moves of a `line` share their lemmas, so it stops where a second move needs some. */
static bool joins_line(const FillingWriter *writer, const Outline *outline, RunPatterns lemmas) {
  if (!is_link(writer, outline)) return false;
  const Outline *next = outline->cases[0].outline;
  return !lemmas.count || (!next->usage->lemmas.count && !next->otherwise);
}

static void write_outline(FillingWriter *writer, Outline *outline, Site site) {
  Text *text = &writer->text;
  if (!site.names) draw_outline(writer, outline, &site);
  RunPatterns lemmas = outline->usage->lemmas;
  bool is_line = joins_line(writer, outline, lemmas);
  text_add(text, is_line ? "line: [" : "play: ");
  write_move(writer, outline, site);
  for (int moves = 1; moves < MOST_LINE_MOVES && joins_line(writer, outline, lemmas); moves++) {
    text_add(text, ", ");
    write_replies(writer, outline->cases[0].replies, site);
    text_add(text, ", ");
    outline = outline->cases[0].outline;
    site.number++;
    if (!lemmas.count) lemmas = outline->usage->lemmas;
    write_move(writer, outline, site);
  }
  if (is_line) text_add(text, "]");
  write_scope(writer, lemmas, outline->otherwise, site);
  if (!outline->case_count && !outline->otherwise) return;
  next_key(writer, site);
  text_add(text, site.in_flow ? "replies: [" : "replies:");
  if (is_link(writer, outline)) {
    Site next = open_item(writer, site, true);
    text_add(text, "at: ");
    write_replies(writer, outline->cases[0].replies, next);
    next_key(writer, next);
    next.number++;
    write_outline(writer, outline->cases[0].outline, next);
    if (site.in_flow) text_add(text, "}");
  } else {
    for (int i = 0; i < outline->case_count + (outline->otherwise != NULL); i++)
      write_case(writer, outline, i, site);
  }
  if (site.in_flow) text_add(text, "]");
}

/* Whether a new figure could take over a label that the gap's case goes by. */
static bool may_clash(const Node *node, int number) {
  if (!node) return false;
  for (int i = 0; node->kind == NODE_LIST && i < node->count; i++)
    if (node->items[i]->kind == NODE_SCALAR && may_clash(node->items[i], number)) return true;
  return node->kind == NODE_SCALAR && strtol(node->text, NULL, 10) >= number;
}

static Site first_site(FillingWriter *writer, const Filling *filling, int indent, bool in_flow) {
  writer->draws_below = writer->draws && filling->is_drawable && !in_flow;
  writer->has_numeric_labels |= writer->draws_below;
  return (Site){filling->options[0].frame, filling->moves_made + 1, indent, "", in_flow,
                writer->draws_below};
}

void write_cells(FillingWriter *writer, const Word *cells) {
  write_points(writer, points_of(writer->strategy->game, AS_WRITTEN, cells));
}

void write_split_case(FillingWriter *writer, const Step *gap, const Filling *filling, int index,
                      int indent, bool in_flow) {
  Text *text = &writer->text;
  Site site = first_site(writer, filling, indent, in_flow), above = site;
  const FillingOption *option = &filling->options[index];
  const Node *claim = field(gap->source, "claim");
  above.number--;
  site.path = name_cases(writer, &(Outline){.case_count = 1}, above)[0];
  text_format(text, "name: %s", yaml_scalar(text->arena, site.path));
  next_key(writer, site);
  text_add(text, "at: ");
  write_cells(writer, option->replies);
  next_key(writer, site);
  if (claim) {
    text_format(text, "claim: {moves: %s}", field(claim, "moves")->text);
    next_key(writer, site);
  }
  write_outline(writer, option->outline, site);
}

void write_filling(FillingWriter *writer, const Step *gap, const Filling *filling, int indent,
                   bool in_flow) {
  const Node *source = gap->source;
  Site site = first_site(writer, filling, indent, in_flow);
  if (filling->count == 1 || filling->is_split) {
    site.draws &= !field(source, "figure") && !may_clash(field(source, "name"), site.number) &&
                  !may_clash(field(source, "at"), site.number) &&
                  !may_clash(field(source, "after"), site.number);
    write_outline(writer, filling->options[filling->count - 1].outline, site);
    return;
  }
  text_add(&writer->text, site.in_flow ? "one_of: [" : "one_of:");
  for (int i = 0; i < filling->count; i++) {
    site.frame = filling->options[i].frame;
    write_outline(writer, filling->options[i].outline, open_item(writer, site, !i));
    if (site.in_flow) text_add(&writer->text, "}");
  }
  if (site.in_flow) text_add(&writer->text, "]");
}

static const char *line_label(Arena *arena, int index) {
  return arena_format(arena, index % 2 ? "%d*" : "%d", index / 2 + 1);
}

static bool draw_lemma(FillingWriter *writer, const RunPattern *lemma, int indent) {
  Arena *arena = writer->text.arena;
  Tokens tokens = {0};
  for (int i = 0; i < lemma->own.count; i++) tokens_add(arena, &tokens, lemma->own.points[i], "X");
  for (int i = 0; i < lemma->line.count; i++)
    tokens_add(arena, &tokens, lemma->line.points[i],
               i < lemma->line.count - 2 ? line_label(arena, i) : "+");
  return write_figure(writer, &tokens, true, indent);
}

void write_lemma(FillingWriter *writer, const RunPattern *lemma, int indent) {
  const Game *game = writer->strategy->game;
  Text *text = &writer->text;
  text_format(text, "- name: %s", lemma->name);
  indent += 2;
  new_line(writer, indent);
  bool is_drawn = writer->draws && draw_lemma(writer, lemma, indent);
  for (int i = 0; i < 2 && !is_drawn; i++) {
    text_add(text, i ? "open: " : "own: ");
    write_points(writer, i ? lemma->line : lemma->own);
    new_line(writer, indent);
  }
  int count = lemma->line.count - 2;
  text_add(text, count > 1 ? "line: [" : "play: ");
  for (int i = 0; i < count; i++)
    text_format(text, "%s%s", i ? ", " : "",
                is_drawn ? line_label(game->arena, i) : spell_point(game, lemma->line.points[i]));
  if (count > 1) text_add(text, "]");
  new_line(writer, indent);
  text_add(text, "forced: true");
}
