#include "search/shortest_run.h"

#include <assert.h>

/* As a note: there is no run at all, however long. */
enum { ENDLESS = LONGEST_RUN + 1 };

struct ShortestRuns {
  Board *board;
  RunSearch *quick;
  Transpositions *failures; /* the most moves within which a position has no run */
  uint64_t cuts;            /* rises whenever the move limit ends a line */
  ForcingRun run;
};

ShortestRuns *shortest_runs_new(Search *search) {
  Arena *arena = search->board->arena;
  ShortestRuns runs = {search->board, run_search_new(search), transpositions_new(arena)};
  return arena_copy(arena, &runs, sizeof runs);
}

/* The moves that threaten a win in one, and leave the defender none. */
static void find_forcing_moves(Board *board, Word *moves) {
  Cells blocks;
  board_cells_within(board, &board->attacker, 2, moves);
  if (!board_threats(board, &board->defender, blocks)) return;
  if (bits_count(blocks, board->words) > 1) bits_clear(blocks, board->words);
  bits_keep(moves, blocks, board->words);
}

static bool has_run(ShortestRuns *runs, int moves);

/* Leaves the run's moves in `run`, after those that lead here. */
static bool wins_by_forcing(ShortestRuns *runs, int cell, int moves) {
  Board *board = runs->board;
  Cells threats;
  runs->run.moves[runs->run.count++] = (int16_t)cell;
  board_play(board, cell);
  board_threats(board, &board->attacker, threats);
  bool wins = bits_count(threats, board->words) > 1;
  if (!wins && moves > 2) {
    board_play(board, bits_first(threats, board->words));
    wins = has_run(runs, moves - 1);
    board_undo(board);
  }
  runs->cuts += !wins && moves == 2;
  runs->run.count -= !wins;
  board_undo(board);
  return wins;
}

static bool has_run(ShortestRuns *runs, int moves) {
  Board *board = runs->board;
  arena_tick(board->arena);
  int failed = (int)transpositions_recall(runs->failures, board->hash);
  if (failed >= moves) {
    runs->cuts += failed < ENDLESS;
    return false;
  }
  uint64_t cuts = runs->cuts;
  Cells forcing;
  find_forcing_moves(board, forcing);
  FOR_EACH_BIT (cell, forcing, board->words)
    if (wins_by_forcing(runs, cell, moves)) return true;
  transpositions_note(runs->failures, board->hash,
                      (uint32_t)(cuts == runs->cuts ? ENDLESS : moves));
  return false;
}

int shortest_run_length(ShortestRuns *runs, int moves) {
  assert(moves <= LONGEST_RUN);
  runs->run.count = 0;
  for (int limit = 2; limit <= moves; limit++) {
    uint64_t cuts = runs->cuts;
    if (has_run(runs, limit)) return limit;
    if (cuts == runs->cuts) break;
  }
  return 0;
}

bool run_starts_on(ShortestRuns *runs, int cell, int moves) {
  Cells forcing;
  find_forcing_moves(runs->board, forcing);
  runs->run.count = 0;
  return moves > 1 && bits_has(forcing, cell) && wins_by_forcing(runs, cell, moves);
}

const Card *card_of_any_run(ShortestRuns *runs, int moves) {
  bool is_found = find_run(runs->quick, moves, &runs->run) || shortest_run_length(runs, moves);
  return is_found ? run_card(runs->quick, &runs->run) : NULL;
}
