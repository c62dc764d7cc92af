/* The symmetries of a game, computed by nauty: the permutations of its cells that keep each
 * player's sets. Permutations are in the arena, and equal ones are the same pointer. */
#ifndef ACHIEVE_GAME_SYMMETRY_H
#define ACHIEVE_GAME_SYMMETRY_H

#include "game/game.h"

/* Sends cell i to permutation[i]. NULL is the identity. */
typedef const int *Permutation;

typedef struct {
  Permutation *items;
  int count;
  struct Orbits *orbits; /* of generators, which are too many to walk for each question; or NULL */
} Permutations;

typedef struct {
  const Game *game;
  const char *order; /* as text */
  double size;
  Permutations generators;
  Permutations listed; /* all but the identity, in lexicographic order, once listed */
  bool is_listed;
  bool is_small;     /* filtering the list is quicker than asking nauty */
  Table known;       /* permutations, by value */
  Table stabilizers; /* of a large group, by position */
  struct IncidenceGraph *graph;
} Group;

enum { MAX_SMALL_GROUP = 512, MAX_LISTED_GROUP = 50000 };

/* The symmetries that fix a position, the identity aside: all of them in a small group, and
 * generators in a large one. */
typedef struct {
  Permutations symmetries;
  Permutation room[MAX_SMALL_GROUP];
} Stabilizer;

Group *group_new(const Game *game);
/* The two halves of group_new, so that a loader can refuse a file before a long search. Between
 * them, only group_list and group_after may be called. */
Group *group_new_unsearched(const Game *game);
void group_search(Group *group);
/* Fills `listed`. Past the limit it fails, saying that `purpose` needs the list. */
void group_list(Group *group, const char *purpose, Mark mark);
Permutation group_after(Group *group, Permutation outer, Permutation inner);
Permutation group_inverse(Group *group, Permutation symmetry);

void group_stabilizer(Group *group, const Word *attacker, const Word *defender, Stabilizer *out);
/* The next two take a stabilizer's symmetries. This adds the images of `cells`. */
void add_orbits(const Game *game, Permutations symmetries, Word *cells);
/* One of the group that sends `from` to `to`, which must be in one orbit. */
Permutation group_transporter(Group *group, Permutations symmetries, int from, int to);

static inline int permute(Permutation permutation, int cell) {
  return permutation ? permutation[cell] : cell;
}

void permute_cells(const Game *game, Permutation permutation, const Word *cells, Word *image);
/* The number of a set's image in the same family; -1 if it is none of them. */
int permute_set(const Game *game, Permutation permutation, const Family *family, int set);
bool keeps_family(const Game *game, Permutation permutation, const Family *family);
bool keeps_cells(const Game *game, Permutation permutation, const Word *cells);

#endif
