/* A sheet as a LaTeX document. Each row of panels is a paragraph, so pages break between rows. */
#include "draw/board_tikz.h"

#include "draw/escape.h"
#include "draw/wrap.h"

#include <math.h>

/* In points. The text block fits both A4 and letter paper. */
enum {
  WIDTH = 500,
  TALLEST_BOARD = 520,
  SHORT_BOARD = 116,
  GUTTER = 10,
  MOST_ACROSS = 4,
  CAPTION_SIZE = 8
};
static const double SMALLEST_UNIT = 0.25, LARGEST_UNIT = 0.42;

#define COPY_ADVICE                                                                                \
  "% To use a figure in a paper, copy from here to \\begin{document} into its preamble.\n"

static const char OPENING[] =
    "\\documentclass[a4paper]{article}\n"
    "\\usepackage{tikz}\n"
    "\\setlength\\textwidth{500pt}\\setlength\\oddsidemargin{-22pt}\n"
    "\\setlength\\textheight{710pt}\\setlength\\topmargin{-70pt}\\setlength\\footskip{18pt}\n"
    "\\setlength\\parindent{0pt}\\raggedbottom\n\n" COPY_ADVICE;

static const char PANEL_MACROS[] =
    "% {title}{moves}{caption}\n"
    "\\newcommand\\achievecaption[3]{{\\footnotesize\\textbf{#1}%\n"
    "  \\ifx\\relax#2\\relax\\else\\space\\mbox{(#2)}\\fi\\par#3\\par}}\n"
    "% {width}{figure}{title}{moves}{caption}\n"
    "\\newcommand\\achievepanel[5]{\\begin{minipage}[t]{#1}\\centering\n"
    "  #2\\par\\vspace{2pt}\\achievecaption{#3}{#4}{#5}\\end{minipage}}\n\n"
    "\\begin{document}\n\\raggedright\n";

static int column_width(int across) {
  return (WIDTH + GUTTER) / across - GUTTER;
}

/* As many panels to a row as stay legible, and the unit that fills their columns. */
static int choose_columns(const Sheet *sheet, const Geometry *geometry, double *unit) {
  Coordinates most = {1, 1};
  for (int i = 0; i < sheet->panel_count; i++) {
    Coordinates size = box_size(geometry_box(geometry, sheet->panels[i].marks));
    most = (Coordinates){size.x > most.x ? size.x : most.x, size.y > most.y ? size.y : most.y};
  }
  int across = sheet->panel_count < MOST_ACROSS ? sheet->panel_count : MOST_ACROSS;
  if (across < 1) across = 1;
  /* Names are smaller than numbers. */
  double smallest = geometry->cells[0].name ? SMALLEST_UNIT * MARK_SIZE / NAME_SIZE : SMALLEST_UNIT;
  while (across > 1 && column_width(across) < smallest * most.x) across--;
  *unit = fmin(LARGEST_UNIT,
               fmin((column_width(across) - 1.0) / most.x, (double)TALLEST_BOARD / most.y));
  /* A sheet of several pages aims at four rows to each. */
  if (sheet->panel_count > 3 * across)
    *unit = fmin(*unit, fmax(smallest, (double)SHORT_BOARD / most.y));
  /* The whole board is drawn even if every panel is cropped, and TeX's lengths end at 16383pt. */
  Box box = geometry->box;
  *unit = fmin(*unit, 8000 / fmax(fmax(-box.least.x, box.most.x), fmax(-box.least.y, box.most.y)));
  return across;
}

/* At worst, a character beyond ASCII is set as its code. */
static int measure_tex(unsigned code) {
  enum { CODE_WIDTH = 450 };
  return code < 0x80 ? measure_serif(code) : CODE_WIDTH;
}

/* A panel cannot break across pages, so a very long caption is set as running text. */
static bool is_wordy(Arena *arena, const Panel *panel, int width) {
  enum { MOST_LINES = 16 };
  const char *words = arena_format(arena, "%s %s", panel->title, panel->caption);
  return wrap_text(arena, words, width * 100 / CAPTION_SIZE, measure_tex).count > MOST_LINES;
}

/* TeX holds a whole page in memory. Ordinary boards fill the paper long before they fill that. */
static bool fills_memory(const Game *game, const Panel *panel, int *cells_held) {
  enum { LARGE_BOARD = 256, MOST_HELD = 2 * MAX_CELLS };
  int shown = 0;
  for (int cell = 0; cell < game->cells; cell++) shown += !panel->marks[cell].is_hidden;
  if (shown <= LARGE_BOARD || (*cells_held += shown) <= MOST_HELD) return false;
  *cells_held = shown;
  return true;
}

static void add_panel(Text *tex, const Geometry *geometry, const Panel *panel, int width) {
  Arena *arena = tex->arena;
  if (width) text_format(tex, "\\achievepanel{%dpt}{", width);
  tikz_add_board(tex, geometry, panel->marks);
  text_add(tex, width ? "}\n  " : "\\par\\nopagebreak\n\\achievecaption");
  text_format(tex, "{%s}{%s}{%s}%%\n", escape_tex(arena, panel->title),
              panel->moves ? arena_format(arena, "%d move%s", panel->moves, plural(panel->moves))
                           : "",
              escape_tex(arena, panel->caption));
}

const char *sheet_tikz(const Sheet *sheet) {
  Arena *arena = sheet->game->arena;
  const Geometry *geometry = geometry_of(sheet->game);
  double unit;
  int across = choose_columns(sheet, geometry, &unit), width = column_width(across);
  Text tex = text_new(arena);
  text_add(&tex, OPENING);
  tikz_add_macros(&tex, geometry, unit);
  text_add(&tex, PANEL_MACROS);
  text_format(&tex, "{\\Large\\bfseries{}%s\\par}\\smallskip\n", escape_tex(arena, sheet->title));
  for (int i = 0; i <= sheet->note_count; i++) {
    const char *note = i < sheet->note_count ? sheet->notes[i] : geometry->note;
    if (note) text_format(&tex, "{\\small{}%s\\par}\\smallskip\n", escape_tex(arena, note));
  }
  for (int i = 0, in_row = 0, cells_held = 0; i < sheet->panel_count; i++) {
    bool stands_alone = is_wordy(arena, sheet->panels + i, width);
    bool starts_page = fills_memory(sheet->game, sheet->panels + i, &cells_held);
    if (starts_page) text_add(&tex, "\n\\newpage\n");
    if (stands_alone || starts_page) in_row = 0;
    text_add(&tex, in_row ? arena_format(arena, "\\hspace{%dpt}%%\n", GUTTER) : "\n\\bigskip\n");
    add_panel(&tex, geometry, sheet->panels + i, stands_alone ? 0 : width);
    in_row = stands_alone ? 0 : (in_row + 1) % across;
  }
  text_add(&tex, "\n\\end{document}\n");
  return tex.data;
}

const char *panel_tikz(const Game *game, const Marking *marks) {
  const Geometry *geometry = geometry_of(game);
  double unit;
  choose_columns(&(Sheet){game, .panels = &(Panel){.marks = (Marking *)marks}, 1}, geometry, &unit);
  Text tex = text_new(game->arena);
  text_add(&tex, "\\documentclass{article}\n\\usepackage{tikz}\n\n" COPY_ADVICE);
  tikz_add_macros(&tex, geometry, unit);
  text_add(&tex, "\n\\begin{document}\n\\setbox0\\hbox{%\n");
  tikz_add_board(&tex, geometry, marks);
  text_add(&tex, "}\n% The page is the figure.\n"
                 "\\pdfpagewidth\\wd0 \\pdfpageheight\\dimexpr\\ht0+\\dp0\\relax\n"
                 "\\hoffset-1in \\voffset-1in \\shipout\\box0\n\\end{document}\n");
  return tex.data;
}
