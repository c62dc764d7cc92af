/* achieve_play */
#include "api/play.h"

#include "game/notation.h"
#include "game/plane.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 3, MOST_DRAWN_SEED = 99999, AS_ATTACKER = 1 };

static const Wording SILENCE = {0};

static const int *shuffle(const Game *game, int seed) {
  /* nrand48 gives the same numbers on every system. */
  unsigned short state[] = {0x330E, (unsigned short)seed, (unsigned short)(seed >> 16)};
  int *deal = NEW(game->arena, int, game->cells);
  for (int cell = 0; cell < game->cells; cell++) {
    long place = nrand48(state) % (cell + 1);
    deal[cell] = deal[place];
    deal[place] = cell;
  }
  return deal;
}

typedef struct {
  TypedMoves moves;
  achieve_options budget;
} MatchOrder;

static void start_match(achieve_result *result) {
  const achieve_settings *settings = &result->settings;
  const MatchOrder *order = result->argument;
  const Subject *subject = &result->parent->subject;
  const Game *game = game_without_ghosts(subject->game);
  game_require_finite(game, "play");
  if (subject->kind == SUBJECT_REFUTED && !settings->solver && !settings->side)
    fail_as_refuted(subject, "add --solver to play its game");
  if (settings->cards && game->grid != GRID_NONE)
    BAD_INPUT(game->arena, NOWHERE, "--cards is for word and set games, and this one is on a grid");
  Line opening = read_moves(game, order->moves.words, order->moves.count);
  Guide *guide = settings->solver ? NULL : guide_new(subject);
  bool attacks =
      settings->side ? settings->side == AS_ATTACKER : guide && guide_side(guide) == DEFENDER;
  Match *match = match_new(game, guide, attacks ? ATTACKER : DEFENDER, order->budget, opening);
  Session *session = result->details = NEW(game->arena, Session, 1);
  *session = (Session){
      result, subject, match, NEW(game->arena, Text, 1), settings->json, .seed = settings->seed};
  *session->out = text_new(game->arena);
  if (settings->cards) {
    if (!session->seed) session->seed = (int)((time(NULL) ^ getpid()) % MOST_DRAWN_SEED) + 1;
    session->deal = shuffle(game, session->seed);
  }
  result->wording = &SILENCE;
  announce_start(session);
  session_take_turns(session);
  result_tell(result, session->out);
}

/* The time limit is for each of the solver's searches, and not for the match. */
achieve_result *achieve_play(achieve_result *subject, const char *const *moves, int count,
                             const achieve_settings *settings) {
  achieve_settings untimed = settings ? *settings : settings_default();
  MatchOrder order = {{moves, count}, settings_limits(&untimed)};
  if (order.budget.time_limit <= 0) order.budget.time_limit = DEFAULT_SECONDS;
  untimed.time_limit = 0;
  return result_of((Call){start_match, &untimed, .parent = subject, .shares_arena = true, &order});
}

static void take_line(achieve_result *result) {
  Session *session = result->details;
  session->has_quit = session->has_quit || !session_obey(session, result->argument);
  result_tell(result, session->out);
}

bool achieve_play_line(achieve_result *match, const char *line) {
  return match->wording == &SILENCE && result_continue(match, take_line, line) &&
         !((Session *)match->details)->has_quit;
}
