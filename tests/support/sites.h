/* Random cells and periods of the plane, and their spelling in a certificate. Triangles are known
 * by their centres. */
#ifndef ACHIEVE_TEST_SITES_H
#define ACHIEVE_TEST_SITES_H

#include "toy.h"

enum { NEAR = 2, LONGEST_PERIOD = 3, MOST_GOAL = 19, ORIENTATIONS = 12 };
/* Every copy is a period away from one whose shift is within SHIFTS, and the periods that reach the
 * patch are among the MULTIPLES. */
enum { SHIFTS = LONGEST_PERIOD, REACH = 12, SIDE = 2 * REACH + 1, MULTIPLES = 90 };

typedef struct {
  Site sites[MOST_GOAL];
  int size;
} PlaneGoal;

bool is_shift(ToyLattice lattice, Site site);
Site draw_site(Dice *dice, int most);
Site draw_cell(ToyLattice lattice, Dice *dice);
Site draw_period(ToyLattice lattice, Dice *dice);
PlaneGoal draw_plane_goal(ToyLattice lattice, Dice *dice);
/* Whether `holds` is true of each copy of the goal whose shift is within SHIFTS. */
bool each_copy(ToyLattice lattice, const PlaneGoal *goal,
               bool (*holds)(const void *context, const PlaneGoal *copy), const void *context);

const char *lattice_name(ToyLattice lattice);
/* The y of its coordinates in a file. */
int site_row(ToyLattice lattice, Site site);
void write_sites(FILE *out, const char *key, ToyLattice lattice, const Site *cells, int count);
/* A certificate's lines up to its periods. */
void write_plane_head(FILE *out, ToyLattice lattice, const PlaneGoal *goal, const char *proof,
                      const Site *periods);

#endif
