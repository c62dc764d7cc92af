/* What the parts of the strategy loader share: load.c (the file, its lemmas and claims),
 * load_steps.c, load_rules.c, load_defence.c, figure.c (figures and the cells that they name) and
 * reuse.c. */
#ifndef ACHIEVE_STRATEGY_LOADER_H
#define ACHIEVE_STRATEGY_LOADER_H

#include "strategy/strategy.h"

#define STEP_KINDS "play line one_of either finish threats rules lemma as mirror"
#define STEP_KEYS                                                                                  \
  STEP_KINDS " replies forced lemmas only or_symmetric sending except figure origin note"

#define DEFENCE_KEYS "play line cases pairs finish as mirror sending except figure origin note"

typedef struct {
  Point point;
  Mark mark;
  bool is_attackers;
} DrawnStone;

typedef struct {
  const char *text;
  Points points;
  Mark mark;
  bool is_used;
} Label;

typedef struct Figure {
  const struct Figure *outer;
  Table labels;  /* to Labels */
  Points marked; /* labelled, or drawn as + */
  DrawnStone *stones;
  int stone_count;
  bool has_numeric_labels; /* here or in an outer figure */
} Figure;

/* The cells on which one of the players may have played on the way here. */
typedef struct Trail {
  const struct Trail *earlier;
  Points points; /* none: anywhere */
  bool is_attackers;
} Trail;

typedef struct {
  Case *within;
  Lemma *lemma; /* NULL in the main strategy */
  Lemmas lemmas;
  bool is_counted;
  const Figure *figure;
  const Trail *trail;
} Scope;

typedef struct Reuse {
  Step *step;
  Case *user;
  bool gives_cells; /* the user has no `at`, and takes the image of the target's */
  bool is_mirror, in_lemma, is_being_linked;
  const Node *name, *sending;
  Turn *except;
} Reuse;

typedef struct {
  Arena *arena;
  const Game *game;
  Strategy *strategy;
  bool is_defence; /* the steps are the defender's */
  Reuse **reuses;
  int reuse_count;
  Table forced_claims; /* by their nodes */
  Table cases_by_name; /* to the Cases of that name */
  Label **lookalikes;  /* each x and o of a figure with no stones */
  int lookalike_count;
} Loader;

typedef struct {
  Case **items;
  int count;
} Cases;

Case *loader_add_case(Loader *loader, const Scope *scope, const char *name, const char *spelling,
                      Mark mark);
Claim *loader_add_claim(Loader *loader, const Case *owner, ClaimKind kind, Mark mark);
void load_moves_claim(Loader *loader, const Case *owner, const Node *moves);
Lemmas load_lemma_names(const Loader *loader, const Node *node);

/* These two expect the mapping's keys to be checked, and its figure to be in scope. */
Step *load_step(Loader *loader, Scope scope, const Node *node);
Turn *load_turn(Loader *loader, Scope scope, const Node *node, const char *key);
/* The same for a defence. */
Step *load_defence_step(Loader *loader, Scope scope, const Node *node);
Turn *load_defence_turn(Loader *loader, Scope scope, const Node *node);
/* These take the value of their key too: `play` or `line`, and `as` or `mirror`. */
Step *load_moves(Loader *loader, Scope scope, const Node *node, const Node *value);
Step *load_reuse(Loader *loader, Scope scope, const Node *node, const Node *value);
/* These two take only that. */
Step *load_threats(const Loader *loader, const Node *value);
Step *load_rules(Loader *loader, const Scope *scope, const Node *value);

/* Brings the mapping's figure into scope, if it has one. */
void load_figure(Loader *loader, Scope *scope, const Node *node);
/* Requires each stone of the mapping's figure to be one that can stand there. */
void check_figure_stones(const Loader *loader, const Scope *scope, const Node *node);
void extend_trail(Arena *arena, Scope *scope, Points points, bool is_attackers);
/* The label's cells, or NULL if no figure in scope has it. */
const Points *use_label(const Scope *scope, const char *text);
/* Once the file is read: an x or o that nothing uses was meant as a stone. */
void check_lookalikes(const Loader *loader);
/* One that is on the board, if the game has an edge. */
Point read_point_of_game(const Game *game, const Node *node);
/* A cell, a label, or a list of those. */
Points load_points(const Loader *loader, const Scope *scope, const Node *node);
Point load_point(const Loader *loader, const Scope *scope, const Node *node);

/* The motion or symmetry that a list of pairs [from, to] gives. */
Frame load_sending(const Loader *loader, const Node *list, bool is_mirror);
void link_reuses(Loader *loader);

#endif
