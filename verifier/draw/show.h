/* Lays out a subject as figures, the way papers do. The sheet is in the game's arena. */
#ifndef ACHIEVE_DRAW_SHOW_H
#define ACHIEVE_DRAW_SHOW_H

#include "draw/sheet.h"
#include "draw/subject.h"

typedef struct {
  int depth;        /* the levels of cases to draw; 0 for as many as make a readable sheet */
  const char *only; /* the path of the case to draw, with its own cases; NULL for all */
} ShowOptions;

Sheet show_subject(const Subject *subject, ShowOptions options);
/* Of a subject with a proof: "Verified: the attacker wins within 8 moves". */
const char *show_result(const Subject *subject);
/* The marks of the sheet's main panel, cropped. */
const Marking *show_bare_panel(const Sheet *sheet);

#endif
