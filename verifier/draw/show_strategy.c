/* The panels of a strategy: one for each lemma and each case, with a forced line kept in one. */
#include "draw/show_figure.h"

#include <string.h>

static void say_borrowed(const Walk *walk, CaseFigure *figure) {
  const Turn *turn = figure->turn;
  if (!turn || figure->is_reused) return;
  for (int i = 0; i <= turn->case_count; i++) {
    const Case *listing = i < turn->case_count ? turn->cases[i] : turn->otherwise;
    if (!listing || !is_borrowed(walk, listing) ||
        !bits_any(class_of(walk, figure, i), walk->game->words))
      continue;
    const char *original = listing->parent->reference;
    if (i < turn->case_count)
      scene_say(&figure->scene, "On %s, as in case %s.", figure->letters[i], original);
    else scene_say(&figure->scene, "Else as in case %s.", original);
  }
}

static void finish_figure(Walk *walk, CaseFigure *figure, const char *title, int moves);

static void add_case(Walk *walk, const CaseFigure *parent, int number) {
  const Game *game = walk->game;
  bool is_rest = number == parent->turn->case_count;
  const Case *listing = is_rest ? parent->turn->otherwise : parent->turn->cases[number];
  if (!listing || is_borrowed(walk, listing)) return;
  const char *letter = is_rest ? "otherwise" : parent->letters[number];
  const char *path =
      scene_path(walk->layout, &parent->scene, listing->name ? listing->name : letter);
  if (!layout_leads_to(walk->layout, &parent->scene, path)) return;
  CaseFigure figure = {scene_child(walk->layout, &parent->scene, path), parent->frame,
                       .known_from = parent->known_from};
  const Word *cells = class_of(walk, parent, number);
  const char *reply = parent->scene.moves
                          ? arena_format(game->arena, "Reply %d", parent->scene.moves)
                          : "The reply";
  if (!scene_reply(game, &figure.scene, cells)) {
    scene_shade(game, &figure.scene, cells);
    scene_say(&figure.scene, "%s is %son a shaded cell.", reply, is_rest ? "any other, " : "");
  }
  if (!is_rest && listing->name && strcmp(letter, listing->name) != 0)
    scene_say(&figure.scene, "Lettered %s above.", letter);
  if (listing->after.count) {
    Cells after;
    frame_cells(game, figure.frame, listing->after, after);
    scene_say(&figure.scene, "Only after a reply on one of %s.", game_cell_names(game, after));
  }
  const Tally *tally = &walk->prover->tallies[listing->number];
  if (!tally->is_reached)
    scene_say(&figure.scene, listing->is_counted ? "No game reaches it."
                             : walk->standing    ? "Never needed."
                                                 : "Never needed, so not checked.");
  draw_step(walk, &figure, listing->step);
  finish_figure(walk, &figure, arena_format(game->arena, "Case %s", path),
                listing->is_counted ? tally->moves : 0);
}

static void add_option(Walk *walk, const CaseFigure *parent, int number) {
  Arena *arena = walk->game->arena;
  const char *path =
      scene_path(walk->layout, &parent->scene, arena_format(arena, "option %d", number + 1));
  CaseFigure figure = {scene_child(walk->layout, &parent->scene, path), parent->frame,
                       .known_from = parent->known_from};
  if (parent->choice->kind == STEP_ONE_OF)
    scene_say(&figure.scene, "This option may fail; some option works.");
  draw_step(walk, &figure, parent->choice->options[number]);
  finish_figure(walk, &figure, arena_format(arena, "Case %s", path), 0);
}

/* No panel of a lemma that does not hold may pass for a proof. */
static const char *with_standing(const Walk *walk, const char *title) {
  if (!walk->standing || walk->standing->status == ACHIEVE_LEMMA_HOLDS) return title;
  return arena_format(walk->game->arena, "%s (not proved)", title);
}

static void finish_figure(Walk *walk, CaseFigure *figure, const char *title, int moves) {
  say_unlisted(walk, figure);
  say_borrowed(walk, figure);
  layout_add(walk->layout, &figure->scene, with_standing(walk, title), moves);
  const Turn *turn = figure->turn;
  int count = figure->choice ? figure->choice->option_count
              : turn         ? turn->case_count + !!turn->otherwise
                             : 0;
  for (int i = 0; i < count && !figure->is_reused && layout_descends(walk->layout, &figure->scene);
       i++) {
    if (figure->choice) add_option(walk, figure, i);
    else add_case(walk, figure, i);
  }
}

static bool scene_has_shading(const Game *game, const Scene *scene) {
  for (int cell = 0; cell < game->cells; cell++)
    if (scene->marks[cell].is_shaded && !scene->marks[cell].is_hatched) return true;
  return false;
}

/* Marks the cells that the lemma leans on, unless its own play has put something there. */
static void say_standing(const Game *game, CaseFigure *figure, Frame frame,
                         const Standing *standing) {
  Scene *scene = &figure->scene;
  if (standing->status == ACHIEVE_LEMMA_HOLDS) {
    scene_say(scene, "It holds on its own.");
    return;
  }
  scene_say(scene, "It %s: %s.", standing_words(standing->status), standing->reason);
  Cells cells, own;
  frame_cells(game, frame, standing->open, cells);
  frame_cells(game, frame, standing->own, own);
  bits_unite(cells, own, game->words);
  int marked = 0;
  FOR_EACH_BIT (cell, cells, game->words) {
    Marking *mark = &scene->marks[cell];
    if (mark->label || (mark->stone && !mark->is_alternative)) continue;
    *mark = (Marking){.label = "!"};
    marked++;
  }
  if (marked) scene_say(scene, "A ! marks such a cell.");
}

static void add_lemma(Walk *walk, const Lemma *lemma, const Standing *standing) {
  const Game *game = walk->game;
  const char *title = arena_format(game->arena, "Lemma %s", lemma->name);
  walk->standing = standing;
  walk->has_exits = lemma->exits.count;
  CaseFigure figure = {scene_start(walk->layout, lemma->name, false), AS_WRITTEN};
  Scene *scene = &figure.scene;
  scene->lemma = lemma->name;
  if (!lemma_central_frame(game, lemma, &figure.frame)) {
    scene_say(scene, game->is_plane ? "It is too large to draw in the arena."
                                    : "It does not fit on the board.");
    if (game->is_plane)
      say_standing(game, &figure, figure.frame, &(Standing){standing->status, standing->reason});
    layout_add(walk->layout, scene, with_standing(walk, title), 0);
    return;
  }
  Cells cells;
  frame_cells(game, figure.frame, lemma->own, cells);
  FOR_EACH_BIT (cell, cells, game->words) scene->marks[cell].stone = STONE_ATTACKER;
  frame_cells(game, figure.frame, lemma->open, cells);
  scene_shade(game, scene, cells);
  letter_stones(game, scene, lemma, figure.frame);
  walk->open = standing->status == ACHIEVE_LEMMA_HOLDS ? cells_keep(game, cells) : NULL;
  Frame frame = figure.frame;
  if (!prover_needs_lemma(walk->prover, lemma)) scene_say(scene, "Never needed.");
  if (lemma->turn) scene_say(scene, "The defender is to move.");
  if (lemma->exits.count) scene_say(scene, "It leaves him the hatched cells.");
  if (lemma->turn) draw_turn(walk, &figure, lemma->turn);
  else draw_step(walk, &figure, lemma->step);
  frame_cells(game, figure.frame, lemma->exits, cells);
  FOR_EACH_BIT (cell, cells, game->words) scene->marks[cell].is_hatched = true;
  if (scene_has_shading(game, scene)) scene_say(scene, "Shaded cells are open.");
  say_standing(game, &figure, frame, standing);
  scene_crop(game, scene);
  finish_figure(walk, &figure, title, 0);
}

void show_strategy(Layout *layout, const Prover *prover, const Standing *standings) {
  const Strategy *strategy = prover->strategy;
  Walk walk = {layout, layout->game, prover, {layout->game->arena}};
  for (int i = 0; i < strategy->case_count; i++)
    *table_place(&walk.case_of_step, &strategy->cases[i]->step, sizeof(Step *)) =
        strategy->cases[i];
  walk.reused_steps = (Table){layout->game->arena};
  for (int i = 0; i < strategy->case_count; i++) {
    const Step *step = strategy->cases[i]->step;
    if (step && step->target)
      *table_place(&walk.reused_steps, &step->target, sizeof(Step *)) = step->target;
  }
  for (int i = 0; i < strategy->lemmas.count; i++)
    add_lemma(&walk, strategy->lemmas.items[i], &standings[i]);
  walk.standing = NULL;
  walk.open = NULL;
  CaseFigure figure = {scene_start(layout, "", true), AS_WRITTEN};
  draw_step(&walk, &figure, strategy->cases[0]->step);
  finish_figure(&walk, &figure, "Opening", prover->tallies[0].moves);
}
