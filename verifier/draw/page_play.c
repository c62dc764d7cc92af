/* The board with its controls, which the script brings to life; or why there is none. */
#include "draw/page_internal.h"

#include <string.h>

#define STATUS "<p id=\"status\" role=\"status\" aria-live=\"polite\"></p>\n"
#define RECORD "<ol id=\"record\" aria-label=\"The stones played\"></ol>\n"
#define BUTTON(id, label) "<button type=\"button\" id=\"" id "\">" label "</button>\n"

/* clang-format off */
static const char DEFENCE_CONTROLS[] =
    "<dl class=\"tallies\">\n"
    "<div><dt>Moves played</dt><dd id=\"moves-played\"></dd></div>\n"
    "<div><dt>Moves left, at most</dt><dd id=\"moves-left\"></dd></div>\n"
    "</dl>\n"
    "<div class=\"buttons\">\n" BUTTON("undo", "Undo") BUTTON("restart", "Restart") "</div>\n"
    STATUS
    RECORD
    "<p class=\"note\">You are the defender, with the white stones: pick an empty cell. The "
    "<span class=\"swatch\">shaded zone</span> holds the cells that the proof may still need. "
    "The attacker also takes any win in one.</p>\n"
    "<p class=\"note keys\">On the board, the arrow keys move and <kbd>Enter</kbd> or "
    "<kbd>Space</kbd> plays. <kbd>U</kbd> undoes, and <kbd>R</kbd> restarts.</p>\n";

static const char REPLAY_CONTROLS[] =
    "<div class=\"buttons\">\n"
    BUTTON("first", "Start") BUTTON("back", "Back") BUTTON("next", "Next") BUTTON("last", "End")
    "</div>\n"
    STATUS
    RECORD
    "<p class=\"note keys\"><kbd>&larr;</kbd> and <kbd>&rarr;</kbd> step through the game.</p>\n";
/* clang-format on */

static void add_reason(Text *page, const achieve_refutation *refutation) {
  text_add(page, "<p id=\"reason\" class=\"statement refuted\"><strong>");
  text_format(page, "Line %d", refutation->line);
  if (*refutation->case_path) text_format(page, ", case %s", html(page, refutation->case_path));
  text_format(page, ":</strong> %s</p>\n", html(page, refutation->reason));
}

/* A player needs the shape in sight. The sheet opens with it, unless the game is one of sets. */
static void add_goals(Text *page, const Sheet *sheet) {
  enum { MOST_GOALS = 4 };
  for (int i = 0; i < sheet->panel_count && i < MOST_GOALS; i++) {
    const Panel *panel = &sheet->panels[i];
    if (strncmp(panel->title, "Goal", strlen("Goal")) != 0) return;
    text_format(page, "<div class=\"goal note\"><div class=\"drawing\">%s</div>%s</div>\n",
                panel_svg(sheet->game, panel->marks), html(page, panel->title));
  }
}

static const char *why_no_board(const Subject *subject) {
  const Proof *proof = subject->proof;
  if (subject->defence_count)
    return "the page plays only wins. <code>achieve play</code> lets you attack this defence";
  if (!proof)
    return "this file has a game but no proof. <code>achieve solve</code> can look for one";
  if (!proof->moves) return "the certificate proves no win for the attacker";
  return "the page plays a certificate's cards, and this win is proved by a tree";
}

void page_add_play(Text *page, const Subject *subject, const Sheet *sheet) {
  bool is_refuted = subject->kind == SUBJECT_REFUTED;
  if (subject->pairing || subject->tiling || (is_refuted && subject->sequence)) return;
  if (!is_refuted && !is_playable(subject)) {
    text_format(page, "<p id=\"no-board\">There is no board to play on: %s.</p>\n",
                why_no_board(subject));
    return;
  }
  if (is_refuted) add_reason(page, subject->report->refutation);
  text_add(page, "<noscript><p>The board needs JavaScript.</p></noscript>\n"
                 "<div class=\"columns\">\n");
  page_add_board(page, sheet->game);
  text_format(page, "<div>\n%s", is_refuted ? REPLAY_CONTROLS : DEFENCE_CONTROLS);
  if (subject->kind == SUBJECT_STRATEGY)
    text_add(page, "<p class=\"note\">The attacker plays the certificate, which may answer a "
                   "reply more simply than the strategy file does.</p>\n");
  add_goals(page, sheet);
  text_add(page, "</div>\n</div>\n");
  page_add_data(page, subject);
}
