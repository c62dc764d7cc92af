/* The weak cards found so far, filed by the pattern of their own stones, so that one serves under
 * every motion and in every position that has the pattern. Its memory is the arena's. */
#ifndef ACHIEVE_SEARCH_PATTERN_INDEX_H
#define ACHIEVE_SEARCH_PATTERN_INDEX_H

#include "search/patch.h"

#include <stdatomic.h>

enum { ZONE_WORDS = 16, MOST_HITS = 2048 };

typedef struct Pattern Pattern;
typedef struct PatternWin PatternWin;

typedef struct {
  int8_t x, y;
} Offset;

/* A card, and the motion from its points to those of whatever uses it. */
typedef struct {
  const PatternWin *card;
  Motion motion;
} PlacedWin;

/* A card of docs/certificates.md that is tied to no site. Its zone leaves out its own stones. */
struct PatternWin {
  Word folded[ZONE_WORDS]; /* the zone, wrapped round so that far cells may seem to be in it */
  int height, radius;
  Point move;
  const Offset *own, *zone;
  int own_count, zone_count;
  const PlacedWin *children; /* none for a win in one */
  int child_count;
};

/* A card that applies to the patch. */
typedef struct {
  PlacedWin use;
  Motion back;
} Hit;

/* A card in the patch's sites, before it is filed. */
typedef struct {
  Site move, *own, *zone;
  int own_count, zone_count, height;
  const PlacedWin *children;
  int child_count;
} NewWin;

/* A list of cards that one thread adds to while others read it. */
typedef struct PatternNews {
  _Atomic(struct PatternNews *) next;
  const PatternWin *card; /* NULL in the first */
  bool is_own;            /* it did not come from another thread */
} PatternNews;

typedef struct {
  Patch *patch;
  struct Prefix *prefixes;
  size_t prefix_count, prefix_room;
  uint64_t card_count;
  PatternNews *first_news, *last_news; /* of every card but the wins in one */
  int fewest_stones;                   /* that any card needs */
  PlacedWin opening; /* the lowest card that needs no stone, on the patch; or none */
  Hit hits[MOST_HITS];
  int hit_count;
} PatternIndex;

typedef enum {
  FIND_ANY,
  FIND_ALL,
  FIND_NEW /* all that use the attacker's last stone */
} Lookup;

/* With each win in one filed. */
PatternIndex *pattern_index_new(Patch *patch);
void pattern_index_add(PatternIndex *index, NewWin win);
/* Files a card that was made for another index of the same game. If it counts as its own, the other
 * threads take it from here. */
void pattern_index_adopt(PatternIndex *index, const PatternWin *card, bool is_own);
/* Derives `folded` and `radius` from the zone. */
void pattern_win_measure(PatternWin *card, Grid grid);
/* Sets the hits to cards of at most `height` that apply, and returns their number. */
int pattern_index_find(PatternIndex *index, Lookup lookup, int height);

static inline Point offset_point(Offset offset) {
  return (Point){offset.x, offset.y};
}

static inline Site use_site(const PlacedWin *use, Offset offset) {
  return site_of(motion_apply(use->motion, offset_point(offset)));
}

static inline int folded_bit(Point point) {
  return (int)((unsigned)(point.y * 32 + point.x) % (64 * ZONE_WORDS));
}

/* True for every site of the zone, and seldom for another. */
static inline bool hit_needs(const Hit *hit, Site site) {
  return bits_has(hit->use.card->folded, folded_bit(motion_apply(hit->back, point_of(site))));
}

#endif
