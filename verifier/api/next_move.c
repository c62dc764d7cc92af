/* achieve_next_move */
#include "api/play.h"

#include "api/report.h"
#include "draw/sheet.h"
#include "game/notation.h"
#include "game/plane.h"

static void add_field(Text *out, const char *heading, const char *text) {
  text_format(out, "%-12s", heading);
  text_add_escaped(out, text);
  text_add(out, "\n");
}

static void add_advice(Text *out, const Board *board, Method method, const Advice *advice) {
  const Game *game = board->game;
  Arena *arena = game->arena;
  bool attacks = role_to_move(board) == ATTACKER;
  const char *name = game->names[advice->cell], *path = advice->case_path;
  const char *remark = method == BY_DEFENCE ? (attacks ? ", or any other: none wins" : "")
                                            : (attacks ? "" : " holds out longest");
  add_field(out, attacks ? "move:" : "reply:", arena_format(arena, "%s%s", name, remark));
  if (path) add_field(out, "case:", *path ? path : "(the top of the strategy)");
  if (advice->reused) add_field(out, "as in:", advice->reused);
  if (advice->lemma) add_field(out, "lemma:", advice->lemma);
  if (advice->card >= 0) add_field(out, "card:", arena_format(arena, "%d", advice->card));
  if (advice->is_searched)
    add_field(out, "found by:",
              method == BY_SOLVER ? "the solver, within the bound of the proof's tree"
                                  : "search, as `finish` asks");
  if (method != BY_DEFENCE)
    add_field(out, "moves left:",
              arena_format(arena, "at most %d%s; %d in all", advice->moves_left,
                           attacks ? ", this one included" : "",
                           stones_played(board, ATTACKER) + advice->moves_left));
  if (!game->spots) {
    if (advice->zone) add_field(out, "zone:", game_cell_names(game, advice->zone));
    return;
  }
  Marking *marks = marks_of_game(game, board->history, board->ply);
  FOR_EACH_BIT (cell, advice->zone, game->words) marks[cell].is_shaded = true;
  marks[advice->cell].label = "*";
  add_field(out, "board:",
            arena_format(arena, "* is the %s%s", attacks ? "move" : "reply",
                         advice->zone ? ", and + is the zone" : ""));
  text_add(out, "\n");
  text_add_lines(out, panel_text(game, marks), 4);
}

/* 0 where the proof is a defence. */
static int moves_in_all(const Board *board, const Advice *advice) {
  return advice->moves_left ? stones_played(board, ATTACKER) + advice->moves_left : 0;
}

static void json_advice(Text *out, const Board *board, Method method, const Advice *advice) {
  static const char *const METHODS[] = {"strategy", "cards", "solver", "defence"};
  const Game *game = board->game;
  bool attacks = role_to_move(board) == ATTACKER;
  json_open_object(out, NULL);
  json_text(out, "verdict", "verified");
  json_text(out, "rules", rules_name(game->rules));
  json_line(out, "game", game, (Line){board->history, board->ply});
  json_text(out, "to_move", role_name(role_to_move(board)));
  json_game_cell(out, "move", game, attacks ? advice->cell : NO_CELL);
  json_game_cell(out, "reply", game, attacks ? NO_CELL : advice->cell);
  json_count(out, "moves_left", advice->moves_left);
  json_count(out, "moves", moves_in_all(board, advice));
  json_text(out, "by", METHODS[method]);
  json_bool(out, "searched", advice->is_searched);
  json_origin(out, game, advice);
  json_end_line(out);
}

static _Noreturn void fail_off_proof(Guide *guide, Board *board, int step) {
  const Game *game = board->game;
  const char *played = game->names[board->history[step]];
  while (board->ply > step) board_undo(board);
  Advice advice = guide_advise(guide, board);
  const char *origin = origin_text(game->arena, &advice);
  BAD_INPUT(
      game->arena, NOWHERE,
      "stone %d: %s is not the proof's move; it plays %s there%s%s%s. `achieve play --solver` "
      "goes on from any position",
      step + 1, played, game->names[advice.cell], *origin ? " (" : "", origin, *origin ? ")" : "");
}

static void add_answer(Text *out, const achieve_result *result) {
  text_add(out, result->details);
}

static void answer(achieve_result *result) {
  static const Wording WORDING = {add_answer};
  const Subject *subject = &result->parent->subject;
  const TypedMoves *moves = result->argument;
  const Game *game = game_without_ghosts(subject->game);
  game_require_finite(game, "query next");
  if (subject->kind == SUBJECT_REFUTED)
    fail_as_refuted(subject, "`achieve play --solver` goes on from any position of its game");
  Guide *guide = guide_new(subject);
  if (!guide)
    BAD_INPUT(game->arena, NOWHERE,
              "there is no proof of a win here; give a strategy, a defence, or a win from `achieve "
              "solve`");
  Line line = read_moves(game, moves->words, moves->count);
  Board *board = referee_replay(game, line.cells, line.count);
  Outcome outcome = referee_outcome(board);
  /* Only the attacker's win keeps to the proof, and then only if the moves before it do. */
  if (outcome.is_over && !line.count)
    BAD_INPUT(game->arena, NOWHERE, "the game is over before it starts: %s",
              outcome_text(board, outcome));
  if (outcome.is_over) board_undo(board);
  Advice advice = guide_advise(guide, board);
  if (advice.followed < board->ply) fail_off_proof(guide, board, advice.followed);
  if (outcome.is_over) {
    board_play(board, line.cells[line.count - 1]);
    BAD_INPUT(game->arena, NOWHERE, "the game is over: %s; give fewer moves",
              outcome_text(board, outcome));
  }
  Text words = text_new(game->arena);
  (result->settings.json ? json_advice : add_advice)(&words, board, guide_method(guide), &advice);
  result->details = words.data;
  result->wording = &WORDING;
  report_statement(&result->report, subject->title, game);
  report_move(&result->report, game, advice.cell);
  result->report.moves = moves_in_all(board, &advice);
  result->has_report = true;
}

achieve_result *achieve_next_move(achieve_result *subject, const char *const *moves, int count,
                                  const achieve_settings *settings) {
  return result_of((Call){answer, settings, .parent = subject, .shares_arena = true,
                          &(TypedMoves){moves, count}});
}
