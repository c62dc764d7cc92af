/* A position of a weak game on a patch of the grid, kept so that a motion is arithmetic on sites,
 * with a score for each site from the live sets through it. Its memory is the arena's. */
#ifndef ACHIEVE_SEARCH_PATCH_H
#define ACHIEVE_SEARCH_PATCH_H

#include "game/game.h"

/* Play stays within REACH of the middle, and a goal within LONGEST_SPAN of each of its cells, so
 * every set through a stone is on the patch. */
enum { PATCH_SIDE = 64, SITES = PATCH_SIDE * PATCH_SIDE, REACH = 20, LONGEST_SPAN = 10 };
enum { LARGEST_GOAL = 12, MOST_LAYOUTS = 48, MOST_STONES = 64, ORIENTATIONS = 12 };

typedef int Site;

typedef enum { SITE_OFF, SITE_EMPTY, SITE_ATTACKER, SITE_DEFENDER } Occupant;

/* A goal in one orientation. A set is a layout and the site of its first cell. */
typedef struct {
  int size;
  Site offsets[LARGEST_GOAL];
  int32_t weights[LARGEST_GOAL + 1]; /* by the attacker's stones in the set */
} GoalLayout;

typedef struct {
  Site sites[MOST_STONES];
  int count;
  uint64_t hash;
} StoneList;

typedef struct {
  Arena *arena;
  const Game *game;
  Grid grid;
  Point middle;                  /* the point of the game that the patch's (0, 0) stands for */
  int orientations, clear_reach; /* no site this near the middle is off the board */
  Motion turned[ORIENTATIONS], unturned[ORIENTATIONS];
  GoalLayout layouts[MOST_LAYOUTS];
  int layout_count;
  uint16_t *held; /* by set: the attacker's stones, and more than any set has if it is dead */
  uint8_t occupant[SITES];
  int32_t score[SITES]; /* the weight of the sets through the site */
  int64_t potential;    /* the weight of all sets */
  StoneList attacker, defender;
  uint64_t keys[2][SITES];
} Patch;

/* Why the game cannot be put on a patch, or NULL. */
const char *patch_obstacle(const Game *game);
/* With the stones placed beforehand. A game on the plane gets every site within REACH. */
Patch *patch_new(Arena *arena, const Game *game);
/* A set is worth `growth[n]` times more when it comes to lack n cells; the last serves for more. */
void patch_weigh(Patch *patch, const float growth[4]);

void patch_play(Patch *patch, Occupant player, Site site);
void patch_undo(Patch *patch, Occupant player);
/* Adds to `scores` the weight of the sets through each site that also hold `stone`. */
void patch_score_through(const Patch *patch, Site stone, int32_t *scores);

static inline Site site_of(Point point) {
  return (point.y + PATCH_SIDE / 2) * PATCH_SIDE + point.x + PATCH_SIDE / 2;
}

static inline Point point_of(Site site) {
  return (Point){(int)((unsigned)site % PATCH_SIDE) - PATCH_SIDE / 2,
                 (int)((unsigned)site / PATCH_SIDE) - PATCH_SIDE / 2};
}

static inline bool patch_has(const Patch *patch, Point point) {
  return grid_distance(patch->grid, point) <= REACH && patch->occupant[site_of(point)] != SITE_OFF;
}

/* 0, but on the triangular grid 1 or 2 for a cell, by the way it points. Shifts keep it. */
static inline int point_class(Grid grid, Point point) {
  return grid == GRID_TRIANGULAR ? ((point.x + 2 * point.y) % 3 + 3) % 3 : 0;
}

static inline uint64_t patch_hash(const Patch *patch) {
  return patch->attacker.hash ^ patch->defender.hash;
}

static inline uint64_t patch_hash_after(const Patch *patch, Occupant player, Site site) {
  return patch_hash(patch) ^ patch->keys[player == SITE_DEFENDER][site];
}

void sort_sites(Site *sites, int count);

#endif
