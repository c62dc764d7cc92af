#include "draw/show_figure.h"
#include "base/unicode.h"

#include <string.h>

enum { LONGEST_LETTER = 3 };

static const char *choose_letter(const Walk *walk, const Case *listing, Table *taken, int *next) {
  const char *name = listing->name;
  if (name && table_get(taken, name, strlen(name)) == listing) return name;
  do name = nth_letter(walk->game->arena, (*next)++);
  while (table_get(taken, name, strlen(name)));
  return name;
}

/* A short name is its own letter, unless text would show it as a stone or an empty cell. */
static bool serves_as_letter(const Game *game, const char *name) {
  return text_columns(name) <= LONGEST_LETTER &&
         !strchr(game->grid == GRID_TRIANGULAR ? "XO.-+#^v" : "XO.-+#", *name);
}

static const char **choose_letters(const Walk *walk, const Turn *turn) {
  const char **letters = NEW(walk->game->arena, const char *, turn->case_count);
  Table taken = {.arena = walk->game->arena};
  for (int i = turn->case_count - 1; i >= 0; i--) {
    const char *name = turn->cases[i]->name;
    if (name && serves_as_letter(walk->game, name))
      *table_place(&taken, name, strlen(name)) = turn->cases[i];
  }
  for (int i = 0, next = 0; i < turn->case_count; i++)
    letters[i] = choose_letter(walk, turn->cases[i], &taken, &next);
  return letters;
}

/* Images are known only where every stone is. */
static void label_images(const Walk *walk, CaseFigure *figure, Word *rest) {
  const Game *game = walk->game;
  if (!figure->scene.is_definite) return;
  Cells attacker, defender, images;
  scene_stones(game, &figure->scene, STONE_ATTACKER, attacker);
  scene_stones(game, &figure->scene, STONE_DEFENDER, defender);
  Stabilizer stabilizer;
  group_stabilizer(walk->prover->strategy->group, attacker, defender, &stabilizer);
  for (int i = 0; i < figure->turn->case_count; i++) {
    case_cells(game, figure->turn->cases[i], figure->frame, defender, images);
    add_orbits(game, stabilizer.symmetries, images);
    bits_keep(images, rest, game->words);
    bits_subtract(rest, images, game->words);
    scene_label(game, &figure->scene, images, figure->letters[i], true);
  }
}

static void label_classes(const Walk *walk, CaseFigure *figure) {
  const Game *game = walk->game;
  const Turn *turn = figure->turn;
  figure->letters = choose_letters(walk, turn);
  figure->classes = NEW(game->arena, Word, (turn->case_count + 1) * game->words);
  Word *rest = class_of(walk, figure, turn->case_count);
  bits_copy(rest, game->all, game->words);
  scene_keep_empty(game, &figure->scene, rest);
  Cells lettered = {0}, defender;
  scene_stones(game, &figure->scene, STONE_DEFENDER, defender);
  bool is_known = figure->scene.is_definite;
  for (int i = 0; i < turn->case_count; i++) {
    Word *cells = class_of(walk, figure, i);
    Cells unlettered;
    if (is_known) case_cells(game, turn->cases[i], figure->frame, defender, cells);
    else frame_cells(game, figure->frame, turn->cases[i]->at, cells);
    bits_keep(cells, rest, game->words);
    /* A case with `after` may leave its cells to a later one, so they carry both letters. */
    if (is_known || !turn->cases[i]->after.count) bits_subtract(rest, cells, game->words);
    bits_copy(unlettered, cells, game->words);
    bits_subtract(unlettered, lettered, game->words);
    FOR_EACH_BIT (cell, cells, game->words) {
      Marking *mark = &figure->scene.marks[cell];
      if (bits_has(lettered, cell))
        mark->label = arena_format(game->arena, "%s/%s", mark->label, figure->letters[i]);
    }
    scene_label(game, &figure->scene, unlettered, figure->letters[i], false);
    bits_unite(lettered, cells, game->words);
  }
  Cells unlisted;
  bits_copy(unlisted, rest, game->words);
  bits_subtract(unlisted, lettered, game->words);
  bits_subtract(rest, unlisted, game->words);
  label_images(walk, figure, unlisted);
  bits_unite(rest, unlisted, game->words);
}

/* A turn with one small unnamed case is a link in a forced line. Sets its replies. */
static bool continues_line(const Walk *walk, const CaseFigure *figure, const Turn *turn,
                           Word *cells) {
  const Case *only = turn->case_count == 1 ? turn->cases[0] : NULL;
  if (!only || turn->otherwise || only->name || only->after.count || is_borrowed(walk, only))
    return false;
  if (!figure->is_reused && !walk->prover->tallies[only->number].is_reached) return false;
  frame_cells(walk->game, figure->frame, only->at, cells);
  scene_keep_empty(walk->game, &figure->scene, cells);
  int count = bits_count(cells, walk->game->words);
  return count && count <= FEW_REPLIES && figure->scene.moves;
}

static bool lists_threat(const Walk *walk, const CaseFigure *figure, const Turn *turn) {
  const Game *game = walk->game;
  Cells threats, listed;
  scene_threats(game, &figure->scene, threats);
  for (int i = 0; i < turn->case_count; i++) {
    frame_cells(game, figure->frame, turn->cases[i]->at, listed);
    if (bits_meet(listed, threats, game->words)) return true;
  }
  return false;
}

void draw_turn(Walk *walk, CaseFigure *figure, const Turn *turn) {
  const Game *game = walk->game;
  Scene *scene = &figure->scene;
  bool needs_lemmas = !lists_threat(walk, figure, turn);
  Cells replies;
  if (continues_line(walk, figure, turn, replies)) {
    if (needs_lemmas) note_lemmas(walk, figure, turn);
    scene_reply(game, scene, replies);
    draw_step(walk, figure, turn->cases[0]->step);
    return;
  }
  figure->turn = turn;
  label_classes(walk, figure);
  /* A reply that is not drawn may have taken one cell of a double threat. */
  if (!turn->case_count && !turn->otherwise && scene_double_threat(game, scene, walk->open))
    needs_lemmas = !scene->is_definite && !figure->lemma_uses && !walk->open;
  if (needs_lemmas && bits_any(class_of(walk, figure, turn->case_count), game->words))
    note_lemmas(walk, figure, turn);
}

static void draw_move(Walk *walk, CaseFigure *figure, const Step *step) {
  const Game *game = walk->game;
  int cell = frame_cell(game, figure->frame, step->move);
  const Marking *mark = cell == NO_CELL ? NULL : &figure->scene.marks[cell];
  if (!mark || (mark->stone && !mark->is_alternative)) {
    scene_say(&figure->scene, "Move %d cannot be played as drawn here.", figure->scene.moves + 1);
    return;
  }
  scene_move(game, &figure->scene, cell);
  if (step_has_symmetric_moves(step))
    scene_say(&figure->scene, "A symmetric move %d does as well.", figure->scene.moves);
  draw_turn(walk, figure, step->turn);
}

static void draw_choice(Walk *walk, CaseFigure *figure, const Step *step) {
  bool shares_turn = true;
  for (int i = 0; i < step->option_count; i++)
    shares_turn &=
        step->options[i]->kind == STEP_PLAY && step->options[i]->turn == step->options[0]->turn;
  int move = figure->scene.moves + 1;
  const char *which = step->kind == STEP_EITHER ? "any" : "a suitable one";
  if (!shares_turn) {
    scene_say(&figure->scene, "From move %d, %s of %d options.", move, which, step->option_count);
    figure->choice = step;
    return;
  }
  Cells cells = {0};
  for (int i = 0; i < step->option_count; i++) {
    int cell = frame_cell(walk->game, figure->frame, step->options[i]->move);
    if (cell != NO_CELL) bits_add(cells, cell);
  }
  scene_keep_empty(walk->game, &figure->scene, cells);
  FOR_EACH_BIT (cell, cells, walk->game->words) figure->scene.marks[cell].is_hatched = true;
  scene_say(&figure->scene, "Move %d is on %s of the hatched cells.", move, which);
  figure->scene.moves++;
  figure->scene.is_definite = false;
  draw_turn(walk, figure, step->options[0]->turn);
}

static void draw_reuse(Walk *walk, CaseFigure *figure, const Step *step) {
  const Case *original = table_get(&walk->case_of_step, &step->target, sizeof(Step *));
  bool is_plain =
      !step->transform.symmetry && memcmp(&step->transform.motion, &NO_MOTION, sizeof(Motion)) == 0;
  const char *how = is_plain                                   ? "As in"
                    : motion_is_mirror(step->transform.motion) ? "The mirror image of"
                                                               : "An image of";
  if (original && !figure->is_reused)
    scene_say(&figure->scene, "%s case %s.", how, original->reference);
  figure->is_reused = true;
  figure->frame = frame_within(walk->prover->strategy->group, figure->frame, step->transform);
  draw_step(walk, figure, step->target);
}

const char *join_lemmas(const Walk *walk, const bool *is_named) {
  Lemmas lemmas = walk->prover->strategy->lemmas;
  Text names = text_new(walk->game->arena);
  for (int i = 0; i < lemmas.count; i++)
    if (is_named[i]) text_format(&names, "%s%s", names.length ? ", " : "", lemmas.items[i]->name);
  return names.data;
}

void draw_step(Walk *walk, CaseFigure *figure, const Step *step) {
  Scene *scene = &figure->scene;
  if (table_get(&walk->reused_steps, &step, sizeof(const Step *)))
    figure->known_from = scene->moves + 1;
  if (scene_win_in_one(walk->game, scene)) {
    scene_say(scene, "Move %d wins at once, whatever the file says.", scene->moves);
  } else if (step->kind == STEP_PLAY) {
    draw_move(walk, figure, step);
  } else if (step->kind == STEP_REUSE) {
    draw_reuse(walk, figure, step);
  } else if (step->kind == STEP_FINISH) {
    scene_say(scene, "Search finds a win within %d more move%s.", step->extent.depth,
              plural(step->extent.depth));
  } else if (step->kind == STEP_THREATS) {
    scene_say(scene, "A run of threats wins within %d more move%s.", step->extent.depth,
              plural(step->extent.depth));
  } else if (step->kind == STEP_RULES) {
    scene_say(scene, "Then by the rules at line %d of the file.", step->mark.line);
  } else if (step->kind == STEP_LEMMA) {
    bool *is_named = NEW(walk->game->arena, bool, walk->prover->strategy->lemmas.count);
    for (int i = 0; i < step->lemmas.count; i++) is_named[step->lemmas.items[i]->number] = true;
    scene_say(scene, "Then by lemma: %s.", join_lemmas(walk, is_named));
  } else {
    draw_choice(walk, figure, step);
  }
}
