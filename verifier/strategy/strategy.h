/* A strategy as docs/strategies.md defines it: steps where the attacker is to move, turns where
 * the defender is, and cases that lead from a turn to a step. The manual calls a step an
 * instruction. In a defence the players have each other's parts. Its memory is the arena's. */
#ifndef ACHIEVE_STRATEGY_STRATEGY_H
#define ACHIEVE_STRATEGY_STRATEGY_H

#include "strategy/position_table.h"

/* Carries the points that a part of the file speaks of to cells: the motion, then the symmetry. */
typedef struct {
  Permutation symmetry;
  Motion motion;
} Frame;

#define AS_WRITTEN ((Frame){NULL, NO_MOTION})

/* More moves than any game has. */
enum { NEVER = MAX_CELLS };

/* What lies below a step or a turn. */
typedef struct {
  int depth;   /* no game takes more moves from here */
  int nesting; /* how deep a walk from here can recurse; 0 until measured */
  bool has_gap;
} Extent;

typedef struct Step Step;
typedef struct Turn Turn;
typedef struct Case Case;

typedef enum { CLAIM_MOVES, CLAIM_FORCED, CLAIM_ONLY, CLAIM_SAMPLE } ClaimKind;
typedef enum { ENDS_ANYHOW, ENDS_IN_DOUBLE_THREAT, ENDS_IN_WIN } Ending;

typedef struct {
  ClaimKind kind;
  int number;
  Mark mark;
  const Case *owner;
  const char *text;
  int moves; /* the bound; for `only`, the moves allowed to the other cells */
  Points sample;
  int *game, length; /* the same, as cells of the strategy's game */
  Ending ending;
} Claim;

typedef struct {
  Point point;
  const char *text;
} PointLabel;

typedef struct {
  const char *name;
  int number;
  Mark mark;
  Points own, open, exits;
  Step *step;         /* with the attacker to move, or else */
  Turn *turn;         /* with the defender to move */
  PointLabel *labels; /* of all its figures */
  int label_count;
} Lemma;

typedef struct {
  Lemma **items;
  int count;
} Lemmas;

struct Case {
  int number;                   /* a copy made for `except` has its original's */
  const char *name;             /* or NULL */
  const char *path, *reference; /* the second leaves out unnamed cases */
  Mark mark;
  int level;
  const Case *parent;
  /* Every game through it counts towards its moves. Not so in a lemma or under `one_of`, where
   * a line is tried and may be dropped. */
  bool is_counted;
  Points at, after;
  Step *step;
};

struct Turn {
  Case **cases;
  int case_count;
  Case *otherwise;
  Lemmas lemmas;
  bool is_forced;
  const Claim *forced;
  Step *ending; /* in a defence, in place of cases: `pairs` or `finish`; or NULL */
  Mark mark;
  Extent extent;
};

typedef enum {
  STEP_PLAY,
  STEP_ONE_OF,
  STEP_EITHER,
  STEP_FINISH,
  STEP_LEMMA,
  STEP_REUSE,
  STEP_THREATS,
  STEP_RULES,
  STEP_PAIRS /* only in a defence */
} StepKind;

struct Step {
  StepKind kind;
  Mark mark;
  const Node *source;
  Extent extent;
  const Claim *only;

  Point move; /* play */
  Turn *turn;
  Points symmetric_moves;
  bool all_symmetric_moves;

  Step **options; /* one of, either */
  int option_count;

  Lemmas lemmas; /* lemma: those named. finish: those in scope. The depth is the limit, as for
                    threats. */
  bool has_numeric_labels; /* finish: in scope, so that `[2, 3]` may be two labels */

  /* rules: `turn` leads every reply back to this step */
  PositionTable **rules; /* NULL for `block` */
  int rule_count;
  Step *threats; /* the last rule, if it is that */

  Points pairs; /* two by two */

  Step *target; /* reuse */
  Frame transform;
  struct Reuse *unlinked;
};

typedef struct {
  const Game *game;
  Group *group;
  const char *title;
  Case **cases; /* the first is the whole strategy */
  int case_count;
  Lemmas lemmas;
  Claim **claims;
  int claim_count;
  Step **gaps; /* the steps that are `finish` */
  int gap_count;
  PositionTable **tables;
  int table_count, entry_count;
  Turn *opening; /* of a defence, whose first case has no step; else NULL */
} Strategy;

/* On the plane, the result still needs an arena: see strategy/plane.h. */
Strategy *strategy_load(Arena *arena, const Document *document);
/* Of a strategy on the plane: its first move, or [0, 0] if it leaves that to `finish`. */
Point strategy_centre(const Strategy *strategy);

/* These set the depths, of everything or of a new step and all below it. A cycle fails. */
void strategy_measure(const Strategy *strategy);
void step_measure(Arena *arena, Step *step);

static inline int lemma_depth(const Lemma *lemma) {
  return lemma->step ? lemma->step->extent.depth : lemma->turn->extent.depth;
}

static inline int frame_cell(const Game *game, Frame frame, Point point) {
  int cell = game_cell(game, game_wrap(game, motion_apply(frame.motion, point)));
  if (cell != NO_CELL) return permute(frame.symmetry, cell);
  if (game->is_cramped) *game->is_cramped = true;
  return NO_CELL;
}

/* Sets `cells` to those of the points that land on the board; true if all do. */
bool frame_cells(const Game *game, Frame frame, Points points, Word *cells);
Point frame_point(const Game *game, Frame frame, int cell);
/* The frame of a reused step's target. */
Frame frame_within(Group *group, Frame frame, Frame transform);
/* The frame after a reply has matched a case through `symmetry`. */
Frame frame_mapped(Group *group, Permutation symmetry, Frame frame);
/* The cells that a case lists; none if its `after` is not met. */
void case_cells(const Game *game, const Case *listing, Frame frame, const Word *defender,
                Word *cells);
/* The cells that any of the turn's cases lists. */
void turn_cells(const Game *game, const Turn *turn, Frame frame, const Word *defender, Word *cells);
/* The first case that lists an image of `reply` under the symmetries, or NULL. Sets *image to
 * the first such cell in its list. */
const Case *turn_match(const Game *game, const Turn *turn, Frame frame, const Word *defender,
                       Permutations symmetries, int reply, int *image);

/* Whether the position alone decides its move, with no choice among other steps. */
static inline bool step_gives_move(const Step *step) {
  return step->kind == STEP_PLAY || step->kind == STEP_FINISH || step->kind == STEP_THREATS ||
         step->kind == STEP_RULES;
}

typedef struct {
  int move; /* NO_CELL if the position is left to `threats` */
  EntryMatch match;
} Ruling;

/* rules.c: what the first of the step's blocks and tables that applies says. */
Ruling rules_decide(const Step *step, Board *board);
/* With the defender to move: adds the replies after which one of those applies. */
void rules_add_replies(const Step *step, Board *board, Word *replies);

static inline bool step_has_symmetric_moves(const Step *step) {
  return step->all_symmetric_moves || step->symmetric_moves.count;
}

/* Sets `moves` to the step's `move` and the empty cells of its `or_symmetric`. Returns one that
 * is not an image of `move` under the symmetries, or NO_CELL. */
int step_symmetric_moves(const Game *game, const Step *step, Frame frame, int move,
                         const Word *empty, Permutations symmetries, Word *moves);
/* The empty cells that a move or a choice of moves does not offer, of which `only` speaks. */
void step_other_moves(const Game *game, const Step *step, const Word *empty, Word *others);

#endif
