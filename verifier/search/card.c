#include "search/card.h"

#include <assert.h>
#include <string.h>

Deck *deck_new(Board *board) {
  const Game *game = board->game;
  Job *job = board->job;
  Deck *deck = NEW(job, Deck, 1);
  *deck = (Deck){.board = board, .known = {job}, .set_images = {job}};
  int length = board->defender.length;
  deck->no_cells = NEW(job, Word, game->words);
  deck->need_one = memset(NEW(job, uint8_t, length), 1, (size_t)length);
  deck->counts = NEW(job, uint8_t, length);
  deck->sums = NEW(job, uint8_t, length);
  deck->key = NEW(job, Word, (game->cells + 1) * (game->words + 1));
  return deck;
}

static const Word *keep_cells(const Deck *deck, const Word *cells) {
  return job_copy(deck->board->job, cells, sizeof(Word) * (size_t)deck->board->words);
}

/* The card under `key`. If it is new, it is all zero. */
static Card *intern(Deck *deck, const Word *key, size_t words) {
  Card **card = (Card **)table_place(&deck->known, key, words * sizeof(Word));
  if (!*card) *card = NEW(deck->board->job, Card, 1);
  return *card;
}

/* The win on `cell`, which completes one of the attacker's sets. */
static const Card *card_win(Deck *deck, int cell) {
  Board *board = deck->board;
  const Side *attacker = &board->attacker;
  board_find_sets(board, attacker, 1);
  int set = -1;
  FOR_EACH_BIT (candidate, board->set_bits, attacker->length / 64)
    if (side_mask(attacker, cell)[candidate]) set = candidate;
  assert(set >= 0);
  Word key = CARD_WIN | (Word)cell << 8 | (Word)set << 32;
  Card *card = intern(deck, &key, 1);
  if (card->height) return card;
  Cells zone = {0}, own;
  bits_add(zone, cell);
  bits_copy(own, family_set(attacker->family, set, board->words), board->words);
  bits_remove(own, cell);
  *card = (Card){.kind = CARD_WIN,
                 .height = 1,
                 .move = cell,
                 .own = keep_cells(deck, own),
                 .zone = keep_cells(deck, zone),
                 .assumed = deck->no_cells,
                 .need = deck->need_one};
  return card;
}

const Card *card_win_at_once(Deck *deck) {
  Board *board = deck->board;
  Cells threats;
  if (!board_threats(board, &board->attacker, threats)) return NULL;
  return card_win(deck, bits_first(threats, board->words));
}

static const int *defence_images(Deck *deck, Permutation symmetry) {
  const Game *game = deck->board->game;
  int **images = (int **)table_place(&deck->set_images, &symmetry, sizeof symmetry);
  if (*images) return *images;
  *images = NEW(deck->board->job, int, game->defence.count);
  for (int s = 0; s < game->defence.count; s++) {
    Cells image;
    permute_cells(game, symmetry, family_set(&game->defence, s, game->words), image);
    (*images)[s] = family_find(&game->defence, image, game->words);
  }
  return *images;
}

static const Word *keep_image(const Deck *deck, Permutation symmetry, const Word *cells) {
  Cells image;
  permute_cells(deck->board->game, symmetry, cells, image);
  return keep_cells(deck, image);
}

const Card *card_image(Deck *deck, const Card *card, Permutation symmetry) {
  const Game *game = deck->board->game;
  Word key[] = {CARD_IMAGE, (uintptr_t)card, (uintptr_t)symmetry};
  Card *image = intern(deck, key, 3);
  if (image->height) return image;
  const int *set_image = defence_images(deck, symmetry);
  uint8_t *need = NEW(deck->board->job, uint8_t, deck->board->defender.length);
  for (int s = 0; s < game->defence.count; s++) need[set_image[s]] = card->need[s];
  *image = (Card){.kind = CARD_IMAGE,
                  .height = card->height,
                  .move = symmetry[card->move],
                  .symmetry = symmetry,
                  .branches = job_copy(deck->board->job, &(Branch){card, NULL}, sizeof(Branch)),
                  .branch_count = 1,
                  .own = keep_image(deck, symmetry, card->own),
                  .zone = keep_image(deck, symmetry, card->zone),
                  .assumed = keep_image(deck, symmetry, card->assumed),
                  .need = need};
  return image;
}

/* Leaves in the board's set_bits the sets that have nothing to spare. */
static bool meets_needs(Deck *deck, const Card *card) {
  Board *board = deck->board;
  const Side *defender = &board->defender;
  const uint8_t *counts = defender->lacking;
  FOR_EACH_BIT (cell, card->assumed, board->words) {
    if (bits_has(defender->stones, cell)) continue;
    board->vectors->take(deck->counts, counts, side_mask(defender, cell), defender->length);
    counts = deck->counts;
  }
  return board->vectors->meets(board->set_bits, counts, card->need, defender->length);
}

bool card_applies(Deck *deck, const Card *card) {
  const Board *board = deck->board;
  return !bits_meet(card->zone, board->defender.stones, board->words) && meets_needs(deck, card);
}

/* The cells of the sets in which the card can stand no further defender's stone. */
static void tight_cells(Deck *deck, const Card *card, Word *cells) {
  bool applies = meets_needs(deck, card);
  assert(applies);
  (void)applies;
  board_cells_of_sets(deck->board, &deck->board->defender, cells);
}

void card_covers(Deck *deck, const Card *card, Word *replies) {
  const Board *board = deck->board;
  int words = board->words;
  Cells tight;
  tight_cells(deck, card, tight);
  EACH_WORD(replies[w] = board->empty[w] & ~card->zone[w] & (~tight[w] | card->assumed[w]));
}

/* A drafted branch is its card's address and then its replies. */
static Word *drafted(const Deck *deck, const Draft *draft, int branch) {
  return deck->drafts + draft->start + (size_t)branch * (size_t)(1 + deck->board->words);
}

static const Card *drafted_card(const Word *branch) {
  const Card *card;
  memcpy((void *)&card, branch, sizeof(const Card *));
  return card;
}

void draft_start(Deck *deck, Draft *draft) {
  draft->start = deck->draft_words;
  draft->branch_count = 0;
  bits_copy(draft->open, deck->board->empty, deck->board->words);
}

static Word *add_branch(Deck *deck, Draft *draft, const Card *card) {
  size_t size = 1 + (size_t)deck->board->words;
  if (deck->draft_words + size > deck->draft_room) {
    deck->draft_room = 2 * deck->draft_room + 64 * size;
    Word *larger = NEW(deck->board->job, Word, deck->draft_room);
    if (deck->draft_words) memcpy(larger, deck->drafts, deck->draft_words * sizeof(Word));
    deck->drafts = larger;
  }
  Word *branch = drafted(deck, draft, draft->branch_count++);
  deck->draft_words += size;
  bits_clear(branch, (int)size);
  memcpy(branch, (const void *)&card, sizeof(const Card *));
  return branch;
}

void draft_answer(Deck *deck, Draft *draft, const Card *card, const Word *replies) {
  int words = deck->board->words, index = 0;
  if (!bits_meet(replies, draft->open, words)) return;
  while (index < draft->branch_count && drafted_card(drafted(deck, draft, index)) != card) index++;
  Word *answered = 1 + (index < draft->branch_count ? drafted(deck, draft, index)
                                                    : add_branch(deck, draft, card));
  EACH_WORD(answered[w] |= replies[w] & draft->open[w]; draft->open[w] &= ~replies[w]);
}

void draft_answer_threats(Deck *deck, Draft *draft) {
  Board *board = deck->board;
  Cells threats, others;
  board_threats(board, &board->attacker, threats);
  FOR_EACH_BIT (cell, threats, board->words) {
    bits_copy(others, draft->open, board->words);
    bits_remove(others, cell);
    if (bits_any(others, board->words)) draft_answer(deck, draft, card_win(deck, cell), others);
  }
}

const Card *draft_card_for(const Deck *deck, const Draft *draft, int reply) {
  int index = 0;
  while (!bits_has(drafted(deck, draft, index) + 1, reply)) index++;
  return drafted_card(drafted(deck, draft, index));
}

void draft_abandon(Deck *deck, const Draft *draft) {
  deck->draft_words = draft->start;
}

/* Adds to each set's byte the number of its cells in `cells`, negated. */
static void take_cells(Deck *deck, uint8_t *counts, const Word *cells) {
  const Board *board = deck->board;
  FOR_EACH_BIT (cell, cells, board->words)
    board->vectors->take(counts, counts, side_mask(&board->defender, cell), board->defender.length);
}

/* Raises `need` to what one child asks of its parent. */
static void add_need(Deck *deck, uint8_t *need, const Word *assumed, const Card *child,
                     const Word *replies) {
  const Board *board = deck->board;
  int words = board->words, length = board->defender.length;
  uint8_t *restrict imagined = deck->sums, *restrict replied = deck->counts;
  Cells cells;
  EACH_WORD(cells[w] = child->assumed[w] & ~assumed[w]);
  take_cells(deck, memset(imagined, 0, (size_t)length), cells);
  bits_copy(cells, replies, words);
  bits_subtract(cells, child->assumed, words);
  if (2 * bits_count(cells, words) < board->game->cells) {
    take_cells(deck, memset(replied, 0, (size_t)length), cells);
  } else { /* fewer cells are left out than taken */
    Cells others;
    bits_copy(others, board->game->all, words);
    bits_subtract(others, cells, words);
    take_cells(deck, memcpy(replied, board->defender.sizes, (size_t)length), others);
  }
  const uint8_t *restrict inherited = child->need;
  for (int s = 0; s < length; s++) {
    uint8_t extra = (uint8_t)((replied[s] != 0) - imagined[s]);
    uint8_t room = (uint8_t)(BLOCKED - inherited[s]);
    uint8_t sum = (uint8_t)(inherited[s] + (extra < room ? extra : room));
    need[s] = sum > need[s] ? sum : need[s];
  }
}

/* Fills in a new card from its key: the move, the assumed stones, and the branches. */
static void derive(Deck *deck, Card *card, const Word *key, int branch_count) {
  const Board *board = deck->board;
  const Game *game = board->game;
  int words = board->words, length = board->defender.length;
  Branch *branches = NEW(deck->board->job, Branch, branch_count);
  Word *own = NEW(board->job, Word, 2 * words), *zone = own + words;
  uint8_t *need = NEW(deck->board->job, uint8_t, length);
  card->kind = CARD_PLAY;
  card->move = (int)(key[0] >> 8);
  card->assumed = bits_any(key + 1, words) ? keep_cells(deck, key + 1) : deck->no_cells;
  Cells rest;
  bits_copy(rest, game->all, words);
  bits_subtract(rest, card->assumed, words);
  bits_remove(rest, card->move);
  bits_add(zone, card->move);
  for (int i = 0; i < branch_count; i++) {
    key += 1 + words;
    const Card *child = drafted_card(key);
    bool is_last = i + 1 == branch_count;
    branches[i] = (Branch){child, is_last ? NULL : keep_cells(deck, key + 1)};
    if (is_last) {
      EACH_WORD(own[w] |= rest[w] & child->zone[w]);
    }
    bits_subtract(rest, is_last ? child->zone : key + 1, words);
    bits_unite(own, child->own, words);
    bits_unite(zone, child->zone, words);
    if (card->height <= child->height) card->height = child->height + 1;
    if (length) add_need(deck, need, card->assumed, child, is_last ? rest : key + 1);
  }
  const uint8_t *blocked = side_mask(&board->defender, card->move);
  for (int s = 0; s < length; s++) need[s] &= (uint8_t)~blocked[s];
  card->branches = branches;
  card->branch_count = branch_count;
  bits_remove(own, card->move);
  card->own = own;
  card->zone = zone;
  card->need = need;
}

const Card *draft_finish(Deck *deck, Draft *draft) {
  const Board *board = deck->board;
  int words = board->words, widest = 0;
  assert(draft->branch_count && !bits_any(draft->open, words));
  for (int i = 1; i < draft->branch_count; i++)
    if (bits_count(drafted(deck, draft, i) + 1, words) >
        bits_count(drafted(deck, draft, widest) + 1, words))
      widest = i;
  /* Assume as few stones as will do, so that the card applies widely: the widest branch treats
   * the other defender's stones as replies still to come. */
  Word *key = deck->key, *assumed = key + 1, *end = assumed + words;
  key[0] = CARD_PLAY | (Word)board->history[board->ply - 1] << 8;
  tight_cells(deck, drafted_card(drafted(deck, draft, widest)), assumed);
  for (int i = 0; i < draft->branch_count; i++) {
    const Word *branch = drafted(deck, draft, i);
    bits_unite(assumed, drafted_card(branch)->assumed, words);
    if (i == widest) continue;
    bits_copy(end, branch, 1 + words);
    end += 1 + words;
  }
  bits_keep(assumed, board->defender.stones, words);
  *end++ = *drafted(deck, draft, widest);
  Card *card = intern(deck, key, (size_t)(end - key));
  if (!card->height) derive(deck, card, key, draft->branch_count);
  draft_abandon(deck, draft);
  return card;
}
