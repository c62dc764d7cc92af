/* The panels of a certificate: its cards as cases, and the first moves of its trees. */
#include "draw/layout.h"
#include "draw/pairing_marks.h"
#include "proof/card_view.h"

typedef struct {
  Layout *layout;
  const Game *game;
  Table path_of_card; /* those that have a panel */
} CardWalk;

/* The replies that one child answers. */
typedef struct {
  CardView child;
  Word *cells;
  const char *letter; /* NULL if the attacker then wins at once, or it is the last */
  bool is_image;      /* of an earlier class, whose letter it has */
} AnsweredReplies;

static AnsweredReplies *find_classes(const CardWalk *walk, const Scene *scene, CardView view) {
  const Game *game = walk->game;
  int count = view.card->branch_count;
  AnsweredReplies *classes = NEW(game->arena, AnsweredReplies, count);
  Cells rest;
  bits_copy(rest, game->all, game->words);
  scene_keep_empty(game, scene, rest);
  for (int i = 0; i < count; i++) {
    classes[i] = (AnsweredReplies){view_child(game, view, i), cells_keep(game, rest)};
    if (i < count - 1) view_cells(game, view, view.card->branches[i].replies, classes[i].cells);
    bits_keep(classes[i].cells, rest, game->words);
    bits_subtract(rest, classes[i].cells, game->words);
  }
  return classes;
}

static bool is_open(const CardWalk *walk, const AnsweredReplies *class) {
  return class->child.card->kind == CARD_PLAY && bits_any(class->cells, walk->game->words);
}

/* Returns the class of a forced reply, if that is the only one that does not lose at once. */
static const AnsweredReplies *forced_class(const CardWalk *walk, const AnsweredReplies *classes,
                                           int count) {
  const AnsweredReplies *forced = NULL;
  for (const AnsweredReplies *class = classes; class < classes + count; class ++) {
    if (!is_open(walk, class)) continue;
    if (forced || bits_count(class->cells, walk->game->words) > 1 ||
        game_first_ghost(walk->game, class->cells) != NO_CELL)
      return NULL;
    forced = class;
  }
  return forced;
}

static void label_classes(const CardWalk *walk, Scene *scene, AnsweredReplies *classes, int count) {
  bool rest_is_open = is_open(walk, &classes[count - 1]);
  for (int i = 0, next = 0; i < count - 1; i++) {
    AnsweredReplies *class = &classes[i];
    if (!is_open(walk, class) && !rest_is_open) continue;
    for (int earlier = 0; earlier < i && !class->letter; earlier++)
      if (classes[earlier].child.card == class->child.card) class->letter = classes[earlier].letter;
    class->is_image = class->letter;
    if (!class->letter) class->letter = nth_letter(walk->game->arena, next++);
    scene_label(walk->game, scene, class->cells, class->letter, class->is_image);
  }
}

/* Draws the card's move and the forced line after it. Returns the classes that end the line. */
static AnsweredReplies *draw_line(const CardWalk *walk, Scene *scene, CardView *view) {
  const Game *game = walk->game;
  for (;;) {
    const Marking *mark = &scene->marks[view_move(*view)];
    if (mark->stone == STONE_ATTACKER) {
      scene_step(game, scene, ATTACKER, (Cells){0});
      scene_say(scene, "Move %d may be anywhere.", ++scene->moves);
    } else {
      scene_move(game, scene, view_move(*view));
    }
    if (view->card->kind == CARD_WIN) return NULL;
    AnsweredReplies *classes = find_classes(walk, scene, *view);
    const AnsweredReplies *forced = forced_class(walk, classes, view->card->branch_count);
    if (!forced) return classes;
    scene_reply(game, scene, forced->cells);
    *view = forced->child;
  }
}

static void say_reply(const Game *game, Scene *scene, const AnsweredReplies *class) {
  bool may_be_far = game_first_ghost(game, class->cells) != NO_CELL;
  if (bits_first(class->cells, game->words) >= game_real_cells(game))
    scene_say(scene, "Reply %d is outside the arena.", scene->moves);
  else
    scene_say(scene, "Reply %d, not drawn, is %s%s%s.", scene->moves,
              class->letter ? "on a cell " : "on no letter", class->letter ? class->letter : "",
              may_be_far ? ", or outside the arena" : "");
}

static void add_card(CardWalk *walk, Scene scene, CardView view) {
  const Game *game = walk->game;
  int moves = scene.moves + view.card->height;
  Cells zone;
  view_cells(game, view, view.card->zone, zone);
  const char **drawn = (const char **)table_place(&walk->path_of_card, &view.card, sizeof(Card *));
  AnsweredReplies *classes = draw_line(walk, &scene, &view);
  int count = classes ? view.card->branch_count : 0, open = 0;
  if (classes) label_classes(walk, &scene, classes, count);
  for (int i = 0; i < count; i++) open += is_open(walk, &classes[i]);
  if (classes && !open) scene_double_threat(game, &scene, NULL);
  scene_shade(game, &scene, zone);
  const char *earlier = open && scene.depth >= 0 ? *drawn : NULL;
  if (earlier) scene_say(&scene, "It goes on like case %s.", earlier);
  else if (scene.depth >= 0) *drawn = scene.path;
  layout_add(walk->layout, &scene,
             *scene.path ? arena_format(game->arena, "Case %s", scene.path) : "Opening", moves);
  for (int i = 0; i < count && !earlier; i++) {
    const AnsweredReplies *class = &classes[i];
    if (class->is_image || !bits_any(class->cells, game->words) ||
        (!class->letter && !is_open(walk, class)))
      continue;
    const char *path =
        scene_path(walk->layout, &scene, class->letter ? class->letter : "otherwise");
    if (!layout_leads_to(walk->layout, &scene, path) || !layout_descends(walk->layout, &scene))
      continue;
    Scene child = scene_child(walk->layout, &scene, path);
    if (!scene_reply(game, &child, class->cells)) say_reply(game, &child, class);
    add_card(walk, child, class->child);
  }
}

static Scene scene_after(const Layout *layout, Scene scene, Line line) {
  scene.marks = marks_of_game(layout->game, line.cells, line.count);
  scene.trail = NEW(layout->game->arena, Trail, 1);
  for (int step = 0; step < line.count; step++) {
    Role role = layout->game->turns[step] == 'A' ? ATTACKER : DEFENDER;
    Cells cells = {0};
    if (line.cells[step] != NO_CELL) bits_add(cells, line.cells[step]);
    scene_step(layout->game, &scene, role, cells);
    scene.moves += role == ATTACKER;
  }
  scene.entry = NULL;
  return scene;
}

static void add_openings(Layout *layout, const Tree *tree, const char *name) {
  const Game *game = layout->game;
  const Openings openings = tree_openings(game, tree);
  int choice = openings.lead.count;
  Scene scene = scene_after(layout, scene_start(layout, name, true), openings.lead);
  const char **letters = NEW(game->arena, const char *, openings.line_count);
  for (int i = 0, next = 0; i < openings.line_count; i++) {
    Marking *mark = &scene.marks[openings.lines[i].cells[choice]];
    mark->is_shaded = true;
    if (openings.lines[i].count > choice + 1)
      mark->label = letters[i] = nth_letter(game->arena, next++);
  }
  if (openings.pairing) mark_pairs(game, openings.pairing, scene.marks);
  if (openings.has_shield)
    scene_say(&scene, "From here the defender follows shields, which are not drawn.");
  else
    scene_say(&scene, openings.pairing ? "Every set that the attacker could complete holds a pair."
                                       : "The first steps of a game tree.");
  if (openings.line_count)
    scene_say(&scene, "It lists the shaded moves; the others need no answer.");
  layout_add(layout, &scene, arena_format(game->arena, "The %s", name), 0);
  for (int i = 0; i < openings.line_count; i++) {
    if (!letters[i] || !layout_descends(layout, &scene)) continue;
    const char *path = scene_path(layout, &scene, letters[i]);
    Scene child = scene_after(layout, scene_child(layout, &scene, path), openings.lines[i]);
    if (openings.lines[i].cells[choice + 1] == NO_CELL) scene_say(&child, "Any reply will do.");
    layout_add(layout, &child, arena_format(game->arena, "Case %s", path), 0);
  }
}

void show_certificate(Layout *layout, const Proof *proof) {
  CardWalk walk = {layout, layout->game, {layout->game->arena}};
  if (proof->root)
    add_card(&walk, scene_after(layout, scene_start(layout, "", true), proof->lead),
             view_of(layout->game, proof->root));
  else if (proof->moves) add_openings(layout, proof->win, "attack");
  if (proof->no_win) add_openings(layout, proof->no_win, "defence");
}
