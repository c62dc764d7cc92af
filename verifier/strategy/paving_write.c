/* Writes a paving as a file that `achieve verify` reads. */
#include "strategy/paving_file.h"

static Point period_in_file(Grid grid, Point shift) {
  return grid == GRID_TRIANGULAR ? (Point){shift.x, (shift.x + 2 * shift.y) / 3} : shift;
}

const char *periods_text(Arena *arena, Grid grid, const Point *periods) {
  Point u = period_in_file(grid, periods[0]);
  Point v = period_in_file(grid, periods[1]);
  return arena_format(arena, "[%d, %d], [%d, %d]", u.x, u.y, v.x, v.y);
}

const char *paving_to_yaml(GameFile file, const Paving *paving) {
  const Game *game = file.game;
  Text text = text_new(game->arena);
  yaml_add_head(&text, file.title);
  text_format(&text, "%spaving:\n  periods: [%s]\n  pairs:\n", game_to_yaml(game),
              periods_text(game->arena, game->grid, paving->periods));
  for (const Pair *pair = paving->pairs; pair && pair < paving->pairs + paving->pair_count; pair++)
    text_format(&text, "    - [%s, %s]\n", game_point_name(game, pair->a),
                game_point_name(game, pair->b));
  return text.data;
}
