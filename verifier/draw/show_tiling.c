/* The sheet for a tiling: the plane, and then each tile's sets and its defence. */
#include "draw/layout.h"
#include "draw/tiling_marks.h"
#include "strategy/paving_file.h"

static void add_sets(Layout *layout, const char *path) {
  const Game *game = layout->game;
  Scene scene = scene_start(layout, path, false);
  for (int set = 0; set < game->attack.count; set++)
    FOR_EACH_BIT (cell, family_set(&game->attack, set, game->words), game->words) {
      Marking *mark = &scene.marks[cell];
      const char *letter = nth_letter(game->arena, set);
      mark->label = mark->label ? arena_format(game->arena, "%s/%s", mark->label, letter) : letter;
    }
  scene_say(&scene, "Each letter marks one set.");
  layout_add(layout, &scene, arena_format(game->arena, "The sets of %s", path), 0);
}

/* A sheet has one board, so the tile's panels are moved to the window, and cropped to the tile. */
static void add_tile(Layout *layout, const Tile *tile, const HeldDefence *held, int number) {
  const Game *window = layout->game, *game = tile->game;
  Layout own = {game, {game}, layout->only, layout->depth, layout->most_panels};
  add_sets(&own, arena_format(game->arena, "tile %d", number));
  if (held) show_defence(&own, held);
  layout->is_cut |= own.is_cut;
  layout->is_full |= own.is_full;
  for (int i = 0; i < own.sheet.panel_count; i++) {
    Panel panel = own.sheet.panels[i];
    Marking *marks = NEW(game->arena, Marking, window->cells);
    for (int place = 0; place < window->cells; place++) {
      int cell = game_cell(game, window->points[place]);
      marks[place] = cell == NO_CELL ? (Marking){.is_hidden = true} : panel.marks[cell];
    }
    panel.marks = marks;
    APPEND(game->arena, layout->sheet.panels, layout->sheet.panel_count, panel);
  }
}

void show_tiling(Layout *layout, const Subject *subject) {
  const Tiling *tiling = subject->tiling;
  const Game *window = layout->game;
  Scene scene = scene_start(layout, "", false);
  bool fails = subject->free_set.count;
  scene_say(&scene, "Each letter marks one tile.");
  if (fails) scene_say(&scene, "The black copy of the goal holds no set of a tile.");
  else
    scene_say(&scene, "The shaded tiles repeat by the shifts %s.",
              periods_text(window->arena, window->grid, tiling->periods));
  if (scene.depth >= 0)
    APPEND(window->arena, layout->sheet.panels, layout->sheet.panel_count,
           (Panel){fails ? "Counterexample" : "Tiling", scene.caption.data, 0, 0,
                   marks_of_tiling(window, tiling, subject->free_set)});
  for (int i = 0, drawn = 0; !fails && i < tiling->tile_count; i++) {
    if (i && tiling->tiles[i].game == tiling->tiles[i - 1].game) continue;
    const HeldDefence *held = drawn < subject->defence_count ? &subject->defences[drawn] : NULL;
    add_tile(layout, &tiling->tiles[i], held, ++drawn);
  }
}
