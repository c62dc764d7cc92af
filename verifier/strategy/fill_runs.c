#include "strategy/fill_runs.h"

#include <stdlib.h>
#include <string.h>

enum {
  TALLEST = 6,
  MOST_OWN = 12,
  MOST_THREATS = 256, /* looked at in one position */
  MOST_VISITS = 4000, /* this and the next, for one set of stones */
  MOST_RUNS = 600,
};

/* After `move`, the set lacks only `reply`. */
typedef struct {
  int move, reply, set;
} Threat;

typedef struct {
  RunFinder *finder;
  const Word *attacker;
  ThreatRuns *runs;
  Threat threats[TALLEST]; /* the last two share their move */
  int height, visits;
} RunListing;

/* No padding, as it is hashed. */
typedef struct {
  int height, own_count;
  Point line[2 * TALLEST], own[MOST_OWN];
} PatternKey;

RunFinder *run_finder_new(const Prover *prover) {
  const Game *game = prover->board->game;
  Arena *arena = game->arena;
  RunFinder finder = {
      prover->store, prover->strategy->group, board_new(arena, game), {arena}, {arena}, {arena}};
  return arena_copy(arena, &finder, sizeof finder);
}

static RunPattern *add_pattern(RunFinder *finder, RunPattern pattern) {
  Arena *arena = finder->board->arena;
  pattern.number = finder->pattern_count;
  APPEND(arena, finder->patterns, finder->pattern_count,
         arena_copy(arena, &pattern, sizeof pattern));
  return finder->patterns[pattern.number];
}

RunPattern *pattern_of_lemma(RunFinder *finder, const Lemma *lemma) {
  return add_pattern(
      finder, (RunPattern){.height = lemma_depth(lemma), .given = lemma, .name = lemma->name});
}

static int compare_points(const void *left, const void *right) {
  const Point *a = left, *b = right;
  return a->x != b->x ? a->x - b->x : a->y - b->y;
}

static Point image_of(const Game *game, Frame frame, int cell) {
  return motion_apply(frame.motion, game->points[permute(frame.symmetry, cell)]);
}

static const Word *set_of(const Game *game, Threat threat) {
  return family_set(&game->attack, threat.set, game->words);
}

static bool builds_on_any(const Game *game, Threat threat, const Threat *others, int count) {
  for (int i = 0; i < count; i++)
    if (others[i].move != threat.move && bits_has(set_of(game, threat), others[i].move))
      return true;
  return false;
}

/* Threats that do not build on each other go in the order of their images, so that all orders and
 * all images of a run come to one pattern. */
static void order_threats(const Game *game, Frame frame, Threat *threats, int height) {
  for (int next = 0; next < height - 1; next++) {
    int end = next < height - 2 ? height - 2 : height, best = -1;
    Point least = {0};
    for (int i = next; i < end; i++) {
      if (builds_on_any(game, threats[i], threats + next, end - next)) continue;
      Point point = image_of(game, frame, threats[i].reply);
      if (best < 0 || compare_points(&point, &least) < 0) best = i, least = point;
    }
    Threat first = threats[best];
    threats[best] = threats[next];
    threats[next] = first;
  }
}

static void list_cells(const Threat *threats, int height, int *line) {
  for (int i = 0; i < height - 1; i++) *line++ = threats[i].move, *line++ = threats[i].reply;
  *line = threats[height - 1].reply;
}

static PatternKey key_in_frame(const Game *game, Frame frame, const Word *own, Threat *threats,
                               int height) {
  PatternKey key = {height};
  int line[2 * TALLEST] = {0};
  order_threats(game, frame, threats, height);
  list_cells(threats, height, line);
  for (int i = 0; i < 2 * height - 1; i++) key.line[i] = image_of(game, frame, line[i]);
  FOR_EACH_BIT (cell, own, game->words) key.own[key.own_count++] = image_of(game, frame, cell);
  qsort(key.own, (size_t)key.own_count, sizeof(Point), compare_points);
  return key;
}

/* The least of the run's images. Puts the threats in its order. */
static PatternKey least_key(const RunFinder *finder, const Word *own, Threat *threats, int height) {
  const Game *game = finder->board->game;
  const Group *group = finder->group;
  bool has_grid = game->grid != GRID_NONE, is_first = true;
  int images =
      has_grid ? grid_orientations(game->grid) : 1 + (group->is_small ? group->listed.count : 0);
  PatternKey least = {0};
  for (int i = 0; i < images; i++) {
    arena_tick(game->arena);
    Frame frame = {has_grid || !i ? NULL : group->listed.items[i - 1], NO_MOTION};
    if (has_grid && !grid_motion(game->grid, i, game->points[threats[height - 1].move],
                                 grid_point(game->grid, 0, 0), &frame.motion))
      continue;
    Threat ordered[TALLEST];
    memcpy(ordered, threats, sizeof ordered);
    PatternKey key = key_in_frame(game, frame, own, ordered, height);
    if (!is_first && memcmp(&key, &least, sizeof key) >= 0) continue;
    memcpy(threats, ordered, sizeof ordered);
    least = key;
    is_first = false;
  }
  return least;
}

static RunPattern *pattern_of_key(RunFinder *finder, const PatternKey *key) {
  RunPattern **known = (RunPattern **)table_place(&finder->by_points, key, sizeof *key);
  if (*known) return *known;
  PatternKey *kept = arena_copy(finder->board->arena, key, sizeof *key);
  return *known = add_pattern(finder, (RunPattern){.height = key->height,
                                                   .own = {kept->own, key->own_count},
                                                   .line = {kept->line, 2 * key->height - 1}});
}

static const Card *card_of_run(CardStore *store, const Threat *threats, int height) {
  const Card *card = card_win(store, threats[height - 1].reply, threats[height - 1].set);
  for (int i = height - 2; i >= 0; i--) {
    Cells block = {0};
    bits_add(block, threats[i].reply);
    Branch branches[] = {{card, block}, {card_win(store, threats[i].reply, threats[i].set)}};
    card = card_play(store, threats[i].move, store->no_cells, branches, 2);
  }
  return card;
}

static ThreatRun *new_run(const RunListing *search, const Word *own) {
  RunFinder *finder = search->finder;
  Arena *arena = finder->board->arena;
  Threat threats[TALLEST];
  memcpy(threats, search->threats, sizeof threats);
  PatternKey key = least_key(finder, own, threats, search->height);
  ThreatRun run = {pattern_of_key(finder, &key),
                   card_of_run(finder->store, threats, search->height),
                   NEW(arena, int, 2 * search->height)};
  list_cells(threats, search->height, run.line);
  return arena_copy(arena, &run, sizeof run);
}

static int compare_threats(const void *left, const void *right) {
  return memcmp(left, right, sizeof(Threat));
}

/* Lists the run, unless one of its threats serves no later one. */
static void list_run(RunListing *search) {
  RunFinder *finder = search->finder;
  const Game *game = finder->board->game;
  Cells own = {0};
  for (int i = search->height - 1; i >= 0; i--) {
    if (i < search->height - 2 && !bits_has(own, search->threats[i].move)) return;
    bits_unite(own, set_of(game, search->threats[i]), game->words);
  }
  bits_keep(own, search->attacker, game->words);
  if (!bits_any(own, game->words) || bits_count(own, game->words) > MOST_OWN) return;
  Threat sorted[TALLEST];
  memcpy(sorted, search->threats, sizeof sorted);
  qsort(sorted, (size_t)search->height, sizeof(Threat), compare_threats);
  ThreatRun **run =
      (ThreatRun **)table_place(&finder->by_cells, sorted, sizeof(Threat) * (size_t)search->height);
  if (!*run) *run = new_run(search, own);
  for (int i = search->runs->count - 1; i >= 0; i--)
    if (search->runs->items[i] == *run) return;
  APPEND(game->arena, search->runs->items, search->runs->count, *run);
}

/* A cell that would win at once must be the defender's, so no threat may need it. */
static int find_threats(Board *board, Threat *threats) {
  Cells blocked, lacking;
  int count = 0, words = board->words;
  board_threats(board, &board->attacker, blocked);
  board_find_sets(board, &board->attacker, 2);
  FOR_EACH_BIT (set, board->set_bits, board->attacker.length / 64) {
    bits_copy(lacking, family_set(board->attacker.family, set, words), words);
    bits_keep(lacking, board->empty, words);
    if (count == MOST_THREATS || bits_meet(lacking, blocked, words)) continue;
    int one = bits_first(lacking, words);
    if (one == NO_CELL) continue;
    bits_remove(lacking, one);
    int other = bits_first(lacking, words);
    threats[count++] = (Threat){one, other, set};
    threats[count++] = (Threat){other, one, set};
  }
  return count;
}

static void extend_run(RunListing *search, int made) {
  Board *board = search->finder->board;
  if (++search->visits > MOST_VISITS || board->ply + 2 > board->game->cells) return;
  arena_tick(board->arena);
  Threat threats[MOST_THREATS];
  int count = find_threats(board, threats);
  for (int i = 0; i < count && search->runs->count < MOST_RUNS; i++) {
    search->threats[made] = threats[i];
    if (made < search->height - 2) {
      board_play(board, threats[i].move);
      board_play(board, NO_CELL);
      extend_run(search, made + 1);
      board_undo(board);
      board_undo(board);
      continue;
    }
    for (int j = 0; j < i; j++) {
      if (threats[j].move != threats[i].move || threats[j].reply == threats[i].reply) continue;
      search->threats[made + 1] = threats[j];
      list_run(search);
    }
  }
}

const ThreatRuns *find_runs(RunFinder *finder, const Word *attacker, int moves) {
  Board *board = finder->board;
  Word key[1 + MAX_WORDS];
  if (moves > TALLEST) moves = TALLEST;
  key[0] = (Word)moves;
  bits_copy(key + 1, attacker, board->words);
  ThreatRuns **runs = (ThreatRuns **)table_place(&finder->by_stones, key,
                                                 sizeof(Word) * (size_t)(1 + board->words));
  if (*runs) return *runs;
  RunListing search = {finder, attacker, *runs = NEW(board->arena, ThreatRuns, 1)};
  board_go_to(board, NULL, 0);
  FOR_EACH_BIT (cell, attacker, board->words) {
    if (!bits_has(board->empty, cell)) continue;
    if (board->ply + 2 > board->game->cells) return *runs;
    board_play(board, cell);
    board_play(board, NO_CELL);
  }
  for (search.height = 2; search.height <= moves; search.height++) extend_run(&search, 0);
  return *runs;
}
