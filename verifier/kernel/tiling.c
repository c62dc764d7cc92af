/* Checks a proof by tiling: small games that repeat over the whole plane, each defended on its own.
 * docs/certificates.md states each rule and why it is sound. */
#include "periods.h"

enum { MOST_ROTATIONS = 6 };

/* For one goal, by mirror image, rotation and class of shifts: whether that copy holds a set. */
typedef bool StoppedCopies[2][MOST_ROTATIONS][MAX_AREA];

typedef struct {
  Periods periods;
  bool is_in_tile[MAX_AREA]; /* for each class of points */
  StoppedCopies *stopped;    /* for each goal */
} TilingTable;

static void check_tiles_are_disjoint(Kernel *kernel, TilingTable *tiling) {
  for (int cell = 0; cell < kernel->cell_count; cell++) {
    bool *is_taken = &tiling->is_in_tile[kernel_class_of(&tiling->periods, kernel->point_of[cell])];
    if (*is_taken)
      kernel_stop(kernel, KERNEL_REJECTED,
                  "cell %d of this tile is in a tile already, up to the periods", cell);
    *is_taken = true;
  }
}

/* The tile becomes the game, with no stones. The players alternate, as on the plane. */
static void read_tile(Kernel *kernel, TilingTable *tiling) {
  kernel->cell_count = kernel->step_count = 0;
  kernel_read_cells(kernel);
  kernel_sort_cells(kernel);
  kernel->bitset_words = (kernel->cell_count + 63) / 64;
  kernel_fit_steps_to_board(kernel);
  check_tiles_are_disjoint(kernel, tiling);
  kernel_end_line(kernel);
  for (int player = 0; player < 2; player++)
    kernel->sets[player] = kernel_allocate(kernel, sizeof(WinningSets));
  while (kernel_accept(kernel, "set")) kernel_read_set(kernel, kernel->sets[ATTACKER]);
  for (int player = 0; player < 2; player++) kernel_index_sets(kernel, kernel->sets[player]);
}

static void check_tile_is_defended(Kernel *kernel) {
  kernel_check_proof(kernel, DEFENDER, kernel_attackers_steps(kernel));
}

static bool copy_holds_set(const Kernel *kernel, const GoalShape *shape, Coordinates shift,
                           const uint64_t *cells) {
  FOR_EACH_BIT (cell, kernel, cells)
    if (!kernel_shape_has(shape, minus(kernel->point_of[cell], shift))) return false;
  return true;
}

/* A copy that holds a set has one of its points on the set's first cell, so these shifts are all.
 */
static void mark_shifts(const Kernel *kernel, const Periods *periods, const GoalShape *shape,
                        bool *is_stopped) {
  const WinningSets *sets = kernel->sets[ATTACKER];
  for (int set = 0; set < sets->count; set++) {
    Coordinates first = kernel->point_of[next_cell(kernel, sets->cells[set], 0)];
    for (int i = 0; i < shape->size; i++) {
      Coordinates shift = minus(first, shape->points[i]);
      if (copy_holds_set(kernel, shape, shift, sets->cells[set]))
        is_stopped[kernel_class_of(periods, shift)] = true;
    }
  }
}

static void mark_stopped_copies(const Kernel *kernel, TilingTable *tiling) {
  for (int goal = 0; goal < kernel->goal_count; goal++)
    for (int mirrors = 0; mirrors < 2; mirrors++)
      for (int rotations = 0; rotations < kernel_rotation_count(kernel); rotations++) {
        GoalShape shape = kernel_sorted_goal(kernel, goal, mirrors, rotations);
        mark_shifts(kernel, &tiling->periods, &shape, tiling->stopped[goal][mirrors][rotations]);
      }
}

/* The rectangle has one shift from each class. */
static void check_each_class(Kernel *kernel, const TilingTable *tiling, int goal, bool mirrors,
                             int rotations) {
  const bool *is_stopped = tiling->stopped[goal][mirrors][rotations];
  for (Coordinates shift = {0}; shift.y < tiling->periods.height; shift.y++)
    for (shift.x = 0; shift.x < tiling->periods.width; shift.x++)
      if (kernel_is_allowed_shift(kernel, shift) &&
          !is_stopped[kernel_class_of(&tiling->periods, shift)])
        kernel_stop(
            kernel, KERNEL_REJECTED,
            "a copy holds no set of a tile: goal %d, %s, turned %d times and shifted by %d,%d",
            goal + 1, mirrors ? "mirrored" : "not mirrored", rotations, shift.x, shift.y);
}

static void check_copies_hold_sets(Kernel *kernel, const TilingTable *tiling) {
  for (int goal = 0; goal < kernel->goal_count; goal++)
    for (int mirrors = 0; mirrors < 2; mirrors++)
      for (int rotations = 0; rotations < kernel_rotation_count(kernel); rotations++)
        check_each_class(kernel, tiling, goal, mirrors, rotations);
}

void kernel_check_tiling(Kernel *kernel) {
  TilingTable *tiling = kernel_allocate(kernel, sizeof *tiling);
  tiling->periods = kernel_read_periods(kernel);
  tiling->stopped = kernel_allocate(kernel, (size_t)kernel->goal_count * sizeof(StoppedCopies));
  while (kernel_accept(kernel, "tile")) {
    read_tile(kernel, tiling);
    check_tile_is_defended(kernel);
    mark_stopped_copies(kernel, tiling);
  }
  kernel_expect_end_of_proof(kernel);
  check_copies_hold_sets(kernel, tiling);
}
