/* The board with its controls, which the script brings to life; or why there is none. */
#include "draw/page_internal.h"

#include "game/plane.h"
#include "game/turns.h"

/* The script plays such a game perfectly, by search. */
enum { SMALL_GAME_CELLS = 16 };

#define STATUS "<p id=\"status\" role=\"status\" aria-live=\"polite\"></p>\n"
#define RECORD "<ol id=\"record\" aria-label=\"The stones played\"></ol>\n"
#define BUTTON(id, label) "<button type=\"button\" id=\"" id "\">" label "</button>\n"

/* clang-format off */
static const char MATCH_CONTROLS[] =
    "<p id=\"case\"></p>\n"
    STATUS
    "<div class=\"buttons\">\n" BUTTON("undo", "Undo") BUTTON("restart", "Restart") "</div>\n"
    "<dl class=\"tallies\">\n"
    "<div><dt>Moves played</dt><dd id=\"moves-played\"></dd></div>\n"
    "<div><dt>Moves left, at most</dt><dd id=\"moves-left\"></dd></div>\n"
    "</dl>\n"
    RECORD
    "<p class=\"note\" id=\"zone-note\">The <span class=\"swatch\">shaded zone</span> holds the "
    "cells that the proof may still need. The attacker also takes any win in one.</p>\n"
    "<p class=\"note keys\">On the board, the arrow keys move and <kbd>Enter</kbd> or "
    "<kbd>Space</kbd> plays. There, <kbd>U</kbd> undoes and <kbd>R</kbd> restarts.</p>\n";

static const char REPLAY_CONTROLS[] =
    "<div class=\"buttons\">\n"
    BUTTON("first", "Start") BUTTON("back", "Back") BUTTON("next", "Next") BUTTON("last", "End")
    "</div>\n"
    STATUS
    RECORD
    "<p class=\"note keys\"><kbd>&larr;</kbd> and <kbd>&rarr;</kbd> step through the game.</p>\n";
/* clang-format on */

static bool is_small(const Game *game) {
  return !game->is_plane && game_empty_count(game) <= SMALL_GAME_CELLS;
}

static const char *rule_in_words(const Game *game) {
  const char *aim = game->aim                 ? game->aim
                    : game->attack.goal_count ? "fill a copy of the goal, moved, turned or mirrored"
                                              : "fill one of the winning sets";
  const char *deed = game->deed ? game->deed : "place stones";
  const char *order = game->steps && turns_handicap(game)
                          ? arena_format(game->arena, "in the order %.12s%s", game->turns,
                                         game->steps > 12 ? " and so on" : "")
                          : "in turn";
  if (game->rules == RULES_WEAK)
    return arena_format(game->arena,
                        "The players %s %s. The attacker (black) wins if he can %s. The "
                        "defender (white) only blocks.",
                        deed, order, aim);
  return arena_format(
      game->arena,
      "The attacker (black) and the defender (white) %s %s. The winner is the first to %s.%s", deed,
      order, aim, game->has_own_defence ? " Each has his own." : "");
}

/* A player needs the shape in sight. The sheet opens with it, unless the game is one of sets. */
static void add_rule(Text *out, const Page *page) {
  enum { MOST_GOALS = 4 };
  const Sheet *sheet = page->sheet;
  text_add(out, "<div class=\"rule\">\n");
  for (int i = 0; i < sheet->panel_count && i < MOST_GOALS; i++) {
    const Panel *panel = &sheet->panels[i];
    if (!panel->is_goal) break;
    text_format(out, "<div class=\"goal note\"><div class=\"drawing\">%s</div>%s</div>\n",
                panel_svg(sheet->game, panel->marks), html(out, panel->title));
  }
  text_format(out, "<p id=\"rule\">%s</p>\n</div>\n",
              html(out, rule_in_words(page->subject->game)));
}

static void add_sides(Text *out, const Playbook *book, bool has_search) {
  text_add(out, "<p><label>You play <select id=\"side\">\n");
  if (book->tree)
    text_format(out, "<option value=\"proof\">the %s, against the proof</option>\n",
                book->side == ATTACKER ? "defender" : "attacker");
  if (has_search)
    text_add(out, "<option value=\"attacker\">the attacker, against perfect play</option>\n"
                  "<option value=\"defender\">the defender, against perfect play</option>\n");
  text_add(out, "</select></label></p>\n");
}

static void add_remarks(Text *out, const Page *page) {
  const Playbook *book = &page->playbook;
  if (page->subject->kind == SUBJECT_STRATEGY && !book->move_count)
    text_add(out, "<p class=\"note\">This file's games are too many to record. The attacker plays "
                  "its certificate, which may answer a reply more simply.</p>\n");
  if (book->tree && page->subject->proof->checked.defender_moves)
    text_add(out, "<p class=\"note\">The board plays the proof that the attacker cannot win. The "
                  "defender may miss the win that the certificate also proves for him.</p>\n");
  if (page->subject->game->is_plane)
    text_add(
        out,
        "<p class=\"note\">The proof covers the whole plane. You play on this part of it.</p>\n");
  text_add(out, "<ol id=\"labels\" hidden>");
  for (int i = 0; i < book->label_count; i++)
    text_format(out, "<li>%s</li>", html(out, book->labels[i]));
  text_add(out, "</ol>\n");
}

static const char *why_no_board(const Subject *subject) {
  if (subject->tiling) return "the page does not play tilings";
  if (subject->proof) return "the proof is too large for a page";
  return "this file has a game but no proof. <code>achieve solve</code> can look for one";
}

void page_add_play(Text *out, const Page *page) {
  const Subject *subject = page->subject;
  const Playbook *book = &page->playbook;
  bool is_refuted = subject->kind == SUBJECT_REFUTED, has_search = is_small(subject->game);
  if (is_refuted) page_add_failure(out, subject);
  if (is_refuted && (subject->free_set.count || subject->sequence)) return;
  if (page->frame.results) page_add_header_notes(out, page);
  if (!is_refuted && !book->tree && !has_search) {
    text_format(out, "<p id=\"no-board\">There is no board to play on: %s.</p>\n",
                why_no_board(subject));
    return;
  }
  text_add(out, "<noscript><p>The board needs JavaScript.</p></noscript>\n<div class=\"table\">\n");
  add_rule(out, page);
  page_add_board(out, game_without_ghosts(book->game));
  text_add(out, "<div class=\"controls\">\n");
  if (!is_refuted) add_sides(out, book, has_search);
  text_add(out, is_refuted ? REPLAY_CONTROLS : MATCH_CONTROLS);
  if (!is_refuted) add_remarks(out, page);
  text_add(out, "</div>\n</div>\n");
  page_add_data(out, page);
}
