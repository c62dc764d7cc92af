#include "sites.h"

bool is_shift(ToyLattice lattice, Site site) {
  return lattice != TRIANGLES || (site.x + 2 * site.y) % 3 == 0;
}

Site draw_site(Dice *dice, int most) {
  int x = dice_between(dice, -most, most);
  return (Site){x, dice_between(dice, -most, most)};
}

Site draw_cell(ToyLattice lattice, Dice *dice) {
  Site site = draw_site(dice, NEAR);
  return lattice == TRIANGLES && is_shift(lattice, site) ? draw_cell(lattice, dice) : site;
}

Site draw_period(ToyLattice lattice, Dice *dice) {
  Site site = draw_site(dice, LONGEST_PERIOD);
  return is_shift(lattice, site) ? site : draw_period(lattice, dice);
}

PlaneGoal draw_plane_goal(ToyLattice lattice, Dice *dice) {
  PlaneGoal goal = {0};
  for (int tries = dice_between(dice, 8, 40); tries; tries--) {
    Site cell = draw_cell(lattice, dice);
    int same = 0;
    while (same < goal.size && (goal.sites[same].x != cell.x || goal.sites[same].y != cell.y))
      same++;
    if (same == goal.size && goal.size < MOST_GOAL) goal.sites[goal.size++] = cell;
  }
  return goal;
}

static PlaneGoal copy_of(ToyLattice lattice, PlaneGoal goal, int orientation, Site shift) {
  for (Site *at = goal.sites; at < goal.sites + goal.size; at++) {
    if (orientation % 2) *at = (Site){at->y, at->x};
    for (int turn = 0; turn < orientation / 2; turn++)
      *at = (Site){-at->y, lattice == SQUARES ? at->x : at->x + at->y};
    *at = (Site){at->x + shift.x, at->y + shift.y};
  }
  return goal;
}

bool each_copy(ToyLattice lattice, const PlaneGoal *goal,
               bool (*holds)(const void *context, const PlaneGoal *copy), const void *context) {
  for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
    for (Site shift = {-SHIFTS, 0}; shift.x <= SHIFTS; shift.x++)
      for (shift.y = -SHIFTS; shift.y <= SHIFTS; shift.y++) {
        PlaneGoal copy = copy_of(lattice, *goal, orientation, shift);
        if (is_shift(lattice, shift) && !holds(context, &copy)) return false;
      }
  return true;
}

const char *lattice_name(ToyLattice lattice) {
  static const char *const GRIDS[] = {"none", "square", "hexagonal", "triangular"};
  return GRIDS[lattice];
}

int site_row(ToyLattice lattice, Site site) {
  int thirds = site.x + 2 * site.y; /* three for each row, and one or two more */
  return lattice == TRIANGLES ? (thirds + 30) / 3 - 10 : site.y;
}

void write_sites(FILE *out, const char *key, ToyLattice lattice, const Site *cells, int count) {
  fputs(key, out);
  for (const Site *at = cells; at < cells + count; at++)
    fprintf(out, " %d,%d", at->x, site_row(lattice, *at));
  fputc('\n', out);
}

void write_plane_head(FILE *out, ToyLattice lattice, const PlaneGoal *goal, const char *proof,
                      const Site *periods) {
  fprintf(out, "achieve-certificate 3\nrules weak\nturns alternate\ngrid %s\nboard plane\n",
          lattice_name(lattice));
  write_sites(out, "goal", lattice, goal->sites, goal->size);
  fprintf(out, "claim no-win\nproof %s\n", proof);
  write_sites(out, "period", SQUARES, periods, 2);
}
