/* Literal play, one decision at a time: which step the file gives for a reply, and which option
 * a choice takes. Stones go on the real board, and no reply stands for another.
 * Whoever plays supplies the measure that tells working lines from failing ones. */
#ifndef ACHIEVE_STRATEGY_ROUTE_H
#define ACHIEVE_STRATEGY_ROUTE_H

#include "strategy/prover.h"

/* The step's longest game from the board's position if that is at most `limit`; else NEVER. */
typedef int Measure(void *context, const Step *step, Frame frame, int limit);

typedef struct {
  Prover *prover; /* for its board, lemma placements and search */
  Measure *measure;
  void *context;
  /* What follows a move of `finish` and of `threats`: any reply, and the same again. */
  const Turn *searching, *threatening;
} Player;

typedef struct {
  const Step *step; /* NULL if the file has none */
  Frame frame;
  int length;          /* 0 if not measured. NEVER: nothing works, and this was the first tried */
  const Case *listing; /* the case that lists the reply, if any */
  const Lemma *lemma;
  int image; /* the listed cell, if the reply matched by symmetry; else NO_CELL */
} Route;

/* A turn in the board's position. */
typedef struct {
  const Turn *turn;
  Frame frame;
  Cells listed, matched; /* the second includes the images of the first */
  Cells open;            /* the replies that leave the attacker no win in one */
  Stabilizer stabilizer;
  Stones *stones;
} Junction;

typedef enum {
  MOVE_FINE,
  MOVE_OFF_BOARD,
  MOVE_OCCUPIED,
  MOVE_NOT_SYMMETRIC,
  MOVE_NO_WIN
} MoveFault;

typedef struct {
  MoveFault fault;
  int cell;
  Cells cells; /* with those of `or_symmetric` */
  int stray;   /* one of them that is not symmetric */
  const Turn *turn;
  const Step *search; /* the `finish` or `threats` that has found it; or NULL */
  const Entry *entry; /* that gives it; or NULL */
} Move;

Player player_new(Prover *prover, Measure *measure, void *context);
/* A player who measures with the fast path. */
Player player_proving(Prover *prover);

/* Follows any reuse to the step that it names. */
const Step *route_reuse(const Player *player, const Step *step, Frame *frame);
/* For `one_of` and `lemma`: the shortest option that works, and of those the first. */
Route route_choice(const Player *player, const Step *step, Frame frame);
/* For a step that gives a move. */
void route_move(const Player *player, const Step *step, Frame frame, Move *move);
/* For a move that a search has found: whether `cell` starts a win that is just as short. */
bool route_is_as_short(const Player *player, const Move *move, int cell);
/* The frame in which `cell`, one of the move's cells, is the move. */
Frame route_symmetric_move(const Player *player, const Move *move, Frame frame, int cell);

void junction_start(const Player *player, const Turn *turn, Frame frame, Junction *junction);
/* For an open reply, which is not yet on the board. */
Route route_reply(const Player *player, Junction *junction, int reply);
/* Measures the route if need be, with its reply on the board. */
int route_length(const Player *player, Route route, int reply, int limit);

#endif
