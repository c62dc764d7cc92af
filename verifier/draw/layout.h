/* What the parts of `show` share: a sheet in the making, and the figure of one case. Everything is
 * in the game's arena. */
#ifndef ACHIEVE_DRAW_LAYOUT_H
#define ACHIEVE_DRAW_LAYOUT_H

#include "base/text.h"
#include "draw/show.h"

/* A class of at most this many replies is drawn as stones. */
enum { FEW_REPLIES = 4 };

typedef struct {
  const Game *game;
  Sheet sheet;
  const char *only; /* as in ShowOptions */
  int depth;        /* the deepest level to draw, below `only` if that is set */
  int most_panels;
  bool is_cut, is_full; /* `depth`, or `most_panels`, left something out */
} Layout;

/* The figure of one case, and the position that it has reached. */
typedef struct {
  const char *path; /* "" at the top */
  int depth;        /* on the sheet; negative outside the case that was asked for */
  Marking *marks;
  Text caption;
  int moves;                  /* that the attacker has made */
  bool is_definite;           /* every stone is drawn, on one cell */
  const Trail *trail, *entry; /* so far, and at its first move; as a panel's */
  const char *lemma;
} Scene;

void layout_note(Layout *layout, const char *note);
/* Adds the scene as a panel, if it is within the case that was asked for. */
void layout_add(Layout *layout, const Scene *scene, const char *title, int moves);
/* Whether the scene's case with that path is, holds or is in the case that was asked for. */
bool layout_leads_to(const Layout *layout, const Scene *scene, const char *path);
/* Whether the cases that follow the scene are to be drawn. */
bool layout_descends(Layout *layout, const Scene *scene);

/* The start of play, or with `has_stones` false the empty board. */
Scene scene_start(const Layout *layout, const char *path, bool has_stones);
/* Keeps the parent's stones, and drops its letters and shading. */
Scene scene_child(const Layout *layout, const Scene *parent, const char *path);
/* The path of the parent's case with that name. */
const char *scene_path(const Layout *layout, const Scene *parent, const char *name);
void scene_say(Scene *scene, const char *format, ...) PRINTF_LIKE(2);
/* Takes the cells that certainly hold a stone out of `cells`. */
void scene_keep_empty(const Game *game, const Scene *scene, Word *cells);
void scene_stones(const Game *game, const Scene *scene, Stone stone, Word *cells);
/* Adds a step on one of the cells to the trail, and draws nothing. The next two do this too. */
void scene_step(const Game *game, Scene *scene, Role role, const Word *cells);
void scene_move(const Game *game, Scene *scene, int cell);
/* Draws a reply that is on one of the cells; false if they are too many to draw. */
bool scene_reply(const Game *game, Scene *scene, const Word *cells);
void scene_label(const Game *game, Scene *scene, const Word *cells, const char *label,
                 bool is_image);
void scene_shade(const Game *game, Scene *scene, const Word *cells);
/* The unmarked cells that would complete a set of the attacker's. */
void scene_threats(const Game *game, const Scene *scene, Word *threats);
/* Plays the win in one that the attacker certainly has, if he has one. */
bool scene_win_in_one(const Game *game, Scene *scene);
/* Draws the cells that would complete a set of the attacker's, if he has several; only
 * those in `open`, unless that is NULL. */
bool scene_double_threat(const Game *game, Scene *scene, const Word *open);
/* Hides what is far from every mark, on a grid. */
void scene_crop(const Game *game, Scene *scene);

/* Each adds its panels: show_strategy.c and its like. */
void show_strategy(Layout *layout, const Prover *prover, const Standing *standings);
void show_certificate(Layout *layout, const Proof *proof);
void show_pairing(Layout *layout, const Subject *subject);
void show_defence(Layout *layout, const HeldDefence *held);
void show_tiling(Layout *layout, const Subject *subject);
void show_sequence(Layout *layout, const Sequence *sequence); /* the goals too */
/* The file's, or else the shape's usual one; or NULL. */
const char *goal_name(const Game *game, const Goal *goal);
void show_goals(Layout *layout);
void show_start(Layout *layout);
void show_breaking_game(Layout *layout, const Subject *subject);
const char *sequence_key(const Sheet *sheet);
/* Says what the game is, in a note or two. */
void describe_game(Layout *layout, bool is_proved);

#endif
