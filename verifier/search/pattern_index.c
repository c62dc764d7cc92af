/* Files new cards in the index. */
#include "search/pattern_prefixes.h"

#include <assert.h>
#include <string.h>

enum { FIRST_PREFIXES = 1 << 12 };

static void make_room(PatternIndex *index) {
  if (2 * (index->prefix_count + (size_t)ORIENTATIONS * MOST_STONES) < index->prefix_room) return;
  const Prefix *old = index->prefixes;
  size_t old_room = index->prefix_room;
  size_t room = old_room ? 2 * old_room : FIRST_PREFIXES;
  index->prefixes = NEW(index->patch->arena, Prefix, room);
  index->prefix_room = room;
  for (size_t i = 0; i < old_room; i++)
    if (old[i].key) *probe(index, old[i].key) = old[i];
}

static Word core_bit(Point point) {
  unsigned x = (unsigned)(point.x + CORE_SIDE / 2), y = (unsigned)(point.y + CORE_SIDE / 2);
  return (x | y) < CORE_SIDE ? (Word)1 << (y * CORE_SIDE + x) : 0;
}

static Offset *keep_offsets(Arena *arena, Motion back, const Site *sites, int count) {
  Offset *offsets = NEW(arena, Offset, count);
  for (int i = 0; i < count; i++) {
    Point point = motion_apply(back, point_of(sites[i]));
    offsets[i] = (Offset){(int8_t)point.x, (int8_t)point.y};
  }
  return offsets;
}

static void file_orientation(PatternIndex *index, Pattern *pattern, int count, int way) {
  const Patch *patch = index->patch;
  Site sites[MOST_STONES] = {0};
  for (int i = 0; i < count; i++)
    sites[i] = use_site(&(PlacedWin){NULL, patch->turned[way]}, pattern->own[i]);
  sort_sites(sites, count);
  pattern->first[way] = point_of(sites[0]);
  uint64_t key = first_key(patch, sites[0]);
  for (int i = 0; i < count; i++) {
    if (i) key = longer_key(patch, key, sites[0], sites[i]);
    Prefix *prefix = probe(index, key);
    index->prefix_count += !prefix->key;
    prefix->key = key;
    if (i < count - 1) {
      prefix->sequels |= sequel_bit(sites[0], sites[i + 1]);
      continue;
    }
    prefix->pattern = pattern;
    prefix->orientations |= (uint16_t)(1U << way);
  }
}

/* Sorts the sites. */
static uint64_t key_of(const Patch *patch, Site *sites, int count) {
  sort_sites(sites, count);
  uint64_t key = first_key(patch, *sites);
  for (int i = 1; i < count; i++) key = longer_key(patch, key, *sites, sites[i]);
  return key;
}

/* Takes the stones to the middle, and in the same way whichever of their images they are. So every
 * index has a pattern in the same place, and they can share its cards. */
static Motion standard_motion(const Patch *patch, const Site *own, int count) {
  Motion best = NO_MOTION;
  uint64_t least = UINT64_MAX;
  for (int way = 0; way < patch->orientations; way++) {
    Site sites[MOST_STONES] = {0};
    for (int i = 0; i < count; i++)
      sites[i] = site_of(motion_apply(patch->turned[way], point_of(own[i])));
    uint64_t key = key_of(patch, sites, count);
    if (key > least) continue;
    least = key;
    Point first = point_of(*sites), sum = {0, 0};
    for (int i = 0; i < count; i++)
      sum = (Point){sum.x + point_of(sites[i]).x - first.x, sum.y + point_of(sites[i]).y - first.y};
    best = patch->turned[way];
    best.shift = (Point){-first.x - sum.x / count, -first.y - sum.y / count};
    best.shift.x -= point_class(patch->grid, best.shift);
  }
  return best;
}

/* Of those sites, which it sorts. A new pattern takes `offsets`, if there are any. */
static const Prefix *place_pattern(PatternIndex *index, Site *own, int count,
                                   const Offset *offsets) {
  const Patch *patch = index->patch;
  uint64_t key = key_of(patch, own, count);
  if (probe(index, key)->pattern) return probe(index, key);
  Pattern *pattern = NEW(patch->arena, Pattern, 1);
  pattern->own = offsets
                     ? offsets
                     : keep_offsets(patch->arena, standard_motion(patch, own, count), own, count);
  make_room(index);
  for (int way = 0; way < patch->orientations; way++) file_orientation(index, pattern, count, way);
  assert(probe(index, key)->pattern);
  return probe(index, key);
}

void pattern_win_measure(PatternWin *card, Grid grid) {
  for (int i = 0; i < card->zone_count; i++) {
    Point point = offset_point(card->zone[i]);
    bits_add(card->folded, folded_bit(point));
    if (grid_distance(grid, point) > card->radius) card->radius = grid_distance(grid, point);
  }
}

static PatternWin *detach(const Patch *patch, const NewWin *win, Motion back) {
  Arena *arena = patch->arena;
  PatternWin *card = NEW(arena, PatternWin, 1);
  *card = (PatternWin){.height = win->height,
                       .move = motion_apply(back, point_of(win->move)),
                       .zone = keep_offsets(arena, back, win->zone, win->zone_count),
                       .own_count = win->own_count,
                       .zone_count = win->zone_count,
                       .child_count = win->child_count};
  pattern_win_measure(card, patch->grid);
  PlacedWin *children = NEW(arena, PlacedWin, win->child_count);
  for (int i = 0; win->children && i < win->child_count; i++)
    children[i] = (PlacedWin){win->children[i].card, motion_after(back, win->children[i].motion)};
  card->children = children;
  return card;
}

static void enter_columns(const Pattern *pattern, int entry) {
  FOR_EACH_BIT (cell, &pattern->entries[entry].core, 1)
    pattern->columns[entry / 64][cell] |= (Word)1 << entry % 64;
}

/* The entries from `first` on are new or have moved. */
static void update_columns(const Pattern *pattern, int first) {
  if (!pattern->columns) return;
  memset(pattern->columns + first / 64, 0,
         sizeof *pattern->columns * (size_t)(pattern->entry_room / 64 + 1 - first / 64));
  for (int entry = first / 64 * 64; entry < pattern->entry_count; entry++)
    enter_columns(pattern, entry);
}

/* Drops the cards that are no lower and need all of the new one's zone. */
static void file_card(Arena *arena, Pattern *pattern, const PatternWin *card) {
  IndexEntry entry = {0, card};
  for (int i = 0; i < card->zone_count; i++) entry.core |= core_bit(offset_point(card->zone[i]));
  int kept = 0;
  for (const IndexEntry *old = pattern->entries;
       old && old < pattern->entries + pattern->entry_count; old++)
    if (entry.core & ~old->core || old->card->height < card->height ||
        !bits_within(card->folded, old->card->folded, ZONE_WORDS))
      pattern->entries[kept++] = *old;
  int first_changed = kept < pattern->entry_count ? 0 : kept;
  if (!pattern->entries || kept == pattern->entry_room) {
    IndexEntry *larger = NEW(arena, IndexEntry, 2 * kept + 1);
    if (kept) memcpy(larger, pattern->entries, sizeof(IndexEntry) * (size_t)kept);
    if (kept >= FEW_ENTRIES)
      pattern->columns =
          arena_allocate(arena, sizeof *pattern->columns * (size_t)((2 * kept + 1) / 64 + 1));
    first_changed = 0;
    pattern->entries = larger;
    pattern->entry_room = 2 * kept + 1;
  }
  pattern->entries[kept] = entry;
  pattern->entry_count = kept + 1;
  update_columns(pattern, first_changed);
}

/* A card that needs no stone has no pattern. */
static void file_and_tell(PatternIndex *index, Pattern *pattern, const PatternWin *card,
                          bool is_own) {
  Arena *arena = index->patch->arena;
  index->card_count++;
  if (pattern) file_card(arena, pattern, card);
  else if (!index->opening.card || card->height < index->opening.card->height)
    index->opening = (PlacedWin){card, NO_MOTION};
  if (card->own_count < index->fewest_stones) index->fewest_stones = card->own_count;
  if (!card->child_count) return;
  PatternNews *news = arena_copy(arena, &(PatternNews){NULL, card, is_own}, sizeof *news);
  index->last_news->next = news;
  index->last_news = news;
}

void pattern_index_add(PatternIndex *index, NewWin win) {
  const Patch *patch = index->patch;
  if (!win.own_count) {
    file_and_tell(index, NULL, detach(patch, &win, NO_MOTION), true);
    return;
  }
  const Prefix *prefix = place_pattern(index, win.own, win.own_count, NULL);
  Motion motion =
      pattern_motion(patch, prefix->pattern, __builtin_ctz(prefix->orientations), *win.own);
  PatternWin *card = detach(patch, &win, motion_inverse(motion));
  card->own = prefix->pattern->own;
  file_and_tell(index, prefix->pattern, card, true);
}

void pattern_index_adopt(PatternIndex *index, const PatternWin *card, bool is_own) {
  Site own[MOST_STONES] = {0};
  for (int i = 0; i < card->own_count; i++) own[i] = site_of(offset_point(card->own[i]));
  Pattern *pattern =
      card->own_count ? place_pattern(index, own, card->own_count, card->own)->pattern : NULL;
  file_and_tell(index, pattern, card, is_own);
}

static void add_wins(PatternIndex *index, Points shape) {
  Motion near = NO_MOTION;
  near.shift = (Point){-shape.points[0].x, -shape.points[0].y};
  near.shift.x -= point_class(index->patch->grid, near.shift);
  if (shape.count == 1) {
    const uint8_t *empty = memchr(index->patch->occupant, SITE_EMPTY, SITES);
    Site move = empty ? (Site)(empty - index->patch->occupant) : 0;
    if (empty) pattern_index_add(index, (NewWin){move, NULL, &move, 0, 1, 1});
    return;
  }
  for (int last = 0; last < shape.count; last++) {
    Site own[LARGEST_GOAL], move = site_of(motion_apply(near, shape.points[last]));
    int count = 0;
    for (int i = 0; i < shape.count; i++)
      if (i != last) own[count++] = site_of(motion_apply(near, shape.points[i]));
    pattern_index_add(index, (NewWin){move, own, &move, count, 1, 1});
  }
}

PatternIndex *pattern_index_new(Patch *patch) {
  PatternIndex *index = NEW(patch->arena, PatternIndex, 1);
  index->patch = patch;
  index->first_news = index->last_news = NEW(patch->arena, PatternNews, 1);
  index->fewest_stones = MOST_STONES;
  make_room(index);
  const Family *family = &patch->game->attack;
  for (int goal = 0; goal < family->goal_count; goal++) add_wins(index, family->goals[goal].shape);
  return index;
}
