/* A win becomes a strategy file by filling a lone `finish`, and "no win" becomes a defence. */
#include "api/solve.h"

#include "api/load.h"
#include "game/file.h"
#include "strategy/defence.h"
#include "strategy/fill.h"

static const char *fill_text(Arena *arena, Text text, int effort) {
  Document document = document_read(arena, text.data, text.length);
  Prover *prover = prover_of_file(arena, &document);
  prove_strategy(prover);
  return fill_gaps(prover, &document, effort).data;
}

void write_readable(achieve_report *report, const Game *game, int first_move, int effort) {
  Arena *arena = game->arena;
  Text text = text_new(arena);
  yaml_add_head(&text, report->title);
  text_format(&text, "note: Found by achieve solve.\n\n%s\nclaim: {moves: %d}\n\nstrategy:\n",
              game_to_yaml(game), report->moves);
  if (report->moves > 1) {
    text_format(&text, "  finish: %d\n", report->moves);
  } else {
    text_format(&text, "  play: %s\n", game->is_plane ? "[0, 0]" : yaml_cell(game, first_move));
  }
  const char *written = report->moves > 1 ? fill_text(arena, text, effort) : text.data;
  report->filled_moves =
      verify_within(arena, written, false, "the win could not be written as a strategy")->moves;
  report->filled = written;
}

void write_defence(achieve_report *report, Group *group) {
  const char *written = defence_to_yaml((GameFile){(Game *)group->game, report->title}, group);
  verify_within(group->game->arena, written, false, "the defence could not be written");
  report->filled = written;
}
