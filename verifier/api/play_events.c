/* What `play` says: each event as text, or as one JSON object on a line. */
#include "api/play.h"

#include "api/report.h"

#include <string.h>

static void add_line(const Session *session, const char *text) {
  text_add_escaped(session->out, text);
  text_add(session->out, "\n");
}

/* Adds the text form whole, or opens the JSON object and returns true. */
static bool open_event(const Session *session, const char *event, const char *message) {
  if (!session->json) {
    add_line(session, message);
    return false;
  }
  json_open_object(session->out, NULL);
  json_text(session->out, "event", event);
  json_text(session->out, "message", message);
  return true;
}

void announce(const Session *session, const char *event, const char *message) {
  if (!session->json && strcmp(event, "error") == 0) text_add(session->out, "error: ");
  if (open_event(session, event, message)) json_end_line(session->out);
}

void announce_help(const Session *session, const char *help) {
  if (session->json) announce(session, "help", help);
  else text_add(session->out, help);
}

static const char *cell_text(const Session *session, int cell) {
  const char *name = session->match->board->game->names[cell];
  const Game *game = session->match->board->game;
  return game_has_labels(game)
             ? arena_format(game->arena, "%s %s", game_cell_label(game, cell), name)
             : name;
}

void announce_start(const Session *session) {
  const Game *game = session->match->board->game;
  const Match *match = session->match;
  const char *title = session->subject->title, *rules = rules_name(game->rules);
  const char *opponent =
      match->guide && match->person != guide_side(match->guide) ? "proof" : "solver";
  if (!session->json && *title) add_line(session, title);
  Text text = text_new(game->arena);
  if (game->shape && *game->shape) text_format(&text, "%s on ", game->shape);
  if (game->is_plane) text_add(&text, "the plane, within an arena of ");
  text_format(&text, "%s, %s rules. You are the %s", game->board, rules, role_name(match->person));
  if (game->spots && !session->deal) text_add(&text, match->person == ATTACKER ? " (X)" : " (O)");
  text_format(&text, ", against the %s.", opponent);
  if (session->deal) text_format(&text, " The cards are shuffled with --seed %d.", session->seed);
  if (!open_event(session, "start", text.data)) {
    if (game_has_labels(game))
      text_format(
          session->out,
          "Type a cell's column letter and number (%s), or its coordinates; or hint, undo, help "
          "or quit.\n",
          game_cell_label(game, game->cells / 2));
    else text_add(session->out, "Type a cell's name; or hint, undo, sets, help or quit.\n");
    return;
  }
  json_text(session->out, "title", title);
  json_text(session->out, "rules", rules);
  json_text(session->out, "you", role_name(match->person));
  json_text(session->out, "opponent", opponent);
  json_count(session->out, "seed", session->deal ? session->seed : 0);
  if (session->deal)
    json_line(session->out, "cards", game, (Line){(int *)session->deal, game->cells});
  else json_text(session->out, "cards", NULL);
  json_end_line(session->out);
}

static void announce_end(const Session *session, Outcome outcome) {
  const Board *board = session->match->board;
  bool is_draw = !outcome.set && board->game->rules == RULES_STRONG;
  int moves = stones_played(board, ATTACKER);
  const char *result = is_draw                                   ? "Nobody wins"
                       : outcome.owner == session->match->person ? "You win"
                                                                 : "I win";
  if (outcome.owner == ATTACKER)
    result = arena_format(board->arena, "%s in %d move%s", result, moves, plural(moves));
  if (!open_event(session, "end",
                  arena_format(board->arena, "%s: %s.", result, outcome_text(board, outcome)))) {
    text_add(session->out, "Type undo or quit.\n");
    return;
  }
  json_text(session->out, "winner", is_draw ? NULL : role_name(outcome.owner));
  json_number(session->out, "moves", moves);
  json_cell_set(session->out, "set", board->game, outcome.set);
  json_line(session->out, "game", board->game, (Line){board->history, board->ply});
  json_end_line(session->out);
}

void announce_position(const Session *session) {
  const Board *board = session->match->board;
  Outcome outcome = referee_outcome(board);
  if (!session->json) announce_board(session);
  if (outcome.is_over) {
    announce_end(session, outcome);
    return;
  }
  int stones = 1;
  while (board->ply + stones < board->game->steps &&
         role_at(board, board->ply + stones) == role_to_move(board))
    stones++;
  Cells legal;
  referee_legal_cells(board, legal);
  Text text = text_new(board->arena);
  text_add(&text, "Your turn");
  if (stones > 1) text_format(&text, ": %d stones, one a line", stones);
  if (!bits_within(board->empty, legal, board->words))
    text_format(&text, "; start on one of %s", game_cell_names(board->game, legal));
  text_add(&text, ".");
  if (!open_event(session, "turn", text.data)) return;
  json_number(session->out, "stones", stones);
  json_line(session->out, "game", board->game, (Line){board->history, board->ply});
  json_cell_set(session->out, "legal", board->game, legal);
  json_end_line(session->out);
}

static const char *outlook_name(const Forecast *forecast) {
  return forecast->of[ATTACKER].wins_in   ? "attacker_wins"
         : forecast->of[DEFENDER].wins_in ? "defender_wins"
         : forecast->of[ATTACKER].never   ? "no_win"
                                          : "unknown";
}

/* A hint, or else the step that was just played. */
static void announce_decision(const Session *session, const Decision *decision, bool is_hint) {
  const Match *match = session->match;
  const Game *game = session->match->board->game;
  const Advice *advice = decision->is_from_proof ? &decision->advice : NULL;
  Role role = is_hint ? match->person : other_role(match->person);
  Forecast now = decision->forecast;
  now.of[role].wins_in -= !is_hint && now.of[role].wins_in;
  now.of[role].none_within -= !is_hint && now.of[role].none_within;
  const char *origin = advice ? origin_text(game->arena, advice) : "";
  Text text = text_new(game->arena);
  text_format(&text, "%s play %s", is_hint ? "Hint:" : "I", cell_text(session, now.cell));
  if (*origin) text_format(&text, " (%s)", origin);
  text_add(&text, ".");
  if (!referee_outcome(match->board).is_over) text_format(&text, " %s", prospects_text(match, now));
  if (!open_event(session, is_hint ? "hint" : "move", text.data)) return;
  json_text(session->out, "player", role_name(role));
  json_game_cell(session->out, "cell", game, now.cell);
  json_text(session->out, "by", advice ? "proof" : "solver");
  json_text(session->out, "outlook", outlook_name(&decision->forecast));
  if (decision->forecast.of[ATTACKER].wins_in || decision->forecast.of[DEFENDER].wins_in)
    json_number(session->out, "moves_left", now.of[ATTACKER].wins_in + now.of[DEFENDER].wins_in);
  else json_text(session->out, "moves_left", NULL);
  json_text(session->out, "limit", now.limit);
  json_origin(session->out, game, advice);
  json_end_line(session->out);
}

void announce_step(const Session *session, const Decision *decision) {
  const Board *board = session->match->board;
  int cell = board->history[board->ply - 1];
  if (decision) {
    announce_decision(session, decision, false);
  } else if (open_event(session, "move",
                        arena_format(board->arena, "You play %s.", cell_text(session, cell)))) {
    json_text(session->out, "player", role_name(session->match->person));
    json_game_cell(session->out, "cell", board->game, cell);
    json_text(session->out, "by", "you");
    json_end_line(session->out);
  }
}

void announce_hint(const Session *session, const Decision *decision) {
  announce_decision(session, decision, true);
}
