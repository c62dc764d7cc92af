/* Advice and forecasts in words, and as JSON. */
#include "api/play.h"

#include "api/report.h"

static void add_part(Text *text, const char *kind, const char *name) {
  if (name && *name) text_format(text, "%s%s%s", text->length ? ", " : "", kind, name);
}

const char *origin_text(Arena *arena, const Advice *advice) {
  Text text = text_new(arena);
  add_part(&text, "case ", advice->case_path);
  add_part(&text, "as in case ", advice->reused);
  add_part(&text, "lemma ", advice->lemma);
  if (advice->card >= 0) add_part(&text, "card ", arena_format(arena, "%d", advice->card));
  if (advice->is_searched) add_part(&text, "", "by search");
  return text.data;
}

static const char *no_win_text(Arena *arena, const char *who_has, Prospect prospect) {
  if (prospect.never) return arena_format(arena, "%s no forced win", who_has);
  return arena_format(arena, "%s no forced win within %d move%s", who_has, prospect.none_within,
                      plural(prospect.none_within));
}

const char *prospects_text(const Match *match, Forecast forecast) {
  Arena *arena = match->board->arena;
  Prospect yours = forecast.of[match->person], mine = forecast.of[other_role(match->person)];
  if (yours.wins_in)
    return arena_format(arena, "You can win within %d more move%s.", yours.wins_in,
                        plural(yours.wins_in));
  if (mine.wins_in)
    return arena_format(arena, "I win within %d more move%s.", mine.wins_in, plural(mine.wins_in));
  bool is_yours = match->person == ATTACKER;
  Prospect attack = forecast.of[ATTACKER];
  const char *known = no_win_text(arena, is_yours ? "You have" : "I have", attack);
  if (!forecast.limit)
    return match->board->game->rules == RULES_STRONG && forecast.of[DEFENDER].never
               ? "Neither of us has a forced win."
               : arena_format(arena, "%s.", known);
  if (attack.never)
    return arena_format(arena, "%s; whether %s is unknown: %s.", known,
                        is_yours ? "I have one" : "you have one", forecast.limit);
  if (!attack.none_within) return arena_format(arena, "Who wins is unknown: %s.", forecast.limit);
  return arena_format(arena, "%s; beyond that it is unknown: %s.", known, forecast.limit);
}

void fail_as_refuted(const Subject *subject, const char *remedy) {
  const achieve_refutation *refutation = subject->report->refutation;
  arena_fail(subject->game->arena, ACHIEVE_REFUTED, (Mark){refutation->line, refutation->column},
             "the strategy is refuted, so there is no proof to follow; %s. The fault: %s", remedy,
             refutation->reason);
}

void json_game_cell(Text *out, const char *key, const Game *game, int cell) {
  json_cell(out, key, cell == NO_CELL ? (achieve_cell){0} : report_cell(game, cell));
}

void json_cell_set(Text *out, const char *key, const Game *game, const Word *cells) {
  int listed[MAX_CELLS], count = 0;
  FOR_EACH_BIT (cell, cells, game->words) listed[count++] = cell;
  if (cells) json_line(out, key, game, (Line){listed, count});
  else json_text(out, key, NULL);
}

void json_origin(Text *out, const Game *game, const Advice *advice) {
  static const Advice NONE = {.card = -1};
  if (!advice) advice = &NONE;
  json_text(out, "case", advice->case_path);
  json_text(out, "as", advice->reused);
  json_text(out, "lemma", advice->lemma);
  if (advice->card >= 0) json_number(out, "card", advice->card);
  else json_text(out, "card", NULL);
  json_cell_set(out, "zone", game, advice->zone);
}
