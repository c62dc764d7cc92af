/* The panels and notes for a game by itself, and for a game that refutes a strategy. */
#include "draw/layout.h"
#include "game/shapes.h"
#include "game/turns.h"

#include <string.h>

enum { MOST_LISTED_SETS = 60 };

const char *goal_name(const Game *game, const Goal *goal) {
  return goal->name ? goal->name : shape_names(game->arena, game->grid, goal->shape).usual;
}

static void show_family(Layout *layout, const Family *family, Stone stone, const char *title) {
  const Game *game = layout->game;
  for (const Goal *goal = family->goals; goal && goal < family->goals + family->goal_count;
       goal++) {
    Frame frame = AS_WRITTEN;
    if (!game_central_motion(game, goal->shape, &frame.motion)) continue;
    Scene scene = scene_start(layout, "", false);
    for (int i = 0; i < goal->shape.count; i++)
      scene.marks[frame_cell(game, frame, goal->shape.points[i])].stone = stone;
    scene_crop(game, &scene);
    scene_say(&scene, "Moved, turned or mirrored.");
    const char *name = goal_name(game, goal);
    layout_add(layout, &scene, name ? arena_format(game->arena, "%s: %s", title, name) : title, 0);
    if (scene.depth >= 0) layout->sheet.panels[layout->sheet.panel_count - 1].is_goal = true;
  }
}

void show_goals(Layout *layout) {
  const Game *game = layout->game;
  show_family(layout, &game->attack, STONE_ATTACKER, "Goal");
  if (game->has_own_defence) show_family(layout, &game->defence, STONE_DEFENDER, "Defender's goal");
}

void show_start(Layout *layout) {
  const Game *game = layout->game;
  Scene scene = scene_start(layout, "", true);
  if (game->restricts_first) {
    FOR_EACH_BIT (cell, game->first, game->words) scene.marks[cell].is_hatched = true;
    scene_say(&scene, "The first stone goes on a hatched cell.");
  }
  APPEND(game->arena, layout->sheet.panels, layout->sheet.panel_count,
         (Panel){"Start", scene.caption.data, 0, 0, scene.marks});
}

/* The numbers of cells that the report names. */
static Line subject_cells(const Subject *subject, const achieve_cell *cells, int count) {
  const Game *game = subject->game;
  Line line = {NEW(game->arena, int, count), count};
  for (int i = 0; i < line.count; i++)
    while (strcmp(game->names[line.cells[i]], cells[i].name) != 0) line.cells[i]++;
  return line;
}

static void show_unanswered(Layout *layout, const Subject *subject,
                            const achieve_unanswered *unanswered) {
  Scene scene = scene_start(layout, "", true);
  Line stones = subject_cells(subject, unanswered->stones, unanswered->stone_count);
  scene.marks = marks_of_game(layout->game, stones.cells, stones.count);
  for (int i = 0; i < unanswered->class_count; i++) {
    const achieve_reply_class *class = &unanswered->classes[i];
    Line cells = subject_cells(subject, class->cells, class->count);
    for (int j = 0; j < cells.count; j++)
      scene.marks[cells.cells[j]] = (Marking){.label = class->label, .is_image = j > 0};
  }
  scene_say(&scene, "Each letter needs a case; faint ones are images.");
  if (memcmp(stones.cells, subject->breaking.cells, sizeof(int) * (size_t)stones.count) != 0)
    scene_say(&scene, "This is the position as the file has it; the game reaches an image of it.");
  layout_add(layout, &scene, "Unanswered replies", 0);
}

void show_breaking_game(Layout *layout, const Subject *subject) {
  const achieve_refutation *refutation = subject->report->refutation;
  Scene scene = scene_start(layout, "", true);
  scene.marks = marks_of_game(layout->game, subject->breaking.cells, subject->breaking.count);
  if (*refutation->case_path) scene_say(&scene, "In case %s.", refutation->case_path);
  layout_add(layout, &scene, "Counterexample", 0);
  if (refutation->unanswered) show_unanswered(layout, subject, refutation->unanswered);
}

static const char *describe_turns(const Game *game) {
  if (game->is_plane && game_handicap(game))
    return arena_format(game->arena, " The attacker has a handicap of %d.", game_handicap(game));
  if (game->is_plane || strcmp(game->turns, rhythm_turns(game, ALTERNATION)) == 0) return "";
  return arena_format(game->arena,
                      " The attacker (A) and the defender (D) play in the order %.24s%s",
                      game->turns, game->steps > 24 ? "..." : ".");
}

static void list_sets(Layout *layout, const Family *family, const char *heading) {
  const Game *game = layout->game;
  Text text = text_new(game->arena);
  text_add(&text, heading);
  for (int set = 0; set < family->count && set < MOST_LISTED_SETS; set++)
    text_format(&text, "%s%s", set ? "; " : ": ",
                game_cell_names(game, family_set(family, set, game->words)));
  if (family->count > MOST_LISTED_SETS)
    text_format(&text, "; and %d more", family->count - MOST_LISTED_SETS);
  text_add(&text, ".");
  if (family->count) layout_note(layout, text.data);
}

void describe_game(Layout *layout, bool is_proved) {
  const Game *game = layout->game;
  const char *board = game->is_plane
                          ? arena_format(game->arena, "the whole %s plane", grid_name(game->grid))
                          : arena_format(game->arena, "%s, with %d winning set%s", game->board,
                                         game->attack.count, plural(game->attack.count));
  layout_note(layout, arena_format(game->arena, "Board: %s. %s%s", board,
                                   game->rules == RULES_STRONG
                                       ? "Strong rules: whoever first owns one of his sets wins."
                                       : "Weak rules: the defender only blocks.",
                                   describe_turns(game)));
  if (game->has_arena && is_proved)
    layout_note(layout, "The figures show the arena, to which the attacker keeps. A reply outside "
                        "it is one more that has no letter.");
  if (game->grid != GRID_NONE) return;
  if (game->space == SPACE_CUBE)
    layout_note(
        layout,
        "The layers z = 0, 1, ... stand from left to right, each with [0, 0, z] at its top left.");
  if (game->space && *game->shape)
    layout_note(layout, arena_format(game->arena, "Goal: %s.", game->shape));
  if (game->space && *game->shape && !game->has_own_defence) return;
  list_sets(layout, &game->attack, "Sets");
  if (game->has_own_defence) list_sets(layout, &game->defence, "The defender's sets");
}
