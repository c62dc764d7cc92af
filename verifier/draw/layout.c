#include "draw/layout.h"

#include <string.h>

/* A larger board is cropped in every panel. */
enum { WHOLE_BOARD_CELLS = 130 };

void layout_note(Layout *layout, const char *note) {
  APPEND(layout->game->arena, layout->sheet.notes, layout->sheet.note_count, note);
}

void layout_add(Layout *layout, const Scene *scene, const char *title, int moves) {
  const Game *game = layout->game;
  if (scene->depth < 0) return;
  Scene drawn = *scene;
  drawn.marks = arena_copy(game->arena, scene->marks, sizeof(Marking) * (size_t)game->cells);
  if (game->cells > WHOLE_BOARD_CELLS) scene_crop(game, &drawn);
  APPEND(game->arena, layout->sheet.panels, layout->sheet.panel_count,
         (Panel){title, scene->caption.data, scene->depth, moves, drawn.marks,
                 scene->entry ? scene->entry : scene->trail, scene->lemma});
}

bool layout_leads_to(const Layout *layout, const Scene *scene, const char *path) {
  return scene->depth >= 0 || strncmp(layout->only, path, strlen(path)) == 0;
}

bool layout_descends(Layout *layout, const Scene *scene) {
  arena_tick(layout->game->arena);
  if (layout->sheet.panel_count > layout->most_panels) layout->is_full = true;
  if (scene->depth >= layout->depth) layout->is_cut = true;
  return !layout->is_full && scene->depth < layout->depth;
}

static int depth_of(const Layout *layout, const char *path) {
  return !layout->only || strcmp(path, layout->only) == 0 ? 0 : -1;
}

Scene scene_start(const Layout *layout, const char *path, bool has_stones) {
  const Game *game = layout->game;
  Marking *marks =
      has_stones ? marks_of_game(game, NULL, 0) : NEW(game->arena, Marking, game->cells);
  return (Scene){path,
                 depth_of(layout, path),
                 marks,
                 text_new(game->arena),
                 0,
                 has_stones,
                 has_stones ? NEW(game->arena, Trail, 1) : NULL};
}

Scene scene_child(const Layout *layout, const Scene *parent, const char *path) {
  Scene child = scene_start(layout, path, false);
  if (parent->depth >= 0) child.depth = parent->depth + 1;
  child.moves = parent->moves;
  child.is_definite = parent->is_definite;
  child.trail = parent->trail;
  child.lemma = parent->lemma;
  for (int cell = 0; cell < layout->game->cells; cell++) {
    Marking mark = parent->marks[cell];
    if (mark.stone == STONE_ATTACKER && mark.number > parent->moves) continue;
    child.marks[cell] = (Marking){mark.stone, mark.number, mark.is_alternative};
    child.marks[cell].is_hatched = mark.is_hatched;
    child.marks[cell].letter = mark.letter;
  }
  return child;
}

const char *scene_path(const Layout *layout, const Scene *parent, const char *name) {
  return *parent->path ? arena_format(layout->game->arena, "%s/%s", parent->path, name) : name;
}

void scene_say(Scene *scene, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (scene->caption.length) text_add(&scene->caption, " ");
  text_add(&scene->caption, arena_vformat(scene->caption.arena, format, arguments));
  va_end(arguments);
}

void scene_stones(const Game *game, const Scene *scene, Stone stone, Word *cells) {
  bits_clear(cells, game->words);
  for (int cell = 0; cell < game->cells; cell++)
    if (scene->marks[cell].stone == stone && !scene->marks[cell].is_alternative)
      bits_add(cells, cell);
}

void scene_keep_empty(const Game *game, const Scene *scene, Word *cells) {
  FOR_EACH_BIT (cell, cells, game->words)
    if (scene->marks[cell].stone && !scene->marks[cell].is_alternative) bits_remove(cells, cell);
}

/* To show only some of a stone's possible cells would misstate the case, so all of them go. */
static void clear_alternatives(const Game *game, Scene *scene, int cell) {
  Marking taken = scene->marks[cell];
  if (!taken.is_alternative) return;
  for (Marking *mark = scene->marks; mark < scene->marks + game->cells; mark++)
    if (mark->is_alternative && mark->stone == taken.stone && mark->number == taken.number)
      *mark = (Marking){.is_shaded = mark->is_shaded};
  scene_say(scene, "Reply %d is not drawn.", taken.number);
}

/* Of many cells it keeps some that are spread out, so that one is likely to stay out of the way. */
void scene_step(const Game *game, Scene *scene, Role role, const Word *cells) {
  if (!scene->trail) return;
  Trail step = {scene->trail, role};
  int stride = bits_count(cells, game->words) / TRAIL_CELLS + 1, passed = 0;
  FOR_EACH_BIT (cell, cells, game->words)
    if (passed++ % stride == 0 && cell < game_real_cells(game)) step.cells[step.count++] = cell;
  scene->trail = arena_copy(game->arena, &step, sizeof step);
  if (role == ATTACKER && !scene->entry) scene->entry = scene->trail;
}

void scene_move(const Game *game, Scene *scene, int cell) {
  Cells cells = {0};
  bits_add(cells, cell);
  scene_step(game, scene, ATTACKER, cells);
  clear_alternatives(game, scene, cell);
  scene->marks[cell] = (Marking){STONE_ATTACKER, ++scene->moves};
}

bool scene_reply(const Game *game, Scene *scene, const Word *cells) {
  int count = bits_count(cells, game->words);
  scene_step(game, scene, DEFENDER, cells);
  scene->is_definite &= count == 1;
  if (count > FEW_REPLIES || game_first_ghost(game, cells) != NO_CELL) return false;
  FOR_EACH_BIT (cell, cells, game->words) {
    clear_alternatives(game, scene, cell);
    scene->marks[cell] = (Marking){STONE_DEFENDER, scene->moves, count > 1};
  }
  return true;
}

void scene_label(const Game *game, Scene *scene, const Word *cells, const char *label,
                 bool is_image) {
  FOR_EACH_BIT (cell, cells, game->words) {
    clear_alternatives(game, scene, cell);
    scene->marks[cell].label = label;
    scene->marks[cell].is_image = is_image;
  }
}

void scene_shade(const Game *game, Scene *scene, const Word *cells) {
  FOR_EACH_BIT (cell, cells, game->words) scene->marks[cell].is_shaded = !scene->marks[cell].stone;
}

void scene_threats(const Game *game, const Scene *scene, Word *threats) {
  Cells own;
  scene_stones(game, scene, STONE_ATTACKER, own);
  game_completions(game, own, threats);
  FOR_EACH_BIT (cell, threats, game->words)
    if (scene->marks[cell].stone || scene->marks[cell].label) bits_remove(threats, cell);
}

bool scene_win_in_one(const Game *game, Scene *scene) {
  Cells threats;
  scene_threats(game, scene, threats);
  if (!scene->is_definite || !bits_any(threats, game->words)) return false;
  const Trail *trail = scene->trail; /* no case goes on from the win */
  scene_move(game, scene, bits_first(threats, game->words));
  scene->trail = trail;
  return true;
}

bool scene_double_threat(const Game *game, Scene *scene, const Word *open) {
  Cells threats;
  scene_threats(game, scene, threats);
  if (open) bits_keep(threats, open, game->words);
  if (bits_count(threats, game->words) < 2) return false;
  FOR_EACH_BIT (cell, threats, game->words)
    scene->marks[cell] = (Marking){STONE_ATTACKER, scene->moves + 1, true};
  return true;
}

static bool is_marked(const Marking *mark) {
  return mark->stone || mark->label || mark->is_hatched || mark->is_shaded;
}

void scene_crop(const Game *game, Scene *scene) {
  if (game->grid == GRID_NONE) return;
  Spot least = game->most, most = game->least;
  bool has_marks = false;
  for (int cell = 0; cell < game_real_cells(game); cell++) {
    if (!is_marked(&scene->marks[cell])) continue;
    Spot spot = game->spots[cell];
    has_marks = true;
    if (spot.column < least.column) least.column = spot.column;
    if (spot.column > most.column) most.column = spot.column;
    if (spot.row < least.row) least.row = spot.row;
    if (spot.row > most.row) most.row = spot.row;
  }
  for (int cell = 0; has_marks && cell < game->cells; cell++) {
    Spot spot = game->spots[cell];
    scene->marks[cell].is_hidden = spot.column < least.column - 1 || spot.row < least.row - 1 ||
                                   spot.column > most.column + 1 || spot.row > most.row + 1;
  }
}
