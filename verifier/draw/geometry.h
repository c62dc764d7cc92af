/* Where a game's cells, names and lines go in a picture. Lengths are whole units, about 42 from
 * one cell to the next; y grows downward. Everything is in the game's arena. */
#ifndef ACHIEVE_DRAW_GEOMETRY_H
#define ACHIEVE_DRAW_GEOMETRY_H

#include "draw/sheet.h"

enum { STONE_RADIUS = 17, POINT_RADIUS = 24, MARK_SIZE = 23, NAME_SIZE = 19, MAX_CORNERS = 24 };

typedef struct {
  int x, y;
} Coordinates;

typedef struct {
  Coordinates least, most;
} Box;

/* A cell's outline and hatching, from its centre. A point's outline is nearly a circle. */
typedef struct {
  Coordinates corners[MAX_CORNERS];
  int corner_count;
  Coordinates (*hatches)[2];
  int hatch_count;
} Stencil;

typedef struct {
  Coordinates centre; /* of its stone */
  const Stencil *stencil;
  unsigned rim;        /* bit i: the side from corner i to the next is on the board's edge */
  const char *name;    /* in a set game: printable, and cut short if very long. Else NULL */
  Coordinates name_at; /* the middle of the name */
  int name_room;       /* its greatest width */
} CellOutline;

/* A set's line: a start, and then two control points and an end for each cubic curve. */
typedef struct {
  Coordinates *path;
  int length;
  const Word *cells;
  unsigned colour;   /* 0xRRGGBB */
  bool is_defenders; /* one of his own sets, drawn dashed */
} SetLine;

typedef struct {
  const Game *game;
  bool is_points; /* points and lines, rather than cells that touch */
  CellOutline *cells;
  Stencil stencils[2]; /* the second is the triangle that points down */
  int stencil_count;
  SetLine *lines;
  int line_count;
  Coordinates *vertices; /* of a graph: where each one's number stands */
  int vertex_count;
  const char *note; /* a sentence that the picture needs, or NULL */
  Box box;
} Geometry;

/* A stacked label's letters in rows, each with the place of its middle. */
typedef struct {
  const char *rows[3];
  Coordinates places[3];
  int count, size;
} LetterRows;

LetterRows letter_rows(Arena *arena, const char *letters, Coordinates centre);
/* The same game always gets the same picture. Placing points takes a search, so keep the result. */
const Geometry *geometry_of(const Game *game);
/* The centre of a grid's cell, on the board or off it. */
Coordinates grid_place(Grid grid, Spot spot);
/* Round the cells that are not hidden, with a margin. */
Box geometry_box(const Geometry *geometry, const Marking *marks);
/* A cropped panel shows no rim, as its pattern may lie anywhere. */
bool is_cropped(const Game *game, const Marking *marks);
/* Whether none of its cells is hidden. */
bool is_line_shown(const Game *game, const SetLine *line, const Marking *marks);

static inline Coordinates place_add(Coordinates a, Coordinates b) {
  return (Coordinates){a.x + b.x, a.y + b.y};
}

/* Counts round and round. */
static inline Coordinates cell_corner(const CellOutline *cell, int corner) {
  return place_add(cell->centre, cell->stencil->corners[corner % cell->stencil->corner_count]);
}

static inline Coordinates box_size(Box box) {
  return (Coordinates){box.most.x - box.least.x, box.most.y - box.least.y};
}

#endif
