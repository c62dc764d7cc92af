#include "search/bare_stones.h"

enum { MOST_IMAGES = 48, STOPPED = 1, UNSTOPPED };

struct BareStones {
  Search *search;
  int image_count;
  Hash *images;     /* by cell and then by symmetry, the identity first */
  int64_t *credits; /* by ply: the moves removed, less the tests run */
  Hash *keys;       /* by cell; scratch, like the next */
  uint8_t *lacking;
};

BareStones *bare_stones_new(Search *search) {
  const Board *board = search->board;
  const Game *game = board->game;
  Stabilizer stabilizer = {0};
  if (search->group->is_small)
    group_stabilizer(search->group, game->attacker, game->defender, &stabilizer);
  int count = stabilizer.symmetries.count < MOST_IMAGES ? 1 + stabilizer.symmetries.count : 1;
  BareStones *bare = NEW(board->arena, BareStones, 1);
  bare->search = search;
  bare->image_count = count;
  bare->images = NEW(board->arena, Hash, game->cells * count);
  bare->credits = NEW(board->arena, int64_t, game->cells);
  bare->lacking = NEW(board->arena, uint8_t, board->attacker.length);
  bare->keys = NEW(board->arena, Hash, game->cells);
  for (int cell = 0; cell < game->cells; cell++)
    for (int i = 0; i < count; i++)
      bare->images[cell * count + i] =
          board->cell_hashes[2 * (i ? stabilizer.symmetries.items[i - 1][cell] : cell)];
  return bare;
}

/* Adds to `hashes` each image of the stones that the attacker has played. They lack the term that
 * every position's hash starts with. */
static void hash_images(const BareStones *bare, Hash *hashes) {
  const Board *board = bare->search->board;
  for (int step = 0; step < board->ply; step++) {
    if (board->is_defenders[step] || board->history[step] == NO_CELL) continue;
    const Hash *stone = bare->images + board->history[step] * bare->image_count;
    for (int i = 0; i < bare->image_count; i++)
      hashes[i] = (Hash){hashes[i].first ^ stone[i].first, hashes[i].second ^ stone[i].second};
  }
}

/* The least image goes by the second half, as the first chooses the slot. */
static Hash key_after(const BareStones *bare, const Hash *hashes, int cell) {
  const Hash *stone = bare->images + cell * bare->image_count;
  int least = 0;
  uint64_t second = hashes->second ^ stone->second;
  for (int i = 1; i < bare->image_count; i++) {
    uint64_t other = hashes[i].second ^ stone[i].second;
    least = other < second ? i : least;
    second = other < second ? other : second;
  }
  return (Hash){hashes[least].first ^ stone[least].first, second};
}

/* False if he then has a win in one. */
static bool take_defender_off(const BareStones *bare) {
  Board *board = bare->search->board;
  const Side *side = &board->attacker;
  const uint8_t *counts = side->lacking_at[0];
  for (int step = 0; step < board->ply; step++) {
    if (board->is_defenders[step] || board->history[step] == NO_CELL) continue;
    board->vectors->take(bare->lacking, counts, side_mask(side, board->history[step]),
                         side->length);
    counts = bare->lacking;
  }
  if (board->vectors->at_most(board->set_bits, counts, 1, side->length)) return false;
  greedy_defence_start(bare->search->greedy, MOST_GREEDY_MOVES, counts, side->stones);
  return true;
}

void bare_stones_sift(BareStones *bare, Word *cells) {
  Search *search = bare->search;
  const Board *board = search->board;
  int64_t *credit = &bare->credits[board->ply];
  if (*credit < -search->parameters.bare_trials || !take_defender_off(bare)) return;
  Hash hashes[MOST_IMAGES] = {{0}};
  hash_images(bare, hashes);
  FOR_EACH_BIT (cell, cells, board->words) {
    bare->keys[cell] = key_after(bare, hashes, cell);
    __builtin_prefetch(transpositions_slot(search->table, bare->keys[cell].first));
  }
  FOR_EACH_BIT (cell, cells, board->words) {
    uint32_t note = transpositions_recall(search->table, bare->keys[cell]);
    if (!note) {
      arena_tick(board->arena);
      note = greedy_defence_stops(search->greedy, MOST_GREEDY_MOVES, cell) ? STOPPED : UNSTOPPED;
      transpositions_note(search->table, bare->keys[cell], note);
      --*credit;
    }
    if (note == UNSTOPPED) continue;
    ++*credit;
    bits_remove(cells, cell);
    search->counters.bare_cuts++;
  }
}
