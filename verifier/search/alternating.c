#include "search/alternating.h"

#include "search/bare_stones.h"
#include "search/failure.h"

#include <assert.h>

/* A win within three is found faster than it is looked up. */
enum { LEAST_REMEMBERED = 4 };

static const Card *find_win(Search *search, int moves);

Search *search_new(CardStore *store, Group *group, Transpositions *table) {
  Board *board = store->board;
  Search *search = NEW(board->arena, Search, 1);
  *search =
      (Search){store, board, group, table, .width = FULL_WIDTH, .parameters = DEFAULT_PARAMETERS};
  search->last_position = UINT64_MAX;
  search->rater = rater_new(board);
  search->plies = NEW(board->arena, Ply, board->game->cells + 1);
  return search;
}

Search *search_beside(const Search *leader, Arena *arena) {
  Search *search = search_new(card_store_new(board_new(arena, leader->board->game)), leader->group,
                              leader->table);
  search->parameters = leader->parameters;
  return search;
}

void search_rewind(Search *search) {
  search->width = FULL_WIDTH;
  search->last_position = UINT64_MAX;
  board_go_to(search->board, NULL, 0);
}

static int moves_tried(const Search *search) {
  return search->width == NARROW_WIDTH ? search->parameters.narrow_width
         : search->width == WIDE_WIDTH ? search->parameters.wide_width
                                       : MAX_CELLS;
}

static bool is_shared(const Search *search, int moves) {
  return search->table->is_shared && moves >= search->parameters.least_shared;
}

/* From then on a failure says nothing, and is not noted. */
static bool is_spent(const Search *search) {
  return counters_depth_first(&search->counters) > search->last_position;
}

static inline bool is_attackers_turn(const Board *board) {
  return !board->is_defenders[board->ply];
}

/* What every card that the search returns must meet, beside its needs. */
static inline bool fits_position(const Board *board, const Card *card, int moves) {
  return card->height <= moves && bits_within(card->own, board->attacker.stones, board->words) &&
         !bits_meet(card->zone, board->defender.stones, board->words);
}

Rating *search_ratings(Search *search) {
  const Board *board = search->board;
  Ply *ply = &search->plies[board->ply];
  if (!ply->ratings) ply->ratings = NEW(board->arena, Rating, board->game->cells);
  return ply->ratings;
}

Permutations search_symmetries(Search *search) {
  const Board *board = search->board;
  if (!search->group->is_small) return (Permutations){0};
  Ply *ply = &search->plies[board->ply];
  if (!ply->stabilizer) ply->stabilizer = NEW(board->arena, Stabilizer, 1);
  group_stabilizer(search->group, board->attacker.stones, board->defender.stones, ply->stabilizer);
  return ply->stabilizer->symmetries;
}

/* This asks nauty, which is slow, and keeps the answer in a table that threads cannot share. */
static void fold_by_large_group(Search *search, Word *cells) {
  const Board *board = search->board;
  if (board->ply >= search->parameters.nauty_steps || search->table->is_shared) return;
  Stabilizer stabilizer;
  group_stabilizer(search->group, board->attacker.stones, board->defender.stones, &stabilizer);
  Cells images = {0};
  FOR_EACH_BIT (cell, cells, board->words) {
    if (bits_has(images, cell)) {
      bits_remove(cells, cell);
    } else {
      bits_add(images, cell);
      add_orbits(board->game, stabilizer.symmetries, images);
    }
  }
}

void search_fold(Search *search, Word *cells) {
  if (!search->group->is_small) fold_by_large_group(search, cells);
  Permutations symmetries = search_symmetries(search);
  for (int i = 0; i < symmetries.count; i++)
    FOR_EACH_BIT (cell, cells, search->board->words)
      if (symmetries.items[i][cell] < cell) bits_remove(cells, cell);
}

/* The first is never passed over, as it most often settles the position alone. */
int search_next_cell(const Search *search, const Rating *ratings, const Word *cells, int moves,
                     bool is_first) {
  const Board *board = search->board;
  int best = best_rated(ratings, cells, board->words);
  if (is_first || !is_shared(search, moves)) return best;
  Cells others;
  bits_copy(others, cells, board->words);
  for (int cell = best; cell != NO_CELL; cell = best_rated(ratings, others, board->words)) {
    if (!transpositions_is_busy(search->table, board_hash_after(board, cell))) return cell;
    bits_remove(others, cell);
  }
  return best;
}

void search_enter(Search *search, int cell, int moves) {
  board_play(search->board, cell);
  if (is_shared(search, moves)) transpositions_set_busy(search->table, search->board->hash, true);
}

void search_leave(Search *search, int moves) {
  if (is_shared(search, moves)) transpositions_set_busy(search->table, search->board->hash, false);
  board_undo(search->board);
}

static const Card *win_after(Search *search, int reply, int moves) {
  search_enter(search, reply, moves);
  const Card *card = find_win(search, moves);
  search_leave(search, moves);
  return card;
}

static int heaviest_reply(const Board *board, const Rating *ratings) {
  int heaviest = bits_first(board->empty, board->words);
  FOR_EACH_BIT (cell, board->empty, board->words)
    if (rating_potential(ratings[cell]) > rating_potential(ratings[heaviest])) heaviest = cell;
  return heaviest;
}

void search_cover_images(Search *search, Draft *draft, Permutations symmetries, int reply,
                         const Card *card) {
  for (int i = 0; i < symmetries.count; i++) {
    if (!bits_has(draft->open, symmetries.items[i][reply])) continue;
    search->counters.replies_by_symmetry++;
    draft_cover(search->store, draft, card_image(search->store, card, symmetries.items[i]));
  }
}

/* Where the attacker has no threat. Returns the refutation, or NO_CELL if there is none. */
static int answer_quiet_replies(Search *search, Draft *draft, int moves) {
  Board *board = search->board;
  int words = board->words;
  Rating *ratings = search_ratings(search);
  uint32_t potential = rate_replies(search->rater, moves, ratings);
  search->counters.potential_cuts += potential < WHOLE;
  if (potential < WHOLE) return heaviest_reply(board, ratings);
  rate_counterattacks(search->rater, 2, 1, ratings);
  Permutations symmetries = {0};
  for (bool is_first = true; bits_any(draft->open, words); is_first = false) {
    /* The strongest reply goes first: it is the likeliest to refute, and its zone says most. */
    int reply = search_next_cell(search, ratings, draft->open, moves, is_first);
    /* The attacker's next stone can at most double what the reply leaves. */
    bool is_too_slow = potential - rating_potential(ratings[reply]) < WHOLE / 2;
    search->counters.potential_cuts += is_too_slow;
    if (is_too_slow) return reply;
    search->counters.replies_searched++;
    const Card *card = win_after(search, reply, moves);
    if (!card) return reply;
    assert(fits_position(board, card, moves));
    draft_cover(search->store, draft, card);
    assert(!bits_has(draft->open, reply)); /* or this loop would never end */
    if (is_first && moves >= search->parameters.least_symmetric)
      symmetries = search_symmetries(search);
    search_cover_images(search, draft, symmetries, reply, card);
  }
  return NO_CELL;
}

/* With the defender to move, and `moves` more to come. True: the draft is open, and answers every
 * reply. False: *refutation is the reply that stops the win, if the board is not full. */
static bool answer_replies(Search *search, int moves, Draft *draft, int *refutation) {
  Board *board = search->board;
  Cells threats;
  board_threats(board, &board->defender, threats);
  *refutation = bits_first(threats, board->words);
  if (*refutation != NO_CELL || !bits_any(board->empty, board->words)) return false;
  board_threats(board, &board->attacker, threats);
  int threat_count = bits_count(threats, board->words);
  const Card *after_block = NULL;
  if (threat_count == 1) { /* only the block matters, so try it before drafting anything */
    *refutation = bits_first(threats, board->words);
    after_block = moves > 1 ? win_after(search, *refutation, moves) : NULL;
    if (!after_block) return false;
  }
  draft_start(search->store, draft);
  if (after_block) draft_answer(search->store, draft, after_block, threats);
  if (threat_count) draft_answer_threats(search->store, draft);
  *refutation = threat_count ? NO_CELL : answer_quiet_replies(search, draft, moves);
  if (*refutation != NO_CELL) draft_abandon(search->store, draft);
  return *refutation == NO_CELL;
}

int search_refutation(Search *search, int moves) {
  assert(!is_attackers_turn(search->board) && search->width == FULL_WIDTH);
  Draft draft;
  int refutation;
  if (answer_replies(search, moves, &draft, &refutation)) draft_abandon(search->store, &draft);
  return refutation;
}

static const Card *play_move(Search *search, int cell, int moves) {
  int refutation;
  Draft draft;
  search_enter(search, cell, moves);
  bool wins = answer_replies(search, moves - 1, &draft, &refutation);
  const Card *card = wins ? draft_finish(search->store, &draft) : NULL;
  search_leave(search, moves);
  assert(!card || (card->move == cell && fits_position(search->board, card, moves)));
  return card;
}

/* With threads, a move that fails is noted for the one that passed it over. */
static const Card *try_move(Search *search, int cell, int moves) {
  if (!is_shared(search, moves)) return play_move(search, cell, moves);
  Hash after = board_hash_after(search->board, cell);
  Failure failure = recall_failure(search, after);
  uint64_t skips = search->skips;
  if (known_to_fail(search, failure, moves) >= moves) return NULL;
  search->skips = skips;
  const Card *card = play_move(search, cell, moves);
  if (!card) note_failure(search, after, with_failure(search, failure, moves, skips));
  return card;
}

const Card *search_move_wins(Search *search, int cell, int moves) {
  assert(is_attackers_turn(search->board) && search->width == FULL_WIDTH);
  const Card *card = NULL;
  for (int limit = 2; !card && limit <= moves && 2 * limit - 1 <= search->board->game->cells;
       limit++)
    card = try_move(search, cell, limit);
  return card;
}

/* A double threat needs a cell in two sets that each lack two. */
static const Card *win_in_two(Search *search, const Word *allowed) {
  Board *board = search->board;
  const Side *attacker = &board->attacker;
  int words = board->words;
  if (!board_has_set_within(board, attacker, 2)) return NULL;
  Cells once, twice;
  bits_clear(once, words);
  bits_clear(twice, words);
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

/* A move outside the sets that either player can complete in time is no better than a pass. In a
 * win of three, a move that only blocks would leave a win of two that was there before. */
static void find_candidates(const Search *search, int moves, Rating *ratings, Word *candidates) {
  Board *board = search->board;
  int words = board->words, cells = board->game->cells;
  uint32_t base = rate_moves(search->rater, moves, ratings);
  if (base >= WHOLE) {
    board_cells_within(board, &board->defender, moves > 3 ? moves - 1 : 0, candidates);
    for (int cell = 0; cell < cells; cell++)
      if (ratings[cell] != search->rater->centrality[cell]) bits_add(candidates, cell);
  } else {
    bits_clear(candidates, words);
    for (int cell = 0; cell < cells; cell++)
      if (rating_potential(ratings[cell]) >= WHOLE - base) bits_add(candidates, cell);
  }
  bits_keep(candidates, board->empty, words);
}

/* The test tries every move, so it would cost more than a search among the best few. */
static bool is_tested_greedily(const Search *search, int moves) {
  const Parameters *parameters = &search->parameters;
  return moves <= parameters->greedy_moves &&
         (search->width == FULL_WIDTH || moves <= parameters->narrow_greedy_moves);
}

static void start_greedy_tests(Search *search, int moves, Word *candidates) {
  const Board *board = search->board;
  if (!search->greedy) search->greedy = greedy_defence_new(search->rater, &search->parameters);
  if (moves == MOST_GREEDY_MOVES && board->ply >= 2 &&
      bits_count(candidates, board->words) >= search->parameters.bare_moves) {
    if (!search->bare) search->bare = bare_stones_new(search);
    bare_stones_sift(search->bare, candidates);
  }
  greedy_defence_start(search->greedy, moves, board->attacker.lacking, board->attacker.stones);
}

static bool is_stopped_greedily(Search *search, int cell, int moves) {
  if (!is_tested_greedily(search, moves)) return false;
  arena_tick(search->board->arena);
  bool is_stopped = greedy_defence_stops(search->greedy, moves, cell);
  search->counters.greedy_cuts += is_stopped;
  return is_stopped;
}

/* Each thread passes over the moves that another is busy with. */
static const Card *try_shared_moves(Search *search, Word *left, int moves) {
  for (bool is_first = true; bits_any(left, search->board->words); is_first = false) {
    int cell = search_next_cell(search, search_ratings(search), left, moves, is_first);
    const Card *card =
        is_stopped_greedily(search, cell, moves) ? NULL : try_move(search, cell, moves);
    if (card) return card;
    bits_remove(left, cell);
  }
  return NULL;
}

static Ranking *ranking_of(Search *search, const Rating *ratings, const Word *cells) {
  Ply *ply = &search->plies[search->board->ply];
  if (!ply->ranking) ply->ranking = ranking_new(search->board);
  rank_cells(ratings, cells, search->board->words, ply->ranking);
  return ply->ranking;
}

static void keep_best_few(Search *search, const Rating *ratings, Word *candidates) {
  int words = search->board->words, count = moves_tried(search);
  if (bits_count(candidates, words) <= count) return;
  Ranking *ranking = ranking_of(search, ratings, candidates);
  bits_clear(candidates, words);
  while (count--) bits_add(candidates, ranking_next(ranking));
  search->skips++;
}

/* A win within three or more moves, where there is none in two. */
static const Card *win_in(Search *search, int moves, int must_block) {
  Board *board = search->board;
  int words = board->words;
  if (must_block != NO_CELL) return try_move(search, must_block, moves);
  Cells candidates = {0};
  Rating *ratings = search_ratings(search);
  find_candidates(search, moves, ratings, candidates);
  game_remove_ghosts(board->game, candidates);
  if (moves >= search->parameters.least_symmetric) search_fold(search, candidates);
  if (!bits_any(candidates, words)) return NULL;
  if (moves >= search->parameters.least_narrowed) keep_best_few(search, ratings, candidates);
  if (is_tested_greedily(search, moves)) start_greedy_tests(search, moves, candidates);
  if (is_shared(search, moves)) return try_shared_moves(search, candidates, moves);
  Ranking *ranking = ranking_of(search, ratings, candidates);
  const Card *card = NULL;
  for (int count = ranking->count; !card && count--;) {
    int cell = ranking_next(ranking);
    if (!is_stopped_greedily(search, cell, moves)) card = play_move(search, cell, moves);
  }
  return card;
}

/* Short wins first, as they have small zones. At less than full width it may miss one. */
static const Card *find_win(Search *search, int moves) {
  Board *board = search->board;
  int words = board->words;
  arena_tick(board->arena);
  search->counters.positions++;
  if (moves >= LEAST_REMEMBERED)
    __builtin_prefetch(transpositions_slot(search->table, board->hash.first));
  if (moves < 1) return NULL;
  const Card *card = card_win_at_once(search->store);
  if (card) return card;
  Cells threats;
  board_threats(board, &board->defender, threats);
  int must_block = bits_first(threats, words);
  if (moves < 2 || bits_count(threats, words) > 1 || must_block >= game_real_cells(board->game))
    return NULL;
  card = win_in_two(search, must_block == NO_CELL ? board->empty : threats);
  if (card || moves < 3) return card;
  int room = (bits_count(board->empty, words) + 1) / 2, last = moves < room ? moves : room;
  if (last < LEAST_REMEMBERED) return last < 3 ? NULL : win_in(search, last, must_block);

  if (is_spent(search)) return NULL;
  uint64_t skips = search->skips;
  Failure failure = recall_failure(search, board->hash);
  int failed = known_to_fail(search, failure, last);
  int first = failed < LEAST_REMEMBERED ? LEAST_REMEMBERED : failed + 1, limit = first;
  search->counters.failures_reused += first > last;
  for (; limit <= last; limit++) {
    card = transpositions_card(search->table, search->store, limit);
    search->counters.cards_reused += card != NULL;
    if (card) break;
    card = win_in(search, limit, must_block);
    /* Most positions fail, and failing in four covers failing in three. */
    const Card *shorter = card && card->height == 4 ? win_in(search, 3, must_block) : NULL;
    if (shorter) card = shorter;
    if (card) transpositions_keep(search->table, search->store, card);
    if (card) break;
    failure = with_failure(search, failure, limit, skips);
  }
  if (limit > first && !is_spent(search)) note_failure(search, board->hash, failure);
  if (card) search->skips = skips;
  assert(search->width != FULL_WIDTH || search->skips == skips); /* so a failure is complete */
  return card;
}

const Card *search_win(Search *search, int moves) {
  assert(is_attackers_turn(search->board));
  int empty = bits_count(search->board->empty, search->board->words);
  search->width = FULL_WIDTH;
  const Card *card = find_win(search, moves < 3 ? moves : 3);
  for (int limit = 4; !card && limit <= moves && limit <= (empty + 1) / 2; limit++)
    for (int width = NARROW_WIDTH; !card && width <= FULL_WIDTH; width++) {
      search->width = width;
      bool saves_much =
          limit > search->parameters.least_narrowed && 4 * moves_tried(search) < empty;
      if (saves_much || width == FULL_WIDTH) card = find_win(search, limit);
    }
  search->width = FULL_WIDTH;
  assert(!card || (fits_position(search->board, card, moves) && card_applies(search->store, card)));
  return card;
}

const Card *search_narrowly(Search *search, int moves, int width) {
  assert(is_attackers_turn(search->board) && width != FULL_WIDTH);
  search->width = width;
  const Card *card = find_win(search, moves);
  search->width = FULL_WIDTH;
  return card;
}

const Card *search_opening(Search *search, int cell, int moves, int width, uint64_t positions) {
  assert(!search->board->ply);
  const Card *card = card_win_at_once(search->store);
  search->width = width;
  if (positions < UINT64_MAX)
    search->last_position = counters_depth_first(&search->counters) + positions;
  if (!card && moves > 1) card = play_move(search, cell, moves);
  search->width = FULL_WIDTH;
  search->last_position = UINT64_MAX;
  return card;
}
