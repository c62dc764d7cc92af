#include "proof/paving.h"

Paving *paving_new(Arena *arena, Grid grid, const Point periods[2], const Pair *pairs, int count) {
  Lattice lattice = lattice_spanned(periods[0], periods[1]);
  Paving *paving = NEW(arena, Paving, 1);
  *paving = (Paving){grid,    {periods[0], periods[1]},
                     pairs,   count,
                     lattice, NEW(arena, Point, lattice_size(lattice))};
  for (int i = 0; i < count; i++) paving_join(paving, pairs[i]);
  return paving;
}

void paving_join(Paving *paving, Pair pair) {
  paving->steps[lattice_index(paving->lattice, pair.a)] = point_minus(pair.b, pair.a);
  paving->steps[lattice_index(paving->lattice, pair.b)] = point_minus(pair.a, pair.b);
}

int paving_area(const Paving *paving) {
  return lattice_area(paving->lattice, paving->grid);
}

bool paving_partner(const Paving *paving, Point cell, Point *partner) {
  *partner = point_plus(cell, paving->steps[lattice_index(paving->lattice, cell)]);
  return !same_point(*partner, cell);
}

static bool holds_pair(const void *paving, Points copy) {
  for (int i = 0; i < copy.count; i++) {
    Point partner;
    if (!paving_partner(paving, copy.points[i], &partner)) continue;
    for (int j = i + 1; j < copy.count; j++)
      if (same_point(partner, copy.points[j])) return true;
  }
  return false;
}

Points paving_free_copy(const Game *plane, const Paving *paving) {
  return periodic_free_copy(plane, paving->lattice, holds_pair, paving);
}

Points periodic_free_copy(const Game *plane, Lattice lattice,
                          bool (*is_stopped)(const void *context, Points copy),
                          const void *context) {
  Point copy[MAX_SET_SIZE];
  for (int goal = 0; goal < plane->attack.goal_count; goal++) {
    Points shape = plane->attack.goals[goal].shape;
    for (int orientation = 0; orientation < grid_orientations(plane->grid); orientation++)
      for (int index = 0; index < lattice_size(lattice); index++) {
        arena_tick(plane->arena);
        Motion motion;
        if (!grid_motion(plane->grid, orientation, shape.points[0], lattice_point(lattice, index),
                         &motion))
          continue;
        for (int i = 0; i < shape.count; i++) copy[i] = motion_apply(motion, shape.points[i]);
        if (!is_stopped(context, (Points){copy, shape.count}))
          return (Points){arena_copy(plane->arena, copy, sizeof(Point) * (size_t)shape.count),
                          shape.count};
      }
  }
  return (Points){0};
}
