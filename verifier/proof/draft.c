#include "proof/draft.h"

#include <assert.h>
#include <string.h>

/* The win on `cell`, which completes one of the attacker's sets. */
static const Card *win_on(CardStore *store, int cell) {
  Board *board = store->board;
  const Side *attacker = &board->attacker;
  board_find_sets(board, attacker, 1);
  int set = -1;
  FOR_EACH_BIT (candidate, board->set_bits, attacker->length / 64)
    if (side_mask(attacker, cell)[candidate]) set = candidate;
  return card_win(store, cell, set);
}

const Card *card_win_at_once(CardStore *store) {
  Board *board = store->board;
  Cells threats;
  if (!board_threats(board, &board->attacker, threats)) return NULL;
  return win_on(store, bits_first(threats, board->words));
}

/* Leaves in the board's set_bits the sets that have nothing to spare. */
static bool meets_needs(CardStore *store, const Card *card) {
  Board *board = store->board;
  const Side *defender = &board->defender;
  const uint8_t *counts = defender->lacking;
  FOR_EACH_BIT (cell, card->assumed, board->words) {
    if (bits_has(defender->stones, cell)) continue;
    board->vectors->take(store->counts, counts, side_mask(defender, cell), defender->length);
    counts = store->counts;
  }
  return board->vectors->meets(board->set_bits, counts, card->need, defender->length);
}

bool card_applies(CardStore *store, const Card *card) {
  const Board *board = store->board;
  return !bits_meet(card->zone, board->defender.stones, board->words) && meets_needs(store, card);
}

/* The cells of the sets in which the card can stand no further defender's stone. */
static void tight_cells(CardStore *store, const Card *card, Word *cells) {
  bool applies = meets_needs(store, card);
  assert(applies);
  (void)applies;
  board_cells_of_sets(store->board, &store->board->defender, cells);
}

void card_covers(CardStore *store, const Card *card, Word *replies) {
  const Board *board = store->board;
  int words = board->words;
  Cells tight;
  tight_cells(store, card, tight);
  EACH_WORD(replies[w] = board->empty[w] & ~card->zone[w] & (~tight[w] | card->assumed[w]));
}

/* A drafted branch is its card's address and then its replies. */
static Word *drafted(const CardStore *store, const Draft *draft, int branch) {
  return store->drafts + draft->start + (size_t)branch * (size_t)(1 + store->board->words);
}

void draft_start(CardStore *store, Draft *draft) {
  draft->start = store->draft_words;
  draft->branch_count = 0;
  bits_copy(draft->open, store->board->empty, store->board->words);
}

static Word *add_branch(CardStore *store, Draft *draft, const Card *card) {
  size_t size = 1 + (size_t)store->board->words;
  if (store->draft_words + size > store->draft_room) {
    store->draft_room = 2 * store->draft_room + 64 * size;
    Word *larger = NEW(store->board->arena, Word, store->draft_room);
    if (store->draft_words) memcpy(larger, store->drafts, store->draft_words * sizeof(Word));
    store->drafts = larger;
  }
  Word *branch = drafted(store, draft, draft->branch_count++);
  store->draft_words += size;
  bits_clear(branch, (int)size);
  *branch = (uintptr_t)card;
  return branch;
}

void draft_answer(CardStore *store, Draft *draft, const Card *card, const Word *replies) {
  int words = store->board->words, index = 0;
  if (!bits_meet(replies, draft->open, words)) return;
  while (index < draft->branch_count && card_at_key(drafted(store, draft, index)) != card) index++;
  Word *answered = 1 + (index < draft->branch_count ? drafted(store, draft, index)
                                                    : add_branch(store, draft, card));
  EACH_WORD(answered[w] |= replies[w] & draft->open[w]; draft->open[w] &= ~replies[w]);
}

void draft_cover(CardStore *store, Draft *draft, const Card *card) {
  Cells replies;
  card_covers(store, card, replies);
  draft_answer(store, draft, card, replies);
}

void draft_answer_threats(CardStore *store, Draft *draft) {
  Board *board = store->board;
  Cells threats, others;
  board_threats(board, &board->attacker, threats);
  FOR_EACH_BIT (cell, threats, board->words) {
    bits_copy(others, draft->open, board->words);
    bits_remove(others, cell);
    if (bits_any(others, board->words)) draft_answer(store, draft, win_on(store, cell), others);
  }
}

const Card *draft_card_for(const CardStore *store, const Draft *draft, int reply) {
  int index = 0;
  while (!bits_has(drafted(store, draft, index) + 1, reply)) index++;
  return card_at_key(drafted(store, draft, index));
}

void draft_abandon(CardStore *store, const Draft *draft) {
  assert(draft->start <= store->draft_words); /* the innermost closes first */
  store->draft_words = draft->start;
}

const Card *draft_finish(CardStore *store, Draft *draft) {
  const Board *board = store->board;
  int words = board->words, widest = 0;
  assert(draft->branch_count && !bits_any(draft->open, words));
  for (int i = 1; i < draft->branch_count; i++)
    if (bits_count(drafted(store, draft, i) + 1, words) >
        bits_count(drafted(store, draft, widest) + 1, words))
      widest = i;
  /* Assume as few stones as will do, so that the card applies widely: the widest branch treats
   * the other defender's stones as replies still to come. */
  Word *key = store->key, *assumed = key + 1, *end = assumed + words;
  key[0] = play_key(board->history[board->ply - 1]);
  tight_cells(store, card_at_key(drafted(store, draft, widest)), assumed);
  for (int i = 0; i < draft->branch_count; i++) {
    const Word *branch = drafted(store, draft, i);
    bits_unite(assumed, card_at_key(branch)->assumed, words);
    if (i == widest) continue;
    bits_copy(end, branch, 1 + words);
    end += 1 + words;
  }
  bits_keep(assumed, board->defender.stones, words);
  *end++ = *drafted(store, draft, widest);
  const Card *card = card_play_by_key(store, end, draft->branch_count);
  draft_abandon(store, draft);
  return card;
}
