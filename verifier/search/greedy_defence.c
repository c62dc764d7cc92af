#include "search/greedy_defence.h"

#include <assert.h>
#include <string.h>

enum { FIRST_VERDICTS = 1 << 9, MOST_VERDICTS = 1 << 15, OCCUPIED = INT32_MIN / 2 };
enum { MOST_WEIGHED = 1 << 10 /* sets, so that a weight fits in its half */ };

/* The position under test at one number of moves. */
typedef struct {
  const uint8_t *lacking;
  const Word *stones;
  bool has_few; /* `few` holds every set that the moves can complete */
  FewSets few;
  SetList spare; /* else, the sets with a move to spare. After them is room for a move's own */
  Hash spare_hash;
  uint8_t *next_lacking; /* room for the position after a move and its reply, like the next two */
  Word *next_stones;
  int32_t *weights; /* by cell: the potential through it, over what a move there adds */
} Level;

struct GreedyDefence {
  Board *board;
  const Rater *rater;
  const Parameters *parameters;
  SetList *through; /* by cell, like the next; made when first needed, like the rest */
  Word *neighbours; /* the cells that share a set with it */
  Hash *set_hashes;
  Hash *verdicts; /* of moves that leave few sets; the lowest bit says whether it is stopped */
  size_t verdict_room, verdicts_made;
  Level levels[MOST_GREEDY_MOVES + 1];
};

GreedyDefence *greedy_defence_new(const Rater *rater, const Parameters *parameters) {
  GreedyDefence *defence = NEW(rater->board->arena, GreedyDefence, 1);
  *defence = (GreedyDefence){rater->board, rater, parameters};
  return defence;
}

static Level *level_at(GreedyDefence *defence, int moves) {
  assert(moves >= 2 && moves <= MOST_GREEDY_MOVES);
  const Board *board = defence->board;
  Arena *arena = board->arena;
  Level *level = &defence->levels[moves];
  if (level->weights) return level;
  *level = (Level){.few = few_sets_new(defence->rater),
                   .spare = {NEW(arena, uint16_t, board->attacker.length + 1)},
                   .next_lacking = NEW(arena, uint8_t, board->attacker.length),
                   .next_stones = NEW(arena, Word, board->words),
                   .weights = NEW(arena, int32_t, board->game->cells)};
  return level;
}

static void index_sets(GreedyDefence *defence) {
  const Board *board = defence->board;
  const Family *family = board->attacker.family;
  int words = board->words;
  uint64_t seed = board->hash.second;
  SetList *through = NEW(board->arena, SetList, board->game->cells);
  defence->neighbours = NEW(board->arena, Word, board->game->cells * words);
  defence->set_hashes = NEW(board->arena, Hash, family->count);
  for (int set = 0; set < family->count; set++) {
    defence->set_hashes[set] = next_hash(&seed);
    FOR_EACH_BIT (cell, family_set(family, set, words), words) {
      APPEND(board->arena, through[cell].sets, through[cell].count, (uint16_t)set);
      bits_unite(defence->neighbours + cell * words, family_set(family, set, words), words);
    }
  }
  defence->through = through;
}

static Hash hash_sum(Hash one, Hash other) {
  return (Hash){one.first + other.first, one.second + other.second};
}

/* Adds the sets from that place in the list on, and the stones among the cells. */
static Hash hash_sets(const GreedyDefence *defence, Hash hash, SetList list, int first,
                      const Word *stones, const Word *cells) {
  for (int i = first; i < list.count; i++) hash = hash_sum(hash, defence->set_hashes[list.sets[i]]);
  for (int w = 0; w < defence->board->words; w++)
    for (Word bits = stones[w] & cells[w]; bits; bits &= bits - 1)
      hash = hash_sum(hash, defence->board->cell_hashes[2 * (64 * w + __builtin_ctzll(bits))]);
  return hash;
}

/* The game of few sets scans all their cells at every step, which pays only if it ends soon or
 * those are few too. */
static bool are_few(const GreedyDefence *defence, int sets, int moves) {
  int cells = defence->board->game->cells, most = defence->parameters->few_cells;
  return sets <= defence->parameters->few_sets &&
         (moves < 4 || cells <= most || sets * moves <= most);
}

/* Appends the sets whose byte is from `least` to `most`. It marks them first: a store whose address
 * hangs on a load would hold up the next load. */
static inline SetList append_sets(SetList to, SetList from, const uint8_t *bytes, int least,
                                  int most) {
  for (int first = 0; first < from.count; first += 64) {
    const uint16_t *sets = from.sets + first;
    Word marks = 0;
    for (int i = from.count - first < 64 ? from.count - first : 64; i--;)
      marks = 2 * marks + ((unsigned)(bytes[sets[i]] - least) <= (unsigned)(most - least));
    for (; marks; marks &= marks - 1) to.sets[to.count++] = sets[__builtin_ctzll(marks)];
  }
  return to;
}

void greedy_defence_start(GreedyDefence *defence, int moves, const uint8_t *lacking,
                          const Word *stones) {
  Board *board = defence->board;
  Level *level = level_at(defence, moves);
  int length = board->attacker.length;
  level->lacking = lacking;
  level->stones = stones;
  level->has_few = !board->vectors->at_most(board->set_bits, lacking, (uint8_t)moves, length) ||
                   are_few(defence, bits_count(board->set_bits, length / 64), moves);
  if (!level->has_few)
    board->vectors->at_most(board->set_bits, lacking, (uint8_t)(moves - 1), length);
  SetList list = {level->spare.sets};
  FOR_EACH_BIT (set, board->set_bits, length / 64) list.sets[list.count++] = (uint16_t)set;
  if (level->has_few) {
    few_sets_take(&level->few, list, lacking, stones);
    return;
  }
  if (!defence->through) index_sets(defence);
  Cells cells;
  for (int w = 0; w < board->words; w++) cells[w] = set_list_cells(board, list, w);
  level->spare = list;
  level->spare_hash = hash_sets(defence, (Hash){(uint64_t)moves}, list, 0, stones, cells);
}

/* A short search would spend more on touching a large table's pages than the table saves. */
static Hash *verdict_slot(GreedyDefence *defence, Hash key) {
  size_t room = defence->verdict_room;
  if (defence->verdicts_made >= 2 * room && room < MOST_VERDICTS) {
    room = room ? 4 * room : FIRST_VERDICTS;
    defence->verdicts = NEW(defence->board->arena, Hash, room);
    defence->verdict_room = room;
  }
  return &defence->verdicts[key.first & (room - 1)];
}

/* The verdict depends on the sets and the stones in them, and on no stone elsewhere. */
static bool stops_among_few(GreedyDefence *defence, int moves, int cell, SetList list) {
  const Board *board = defence->board;
  Level *level = &defence->levels[moves];
  Hash key =
      hash_sets(defence, hash_sum(level->spare_hash, board->cell_hashes[2 * cell + 1]), list,
                level->spare.count, level->stones, defence->neighbours + cell * board->words);
  Hash *verdict = verdict_slot(defence, key);
  if (verdict->first != key.first || (verdict->second ^ key.second) > 1) {
    defence->verdicts_made++;
    few_sets_take(&level->few, list, level->lacking, level->stones);
    *verdict = (Hash){key.first, key.second >> 1 << 1 | few_sets_stop(&level->few, cell, moves)};
  }
  return verdict->second & 1;
}

/* A set with no move to spare counts after the next move only if that is in it. Returns what the
 * others weigh. A completed set would weigh 2^moves. */
static int add_weights(const GreedyDefence *defence, const Level *level, SetList list, int moves,
                       int sign) {
  const CellLists lists = defence->rater->attack;
  int32_t *restrict weights = level->weights, spare = 0;
  for (const uint16_t *set = list.sets; set < list.sets + list.count; set++) {
    int to_spare = moves - level->next_lacking[*set], weight = sign * (1 << to_spare);
    int32_t both = weight * (1 << 16) + (to_spare ? weight : 2 * weight);
    spare += to_spare ? weight : 0;
    const uint16_t *cell = lists.cells + lists.start[*set],
                   *end = lists.cells + lists.start[*set + 1];
    do weights[*cell++] += both;
    while (cell < end);
  }
  return spare;
}

static int heaviest_cell(const int32_t *weights, int cells) {
  int32_t most = 0;
  for (int cell = 0; cell < cells; cell++) most = weights[cell] > most ? weights[cell] : most;
  int cell = 0;
  while (weights[cell] != most) cell++;
  return cell;
}

/* Plays the move and the reply, and tests each next move that the potential allows. */
static bool stops_among_many(GreedyDefence *defence, int moves, int cell, SetList list) {
  Board *board = defence->board;
  const Side *side = &board->attacker;
  const Level *level = &defence->levels[moves--];
  int cells = board->game->cells;
  uint8_t *lacking = level->next_lacking;
  board->vectors->take(lacking, level->lacking, side_mask(side, cell), side->length);
  bits_copy(level->next_stones, level->stones, board->words);
  bits_add(level->next_stones, cell);
  memset(level->weights, 0, sizeof(int32_t) * (size_t)cells);
  FOR_EACH_BIT (stone, level->next_stones, board->words) level->weights[stone] = OCCUPIED;
  int spare = add_weights(defence, level, list, moves, 1);
  const uint8_t *reply = side_mask(side, heaviest_cell(level->weights, cells));
  uint16_t room[MOST_WEIGHED];
  SetList blocked = append_sets((SetList){room}, list, reply, UINT8_MAX, UINT8_MAX);
  int least = (1 << moves) - spare - add_weights(defence, level, blocked, moves, -1);
  board->vectors->block(lacking, lacking, reply, side->length);
  if (board->vectors->at_most(board->set_bits, lacking, 1, side->length)) return false;
  if (moves == 1) return true;
  greedy_defence_start(defence, moves, lacking, level->next_stones);
  for (int next = 0; next < cells; next++)
    if ((level->weights[next] & 0xFFFF) >= least && level->weights[next] > 0 &&
        !greedy_defence_stops(defence, moves, next))
      return false;
  return true;
}

bool greedy_defence_stops(GreedyDefence *defence, int moves, int cell) {
  Level *level = &defence->levels[moves];
  if (level->has_few) return few_sets_stop(&level->few, cell, moves);
  SetList list = append_sets(level->spare, defence->through[cell], level->lacking, moves, moves);
  if (are_few(defence, list.count, moves - 1)) return stops_among_few(defence, moves, cell, list);
  return list.count <= MOST_WEIGHED && stops_among_many(defence, moves, cell, list);
}
