/* Cards in the position on a store's board: whether one applies there, and drafting one for the
 * move just played, reply by reply. Drafts are in the store's arena. */
#ifndef ACHIEVE_PROOF_DRAFT_H
#define ACHIEVE_PROOF_DRAFT_H

#include "proof/card.h"

/* Drafts nest like the calls that make them. */
typedef struct {
  size_t start;
  int branch_count;
  Cells open; /* the replies not yet answered */
} Draft;

/* The win in one that the attacker has, or NULL. */
const Card *card_win_at_once(CardStore *store);
/* Whether the defender's stones let the card apply. The attacker's are the caller's to know. */
bool card_applies(CardStore *store, const Card *card);
/* The replies after which the card applies, given one after which it does. */
void card_covers(CardStore *store, const Card *card, Word *replies);

void draft_start(CardStore *store, Draft *draft);
/* Answers those of the replies that are still open. */
void draft_answer(CardStore *store, Draft *draft, const Card *card, const Word *replies);
/* Answers every reply that leaves the attacker a win in one. */
void draft_answer_threats(CardStore *store, Draft *draft);
/* The card that answers a reply which is no longer open. */
const Card *draft_card_for(const CardStore *store, const Draft *draft, int reply);
/* Either of these closes the draft. Finishing needs every reply answered. */
const Card *draft_finish(CardStore *store, Draft *draft);
void draft_abandon(CardStore *store, const Draft *draft);

/* Answers every open reply that the card covers, given one after which it applies. */
void draft_cover(CardStore *store, Draft *draft, const Card *card);

#endif
