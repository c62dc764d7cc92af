/* Makes any bytes plain text in each form of output. In all of them, the bytes of a control
 * character or of broken UTF-8 come out as \xNN. The results are in the arena. */
#ifndef ACHIEVE_DRAW_ESCAPE_H
#define ACHIEVE_DRAW_ESCAPE_H

#include "base/text.h"

/* One line that is safe to print. Escaping it again changes nothing. */
const char *escape_terminal(Arena *arena, const char *text);
/* Adds it so, and returns the columns that it takes. With no `out` it only counts them. */
int text_add_escaped(Text *out, const char *text);
/* The same for several lines, each indented. */
void text_add_lines(Text *out, const char *text, int indent);
/* "file:line:column: " */
void text_add_place(Text *out, const char *file, int line, int column);
/* For XML or HTML, between tags or in a quoted attribute. */
const char *escape_xml(Arena *arena, const char *text);
/* For pdflatex with only the Computer Modern fonts; what they lack comes out as [U+NNNN].
 * The document must hold TEX_CHARACTER_MACRO. */
const char *escape_tex(Arena *arena, const char *text);

#define TEX_CHARACTER_MACRO                                                                        \
  "\\providecommand\\achievechar[1]{{\\usefont{OT1}{cmtt}{m}{n}\\symbol{#1}}}\n"

#endif
