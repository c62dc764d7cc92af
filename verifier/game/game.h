/* A game: its cells, both players' sets and the stones placed beforehand. Cells are numbered
 * as a certificate numbers them. Everything is in the arena. */
#ifndef ACHIEVE_GAME_GAME_H
#define ACHIEVE_GAME_GAME_H

#include "base/bits.h"
#include "base/table.h"
#include "game/grid.h"
#include "game/rules.h"

enum { MAX_SETS = 32768, MAX_SET_SIZE = 127, MAX_GOALS = 256 };

typedef struct {
  Point *points;
  int count;
} Points;

typedef struct {
  Points shape;
  const char *name; /* or NULL */
  bool is_built_in; /* the name alone gives the shape */
} Goal;

/* A game's first steps; NO_CELL is a pass. */
typedef struct {
  int *cells, count;
} Line;

/* One player's sets. */
typedef struct {
  int count;
  Word *cells; /* the sets, one after another */
  Table known;
  Goal *goals; /* on a grid, the sets are their copies */
  int goal_count;
  const char *goal_yaml; /* in a cube or a graph: the goals as a file gives them; or NULL */
} Family;

/* A board that is on no grid, and still has coordinates: see game/space.h. */
typedef enum { SPACE_NONE, SPACE_CUBE, SPACE_GRAPH } Space;

typedef struct {
  Arena *arena;
  Rules rules;
  int cells, words;
  Cells all, attacker, defender;
  Family attack, defence;
  bool has_own_defence; /* else the defender has the attacker's sets, or none */

  const char *turns; /* an 'A' or 'D' for each step; no more than there are empty cells */
  int steps;
  bool restricts_first;
  Cells first; /* the empty cells allowed at the first step */

  Grid grid;
  Space space;
  int side; /* of the cube; or the graph's vertices */
  bool is_torus;
  bool is_plane;    /* the endless grid: the cells and sets are only a window on it, for drawing, */
  bool has_arena;   /* or else the finite game of game/plane.h */
  int ghost_count;  /* the last cells of that */
  bool *is_cramped; /* if not NULL: set when a strategy names a cell outside the arena */
  Point *points;
  const char **names; /* as a file spells them */
  Spot *spots;        /* NULL for a set game with no layout */
  Spot least, most;   /* the corners of the drawing */
  Point corner, size; /* of the box of points that `cell_at` covers */
  int16_t *cell_at;
  Table cell_by_name;

  const char *board, *shape; /* for reports */
  /* Where no picture of a goal tells: what a player does, and tries to. Else NULL. */
  const char *deed, *aim;
  const char *outline; /* as a certificate's `board` line has it, or NULL */
  const char *layout;  /* as the file draws it, or NULL */
} Game;

/* Each of these two gives the game its cells; call one of them first. */
/* For a loader to refuse a long list before it spends memory on it. */
void game_check_cell_count(Arena *arena, int count, Mark mark);
void game_set_points(Game *game, Points points, Mark mark);
void game_set_names(Game *game, const char **names, int count, Mark mark);
void game_set_spots(Game *game, Spot *spots);
void game_add_set(Game *game, Family *family, const Word *cells, Mark mark);
/* Adds every copy of the shape that lies on the board. */
/* The caller keeps to MAX_GOALS. */
void game_add_goal(Game *game, Family *family, Goal goal, Mark mark);
/* Call this once both players' sets are added; `is_given` tells whether the file states the
 * defender's. They count as his own only if they differ from the attacker's. */
void game_settle_defence(Game *game, bool is_given);

/* Fails for the plane, saying that `purpose` needs a finite board. */
void game_require_finite(const Game *game, const char *purpose);

/* The cells with no stone placed beforehand. */
int game_empty_count(const Game *game);
/* How many of the steps are the attacker's. */
int game_move_limit(const Game *game);
/* Whether the steps spell ADAD..., to any length, and the first may take any cell. */
bool game_alternates(const Game *game);

/* The motion, with no turn if one will do, that puts the points most centrally on the board. */
bool game_central_motion(const Game *game, Points points, Motion *motion);
/* The cells that would complete one of the attacker's sets, if he owned `stones`. */
void game_completions(const Game *game, const Word *stones, Word *cells);

const char *game_point_name(const Game *game, Point point);
/* "a, b, c" */
const char *game_cell_names(const Game *game, const Word *cells);
int game_cell_named(const Game *game, const char *name);

/* labels.c. A label is a column's letter and a number from the top, such as h13. */
static inline bool game_has_labels(const Game *game) {
  return game->grid != GRID_NONE && game->cells &&
         (!game->is_plane || (game->has_arena && !game->ghost_count));
}
const char *game_cell_label(const Game *game, int cell);
/* Whether the text has the form of a label. */
bool is_cell_label(const char *text);
/* NO_CELL if no cell has that label, in either letter case. */
int game_cell_labelled(const Game *game, const char *text);
/* The cell of that name, or else the only one whose name differs in letter case; or NO_CELL. */
int game_cell_in_any_case(const Game *game, const char *name);

/* The number of the set with these cells, or -1. */
int family_find(const Family *family, const Word *cells, int words);

static inline int game_cell(const Game *game, Point point) {
  int x = point.x - game->corner.x, y = point.y - game->corner.y;
  if (x < 0 || y < 0 || x >= game->size.x || y >= game->size.y) return NO_CELL;
  return game->cell_at[y * game->size.x + x];
}

/* How many coordinates name a cell; 0 if it has only a name. */
static inline int game_dimensions(const Game *game) {
  return game->space == SPACE_CUBE ? 3 : game->space || game->grid != GRID_NONE ? 2 : 0;
}

/* Whether figures show each cell's name, as its place does not tell it. */
static inline bool game_draws_names(const Game *game) {
  return game->grid == GRID_NONE && game->space != SPACE_CUBE;
}

/* The cells before the ghosts. */
static inline int game_real_cells(const Game *game) {
  return game->cells - game->ghost_count;
}

/* The first ghost among the cells, or NO_CELL. */
static inline int game_first_ghost(const Game *game, const Word *cells) {
  for (int ghost = game_real_cells(game); ghost < game->cells; ghost++)
    if (bits_has(cells, ghost)) return ghost;
  return NO_CELL;
}

static inline void game_remove_ghosts(const Game *game, Word *cells) {
  for (int ghost = game_real_cells(game); ghost < game->cells; ghost++) bits_remove(cells, ghost);
}

/* On a torus, the point of the board that `point` comes round to. */
static inline Point game_wrap(const Game *game, Point point) {
  if (!game->is_torus) return point;
  Point size = game->size;
  return (Point){(point.x % size.x + size.x) % size.x, (point.y % size.y + size.y) % size.y};
}

static inline const Word *family_set(const Family *family, int set, int words) {
  return family->cells + (size_t)set * (size_t)words;
}

static inline Word *cells_keep(const Game *game, const Word *cells) {
  return arena_copy(game->arena, cells, sizeof(Word) * (size_t)game->words);
}

#endif
