/* achieve_start_strategy: a file that loads as it is, with the game, an empty figure and a first
 * move. */
#include "api/result.h"

#include "base/unicode.h"
#include "draw/figure_text.h"

#include <stdlib.h>
#include <string.h>

static int distance_from_centre(const Game *game, int cell) {
  if (!game->spots) return 0;
  return abs(2 * game->spots[cell].column - game->least.column - game->most.column) +
         abs(2 * game->spots[cell].row - game->least.row - game->most.row);
}

/* The empty cell in most sets, and of those the most central. */
static int first_move(const Game *game) {
  int *sets = NEW(game->arena, int, game->cells), best = NO_CELL;
  for (int s = 0; s < game->attack.count; s++) {
    const Word *set = family_set(&game->attack, s, game->words);
    if (bits_meet(set, game->defender, game->words)) continue;
    FOR_EACH_BIT (cell, set, game->words) sets[cell]++;
  }
  for (int cell = 0; cell < game->cells; cell++) {
    if (!sets[cell] || bits_has(game->attacker, cell)) continue;
    if (best == NO_CELL || sets[cell] > sets[best] ||
        (sets[cell] == sets[best] &&
         distance_from_centre(game, cell) < distance_from_centre(game, best)))
      best = cell;
  }
  if (best == NO_CELL)
    BAD_INPUT(game->arena, NOWHERE,
              "the attacker has no set that he could complete on this board (%s), so there is no "
              "strategy to write; choose a larger board or another goal",
              game->board);
  return best;
}

static void write_figure(Text *text, const char *rows) {
  text_add(text, "  # Draw stones as X and O, and give each class of replies a letter.\n"
                 "  figure: |2\n");
  for (int length; *rows; rows += length + 1) {
    length = (int)strcspn(rows, "\n");
    text_format(text, "    %.*s\n", length, rows);
  }
}

static const char *template_text(GameFile file) {
  const Game *game = file.game;
  Arena *arena = game->arena;
  if (!game_alternates(game))
    BAD_INPUT(arena, NOWHERE,
              "a strategy needs single stones in turn, the attacker's first and on any cell; use "
              "`achieve solve` for this game");
  const char *title = *file.title    ? file.title
                      : *game->shape ? arena_format(arena, "%s on %s%s", game->shape,
                                                    game->is_plane ? "the " : "", game->board)
                                     : arena_format(arena, "A game of %s", game->board);
  const char *move = yaml_cell(game, first_move(game));
  const char *rows =
      figure_text(game, figure_stones(game, game->attacker, game->defender), NO_CELL);

  Text text = text_new(arena);
  yaml_add_head(&text, title);
  text_format(&text, "%s\nstrategy:\n", game_to_yaml(game));
  if (rows) write_figure(&text, rows);
  text_format(&text, "  # The first move: a cell%s.\n  play: %s\n",
              rows ? ", or a label in the figure" : "", move);
  text_format(&text,
              "  # Add a case for each class. `achieve verify` shows the replies that are left.\n"
              "  # replies:\n"
              "  #   - %s\n"
              "  #     finish: 3    # search for the rest; or `play` and `replies` again\n",
              rows ? "name: a" : "at: otherwise");
  return text.data;
}

static void add_template(Text *out, const achieve_result *result) {
  if (!result->written_to) {
    add_result_file(out, result);
    return;
  }
  text_add_place(out, result->written_to, 0, 0);
  text_add(out, "created; `achieve verify` says what to write next\n");
}

static void json_template(Text *out, const achieve_result *result) {
  json_head(out, "created", result->name, rules_name(result->parent->subject.game->rules), 0);
  json_file(out, result);
}

static void start_strategy(achieve_result *result) {
  static const Wording WORDING = {add_template, json_template};
  GameFile file = result_own_game(result);
  if (result->settings.title) file.title = result->settings.title;
  if (!is_utf8(file.title))
    BAD_INPUT(result->arena, NOWHERE, "--title takes text in UTF-8; convert it");
  result_set_file(result, template_text(file));
  result->is_new_file = true;
  result->wording = &WORDING;
}

achieve_result *achieve_start_strategy(achieve_game *game, const achieve_settings *settings) {
  return result_of_game(start_strategy, game, settings, NULL);
}
