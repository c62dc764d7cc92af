/* Cards, as docs/certificates.md defines them, made for the board's position and reusable
 * wherever they apply. A deck holds each distinct card once, in its board's job. Cards never
 * change, so threads may share them. */
#ifndef ACHIEVE_CARD_H
#define ACHIEVE_CARD_H

#include "game/symmetry.h"
#include "search/board.h"

typedef struct Card Card;

typedef struct {
  const Card *card;
  const Word *replies; /* NULL in the last branch, which takes the rest */
} Branch;

struct Card {
  enum { CARD_WIN, CARD_PLAY, CARD_IMAGE } kind;

  int height, move;

  Permutation symmetry; /* image, of the one branch's card */
  const Branch *branches;
  int branch_count;
  const Word *own, *zone, *assumed;
  const uint8_t *need;
};

typedef struct {
  Board *board;
  Table known, set_images;
  const Word *no_cells;
  const uint8_t *need_one;
  uint8_t *counts, *sums; /* scratch vectors */
  Word *key;
  Word *drafts; /* the branches of all open drafts: a card and its replies each */
  size_t draft_words, draft_room;
} Deck;

/* A card in the making, for the move just played. Drafts nest like the calls that make them. */
typedef struct {
  size_t start;
  int branch_count;
  Cells open; /* the replies not yet answered */
} Draft;

Deck *deck_new(Board *board);

/* The win in one that the attacker has, or NULL. */
const Card *card_win_at_once(Deck *deck);
const Card *card_image(Deck *deck, const Card *card, Permutation symmetry);
/* Whether the defender's stones let the card apply. The attacker's are the caller's to know. */
bool card_applies(Deck *deck, const Card *card);
/* The replies after which the card applies, given one after which it does. */
void card_covers(Deck *deck, const Card *card, Word *replies);

void draft_start(Deck *deck, Draft *draft);
/* Answers those of the replies that are still open. */
void draft_answer(Deck *deck, Draft *draft, const Card *card, const Word *replies);
/* Answers every reply that leaves the attacker a win in one. */
void draft_answer_threats(Deck *deck, Draft *draft);
/* The card that answers a reply which is no longer open. */
const Card *draft_card_for(const Deck *deck, const Draft *draft, int reply);
/* Either of these closes the draft. Finishing needs every reply answered. */
const Card *draft_finish(Deck *deck, Draft *draft);
void draft_abandon(Deck *deck, const Draft *draft);

static inline const Card *card_fallback(const Card *card) {
  return card->branches[card->branch_count - 1].card;
}

#endif
