#include "search/frontier.h"

void frontier_describe(const Frontier *frontier, const Game *game, const char *what, Text *text) {
  for (int i = 0; i < frontier->level_count; i++) {
    const FrontierLevel *level = &frontier->levels[i];
    text_format(text, "%s%d of %d%s", i ? ", " : "", level->settled, level->choices, i ? "" : what);
    text_add(text, level->steps ? " after" : " at the start");
    for (int step = 0; step < level->steps; step++)
      text_format(text, " %s", game->names[frontier->line[step]]);
  }
}
