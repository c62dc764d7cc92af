/* Figures in no particular form: a sheet of panels, each the board with marks on its cells.
 * All its strings are plain text, which each form escapes. Its memory is the game's arena's. */
#ifndef ACHIEVE_DRAW_SHEET_H
#define ACHIEVE_DRAW_SHEET_H

#include "game/referee.h"

typedef enum { STONE_NONE, STONE_ATTACKER, STONE_DEFENDER } Stone;

/* All zero is an empty cell. */
typedef struct {
  Stone stone;         /* black for the attacker, white for the defender */
  int number;          /* his nth move, or the reply to it; 0 if placed beforehand */
  bool is_alternative; /* the stone is on one of the cells that show it */
  const char *label;   /* on a cell with no stone: its class of replies, such as `a` or `c'` */
  bool is_image;       /* the label holds by symmetry, and is drawn faintly */
  bool is_stacked;     /* the label is several letters, which a picture may set in rows */
  bool is_hatched;     /* one of a choice of moves */
  bool is_shaded;      /* in a zone, a lemma's open cells, or the goal */
  bool is_hidden;      /* cropped away */
  bool is_paired;      /* a bar joins it to `partner`; text has the label in its place */
  Point partner;       /* on the plane it may be outside the window */
  char letter;         /* in place of a number, on a stone that a lemma builds on */
} Marking;

/* What is written on a stone; it may be "". */
static inline const char *stone_text(Arena *arena, Marking mark) {
  return mark.number   ? arena_format(arena, "%d", mark.number)
         : mark.letter ? arena_string(arena, &mark.letter, 1)
                       : "";
}

enum { TRAIL_CELLS = 8 };

/* The steps that lead to a figure, the last first. Each is on one of its cells. */
typedef struct Trail {
  const struct Trail *before; /* NULL at the start of play, which is no step */
  Role role;
  int cells[TRAIL_CELLS], count;
} Trail;

typedef struct {
  const char *title;   /* "Case 1/a" */
  const char *caption; /* a sentence or two, or "" */
  int depth;           /* in the case tree; a panel's children follow it, one deeper */
  int moves;           /* its longest game, from the start of play; 0 for none */
  Marking *marks;      /* by cell */
  const Trail *trail;  /* up to its case's first move; NULL if it is not a position of the game */
  const char *lemma;   /* that it is a part of; or NULL */
  bool is_goal;
} Panel;

typedef struct {
  const Game *game;
  const char *title;
  const char **notes; /* paragraphs under the title: the game, the result, a key */
  int note_count;
  Panel *panels;
  int panel_count;
} Sheet;

/* Whole documents. The terminal form is printable as it is. */
const char *sheet_text(const Sheet *sheet, int columns);
const char *sheet_svg(const Sheet *sheet);
const char *sheet_tikz(const Sheet *sheet);

/* A LaTeX document whose page is that board alone. */
const char *panel_tikz(const Game *game, const Marking *marks);

/* The board alone, with no title or caption: whole lines, and an <svg> element for a page. The
 * second lays the board out anew each time; for many panels, use geometry_of and board_svg. */
const char *panel_text(const Game *game, const Marking *marks);
const char *panel_svg(const Game *game, const Marking *marks);

/* The stones placed beforehand and those of `cells`, each numbered among its player's by the
 * game's turns. NO_CELL is a pass. */
Marking *marks_of_game(const Game *game, const int *cells, int count);

/* a, b, ..., z, aa, ...; without those that read as stones. */
const char *nth_letter(Arena *arena, int n);

#endif
