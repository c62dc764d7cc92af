/* Checks a proof by paving: a periodic pairing of the whole plane. docs/certificates.md states
 * each rule and why it is sound. */
#include "periods.h"

typedef struct {
  Periods periods;
  Coordinates to_partner[MAX_AREA]; /* for each class of points; zero if it is in no pair */
} PavingTable;

static Coordinates *to_partner(PavingTable *paving, Coordinates point) {
  return &paving->to_partner[kernel_class_of(&paving->periods, point)];
}

static bool is_paired(const Coordinates *entry) {
  return entry->x || entry->y;
}

static void add_periodic_pair(Kernel *kernel, PavingTable *paving, Coordinates one,
                              Coordinates other) {
  Coordinates *from_one = to_partner(paving, one), *from_other = to_partner(paving, other);
  if (from_one == from_other)
    kernel_stop(kernel, KERNEL_REJECTED,
                "the two cells of this pair are the same up to the periods");
  if (is_paired(from_one) || is_paired(from_other))
    kernel_stop(kernel, KERNEL_REJECTED,
                "a cell of this pair is in an earlier pair, up to the periods");
  *from_one = minus(other, one);
  *from_other = minus(one, other);
}

static void read_pair(Kernel *kernel, PavingTable *paving) {
  Coordinates one = kernel_peek_cell_name(kernel).point;
  kernel_next_word(kernel);
  add_periodic_pair(kernel, paving, one, kernel_peek_cell_name(kernel).point);
  kernel_next_word(kernel);
  kernel_end_line(kernel);
}

static bool copy_holds_pair(PavingTable *paving, const GoalShape *shape, Coordinates shift) {
  for (int i = 0; i < shape->size; i++) {
    const Coordinates *entry = to_partner(paving, plus(shape->points[i], shift));
    if (is_paired(entry) && kernel_shape_has(shape, plus(shape->points[i], *entry))) return true;
  }
  return false;
}

/* The rectangle has one shift from each class. */
static void check_each_shift(Kernel *kernel, PavingTable *paving, int goal, bool mirrors,
                             int rotations) {
  GoalShape shape = kernel_sorted_goal(kernel, goal, mirrors, rotations);
  for (Coordinates shift = {0}; shift.y < paving->periods.height; shift.y++)
    for (shift.x = 0; shift.x < paving->periods.width; shift.x++)
      if (kernel_is_allowed_shift(kernel, shift) && !copy_holds_pair(paving, &shape, shift))
        kernel_stop(kernel, KERNEL_REJECTED,
                    "a copy holds no whole pair: goal %d, %s, turned %d times and shifted by %d,%d",
                    goal + 1, mirrors ? "mirrored" : "not mirrored", rotations, shift.x, shift.y);
}

static void check_copies_hold_pairs(Kernel *kernel, PavingTable *paving) {
  for (int goal = 0; goal < kernel->goal_count; goal++)
    for (int mirrors = 0; mirrors < 2; mirrors++)
      for (int rotations = 0; rotations < kernel_rotation_count(kernel); rotations++)
        check_each_shift(kernel, paving, goal, mirrors, rotations);
}

void kernel_check_paving(Kernel *kernel) {
  PavingTable *paving = kernel_allocate(kernel, sizeof *paving);
  paving->periods = kernel_read_periods(kernel);
  while (kernel_accept(kernel, "pair")) read_pair(kernel, paving);
  kernel_expect_end_of_proof(kernel);
  check_copies_hold_pairs(kernel, paving);
}
