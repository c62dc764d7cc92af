/* The index's index, which pattern_index.c fills and pattern_lookup.c reads: each pattern in each
 * orientation, with all its prefixes. Its memory is the arena's. */
#ifndef ACHIEVE_SEARCH_PATTERN_PREFIXES_H
#define ACHIEVE_SEARCH_PATTERN_PREFIXES_H

#include "search/pattern_index.h"

enum { CORE_SIDE = 8, FEW_ENTRIES = 7 };

typedef struct {
  Word core; /* the zone's cells nearest the pattern, which refuse most cards in one step */
  const PatternWin *card;
} IndexEntry;

struct Pattern {
  const Offset *own;
  Point first[ORIENTATIONS]; /* the least of its points in each orientation */
  IndexEntry *entries;
  int entry_count, entry_room;
  /* For many entries: the cores by columns, so that a stone refuses 64 cards in one step. Bit e of
   * word c in block b is bit c of the core of entry 64b + e. */
  Word (*columns)[CORE_SIDE * CORE_SIDE];
};

/* Stones by the sum of the keys of their offsets from the first. */
typedef struct Prefix {
  uint64_t key;
  Word sequels;          /* has the sequel_bit of each stone that can come next */
  Pattern *pattern;      /* that they are, or NULL */
  uint16_t orientations; /* in which they are */

} Prefix;

static inline uint64_t first_key(const Patch *patch, Site first) {
  return 1 + (uint64_t)point_class(patch->grid, point_of(first));
}

static inline uint64_t longer_key(const Patch *patch, uint64_t key, Site first, Site next) {
  return key + patch->keys[0][next - first];
}

static inline Word sequel_bit(Site first, Site next) {
  unsigned offset = (unsigned)(next - first) + PATCH_SIDE / 2;
  return (Word)1 << (offset + offset / PATCH_SIDE * 11) % 64;
}

static inline Prefix *probe(const PatternIndex *index, uint64_t key) {
  for (size_t i = key;; i++) {
    Prefix *prefix = &index->prefixes[i & (index->prefix_room - 1)];
    if (prefix->key == key || !prefix->key) return prefix;
  }
}

static inline Motion pattern_motion(const Patch *patch, const Pattern *pattern, int way,
                                    Site first) {
  Motion motion = patch->turned[way];
  Point at = point_of(first);
  motion.shift = (Point){at.x - pattern->first[way].x, at.y - pattern->first[way].y};
  return motion;
}

#endif
