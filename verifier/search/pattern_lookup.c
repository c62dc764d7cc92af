/* Finds the cards that apply, by a walk over the subsets of the attacker's stones, in rising order,
 * that goes on only while the subset starts some pattern. */
#include "search/pattern_prefixes.h"

#include <string.h>

typedef struct {
  PatternIndex *index;
  Lookup lookup;
  int height;
  Site stones[MOST_STONES], newest;
  int stone_count;
  /* The defender's stones turned back, as points and as rows of bits. */
  Point replies[ORIENTATIONS][MOST_STONES];
  Word rows[ORIENTATIONS][PATCH_SIDE];
  unsigned ways_ready;
} SubsetWalk;

static bool fits_board(const Patch *patch, const PatternWin *card, Motion motion) {
  if (grid_distance(patch->grid, motion.shift) + card->radius <= patch->clear_reach) return true;
  for (int i = 0; i < card->zone_count; i++)
    if (!patch_has(patch, motion_apply(motion, offset_point(card->zone[i])))) return false;
  return true;
}

static void turn_replies(SubsetWalk *walk, int way) {
  const Patch *patch = walk->index->patch;
  walk->ways_ready |= 1U << way;
  memset(walk->rows[way], 0, sizeof walk->rows[way]);
  for (int i = 0; i < patch->defender.count; i++) {
    Point at = walk->replies[way][i] =
        motion_apply(patch->unturned[way], point_of(patch->defender.sites[i]));
    walk->rows[way][at.y + PATCH_SIDE / 2] |= (Word)1 << (at.x + PATCH_SIDE / 2);
  }
}

/* The core_bit of each reply, once it is turned back and shifted. */
static Word replies_core(const SubsetWalk *walk, int way, Point shift) {
  const Word *rows = walk->rows[way] + (PATCH_SIDE - CORE_SIDE) / 2 - shift.y;
  int left = (PATCH_SIDE - CORE_SIDE) / 2 - shift.x;
  Word core = 0;
  for (int y = 0; y < CORE_SIDE; y++) core |= (rows[y] >> left & 0xFF) << CORE_SIDE * y;
  return core;
}

static bool avoids_replies(const SubsetWalk *walk, const PatternWin *card, int way, Point shift) {
  const Point *replies = walk->replies[way];
  for (int i = walk->index->patch->defender.count - 1; i >= 0; i--)
    if (bits_has(card->folded, folded_bit((Point){replies[i].x + shift.x, replies[i].y + shift.y})))
      return false;
  return true;
}

/* Of 64 entries from `first` on, those whose cores the replies miss. */
static Word unrefused(const Pattern *pattern, int first, Word core) {
  int count = pattern->entry_count - first;
  Word entries = 0;
  if (!pattern->columns) {
    for (int i = 0; i < count; i++) entries |= (Word) !(pattern->entries[i].core & core) << i;
    return entries;
  }
  for (const Word *columns = pattern->columns[first / 64]; core; core &= core - 1)
    entries |= columns[__builtin_ctzll(core)];
  return ~entries & (count < 64 ? ((Word)1 << count) - 1 : ~(Word)0);
}

/* These return true once the walk has found enough. */
static bool try_pattern(SubsetWalk *walk, const Pattern *pattern, int way, Site first) {
  PatternIndex *index = walk->index;
  const Patch *patch = index->patch;
  Motion motion = pattern_motion(patch, pattern, way, first), back = patch->unturned[way];
  back.shift = motion_apply(back, (Point){-motion.shift.x, -motion.shift.y});
  if (!(walk->ways_ready >> way & 1)) turn_replies(walk, way);
  Word core = replies_core(walk, way, back.shift);
  for (int block = 0; block < pattern->entry_count; block += 64)
    for (Word left = unrefused(pattern, block, core); left; left &= left - 1) {
      const PatternWin *card = pattern->entries[block + __builtin_ctzll(left)].card;
      if (card->height > walk->height || !avoids_replies(walk, card, way, back.shift) ||
          !fits_board(patch, card, motion))
        continue;
      index->hits[index->hit_count++] = (Hit){{card, motion}, back};
      if (walk->lookup == FIND_ANY || index->hit_count == MOST_HITS) return true;
    }
  return false;
}

/* From the subset with that key, whose last stone is number `last`. */
static bool walk_from(SubsetWalk *walk, uint64_t key, Site first, int last, bool counts) {
  const Prefix *prefix = probe(walk->index, key);
  counts |= walk->stones[last] == walk->newest;
  for (unsigned ways = counts ? prefix->orientations : 0; ways; ways &= ways - 1)
    if (try_pattern(walk, prefix->pattern, __builtin_ctz(ways), first)) return true;
  for (int next = last + 1; prefix->sequels && next < walk->stone_count; next++) {
    if (!counts && walk->stones[next] > walk->newest) break;
    if (!(prefix->sequels & sequel_bit(first, walk->stones[next]))) continue;
    if (walk_from(walk, longer_key(walk->index->patch, key, first, walk->stones[next]), first, next,
                  counts))
      return true;
  }
  return false;
}

int pattern_index_find(PatternIndex *index, Lookup lookup, int height) {
  const Patch *patch = index->patch;
  SubsetWalk walk;
  walk.index = index;
  walk.lookup = lookup;
  walk.height = height;
  walk.stone_count = patch->attacker.count;
  walk.newest = walk.stone_count ? patch->attacker.sites[walk.stone_count - 1] : 0;
  memcpy(walk.stones, patch->attacker.sites, sizeof(Site) * (size_t)walk.stone_count);
  sort_sites(walk.stones, walk.stone_count);
  walk.ways_ready = 0;
  index->hit_count = 0;
  for (int i = 0; i < walk.stone_count && (lookup != FIND_NEW || walk.stones[i] <= walk.newest);
       i++)
    if (walk_from(&walk, first_key(patch, walk.stones[i]), walk.stones[i], i, lookup != FIND_NEW))
      break;
  return index->hit_count;
}
