/* The positions of the search for a shield: what is plain in a new one, and what one learns from a
 * child. A thread works through its own ShieldWorker, whose memory is its arena's. */
#ifndef ACHIEVE_SEARCH_SHIELD_NODE_H
#define ACHIEVE_SEARCH_SHIELD_NODE_H

#include "search/counters.h"
#include "search/draw_search.h"
#include "search/shield_stock.h"
#include "search/shield_table.h"

typedef struct AnswerLink {
  struct AnswerLink *next;
  Answer answer;
} AnswerLink;

/* A position of the tree that is being searched. Once it is decided, its subtree is used again for
 * other positions. */
typedef struct ShieldNode {
  struct ShieldNode *sibling, *children;
  Residual position;
  int move, tried;          /* the step that led here, and how many have been tried from here */
  bool defends;             /* whose step it is */
  bool is_private;          /* one thread is working below it, without the lock */
  int workers;              /* the threads that are below it */
  _Atomic float hold, fail; /* the estimated work of proving each outcome */
  DrawResult outcome;
  Mask open; /* the moves that are not yet answered, or the replies not yet refuted */
  Mask untried;
  Mask loss;     /* the cells that the attacker's win uses */
  Answer result; /* where the attacker is to move, only its shield */
  uint64_t work, hash;
  /* Where the attacker is to move. */
  AnswerLink *answers;
  SetMask unreduced;
  PairedCells pairs;
  float costs[]; /* for each cell, a guess at `hold` after it */
} ShieldNode;

enum { NEWS_ROOM = 1 << 10 };

/* A thread's latest shields that are worth stocking for the others, in a ring. */
typedef struct {
  _Atomic(const Shield *) shields[NEWS_ROOM];
  _Atomic uint8_t shelves[NEWS_ROOM];
  _Atomic uint64_t count;
} ShieldNews;

typedef struct {
  Arena *arena;
  const Parameters *parameters;
  const MaskBoard *board;
  ShieldTable *table; /* that all share */
  ShieldStore *store;
  ShieldStock *stock;
  ShieldNews *news; /* NULL if it works alone */
  ShieldNode *spare_nodes;
  AnswerLink *spare_answers;
  Survey survey;
  const ShieldNode *surveyed;
  Counters counters;
} ShieldWorker;

static inline bool node_is_decided(const ShieldNode *node) {
  return node->outcome != DRAW_OPEN;
}

/* These two lay a position out, and decide it only by threats. */
ShieldNode *node_at_start(ShieldWorker *worker);
ShieldNode *node_add_child(ShieldWorker *worker, ShieldNode *node, int cell);
/* Tries the table, a pairing and the stock. */
void node_try_shortcuts(ShieldWorker *worker, ShieldNode *node);
/* With the attacker to move: keeps the answer if it meets an open move. */
void node_offer_answer(ShieldWorker *worker, ShieldNode *node, Answer answer);
/* From a child that is decided, and whose step is open. */
void node_learn(ShieldWorker *worker, ShieldNode *node, const ShieldNode *child);
/* Once no step is open. */
void node_conclude(ShieldWorker *worker, ShieldNode *node);
/* With all below it. */
void node_free(ShieldWorker *worker, ShieldNode *node);

/* The open part of the tree below it. A position of less than `least` work loses its children. */
void node_pack(const ShieldNode *node, uint64_t least, ShieldPacker *packer);
/* Into a position that is laid out. */
void node_unpack(ShieldWorker *worker, ShieldNode *node, ShieldUnpacker *unpacker);

#endif
