/* The macros call PGF's basic layer, and the whole empty board is drawn once into a box: TikZ's
 * parser would take minutes over a long proof. */
#include "draw/board_tikz.h"

#include "draw/bar.h"
#include "draw/escape.h"
#include "draw/wrap.h"

static const char BASIC_MACROS[] =
    "\\newsavebox\\achieveboardbox\n\\newsavebox\\achievetextbox\n" TEX_CHARACTER_MACRO
    "\\newcommand\\achieveat[2]{\\pgfqpoint{#1\\achieveunit}{\\numexpr0-(#2)\\relax\\achieveunit}}"
    "\n"
    "\\newcommand\\achievepen[2]{\\pgfsetlinewidth{#1\\achieveunit}\\pgfsetstrokecolor{#2}}\n"
    "\\newcommand\\achievedashes[2]{\\pgfsetdash{{#1\\achieveunit}{#2\\achieveunit}}{0pt}}\n"
    "\\newcommand\\achievemove[2]{\\pgfpathmoveto{\\achieveat{#1}{#2}}}\n"
    "\\newcommand\\achieveto[2]{\\pgfpathlineto{\\achieveat{#1}{#2}}}\n"
    "\\newcommand\\achievecurve[6]{%\n"
    "  \\pgfpathcurveto{\\achieveat{#1}{#2}}{\\achieveat{#3}{#4}}{\\achieveat{#5}{#6}}}\n"
    "\\newcommand\\achievedisc[1]{\\pgfpathcircle{\\pgfpointorigin}{#1\\achieveunit}}\n"
    "% {x}{y}{drawing}. With pdfTeX each drawing is made once, or a large board would fill its "
    "memory.\n"
    "\\newcommand\\achieveon[3]{\\pgfscope\\pgftransformshift{\\achieveat{#1}{#2}}#3\\endpgfscope}"
    "\n"
    "\\ifdefined\\pdfxform\\ifnum\\pdfoutput>0\n"
    "\\renewcommand\\achieveon[3]{\\edef\\achievekey{achieve \\the\\achieveunit\\detokenize{#3}}%\n"
    "  \\ifcsname\\achievekey\\endcsname\\else\n"
    "    \\setbox0\\hbox{\\pgfinterruptpicture\n"
    "      "
    "\\begin{achievefigure}{-220}{-80}{220}{80}#3\\end{achievefigure}\\endpgfinterruptpicture}%\n"
    "    \\immediate\\pdfxform0 "
    "\\expandafter\\xdef\\csname\\achievekey\\endcsname{\\the\\pdflastxform}%\n"
    "  \\fi\n"
    "  \\setbox0\\hbox{\\pdfrefxform\\csname\\achievekey\\endcsname\\relax}%\n"
    "  \\dimen0=\\dimexpr#1\\achieveunit-220\\achieveunit\\relax\\dimen2=\\wd0\n"
    "  "
    "\\kern\\dimen0\\lower\\numexpr#2+80\\relax\\achieveunit\\box0\\kern-\\dimexpr\\dimen0+"
    "\\dimen2\\relax}\n"
    "\\fi\\fi\n"
    "% {size}{greatest width}{text}\n"
    "\\newcommand\\achievetext[3]{\\pgftext[base]{%\n"
    "  \\sbox\\achievetextbox{\\normalfont\\fontsize{10}{10}\\selectfont\\lower3pt\\hbox{#3}}%\n"
    "  \\dimen0=\\dimexpr\\wd\\achievetextbox*#1/10\\relax\n"
    "  \\ifdim\\dimen0>#2pt "
    "\\dimen0=\\dimexpr#2\\achieveunit*655360/\\wd\\achievetextbox/10\\relax\n"
    "  \\else\\dimen0=\\dimexpr#1\\achieveunit/10\\relax\\fi\n"
    "  \\edef\\achievescale{\\csname strip@pt\\endcsname\\dimen0}%\n"
    "  \\scalebox{\\achievescale}{\\usebox\\achievetextbox}}}\n"
    "% {left}{top}{right}{bottom}, round the marks below. They take {x}{y}, and y grows downward.\n"
    "\\newenvironment{achievefigure}[4]{\\begin{tikzpicture}%\n"
    "  \\pgfpathrectanglecorners{\\achieveat{#1}{#2}}{\\achieveat{#3}{#4}}%\n"
    "  \\pgfusepath{use as bounding box}}{\\end{tikzpicture}}\n"
    "\\newcommand\\achieveboard{\\pgftext[left,base]{\\usebox\\achieveboardbox}}\n";

static void add_mark_macros(Text *tex) {
  text_format(
      tex,
      "%% Stones: [\\achievealternative]{x}{y}{number}\n"
      "\\newcommand\\achievealternative{\\achievedashes{5.4}{3.5}\\def\\achieveink{black!55}}\n"
      "\\newcommand\\achieveink{black}\n"
      "\\newcommand\\achievestone[3]{\\achievepen{1.8}{black}\\pgfsetfillcolor{#1}\\achievedisc{%d}"
      "%%\n"
      "  \\pgfusepath{fill,stroke}\\achievetext{%d}{27}{\\bfseries\\color{#2}#3}}\n"
      "\\newcommand\\achieveblack[4][]{\\achieveon{#2}{#3}{#1\\achievestone{\\achieveink}{white}{#"
      "4}}}\n"
      "\\newcommand\\achievewhite[4][]{\\achieveon{#2}{#3}{#1\\achievestone{white}{black}{#4}}}\n"
      "%% Letters: [colour]{x}{y}{text}, and a clear spot under one: {x}{y}{colour}\n"
      "\\newcommand\\achievelabel[4][black]{%%\n"
      "  \\achieveon{#2}{#3}{\\achievetext{%d}{36}{\\itshape\\color{#1}#4\\/}}}\n"
      "\\newcommand\\achieveclear[3]{%%\n"
      "  \\achieveon{#1}{#2}{\\pgfsetfillcolor{#3}\\achievedisc{14}\\pgfusepath{fill}}}\n"
      "%% {x}{y}{greatest width}{text}\n"
      "\\newcommand\\achievename[4]{\\achieveon{#1}{#2}{\\achievetext{%d}{#3}{#4}}}\n",
      STONE_RADIUS, MARK_SIZE, MARK_SIZE + 2, NAME_SIZE);
}

static void add_pair_macros(Text *tex) {
  text_format(
      tex,
      "%% Pairs: a cell's knob {x}{y}, and a bar {width}{x}{y}{the rest of a curve}\n"
      "\\newcommand\\achieveknob[2]{%%\n"
      "  \\achieveon{#1}{#2}{\\pgfsetfillcolor{black!67}\\achievedisc{%d}\\pgfusepath{fill}}}\n"
      "\\newcommand\\achievebar[4]{\\pgfscope\\achievepen{#1}{black!67}%%\n"
      "  \\achievemove{#2}{#3}\\achievecurve#4\\pgfusepath{stroke}\\endpgfscope}\n",
      KNOB_RADIUS);
}

static void add_stencil_macros(Text *tex, const Geometry *geometry) {
  text_add(tex, geometry->stencil_count > 1 ? "% Cells: [1]{x}{y}, where [1] points down\n"
                                            : "% Cells: {x}{y}\n");
  for (int hatches = 0; hatches < 2; hatches++) {
    text_format(tex, "\\newcommand\\achieve%s[1]{\\ifcase#1\\relax",
                hatches ? "hatches" : "outline");
    for (const Stencil *stencil = geometry->stencils;
         stencil < geometry->stencils + geometry->stencil_count; stencil++) {
      if (stencil > geometry->stencils) text_add(tex, "\\or");
      if (geometry->is_points) text_format(tex, "\n  \\achievedisc{%d}%%", POINT_RADIUS);
      for (int i = 0; hatches && i < stencil->hatch_count; i++)
        text_format(tex, "\n  \\achievemove{%d}{%d}\\achieveto{%d}{%d}%%", stencil->hatches[i][0].x,
                    stencil->hatches[i][0].y, stencil->hatches[i][1].x, stencil->hatches[i][1].y);
      for (int i = 0; !hatches && !geometry->is_points && i < stencil->corner_count; i++)
        text_format(tex, "\n  \\achieve%s{%d}{%d}%s", i ? "to" : "move", stencil->corners[i].x,
                    stencil->corners[i].y, i == stencil->corner_count - 1 ? "\\pgfpathclose" : "%");
      text_add(tex, "\n  ");
    }
    text_add(tex, "\\fi}\n");
  }
  text_format(
      tex,
      "\\newcommand\\achievecell[3][0]{\\achieveon{#2}{#3}{%%\n  %s}}\n"
      "\\newcommand\\achieveshade[3][0]{\\achieveon{#2}{#3}{%%\n"
      "  \\pgfsetfillcolor{black!14}\\achieveoutline{#1}\\pgfusepath{fill}}}\n"
      "\\newcommand\\achievehatch[3][0]{\\achieveon{#2}{#3}{%%\n"
      "  \\achievepen{1.3}{black!75}\\achievehatches{#1}\\pgfusepath{stroke}}}\n"
      "%% The board's edge: {x}{y}{across}{down}. A set's line: [dashes]{colour}{path}\n"
      "\\newcommand\\achieverim[4]{\\achieveon{#1}{#2}{\\achievepen{2}{black}\\pgfsetroundcap%s\n"
      "  \\achievemove{0}{0}\\achieveto{#3}{#4}\\pgfusepath{stroke}}}\n"
      "\\newcommand\\achieveline[3][]{\\pgfscope#1\\definecolor{achieveline}{HTML}{#2}%%\n"
      "  \\achievepen{2}{achieveline}#3\\pgfusepath{stroke}\\endpgfscope}\n",
      geometry->is_points ? "\\pgfsetfillcolor{black!75}\\achievedisc{5}\\pgfusepath{fill}"
                          : "\\achievepen{1.2}{black!50}\\achieveoutline{#1}\\pgfusepath{stroke}",
      geometry->game->is_torus ? "\\achievedashes{7}{7}%" : "");
}

/* Lines of the source stay short. A picture ignores the space that a line's end leaves. */
static void add_call(Text *tex, const char *macro, const char *option, Coordinates at,
                     const char *rest) {
  enum { FULL = 76 };
  size_t used = 0;
  while (used < tex->length && tex->data[tex->length - used - 1] != '\n') used++;
  text_format(tex, "%s\\achieve%s%s{%d}{%d}%s",
              !used         ? "  "
              : used > FULL ? "\n  "
                            : "",
              macro, option, at.x, at.y, rest);
}

static void add_cell_call(Text *tex, const char *macro, const Geometry *geometry, int cell) {
  const CellOutline *place = geometry->cells + cell;
  add_call(tex, macro, place->stencil == geometry->stencils ? "" : "[1]", place->centre, "");
}

static void add_line(Text *tex, const SetLine *line) {
  text_format(tex, "\n  \\achieveline%s{%06X}{\\achievemove{%d}{%d}",
              line->is_defenders ? "[\\achievedashes{7}{5}]" : "", line->colour, line->path[0].x,
              line->path[0].y);
  for (int i = 1; i < line->length; i++)
    text_format(tex, "%s{%d}{%d}", i % 3 == 1 ? "\\achievecurve" : "", line->path[i].x,
                line->path[i].y);
  text_add(tex, "}");
}

static void add_empty_board(Text *tex, const Geometry *geometry, const Marking *marks) {
  const Game *game = geometry->game;
  bool has_rim = !is_cropped(game, marks);
  for (int i = 0; i < geometry->line_count; i++)
    if (is_line_shown(game, geometry->lines + i, marks)) add_line(tex, geometry->lines + i);
  for (int i = 0; i < geometry->vertex_count; i++)
    add_call(tex, "name", "", geometry->vertices[i],
             arena_format(game->arena, "{%d}{%d}", NAME_SIZE, i));
  for (int cell = 0; cell < game->cells; cell++)
    if (!marks[cell].is_hidden) add_cell_call(tex, "cell", geometry, cell);
  for (int i = 0; i < game->cells; i++) {
    const CellOutline *cell = geometry->cells + i;
    if (marks[i].is_hidden) continue;
    for (int side = 0; has_rim && cell->rim >> side; side++) {
      Coordinates start = cell_corner(cell, side), end = cell_corner(cell, side + 1);
      if (cell->rim >> side & 1)
        add_call(tex, "rim", "", start,
                 arena_format(game->arena, "{%d}{%d}", end.x - start.x, end.y - start.y));
    }
    if (cell->name)
      add_call(tex, "name", "", cell->name_at,
               arena_format(game->arena, "{%d}{%s}", cell->name_room,
                            escape_tex(game->arena, cell->name)));
  }
}

void tikz_add_macros(Text *tex, const Geometry *geometry, double unit) {
  text_format(tex,
              "\\newlength\\achieveunit\n\\setlength\\achieveunit{%.5fpt} %% scales every figure\n",
              unit);
  text_add(tex, BASIC_MACROS);
  add_mark_macros(tex);
  add_pair_macros(tex);
  add_stencil_macros(tex, geometry);
  text_add(
      tex,
      "% Run \\achievedrawboard again after changing the unit.\n"
      "\\newcommand\\achievedrawboard{\\sbox\\achieveboardbox{\\begin{tikzpicture}[overlay]\n");
  add_empty_board(tex, geometry, NEW(tex->arena, Marking, geometry->game->cells));
  text_add(tex, "\n  \\end{tikzpicture}}}\n\\AtBeginDocument{\\achievedrawboard}\n");
}

static void add_label(Text *tex, const Geometry *geometry, Coordinates at, Marking mark) {
  Arena *arena = tex->arena;
  const char *label = cut_short(arena, mark.label);
  if (mark.is_hatched || geometry->is_points)
    add_call(tex, "clear", "", at, mark.is_shaded ? "{black!14}" : "{white}");
  add_call(tex, "label", mark.is_image ? "[black!42]" : "", at,
           arena_format(arena, "{%s}", escape_tex(arena, label)));
}

static void add_stacked_label(Text *tex, Coordinates at, const char *label) {
  LetterRows stack = letter_rows(tex->arena, label, at);
  for (int row = 0; row < stack.count; row++)
    add_call(tex, "on", "", stack.places[row],
             arena_format(tex->arena, "{\\achievetext{%d}{36}{\\itshape %s\\/}}", stack.size,
                          escape_tex(tex->arena, stack.rows[row])));
}

static void add_bars(Text *tex, const Geometry *geometry, const Marking *marks) {
  for (int cell = 0; cell < geometry->game->cells; cell++) {
    Bar bar;
    if (marks[cell].is_paired && !marks[cell].is_hidden)
      add_call(tex, "knob", "", geometry->cells[cell].centre, "");
    if (!bar_from(geometry, marks, cell, &bar)) continue;
    const Coordinates *path = bar.path;
    add_call(tex, "bar", arena_format(tex->arena, "{%d}", bar.is_domino ? DOMINO_WIDTH : ARC_WIDTH),
             path[0],
             arena_format(tex->arena, "{{%d}{%d}{%d}{%d}{%d}{%d}}", path[1].x, path[1].y, path[2].x,
                          path[2].y, path[3].x, path[3].y));
  }
}

void tikz_add_board(Text *tex, const Geometry *geometry, const Marking *marks) {
  const Game *game = geometry->game;
  Box box = geometry_box(geometry, marks);
  text_format(tex, "\\begin{achievefigure}{%d}{%d}{%d}{%d}\n", box.least.x, box.least.y, box.most.x,
              box.most.y);
  for (int cell = 0; cell < game->cells; cell++)
    if (marks[cell].is_shaded && !marks[cell].is_hidden)
      add_cell_call(tex, "shade", geometry, cell);
  if (is_cropped(game, marks)) add_empty_board(tex, geometry, marks);
  else text_add(tex, "  \\achieveboard");
  add_bars(tex, geometry, marks);
  for (int cell = 0; cell < game->cells; cell++) {
    Marking mark = marks[cell];
    Coordinates at = geometry->cells[cell].centre;
    if (mark.is_hidden) continue;
    if (mark.is_hatched) add_cell_call(tex, "hatch", geometry, cell);
    if (mark.stone)
      add_call(tex, mark.stone == STONE_ATTACKER ? "black" : "white",
               mark.is_alternative ? "[\\achievealternative]" : "", at,
               arena_format(game->arena, "{%s}", stone_text(game->arena, mark)));
    else if (mark.is_stacked) add_stacked_label(tex, at, mark.label);
    else if (mark.label && !mark.is_paired) add_label(tex, geometry, at, mark);
  }
  text_add(tex, "\n  \\end{achievefigure}");
}
