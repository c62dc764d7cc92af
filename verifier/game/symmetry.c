#include "game/symmetry.h"

#include "game/incidence.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED_CELLS = 8000000 };

/* A tree in each orbit, in which a generator takes each cell's parent to it. */
typedef struct Orbits {
  int *root, *parent;
  Permutation *via;
  Permutation *from_root; /* NULL until it is asked for */
} Orbits;

static Permutation intern(Group *group, const int *images) {
  int cells = group->game->cells, moved = 0;
  while (moved < cells && images[moved] == moved) moved++;
  if (moved == cells) return NULL;
  size_t bytes = sizeof(int) * (size_t)cells;
  void **place = table_place(&group->known, images, bytes);
  if (!*place) *place = arena_copy(group->game->arena, images, bytes);
  return *place;
}

Permutation group_after(Group *group, Permutation outer, Permutation inner) {
  if (!outer || !inner) return outer ? outer : inner;
  int images[MAX_CELLS];
  for (int cell = 0; cell < group->game->cells; cell++) images[cell] = outer[inner[cell]];
  return intern(group, images);
}

Permutation group_inverse(Group *group, Permutation symmetry) {
  if (!symmetry) return NULL;
  int images[MAX_CELLS];
  for (int cell = 0; cell < group->game->cells; cell++) images[symmetry[cell]] = cell;
  return intern(group, images);
}

static Automorphisms find_generators(Group *group, const Word *attacker, const Word *defender,
                                     const Ceiling *ceiling, Permutations *generators) {
  Automorphisms found = incidence_automorphisms(group->graph, attacker, defender, ceiling);
  for (int i = 0; i < found.count; i++)
    APPEND(group->game->arena, generators->items, generators->count,
           intern(group, found.generators + (size_t)i * (size_t)group->game->cells));
  return found;
}

/* Two different permutations differ somewhere, so this stops. */
static int compare_permutations(const void *left, const void *right) {
  Permutation a = *(const Permutation *)left, b = *(const Permutation *)right;
  if (a == b) return 0;
  while (*a == *b) a++, b++;
  return *a - *b;
}

static void list_members(Group *group) {
  Arena *arena = group->game->arena;
  Permutations *listed = &group->listed;
  Table seen = {.arena = arena};
  for (int i = -1; i < listed->count; i++)
    for (int g = 0; g < group->generators.count; g++) {
      Permutation product =
          group_after(group, group->generators.items[g], i < 0 ? NULL : listed->items[i]);
      void **place = table_place(&seen, &product, sizeof product);
      if (product && !*place) APPEND(arena, listed->items, listed->count, product);
      *place = group;
    }
  if (listed->count)
    qsort(listed->items, (size_t)listed->count, sizeof(Permutation), compare_permutations);
  group->is_listed = true;
}

static Point least_image(const Game *game, Motion motion) {
  Point least = motion_apply(motion, game->points[0]);
  for (int cell = 1; cell < game_real_cells(game); cell++) {
    Point point = motion_apply(motion, game->points[cell]);
    if (point.y != least.y ? point.y < least.y : point.x < least.x) least = point;
  }
  return least;
}

/* The plane's symmetries are its motions, so an arena has those that keep it. They fix the ghosts.
 */
static void list_motions(Group *group) {
  const Game *game = group->game;
  Point corner = least_image(game, NO_MOTION);
  for (int orientation = 1; orientation < grid_orientations(game->grid); orientation++) {
    Motion motion = grid_orientation(game->grid, orientation);
    motion.shift = point_minus(corner, least_image(game, motion));
    int images[MAX_CELLS], cell = 0;
    for (; cell < game->cells; cell++) {
      images[cell] = cell < game_real_cells(game)
                         ? game_cell(game, motion_apply(motion, game->points[cell]))
                         : cell;
      if (images[cell] == NO_CELL) break;
    }
    Permutation symmetry = cell == game->cells ? intern(group, images) : NULL;
    if (symmetry) APPEND(game->arena, group->generators.items, group->generators.count, symmetry);
  }
  list_members(group);
  group->size = group->listed.count + 1;
  group->order = "infinite";
  group->is_small = true;
}

static void search(Group *group, const Ceiling *ceiling) {
  Arena *arena = group->game->arena;
  if (group->game->has_arena) {
    list_motions(group);
    return;
  }
  group->graph = incidence_new(group->game);
  const Cells none = {0};
  Automorphisms found = find_generators(group, none, none, ceiling, &group->generators);
  group->size = found.mantissa * pow(10, found.exponent);
  int digits = (int)floor(log10(found.mantissa));
  group->order = found.exponent ? arena_format(arena, "%.3fe%d", found.mantissa / pow(10, digits),
                                               found.exponent + digits)
                                : arena_format(arena, "%.0f", found.mantissa);
  group->is_small = group->size <= MAX_SMALL_GROUP;
  if (group->is_small) list_members(group);
}

Group *group_new_unsearched(const Game *game) {
  Group *group = NEW(game->arena, Group, 1);
  *group = (Group){.game = game, .known = {game->arena}, .stabilizers = {game->arena}};
  return group;
}

void group_search(Group *group) {
  if (!group->order) search(group, NULL);
}

Group *group_new(const Game *game) {
  Group *group = group_new_unsearched(game);
  group_search(group);
  return group;
}

void group_list(Group *group, const char *purpose, Mark mark) {
  Arena *arena = group->game->arena;
  if (group->is_listed) return;
  assert(!group->graph);
  Ceiling ceiling = {
      fmin(MAX_LISTED_GROUP, (double)MAX_LISTED_CELLS / group->game->cells), mark,
      arena_format(
          arena,
          "%s needs the game's symmetries listed, and they pass the limit (%d, and %d cells "
          "in all); write the cases out, or drop cells that are in no set",
          purpose, MAX_LISTED_GROUP, MAX_LISTED_CELLS)};
  search(group, &ceiling);
  if (!group->is_listed) list_members(group);
}

void permute_cells(const Game *game, Permutation permutation, const Word *cells, Word *image) {
  bits_clear(image, game->words);
  FOR_EACH_BIT (cell, cells, game->words) bits_add(image, permute(permutation, cell));
}

int permute_set(const Game *game, Permutation permutation, const Family *family, int set) {
  Cells image;
  permute_cells(game, permutation, family_set(family, set, game->words), image);
  return family_find(family, image, game->words);
}

bool keeps_family(const Game *game, Permutation permutation, const Family *family) {
  for (int set = 0; set < family->count; set++)
    if (permute_set(game, permutation, family, set) < 0) return false;
  return true;
}

bool keeps_cells(const Game *game, Permutation permutation, const Word *cells) {
  FOR_EACH_BIT (cell, cells, game->words)
    if (!bits_has(cells, permute(permutation, cell))) return false;
  return true;
}

static Orbits *find_orbits(const Game *game, Permutations generators) {
  Arena *arena = game->arena;
  int cells = game->cells, queue[MAX_CELLS];
  Orbits orbits = {NEW(arena, int, cells), NEW(arena, int, cells), NEW(arena, Permutation, cells),
                   NEW(arena, Permutation, cells)};
  Cells reached = {0};
  for (int root = 0; root < cells; root++) {
    if (bits_has(reached, root)) continue;
    bits_add(reached, root);
    queue[0] = root;
    for (int head = 0, tail = 1; head < tail; head++) {
      orbits.root[queue[head]] = root;
      for (int i = 0; i < generators.count; i++) {
        int image = generators.items[i][queue[head]];
        if (bits_has(reached, image)) continue;
        bits_add(reached, image);
        orbits.parent[image] = queue[head];
        orbits.via[image] = generators.items[i];
        queue[tail++] = image;
      }
    }
  }
  return arena_copy(arena, &orbits, sizeof orbits);
}

static Permutations large_stabilizer(Group *group, const Word *attacker, const Word *defender) {
  int words = group->game->words;
  Word key[2 * MAX_WORDS];
  bits_copy(key, attacker, words);
  bits_copy(key + words, defender, words);
  void **place = table_place(&group->stabilizers, key, 2 * sizeof(Word) * (size_t)words);
  if (*place) return *(Permutations *)*place;
  Permutations found = {0};
  if (bits_any(key, 2 * words)) find_generators(group, attacker, defender, NULL, &found);
  else found = group->generators;
  found.orbits = find_orbits(group->game, found);
  *place = arena_copy(group->game->arena, &found, sizeof found);
  return found;
}

void group_stabilizer(Group *group, const Word *attacker, const Word *defender, Stabilizer *out) {
  if (!group->is_small) {
    out->symmetries = large_stabilizer(group, attacker, defender);
    return;
  }
  out->symmetries = (Permutations){out->room, 0};
  if (game_first_ghost(group->game, defender) != NO_CELL) return; /* a far stone may be anywhere */
  for (int i = 0; i < group->listed.count; i++) {
    Permutation symmetry = group->listed.items[i];
    if (keeps_cells(group->game, symmetry, attacker) &&
        keeps_cells(group->game, symmetry, defender))
      out->room[out->symmetries.count++] = symmetry;
  }
}

void add_orbits(const Game *game, Permutations symmetries, Word *cells) {
  if (!symmetries.count) return;
  Cells given;
  if (!symmetries.orbits) {
    bits_copy(given, cells, game->words);
    FOR_EACH_BIT (cell, given, game->words)
      for (int i = 0; i < symmetries.count; i++) bits_add(cells, symmetries.items[i][cell]);
    return;
  }
  bits_clear(given, game->words);
  FOR_EACH_BIT (cell, cells, game->words) bits_add(given, symmetries.orbits->root[cell]);
  for (int cell = 0; cell < game->cells; cell++)
    if (bits_has(given, symmetries.orbits->root[cell])) bits_add(cells, cell);
}

static Permutation from_root(Group *group, Orbits *orbits, int cell) {
  if (!orbits->from_root[cell] && orbits->root[cell] != cell)
    orbits->from_root[cell] =
        group_after(group, orbits->via[cell], from_root(group, orbits, orbits->parent[cell]));
  return orbits->from_root[cell];
}

Permutation group_transporter(Group *group, Permutations symmetries, int from, int to) {
  if (from == to) return NULL;
  Orbits *orbits = symmetries.orbits;
  if (!orbits) {
    const Permutation *symmetry = symmetries.items;
    while ((*symmetry)[from] != to) symmetry++;
    return *symmetry;
  }
  assert(orbits->root[from] == orbits->root[to]);
  Permutation back = from_root(group, orbits, from), forth = from_root(group, orbits, to);
  int images[MAX_CELLS];
  for (int cell = 0; cell < group->game->cells; cell++)
    images[permute(back, cell)] = permute(forth, cell);
  return intern(group, images);
}
