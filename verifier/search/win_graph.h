/* The positions of the proof-number search, which its threads share. Each is in the arena of the
 * thread that met it first. */
#ifndef ACHIEVE_SEARCH_WIN_GRAPH_H
#define ACHIEVE_SEARCH_WIN_GRAPH_H

#include "base/chains.h"
#include "base/team.h"
#include "proof/card_index.h"
#include "proof/card_packing.h"

enum { MOST_ACTIVE = 4 };
#define HOPELESS 1e30F

typedef struct Attack Attack;

typedef struct Proved {
  const Card *card;
  struct Proved *next;
} Proved;

/* The position after a move. A few of the open replies are searched at a time. */
typedef struct Defence {
  struct Defence *next; /* after another move */
  _Atomic float cost;
  float bias; /* a factor on that, for how good its move looks */
  int16_t move;
  _Atomic int16_t workers, active_count; /* the first counts the threads that are below it */
  Lock lock;                             /* of all that follows */
  int16_t open_count;
  int16_t replies[MOST_ACTIVE];
  Attack *active[MOST_ACTIVE];
  Proved *proved;
  Word open[]; /* the replies that no run and no proved card answers */
} Defence;

/* A position with the attacker to move. Its cost estimates the work that its proof still takes. */
struct Attack {
  Link link;
  uint32_t check; /* more of its hash */
  uint32_t mark;  /* of the last packing that met it */
  _Atomic(const Card *) card;
  _Atomic(Defence *) tried;
  _Atomic(const int16_t *) moves; /* the best first, and then NO_CELL; NULL until it is visited */
  _Atomic float cost;
  float first_cost;
  _Atomic uint32_t visits;          /* moves weighed below it */
  _Atomic int16_t started, weighed; /* of its own moves */
  _Atomic int16_t workers;
};

typedef struct {
  Chains attacks; /* by hash */
  CardIndex *cards;
  Chains winners;          /* the latest winning move, by the attacker's stones */
  _Atomic uint32_t upsets; /* rises when a position that some thread is working on is settled */
  uint32_t packings;
} WinGraph;

/* The board must last as long as the graph. */
WinGraph *win_graph_new(const Board *board, int shelf);
/* Forgets the positions, and keeps the cards and the winning moves. */
void win_graph_restart(WinGraph *graph);
/* No other thread may be using it. */
void win_graph_make_room(WinGraph *graph);
/* Of the board's position; NULL if it is new. */
Attack *win_graph_find(const WinGraph *graph, const Board *board);
/* Returns another thread's, if that was quicker. */
Attack *win_graph_add(WinGraph *graph, const Board *board, float cost);
/* Of the board's position. */
void win_graph_note_win(WinGraph *graph, const Board *board, const Card *card);
/* An empty cell that has won with the same stones of the attacker; or NO_CELL. */
int win_graph_old_winner(const WinGraph *graph, const Board *board);
/* With these replies open, and none active. */
Defence *defence_new(const Board *board, int move, const Word *open);
void defence_add_proof(Defence *defence, Arena *arena, const Card *card);
void attack_add_defence(Attack *attack, Defence *defence);

/* All that lies below a position. One of fewer than `least` visits keeps only its cost or card. */
void win_graph_pack(WinGraph *graph, Attack *root, uint32_t least, CardPacker *packer);
/* Below the position on the board of the unpacker's store. */
Attack *win_graph_unpack(WinGraph *graph, CardUnpacker *unpacker);

#endif
