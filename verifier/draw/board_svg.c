#include "draw/board_svg.h"

#include "draw/bar.h"
#include "draw/escape.h"
#include "draw/wrap.h"

int svg_percent(const Geometry *geometry) {
  enum { LEAST = 60, MOST = 85, WIDTH = 200 };
  int percent = WIDTH * 100 / box_size(geometry->box).x;
  return percent < LEAST ? LEAST : percent > MOST ? MOST : percent;
}

static void add_place(Text *path, const char *command, Coordinates place) {
  text_add(path, command);
  text_add_number(path, place.x);
  if (place.y >= 0) text_add(path, " ");
  text_add_number(path, place.y);
}

static void add_step(Text *path, Coordinates from, Coordinates to) {
  if (from.x != to.x && from.y != to.y)
    add_place(path, "l", (Coordinates){to.x - from.x, to.y - from.y});
  else {
    text_add(path, from.x == to.x ? "v" : "h");
    text_add_number(path, to.x - from.x + to.y - from.y);
  }
}

static void add_disc(Text *path, Coordinates centre, int radius) {
  add_place(path, "M", (Coordinates){centre.x - radius, centre.y});
  text_format(path, "a%d %d 0 0 0 %d 0a%d %d 0 0 0-%d 0", radius, radius, 2 * radius, radius,
              radius, 2 * radius);
}

static void add_outline(Text *path, const Geometry *geometry, const CellOutline *cell) {
  if (geometry->is_points) add_disc(path, cell->centre, POINT_RADIUS);
  else {
    add_place(path, "M", cell_corner(cell, 0));
    for (int i = 1; i < cell->stencil->corner_count; i++)
      add_step(path, cell_corner(cell, i - 1), cell_corner(cell, i));
  }
  text_add(path, "z");
}

static void add_path(Text *svg, const char *attributes, Text path) {
  if (path.length) text_format(svg, "<path %s d=\"%s\"/>", attributes, path.data);
}

static void add_group(Text *svg, const char *attributes, Text content) {
  if (content.length) text_format(svg, "<g %s>%s</g>", attributes, content.data);
}

/* Centred on a place, in the group's size unless that is too wide for the room. */
static void add_words(Text *svg, Coordinates at, const char *words, int size, int room) {
  int width = text_width(escape_terminal(svg->arena, words), measure_serif);
  int fitted = width * size > room * 100 ? room * 100 / width : size;
  text_format(svg, "<text x=\"%d\" y=\"%d\"", at.x, at.y + (fitted * 3 + 3) / 10);
  if (fitted != size) text_format(svg, " font-size=\"%d\"", fitted ? fitted : 1);
  text_format(svg, ">%s</text>", escape_xml(svg->arena, words));
}

static void add_line(Text *svg, const SetLine *line) {
  Text path = text_new(svg->arena);
  for (int i = 0; i < line->length; i++)
    add_place(&path, !i ? "M" : i % 3 == 1 ? "C" : " ", line->path[i]);
  add_path(svg,
           arena_format(svg->arena, "fill=\"none\" stroke=\"#%06x\" stroke-width=\"2\"%s",
                        line->colour, line->is_defenders ? " stroke-dasharray=\"7 5\"" : ""),
           path);
}

void svg_add_empty_board(Text *svg, const Geometry *geometry, const Marking *marks) {
  enum { DOT_RADIUS = 5 };
  const Game *game = geometry->game;
  Arena *arena = game->arena;
  bool has_rim = !is_cropped(game, marks);
  Text outlines = text_new(arena), rim = text_new(arena), names = text_new(arena);
  for (int i = 0; i < geometry->line_count; i++)
    if (is_line_shown(game, geometry->lines + i, marks)) add_line(svg, geometry->lines + i);
  for (int i = 0; i < game->cells; i++) {
    const CellOutline *cell = geometry->cells + i;
    if (marks[i].is_hidden) continue;
    if (geometry->is_points) add_disc(&outlines, cell->centre, DOT_RADIUS);
    else add_outline(&outlines, geometry, cell);
    for (int side = 0; has_rim && cell->rim >> side; side++) {
      if (!(cell->rim >> side & 1)) continue;
      if (!side || !(cell->rim >> (side - 1) & 1)) add_place(&rim, "M", cell_corner(cell, side));
      add_step(&rim, cell_corner(cell, side), cell_corner(cell, side + 1));
    }
    if (cell->name) add_words(&names, cell->name_at, cell->name, NAME_SIZE, cell->name_room);
  }
  for (int i = 0; i < geometry->vertex_count; i++)
    add_words(&names, geometry->vertices[i], arena_format(arena, "%d", i), NAME_SIZE, NAME_SIZE);
  add_path(svg,
           geometry->is_points ? "fill=\"#404040\""
                               : "fill=\"none\" stroke=\"#888\" stroke-width=\"1.2\"",
           outlines);
  add_path(svg,
           arena_format(
               arena, "fill=\"none\" stroke=\"#000\" stroke-width=\"2\" stroke-linecap=\"round\"%s",
               game->is_torus ? " stroke-dasharray=\"7 7\" stroke-dashoffset=\"3.5\"" : ""),
           rim);
  add_group(svg, arena_format(arena, "font-size=\"%d\"", NAME_SIZE), names);
}

/* The marks are sorted into layers, each of which states its style once. */
typedef struct {
  Text shade, cleared, hatches, backing, stones[2][2], numbers[2], labels[2];
} Layers;

static void add_mark(Layers *layers, const Geometry *geometry, const CellOutline *cell,
                     Marking mark) {
  enum { BACKING_RADIUS = 14, NUMBER_ROOM = 27, LABEL_ROOM = 36 };
  if (mark.is_shaded) add_outline(&layers->shade, geometry, cell);
  if (mark.is_hatched && geometry->is_points) add_outline(&layers->hatches, geometry, cell);
  for (int i = 0; mark.is_hatched && i < cell->stencil->hatch_count; i++) {
    const Coordinates *ends = cell->stencil->hatches[i];
    add_place(&layers->hatches, "M", place_add(cell->centre, ends[0]));
    add_step(&layers->hatches, ends[0], ends[1]);
  }
  if (mark.stone) {
    bool is_white = mark.stone == STONE_DEFENDER;
    text_format(&layers->stones[is_white][mark.is_alternative],
                "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>", cell->centre.x, cell->centre.y,
                STONE_RADIUS);
    if (mark.number || mark.letter)
      add_words(layers->numbers + is_white, cell->centre, stone_text(geometry->game->arena, mark),
                MARK_SIZE, NUMBER_ROOM);
  } else if (mark.is_stacked) {
    LetterRows stack = letter_rows(geometry->game->arena, mark.label, cell->centre);
    for (int row = 0; row < stack.count; row++) {
      int width = text_width(stack.rows[row], measure_serif);
      int room = width * stack.size / 100 < LABEL_ROOM ? width * stack.size / 100 : LABEL_ROOM;
      add_words(layers->labels, stack.places[row], stack.rows[row], MARK_SIZE, room);
    }
  } else if (mark.label && !mark.is_paired) {
    if (mark.is_hatched || geometry->is_points)
      add_disc(mark.is_shaded ? &layers->backing : &layers->cleared, cell->centre, BACKING_RADIUS);
    add_words(layers->labels + mark.is_image, cell->centre, mark.label, MARK_SIZE, LABEL_ROOM);
  }
}

static void add_bars(Text *svg, const Geometry *geometry, const Marking *marks) {
  Text bars[] = {text_new(svg->arena), text_new(svg->arena)}, knobs = text_new(svg->arena);
  for (int cell = 0; cell < geometry->game->cells; cell++) {
    Bar bar;
    if (marks[cell].is_paired && !marks[cell].is_hidden)
      add_disc(&knobs, geometry->cells[cell].centre, KNOB_RADIUS);
    if (!bar_from(geometry, marks, cell, &bar)) continue;
    for (int i = 0; i < 4; i++)
      add_place(&bars[bar.is_domino], !i ? "M" : i == 1 ? "C" : " ", bar.path[i]);
  }
  for (int is_domino = 0; is_domino < 2; is_domino++)
    add_path(svg,
             arena_format(svg->arena, "fill=\"none\" stroke=\"#555\" stroke-width=\"%d\"",
                          is_domino ? DOMINO_WIDTH : ARC_WIDTH),
             bars[is_domino]);
  add_path(svg, "fill=\"#555\"", knobs);
}

void svg_add_board(Text *svg, const Geometry *geometry, const Marking *marks,
                   const char *empty_id) {
  Arena *arena = svg->arena;
#define EMPTY text_new(arena)
  Layers layers = {EMPTY,          EMPTY,         EMPTY, EMPTY, {{EMPTY, EMPTY}, {EMPTY, EMPTY}},
                   {EMPTY, EMPTY}, {EMPTY, EMPTY}};
#undef EMPTY
  for (int cell = 0; cell < geometry->game->cells; cell++)
    if (!marks[cell].is_hidden) add_mark(&layers, geometry, geometry->cells + cell, marks[cell]);
  text_format(svg, "<g text-anchor=\"middle\" font-size=\"%d\">", MARK_SIZE);
  add_path(svg, "fill=\"#ddd\"", layers.shade);
  if (empty_id && !is_cropped(geometry->game, marks))
    text_format(svg, "<use xlink:href=\"#%s\"/>", empty_id);
  else svg_add_empty_board(svg, geometry, marks);
  add_path(svg, "fill=\"none\" stroke=\"#444\" stroke-width=\"1.3\"", layers.hatches);
  add_path(svg, "fill=\"#fff\"", layers.cleared);
  add_path(svg, "fill=\"#ddd\"", layers.backing);
  add_bars(svg, geometry, marks);
  add_group(svg, "stroke=\"#000\" stroke-width=\"1.8\"", layers.stones[0][0]);
  add_group(svg, "fill=\"#fff\" stroke=\"#000\" stroke-width=\"1.8\"", layers.stones[1][0]);
  add_group(svg, "fill=\"#777\" stroke=\"#000\" stroke-width=\"2.4\" stroke-dasharray=\"5.4 3.5\"",
            layers.stones[0][1]);
  add_group(svg, "fill=\"#fff\" stroke=\"#000\" stroke-width=\"1.8\" stroke-dasharray=\"5.4 3.5\"",
            layers.stones[1][1]);
  add_group(svg, "fill=\"#fff\" font-weight=\"bold\"", layers.numbers[0]);
  add_group(svg, "font-weight=\"bold\"", layers.numbers[1]);
  add_group(svg, "font-style=\"italic\"", layers.labels[0]);
  add_group(svg, "font-style=\"italic\" fill=\"#8c8c8c\"", layers.labels[1]);
  text_add(svg, "</g>");
}

const char *svg_describe(const Game *game, const Marking *marks) {
  enum { MOST_NAMED = 24 };
  Text words = text_new(game->arena);
  int stones = 0;
  bool has_pairs = false;
  for (int cell = 0; cell < game->cells; cell++) {
    Marking mark = marks[cell];
    has_pairs |= mark.is_paired;
    if (!mark.stone || mark.is_hidden || stones++ >= MOST_NAMED) continue;
    text_add(&words, stones == 1 ? "Board with " : ", ");
    text_add(&words, mark.stone == STONE_ATTACKER ? "black" : "white");
    if (mark.number) text_format(&words, " %d", mark.number);
    text_format(&words, " %s %s", mark.is_alternative ? "perhaps at" : "at", game->names[cell]);
  }
  if (stones > MOST_NAMED) text_format(&words, " and %d more", stones - MOST_NAMED);
  if (has_pairs) text_add(&words, stones ? ", and cells joined in pairs" : "Cells joined in pairs");
  return words.length ? escape_xml(game->arena, words.data) : "Board with no stones";
}

const char *board_svg(const Geometry *geometry, const Marking *marks) {
  Text svg = text_new(geometry->game->arena);
  Box box = geometry_box(geometry, marks);
  Coordinates size = box_size(box);
  text_format(
      &svg,
      "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" aria-label=\"%s\" width=\"%d\" "
      "height=\"%d\" viewBox=\"%d %d %d %d\" " SVG_FONT ">"
      "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>",
      svg_describe(geometry->game, marks), size.x * svg_percent(geometry) / 100,
      size.y * svg_percent(geometry) / 100, box.least.x, box.least.y, size.x, size.y, box.least.x,
      box.least.y, size.x, size.y);
  svg_add_board(&svg, geometry, marks, NULL);
  text_add(&svg, "</svg>");
  return svg.data;
}

const char *panel_svg(const Game *game, const Marking *marks) {
  return board_svg(geometry_of(game), marks);
}
