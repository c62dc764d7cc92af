/* Makes the shields of docs/certificates.md. A shield here may stop fewer sets than the kernel
 * finds. They never change, so threads may share them. Each is in its store's arena. */
#ifndef ACHIEVE_SEARCH_SHIELD_STORE_H
#define ACHIEVE_SEARCH_SHIELD_STORE_H

#include "proof/shield_lines.h"
#include "search/residual.h"

/* The part of a shield that only the defender's threats need. */
typedef struct {
  Mask own, firm;
} Stake;

typedef struct {
  Mask zone;
  const Stake *stake;
  int number;                  /* in the latest list that has it */
  int16_t child_count, length; /* the children follow `stops`, and then so many words of its line */
  Word stops[];
} Shield;

/* The defender replies on a cell, and then follows a shield. */
typedef struct {
  const Shield *shield;
  int reply;
} Answer;

/* For each cell a line has at most an answer, a swap, a guard and two threats' stones. */
enum { LONGEST_SHIELD_LINE = 16 * MASK_CELLS };

typedef struct {
  Arena *arena;
  const MaskBoard *board;
  Permutations symmetries;
  int *set_images; /* by symmetry and then by set */
  /* The shield being made. Its line leaves out the children's numbers. */
  const Shield *children[MASK_CELLS + 1];
  int16_t line[LONGEST_SHIELD_LINE];
  int16_t child_count, length;
} ShieldStore;

ShieldStore *shield_store_new(Arena *arena, const MaskBoard *board, Permutations symmetries);

static inline const Shield *const *shield_children(const ShieldStore *store, const Shield *shield) {
  return (const Shield *const *)(shield->stops + store->board->words);
}

static inline const int16_t *shield_line(const ShieldStore *store, const Shield *shield) {
  return (const int16_t *)(shield_children(store, shield) + shield->child_count);
}

static inline bool shield_applies(const MaskBoard *board, const Shield *shield,
                                  const Residual *position) {
  return !(shield->zone & ~(position->free | position->own)) &&
         !(shield->stake->own & ~position->own) &&
         bits_within(position->live.bits, shield->stops, board->words);
}

static inline Mask mask_image(Permutation symmetry, Mask cells) {
  Mask image = 0;
  FOR_EACH_CELL (cell, cells) image |= mask_of(symmetry[cell]);
  return image;
}

/* Those of the attacker's `moves` that the answer does not meet. */
Mask answer_leaves(Answer answer, const Survey *survey, Mask moves);

/* A shield that stops `sets`, by the pairs that it needs and `rest`, which may be NULL. */
const Shield *shield_by_pairs(ShieldStore *store, const PairedCells *pairs, const Shield *rest,
                              const SetMask *sets);
/* The answers and the defender's threats must meet every move. It reorders the answers. */
const Shield *shield_by_answers(ShieldStore *store, const Residual *position, const Survey *survey,
                                Answer *answers, int count);
const Shield *shield_image(ShieldStore *store, const Shield *shield, int symmetry);

/* These make one word by word. */
void shield_say(ShieldStore *store, int word);
void shield_say_child(ShieldStore *store, int keyword, const Shield *child);
const Shield *shield_end_line(ShieldStore *store, Mask zone, Stake stake, const SetMask *stops);

#endif
