/* Literal play of a defence, as docs/defences.md defines it. A defence is a strategy with the
 * parts exchanged: its steps are the defender's, and its cases list the attacker's moves.
 * Everything is in the game's arena. */
#ifndef ACHIEVE_STRATEGY_DEFENCE_H
#define ACHIEVE_STRATEGY_DEFENCE_H

#include "game/file.h"
#include "search/tree_builder.h"
#include "strategy/explain.h"

/* load_defence.c. `node` is the value of the key `defence`; NULL leaves all to search. The paths of
 * the cases start with `path`. */
Strategy *defence_load(const Game *game, const Node *node, const char *path);

/* Where a game has got to in a defence. With neither a turn nor a step, the file has no answer. */
typedef struct {
  const Turn *turn; /* the cases for the attacker's move */
  const Step *step; /* a reply to make, or the ending in force */
  Frame frame;
  const Case *within, *listing; /* the first stays at a case that reuses another */
  bool is_reused;
  bool is_image; /* the last move has matched its case by symmetry */
} DefencePlace;

typedef struct {
  const Strategy *defence;
  Board *board;
  Search *search;
  Horizon horizon;
  DrawSearch *draw;
} DefencePlayer;

typedef struct {
  CellPair items[MAX_CELLS / 2];
  int count;
} PairList;

static inline bool step_is_ending(const Step *step) {
  return step && step->kind != STEP_PLAY;
}

/* defence_play.c */
DefencePlayer *defence_player_new(const Strategy *defence);
DefencePlace defence_at_turn(DefencePlace place, const Turn *turn);
/* Follows any reuse. */
DefencePlace defence_at_step(const Strategy *defence, DefencePlace place, const Step *step);
/* `attacker` and `symmetries` are those of the position before the move. */
DefencePlace defence_after_move(const Strategy *defence, DefencePlace place, const Word *attacker,
                                Permutations symmetries, int move);
/* Those of the step's pairs whose cells are both `open`. */
void defence_pairs(const Game *game, DefencePlace place, const Word *open, PairList *pairs);

/* The rest speak of the board's position. */

/* For a game in which the defender has kept to the defence. */
DefencePlace defence_place(const DefencePlayer *player);
/* Whether no set of the attacker is live. */
bool defence_is_safe(const DefencePlayer *player);
/* With the defender to move: whether that is so, or he wins at once. */
bool defence_needs_no_answer(const DefencePlayer *player);
/* Whether the attacker cannot force a win. */
bool defence_can_hold(const DefencePlayer *player);
/* The defender's reply, where the defence holds; NO_CELL if any will do. */
int defence_reply(const DefencePlayer *player, DefencePlace place);
/* With the attacker to move, under `pairs`: the nearest live set that holds none; or NULL. */
const Word *defence_free_set(const DefencePlayer *player, DefencePlace place);
/* A block, or else the one of the cells on which most of the attacker's sets depend. */
int defence_likeliest_cell(const DefencePlayer *player, const Word *cells);
/* For a defence that holds. */
const Tree *defence_tree(DefencePlayer *player);

/* defence_judge.c */

typedef enum {
  FAULT_NONE,
  FAULT_OPEN_THREAT,
  FAULT_NO_CASE,
  FAULT_BAD_CELL,
  FAULT_FREE_SET,
  FAULT_LOST
} DefenceFault;

typedef struct {
  DefencePlayer *player;
  bool is_exhaustive; /* no move stands for its images, and no position for its like */
  Tally *tallies;     /* by case; or NULL */
  uint64_t lines;     /* of play, that it has followed to the end of their written part */
  const Case *within; /* that it is in, for a limit to name */
  int most_steps;     /* later positions are taken to hold; 0 for no limit */
  Table held;

  DefenceFault fault;
  DefencePlace place; /* of the fault, */
  Line game;          /* and the game that leads there */
} DefenceJudge;

DefenceJudge defence_judge_new(DefencePlayer *player);
/* Whether literal play holds from the board's position, which is at that place. */
bool defence_holds_at(DefenceJudge *judge, DefencePlace place);
/* From the start of play. If it fails, the judge has a fault that no other comes before. */
bool defence_holds(DefenceJudge *judge);

/* defence_explain.c: plays on from the judge's fault to the attacker's win, where that can be. */
Breakage defence_explain(const DefenceJudge *judge);

/* defence_write.c: a whole file, for a game in which the attacker has no win. It fails the arena as
 * unknown if that takes too much effort. */
const char *defence_to_yaml(GameFile file, Group *group);

#endif
