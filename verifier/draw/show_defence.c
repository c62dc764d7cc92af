/* The panels of a defence: one for each case. */
#include "draw/layout.h"
#include "draw/pairing_marks.h"
#include "strategy/defence.h"

#include <string.h>

typedef struct {
  Layout *layout;
  const Game *game;
  const HeldDefence *held;
} DefenceWalk;

static void add_panels(const DefenceWalk *walk, Scene *scene, DefencePlace place,
                       const char *title);

static void draw_ending(const Game *game, Scene *scene, DefencePlace place) {
  if (place.step->kind == STEP_FINISH) {
    scene_say(scene, "Search finds the rest.");
    return;
  }
  Cells open;
  bits_copy(open, game->all, game->words);
  scene_keep_empty(game, scene, open);
  PairList pairs;
  defence_pairs(game, place, open, &pairs);
  mark_pairs(game, pairing_of_pairs(game, (CellPairs){pairs.items, pairs.count}), scene->marks);
  scene_say(scene, "The rest is a pairing.");
}

static void say_reuse(const DefenceWalk *walk, Scene *scene, const Step *step) {
  const Strategy *defence = walk->held->defence;
  Motion still = NO_MOTION;
  bool is_moved =
      step->transform.symmetry || memcmp(&step->transform.motion, &still, sizeof still) != 0;
  for (int i = 1; i < defence->case_count; i++)
    if (defence->cases[i]->step == step->target)
      scene_say(scene, "As in %scase %s.", is_moved ? "an image of " : "", defence->cases[i]->path);
}

/* The one move that the turn answers, if that is empty and has a plain reply; or NO_CELL. */
static int forced_move(const Game *game, const Scene *scene, const Turn *turn) {
  if (!turn || turn->case_count != 1 || turn->otherwise) return NO_CELL;
  const Case *only = turn->cases[0];
  if (only->name || only->at.count != 1 || only->after.count || only->step->kind != STEP_PLAY)
    return NO_CELL;
  int move = game_cell(game, only->at.points[0]);
  return move == NO_CELL || scene->marks[move].stone ? NO_CELL : move;
}

/* Draws the reply and the forced line after it. What follows a reuse is drawn elsewhere. */
static DefencePlace draw_line(const Game *game, Scene *scene, DefencePlace place) {
  while (place.step && place.step->kind == STEP_PLAY) {
    int reply = frame_cell(game, place.frame, place.step->move);
    if (reply != NO_CELL && !scene->marks[reply].stone)
      scene->marks[reply] = (Marking){STONE_DEFENDER, scene->moves};
    place = defence_at_turn(place, place.step->turn);
    if (place.is_reused) place.turn = NULL;
    int move = forced_move(game, scene, place.turn);
    if (move == NO_CELL) break;
    scene_move(game, scene, move);
    place.step = place.turn->cases[0]->step;
  }
  return place;
}

/* A move that the pairs themselves answer is shaded, so that its pair stays in sight. */
static void add_case(const DefenceWalk *walk, const Scene *parent, const Case *listing,
                     const char *letter, const Word *moves) {
  const Game *game = walk->game;
  const char *path = scene_path(walk->layout, parent, listing->name ? listing->name : letter);
  if (!layout_leads_to(walk->layout, parent, path) || !layout_descends(walk->layout, parent))
    return;
  Scene scene = scene_child(walk->layout, parent, path);
  DefencePlace place =
      defence_at_step(walk->held->defence, (DefencePlace){.frame = AS_WRITTEN}, listing->step);
  if (bits_count(moves, game->words) == 1 && place.step->kind != STEP_PAIRS) {
    scene_move(game, &scene, bits_first(moves, game->words));
  } else {
    scene_step(game, &scene, ATTACKER, moves);
    scene_shade(game, &scene, moves);
    scene_say(&scene, "Move %d is on a shaded cell.", ++scene.moves);
  }
  if (listing->name && listing->at.count && strcmp(letter, listing->name) != 0)
    scene_say(&scene, "Lettered %s above.", letter);
  Cells after;
  frame_cells(game, AS_WRITTEN, listing->after, after);
  if (listing->after.count)
    scene_say(&scene, "Only after a move on one of %s.", game_cell_names(game, after));
  if (!walk->held->tallies[listing->number].is_reached) scene_say(&scene, "No game reaches it.");
  if (place.is_reused) say_reuse(walk, &scene, listing->step);
  place = draw_line(game, &scene, place);
  add_panels(walk, &scene, place, arena_format(game->arena, "Case %s", path));
}

static const char *case_letter(const DefenceWalk *walk, const Turn *turn, int number) {
  enum { LONGEST = 2 };
  for (int i = 0; i < turn->case_count; i++)
    if (!turn->cases[i]->name || strlen(turn->cases[i]->name) > LONGEST)
      return nth_letter(walk->game->arena, number);
  return turn->cases[number]->name;
}

/* Letters the moves of each case, and takes them from `rest`. */
static const Word **label_cases(const DefenceWalk *walk, Scene *scene, const Turn *turn,
                                Word *rest) {
  const Game *game = walk->game;
  const Word **classes = NEW(game->arena, const Word *, turn->case_count);
  for (int i = 0; i < turn->case_count; i++) {
    Cells moves;
    frame_cells(game, AS_WRITTEN, turn->cases[i]->at, moves);
    bits_keep(moves, rest, game->words);
    if (!turn->cases[i]->after.count) bits_subtract(rest, moves, game->words);
    FOR_EACH_BIT (cell, moves, game->words)
      if (!scene->marks[cell].label) scene->marks[cell].label = case_letter(walk, turn, i);
    classes[i] = cells_keep(game, moves);
  }
  return classes;
}

/* The same for their images, if the scene shows every stone. */
static void label_images(const DefenceWalk *walk, Scene *scene, const Turn *turn,
                         const Word **classes, Word *rest) {
  const Game *game = walk->game;
  Cells own, other, images;
  scene_stones(game, scene, STONE_ATTACKER, own);
  scene_stones(game, scene, STONE_DEFENDER, other);
  if (bits_count(own, game->words) != bits_count(game->attacker, game->words) + scene->moves)
    return;
  Stabilizer stabilizer;
  group_stabilizer(walk->held->defence->group, own, other, &stabilizer);
  for (int i = 0; i < turn->case_count; i++) {
    if (turn->cases[i]->after.count) continue;
    bits_copy(images, classes[i], game->words);
    add_orbits(game, stabilizer.symmetries, images);
    bits_keep(images, rest, game->words);
    bits_subtract(rest, images, game->words);
    scene_label(game, scene, images, case_letter(walk, turn, i), true);
  }
}

static void add_panels(const DefenceWalk *walk, Scene *scene, DefencePlace place,
                       const char *title) {
  const Game *game = walk->game;
  const Turn *turn = place.turn;
  if (place.step) draw_ending(game, scene, place);
  if (!turn) {
    layout_add(walk->layout, scene, title, 0);
    return;
  }
  Cells rest;
  bits_copy(rest, game->all, game->words);
  scene_keep_empty(game, scene, rest);
  const Word **classes = label_cases(walk, scene, turn, rest);
  label_images(walk, scene, turn, classes, rest);
  if (!turn->case_count && !turn->otherwise) scene_say(scene, "No move needs an answer.");
  layout_add(walk->layout, scene, title, 0);
  for (int i = 0; i < turn->case_count; i++)
    add_case(walk, scene, turn->cases[i], case_letter(walk, turn, i), classes[i]);
  if (turn->otherwise) add_case(walk, scene, turn->otherwise, "otherwise", rest);
}

void show_defence(Layout *layout, const HeldDefence *held) {
  const char *path = held->defence->cases[0]->path;
  Scene scene = scene_start(layout, path, true);
  add_panels(&(DefenceWalk){layout, layout->game, held}, &scene,
             defence_at_turn((DefencePlace){.frame = AS_WRITTEN}, held->defence->opening),
             *path ? arena_format(layout->game->arena, "The defence of %s", path) : "Opening");
}
