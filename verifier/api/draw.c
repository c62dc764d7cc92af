/* achieve_draw */
#include "api/result.h"

#include "draw/page.h"
#include "draw/show.h"

enum { USUAL_COLUMNS = 100 };

static DrawingForm form_of(const achieve_settings *settings) {
  return settings->form ? (DrawingForm)(settings->form - 1) : FORM_TEXT;
}

static void add_drawing(Text *out, const achieve_result *result) {
  if (!result->written_to) text_append(out, result->file, result->file_length);
}

static void json_drawing(Text *out, const achieve_result *result) {
  static const char *const KINDS[] = {"game", "strategy", "counterexample", "certificate"};
  static const char *const FORMS[] = {"text", "svg", "tikz", "html"};
  const Subject *subject = &result->parent->subject;
  const Sheet *sheet = result->details;
  json_head(out, "shown", result->name, rules_name(subject->game->rules),
            subject->proof ? subject->proof->moves : 0);
  json_text(out, "kind",
            subject->proof && subject->defence_count ? "defence" : KINDS[subject->kind]);
  json_text(out, "format", FORMS[form_of(&result->settings)]);
  json_number(out, "panels", sheet->panel_count);
  json_file(out, result);
}

static const char *draw_bare(Sheet *sheet, DrawingForm form) {
  const Game *game = sheet->game;
  if (form == FORM_HTML)
    BAD_INPUT(game->arena, NOWHERE,
              "--bare gives one figure, and no page; use it with --svg or --tikz");
  const Marking *marks = show_bare_panel(sheet);
  sheet->panel_count = 1;
  return form == FORM_SVG ? arena_format(game->arena, "%s\n", panel_svg(game, marks))
                          : (form == FORM_TIKZ ? panel_tikz : panel_text)(game, marks);
}

static void draw(achieve_result *result) {
  static const Wording WORDING = {add_drawing, json_drawing};
  const achieve_settings *settings = &result->settings;
  const Subject *subject = &result->parent->subject;
  Sheet *sheet = result->details = NEW(result->arena, Sheet, 1);
  *sheet = show_subject(subject, (ShowOptions){settings->depth, settings->only_case});
  DrawingForm form = form_of(settings);
  result_set_file(result,
                  settings->bare      ? draw_bare(sheet, form)
                  : form == FORM_SVG  ? sheet_svg(sheet)
                  : form == FORM_TIKZ ? sheet_tikz(sheet)
                  : form == FORM_HTML
                      ? page_html(subject, sheet, (PageFrame){0})
                      : sheet_text(sheet, settings->columns ? settings->columns : USUAL_COLUMNS));
  result->wording = &WORDING;
}

achieve_result *achieve_draw(achieve_result *subject, const achieve_settings *settings) {
  return result_of((Call){draw, settings, .parent = subject, .shares_arena = true});
}
