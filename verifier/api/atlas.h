/* An atlas: a folder of certificates, and the table and page that follow from them; see
 * docs/atlas.md. Everything is in the arena, and a failure fails the arena. */
#ifndef ACHIEVE_API_ATLAS_H
#define ACHIEVE_API_ATLAS_H

#include "api/atlas_entry.h"

enum { GRIDS = GRID_NONE };

/* What the atlas asks of the program round it. */
typedef struct {
  /* Told of each file that is wrong, before the arena fails as refuted. */
  void (*reject)(const char *path, const achieve_diagnostic *fault, void *context);
  void *context;
} AtlasHost;

typedef struct {
  Arena *arena;
  AtlasHost host;
  const char *folder;
  int descriptor; /* of the folder, which holds the lock */
  int faults;

  int cells[GRIDS]; /* it lists each grid's shapes up to this size */
  Polyforms shapes[GRIDS];
  AtlasEntry *entries[GRIDS]; /* by the shapes' numbers */
  Findings findings;          /* every certificate, by its path */
  Table checked;              /* findings by their text's digest */
} Atlas;

/* The shapes of one grid and size. */
typedef struct {
  Grid grid;
  int cells, shapes, with_holes, winners, losers, minimal_losers, open;
  int strong_winners, strong_plane_winners; /* on a standard board; on the plane */
} AtlasTally;

typedef struct {
  AtlasTally *items;
  int count;
} AtlasTallies;

/* Lists the shapes up to the folder's sizes, or up to `cells` where that is more. If any of
 * `cells` is set, a missing folder is a new atlas. Nothing is written yet. */
Atlas *atlas_open(Arena *arena, AtlasHost host, const char *folder, const int cells[GRIDS]);
/* Checks the folder's certificates, removes those of its own that better ones have replaced, and
 * writes the table, the summary and the page. Entries and findings from before are then stale. */
void atlas_publish(Atlas *atlas);
/* Checks the certificates, and that those three files follow from them. Writes nothing. */
void atlas_check(Atlas *atlas);
/* Only checks the certificates, and derives the entries from them. */
void atlas_read(Atlas *atlas);
/* Adds a certificate of a listed shape to the folder and to its entry. */
const Finding *atlas_add(Atlas *atlas, const char *text, size_t length);

/* Runs `work` with an arena of its own, which is freed at once. Its failure is the atlas's. */
void atlas_aside(const Atlas *atlas, void (*work)(Arena *scratch, void *argument), void *argument);

static inline AtlasEntry *atlas_entry(const Atlas *atlas, const Polyform *shape) {
  return atlas->entries[shape->grid] + shape->number;
}

/* atlas_table.c */
AtlasTallies atlas_tallies(Arena *arena, const Atlas *atlas);
const char *atlas_table(Arena *arena, const Atlas *atlas);
const char *atlas_summary(Arena *arena, const Atlas *atlas);

/* atlas_page.c */
const char *atlas_page(Arena *arena, const Atlas *atlas);

#endif
