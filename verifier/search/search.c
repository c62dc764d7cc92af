#include "search/search.h"

#include <math.h>
#include <string.h>

enum {
  KEPT_CARDS = 8,        /* for each set of attacker's stones */
  LEAST_TABLE_DEPTH = 3, /* shallower searches are quicker than a look-up */
  LEAST_SYMMETRY_DEPTH = 4,
  FIRST_FAILURE_SLOTS = 1 << 8,
};

typedef struct {
  const Card *cards[KEPT_CARDS]; /* the latest to serve comes first */
} Hand;

struct Search {
  Job *job;
  Deck *deck;
  Board *board;
  Group *group;
  Table hands;
  /* Positions with no win within some number of moves. A slot holds that number and both
   * players' stones; a newcomer evicts what was there. */
  Word *failures;
  size_t failure_slots, failures_stored;
  int **scores_at; /* by ply */
  Stabilizer **stabilizer_at;
  double weights[MAX_SET_SIZE + 1];
};

static size_t slot_words(const Search *search) {
  return 1 + 2 * (size_t)search->board->words;
}

Search *search_new(Deck *deck, Group *group) {
  const Game *game = deck->board->game;
  Job *job = game->job;
  Search *search = NEW(job, Search, 1);
  *search =
      (Search){.job = job, .deck = deck, .board = deck->board, .group = group, .hands = {job}};
  search->failure_slots = FIRST_FAILURE_SLOTS;
  search->failures = NEW(job, Word, search->failure_slots * slot_words(search));
  search->scores_at = NEW(job, int *, game->cells + 1);
  search->stabilizer_at = NEW(job, Stabilizer *, game->cells + 1);
  for (int lacking = 0; lacking <= MAX_SET_SIZE; lacking++)
    search->weights[lacking] = ldexp(1, -lacking);
  return search;
}

static Word *failure_slot(const Search *search, const Word *stones) {
  size_t size = slot_words(search);
  uint64_t hash = hash_bytes(stones, (size - 1) * sizeof(Word));
  return search->failures + (hash & (search->failure_slots - 1)) * size;
}

static void position_key(const Board *board, Word *stones) {
  bits_copy(stones, board->attacker.stones, board->words);
  bits_copy(stones + board->words, board->defender.stones, board->words);
}

static int known_failure(const Search *search) {
  Word stones[2 * MAX_WORDS];
  position_key(search->board, stones);
  const Word *slot = failure_slot(search, stones);
  return memcmp(slot + 1, stones, (slot_words(search) - 1) * sizeof(Word)) ? 0 : (int)slot[0];
}

static void enlarge_failures(Search *search) {
  size_t size = slot_words(search), old_slots = search->failure_slots;
  const Word *old = search->failures;
  search->failures = NEW(search->job, Word, 4 * old_slots * size);
  search->failure_slots *= 4;
  for (const Word *slot = old; slot < old + old_slots * size; slot += size)
    if (slot[0]) memcpy(failure_slot(search, slot + 1), slot, size * sizeof(Word));
}

static void remember_failure(Search *search, int moves) {
  size_t bytes = slot_words(search) * sizeof(Word);
  if (2 * ++search->failures_stored > search->failure_slots &&
      4 * search->failure_slots * bytes <= job_memory_limit(search->job) / 4)
    enlarge_failures(search);
  Word entry[1 + 2 * MAX_WORDS];
  entry[0] = (Word)moves;
  position_key(search->board, entry + 1);
  memcpy(failure_slot(search, entry + 1), entry, bytes);
}

static void put_first(Hand *hand, int place, const Card *card) {
  for (; place > 0; place--) hand->cards[place] = hand->cards[place - 1];
  hand->cards[0] = card;
}

static const Card *known_win(Search *search, int moves) {
  const Board *board = search->board;
  Hand *hand =
      table_get(&search->hands, board->attacker.stones, sizeof(Word) * (size_t)board->words);
  for (int i = 0; hand && i < KEPT_CARDS && hand->cards[i]; i++) {
    const Card *card = hand->cards[i];
    if (card->height > moves || !card_applies(search->deck, card)) continue;
    put_first(hand, i, card);
    return card;
  }
  return NULL;
}

static void remember_win(Search *search, const Card *card) {
  const Board *board = search->board;
  Hand **hand = (Hand **)table_place(&search->hands, board->attacker.stones,
                                     sizeof(Word) * (size_t)board->words);
  if (!*hand) *hand = NEW(search->job, Hand, 1);
  put_first(*hand, KEPT_CARDS - 1, card);
}

/* The Erdős-Selfridge potential of the attacker's sets that `moves` moves can still complete.
 * Leaves those sets in set_bits. */
static double potential(const Search *search, int moves) {
  Board *board = search->board;
  const Side *attacker = &board->attacker;
  uint8_t reach = (uint8_t)(moves < MAX_SET_SIZE ? moves : MAX_SET_SIZE);
  board->vectors->at_most(board->set_bits, attacker->lacking, reach, attacker->length);
  double sum = 0;
  FOR_EACH_BIT (set, board->set_bits, attacker->length / 64)
    sum += search->weights[attacker->lacking[set]];
  return sum;
}

static void add_scores(const Board *board, const Side *side, int *scores, int shift) {
  static const int worth[] = {0, 4096, 512, 96, 20, 4, 1};
  int words = board->words;
  FOR_EACH_BIT (set, board->set_bits, side->length / 64) {
    const Word *cells = family_set(side->family, set, words);
    int score = worth[side->lacking[set] < 6 ? side->lacking[set] : 6] >> shift;
    for (int w = 0; w < words; w++)
      for (Word bits = cells[w] & board->empty[w]; bits; bits &= bits - 1)
        scores[w * 64 + __builtin_ctzll(bits)] += score;
  }
}

/* Rates each empty cell by the attacker's sets in set_bits. */
static int *score_cells(Search *search) {
  const Board *board = search->board;
  int **scores = &search->scores_at[board->ply];
  if (!*scores) *scores = NEW(search->job, int, board->game->cells);
  memset(*scores, 0, sizeof(int) * (size_t)board->game->cells);
  add_scores(board, &board->attacker, *scores, 0);
  return *scores;
}

static int best_cell(const int *scores, const Word *cells, int words) {
  int best = NO_CELL, best_score = -1;
  FOR_EACH_BIT (cell, cells, words)
    if (scores[cell] > best_score) best = cell, best_score = scores[cell];
  return best;
}

static Permutations position_symmetries(Search *search, int moves) {
  const Board *board = search->board;
  if (moves < LEAST_SYMMETRY_DEPTH || !search->group->is_small) return (Permutations){0};
  Stabilizer **stabilizer = &search->stabilizer_at[board->ply];
  if (!*stabilizer) *stabilizer = NEW(search->job, Stabilizer, 1);
  group_stabilizer(search->group, board->attacker.stones, board->defender.stones, *stabilizer);
  return (*stabilizer)->symmetries;
}

static void answer_with(Deck *deck, Draft *draft, const Card *card) {
  Cells replies;
  card_covers(deck, card, replies);
  draft_answer(deck, draft, card, replies);
}

static bool answer_open_replies(Search *search, Draft *draft, int moves) {
  Board *board = search->board;
  int words = board->words;
  if (potential(search, moves) < 1) return false;
  int *scores = NULL;
  Permutations symmetries = {0};
  if (bits_count(draft->open, words) > 1) {
    scores = score_cells(search);
    board->vectors->at_most(board->set_bits, board->defender.lacking, 2, board->defender.length);
    add_scores(board, &board->defender, scores, 4);
    symmetries = position_symmetries(search, moves);
  }
  while (bits_any(draft->open, words)) {
    /* The strongest reply goes first: it is the likeliest to refute, and its zone says most. */
    int reply = scores ? best_cell(scores, draft->open, words) : bits_first(draft->open, words);
    board_play(board, reply);
    const Card *card = search_win(search, moves);
    board_undo(board);
    if (!card) return false;
    answer_with(search->deck, draft, card);
    for (int i = 0; i < symmetries.count; i++)
      if (bits_has(draft->open, symmetries.items[i][reply]))
        answer_with(search->deck, draft, card_image(search->deck, card, symmetries.items[i]));
  }
  return true;
}

/* With the defender to move: a card for the move just played, with `moves` more to come. */
static const Card *answer_replies(Search *search, int moves) {
  Board *board = search->board;
  Cells cells;
  if (!bits_any(board->empty, board->words) || board_threats(board, &board->defender, cells))
    return NULL;
  board_threats(board, &board->attacker, cells);
  int threats = bits_count(cells, board->words);
  if (threats < 2 && moves < 2) return NULL;
  if (threats == 1) { /* only the block matters, so try it before drafting anything */
    board_play(board, bits_first(cells, board->words));
    const Card *card = search_win(search, moves);
    board_undo(board);
    if (!card) return NULL;
    Draft draft;
    draft_start(search->deck, &draft);
    draft_answer(search->deck, &draft, card, cells);
    draft_answer_threats(search->deck, &draft);
    return draft_finish(search->deck, &draft);
  }
  Draft draft;
  draft_start(search->deck, &draft);
  if (threats) draft_answer_threats(search->deck, &draft);
  if (threats || answer_open_replies(search, &draft, moves))
    return draft_finish(search->deck, &draft);
  draft_abandon(search->deck, &draft);
  return NULL;
}

static const Card *try_move(Search *search, int cell, int moves) {
  board_play(search->board, cell);
  const Card *card = answer_replies(search, moves - 1);
  board_undo(search->board);
  return card;
}

bool search_move_wins(Search *search, int cell, int moves) {
  for (int limit = 2; limit <= moves && 2 * limit - 1 <= search->board->game->cells; limit++)
    if (try_move(search, cell, limit)) return true;
  return false;
}

/* A double threat needs a cell in two sets that each lack two. */
static const Card *win_in_two(Search *search, const Word *allowed) {
  Board *board = search->board;
  const Side *attacker = &board->attacker;
  int words = board->words;
  Cells once, twice;
  bits_clear(once, words);
  bits_clear(twice, words);
  board->vectors->at_most(board->set_bits, attacker->lacking, 2, attacker->length);
  FOR_EACH_BIT (set, board->set_bits, attacker->length / 64) {
    const Word *cells = family_set(attacker->family, set, words);
    EACH_WORD(twice[w] |= once[w] & cells[w]; once[w] |= cells[w]);
  }
  bits_keep(twice, allowed, words);
  FOR_EACH_BIT (cell, twice, words) {
    const Card *card = try_move(search, cell, 2);
    if (card) return card;
  }
  return NULL;
}

/* A win of three or more moves, where there is no shorter one. */
static const Card *win_in(Search *search, int moves, const Word *allowed, bool must_block) {
  Board *board = search->board;
  int words = board->words;
  if (potential(search, moves) < 0.5) return NULL;
  if (must_block) return try_move(search, bits_first(allowed, words), moves);
  /* A move outside the sets that either player can complete in time is no better than a pass.
   * In a win of three, a move that only blocks would leave a win of two that was there before. */
  Cells candidates, tried;
  board_cells_of_sets(board, &board->attacker, candidates);
  const int *scores = score_cells(search);
  if (moves > 3) {
    board_cells_within(board, &board->defender, moves - 1, tried);
    bits_unite(candidates, tried, words);
  }
  bits_keep(candidates, allowed, words);
  Permutations symmetries = position_symmetries(search, moves);
  for (int cell; (cell = best_cell(scores, candidates, words)) != NO_CELL;) {
    const Card *card = try_move(search, cell, moves);
    if (card) return card;
    bits_remove(candidates, cell);
    for (int i = 0; i < symmetries.count; i++) bits_remove(candidates, symmetries.items[i][cell]);
  }
  return NULL;
}

const Card *search_win(Search *search, int moves) {
  Board *board = search->board;
  int words = board->words;
  job_tick(search->job);
  Cells allowed;
  if (moves < 1) return NULL;
  const Card *card = card_win_at_once(search->deck);
  if (card) return card;
  bool must_block = board_threats(board, &board->defender, allowed);
  if (moves < 2 || bits_count(allowed, words) > 1) return NULL;
  if (!must_block) bits_copy(allowed, board->empty, words);
  card = win_in_two(search, allowed);
  if (card || moves < LEAST_TABLE_DEPTH) return card;

  int room = (bits_count(board->empty, words) + 1) / 2, failed = known_failure(search);
  int last = moves < room ? moves : room, limit = failed ? failed + 1 : LEAST_TABLE_DEPTH;
  for (; limit <= last && !card; limit++) {
    card = known_win(search, limit);
    if (card) break;
    card = win_in(search, limit, allowed, must_block);
    if (card) remember_win(search, card);
  }
  int refuted = card ? card->height - 1 : last;
  if (refuted > failed && refuted >= LEAST_TABLE_DEPTH) remember_failure(search, refuted);
  return card;
}
