#include "search/threat_run.h"

#include <string.h>

enum { FAILURE_SLOTS = 1 << 16, MOST_THREATS = 128 };

/* A set that lacks two cells: a move on either forces the other. */
typedef struct {
  int16_t cells[2];
  bool is_chained; /* it holds the run's last stone */
} ForcingMove;

struct RunSearch {
  Search *search;
  Board *board;
  ForcingRun *run;
  int most_moves, positions_left;
  uint64_t *failures; /* hashes, mixed with the fresh starts that were allowed */
  int16_t *partners;  /* scratch, by cell; all NO_CELL between uses */
};

RunSearch *run_search_new(Search *search) {
  Board *board = search->board;
  RunSearch *runs = NEW(board->arena, RunSearch, 1);
  *runs = (RunSearch){search, board, .failures = NEW(board->arena, uint64_t, FAILURE_SLOTS),
                      .partners = NEW(board->arena, int16_t, board->game->cells)};
  memset(runs->partners, NO_CELL, sizeof(int16_t) * (size_t)board->game->cells);
  return runs;
}

static int list_threats(const RunSearch *runs, int last, ForcingMove *threats) {
  Board *board = runs->board;
  CellLists lists = runs->search->rater->attack;
  int count = 0;
  board_find_sets(board, &board->attacker, 2);
  FOR_EACH_BIT (set, board->set_bits, board->attacker.length / 64) {
    int16_t empty[MAX_SET_SIZE + 1];
    int found = 0;
    for (int i = lists.start[set]; i < lists.start[set + 1]; i++) {
      empty[found] = (int16_t)lists.cells[i];
      found += bits_has(board->empty, lists.cells[i]);
    }
    bool is_chained = last == NO_CELL || side_mask(&board->attacker, last)[set];
    if (found == 2 && count < MOST_THREATS)
      threats[count++] = (ForcingMove){{empty[0], empty[1]}, is_chained};
  }
  return count;
}

static int find_double_threat(const RunSearch *runs, const ForcingMove *threats, int count,
                              int must) {
  int16_t *partners = runs->partners;
  int found = NO_CELL;
  for (int i = 0; i < 2 * count; i++) {
    int16_t move = threats[i / 2].cells[i % 2], other = threats[i / 2].cells[1 - i % 2];
    if (partners[move] != NO_CELL && partners[move] != other && (must == NO_CELL || must == move))
      found = move;
    partners[move] = other;
  }
  for (int i = 0; i < 2 * count; i++) partners[threats[i / 2].cells[i % 2]] = NO_CELL;
  return found;
}

/* Threats that have nothing to do with each other can be played in any order, and trying them all
 * would never end. So a threat builds on the stone before it, but for a few fresh starts. */
static bool extend(RunSearch *runs, int last, int fresh_starts) {
  Board *board = runs->board;
  ForcingRun *run = runs->run;
  runs->search->counters.run_positions++;
  arena_tick(board->arena);
  Cells blocks;
  int must =
      board_threats(board, &board->defender, blocks) ? bits_first(blocks, board->words) : NO_CELL;
  if (must != NO_CELL && bits_count(blocks, board->words) > 1) return false;
  ForcingMove threats[MOST_THREATS];
  int count = list_threats(runs, last, threats);
  int winner = find_double_threat(runs, threats, count, must);
  if (winner != NO_CELL) {
    run->moves[run->count++] = (int16_t)winner;
    return true;
  }
  if (!count || run->count + 2 >= runs->most_moves || --runs->positions_left < 0) return false;
  uint64_t key = board->hash.first + (uint64_t)fresh_starts,
           *failure = &runs->failures[board->hash.second % FAILURE_SLOTS];
  if (*failure - key < 8) return false;
  for (int cost = 0; cost <= (fresh_starts > 0); cost++)
    for (int i = 0; i < 2 * count; i++) {
      const ForcingMove *threat = &threats[i / 2];
      int move = threat->cells[i % 2];
      if (must == NO_CELL ? threat->is_chained == cost : cost || move != must) continue;
      run->moves[run->count++] = (int16_t)move;
      board_play(board, move);
      board_play(board, threat->cells[1 - i % 2]);
      bool wins = extend(runs, must == NO_CELL ? move : NO_CELL, fresh_starts - cost);
      board_undo(board);
      board_undo(board);
      if (wins) return true;
      run->count--;
    }
  if (runs->positions_left >= 0) *failure = key;
  return false;
}

/* Plays the moves but the one at `skipped`, and takes them back. Returns how many of the run's it
 * took to make two threats, or 0 if that fails. */
static int replay(const RunSearch *runs, const ForcingRun *run, int skipped, Word *weak_spots) {
  Board *board = runs->board;
  int start = board->ply, words = board->words, length = 0;
  for (int i = 0; i < run->count && !length; i++) {
    Cells cells;
    if (i == skipped) continue;
    if (!bits_has(board->empty, run->moves[i])) break;
    board_play(board, run->moves[i]);
    if (board_has_set_within(board, &board->defender, 1)) break;
    if (weak_spots) {
      board_cells_within(board, &board->defender, 2, cells);
      bits_unite(weak_spots, cells, words);
      bits_add(weak_spots, run->moves[i]);
    }
    if (!board_threats(board, &board->attacker, cells)) break;
    int count = bits_count(cells, words);
    if (weak_spots && count < 3) bits_unite(weak_spots, cells, words);
    if (count > 1) length = i + 1;
    else board_play(board, bits_first(cells, words));
  }
  while (board->ply > start) board_undo(board);
  return length;
}

static void drop_idle_moves(const RunSearch *runs, ForcingRun *run) {
  for (int i = run->count - 2; i >= 0; i--) {
    int length = i + 1 < run->count ? replay(runs, run, i, NULL) : 0;
    if (!length) continue;
    run->count = length - 1;
    memmove(run->moves + i, run->moves + i + 1, sizeof *run->moves * (size_t)(run->count - i));
  }
}

bool find_run(RunSearch *runs, int moves, ForcingRun *run) {
  Board *board = runs->board;
  const Parameters *parameters = &runs->search->parameters;
  arena_tick(board->arena);
  run->count = 0;
  if (board_has_set_within(board, &board->attacker, 1)) return moves > 0;
  runs->run = run;
  runs->most_moves = moves < LONGEST_RUN ? moves : LONGEST_RUN;
  runs->positions_left = parameters->run_positions;
  for (int fresh_starts = 0; moves > 1 && fresh_starts <= parameters->fresh_starts;
       fresh_starts++) {
    if (!extend(runs, NO_CELL, fresh_starts)) continue;
    drop_idle_moves(runs, run);
    return true;
  }
  return false;
}

bool run_weak_spots(RunSearch *runs, const ForcingRun *run, Word *cells) {
  Board *board = runs->board;
  if (!board_threats(board, &board->attacker, cells)) return replay(runs, run, -1, cells);
  if (bits_count(cells, board->words) > 1) bits_clear(cells, board->words);
  return true;
}

static const Card *card_from(RunSearch *runs, const int16_t *moves) {
  Board *board = runs->board;
  CardStore *store = runs->search->store;
  Cells threats;
  const Card *rest = NULL;
  board_play(board, *moves);
  board_threats(board, &board->attacker, threats);
  if (bits_count(threats, board->words) == 1) {
    board_play(board, bits_first(threats, board->words));
    rest = card_from(runs, moves + 1);
    board_undo(board);
  }
  Draft draft;
  draft_start(store, &draft);
  if (rest) draft_answer(store, &draft, rest, threats);
  draft_answer_threats(store, &draft);
  const Card *card = draft_finish(store, &draft);
  board_undo(board);
  return card;
}

const Card *run_card(RunSearch *runs, const ForcingRun *run) {
  return run->count ? card_from(runs, run->moves) : card_win_at_once(runs->search->store);
}
