#include "periods.h"

#include <stdlib.h>

static Coordinates read_period(Kernel *kernel) {
  Coordinates period = kernel_peek_coordinates(kernel);
  kernel_limit_coordinates(kernel, period);
  kernel_check_shift(kernel, period);
  kernel_next_word(kernel);
  return period;
}

static void check_independent(Kernel *kernel, int area) {
  if (!area) kernel_stop(kernel, KERNEL_REJECTED, "the two periods are not independent");
}

static void limit_area(Kernel *kernel, int area) {
  if (area > MAX_AREA)
    kernel_stop(kernel, KERNEL_ERROR, "the periods span an area of more than %d", MAX_AREA);
}

/* Euclid's algorithm on the y of the two periods. */
static void find_rectangle(Periods *periods, Coordinates u, Coordinates v) {
  while (v.y) {
    int quotient = u.y / v.y;
    Coordinates remainder = {u.x - quotient * v.x, u.y - quotient * v.y};
    u = v;
    v = remainder;
  }
  periods->width = abs(v.x);
  periods->height = abs(u.y);
  periods->slant = (u.y < 0 ? -u.x : u.x) % periods->width;
}

Periods kernel_read_periods(Kernel *kernel) {
  kernel_expect(kernel, "period");
  Coordinates u = read_period(kernel);
  Coordinates v = read_period(kernel);
  int area = abs(u.x * v.y - u.y * v.x);
  check_independent(kernel, area);
  limit_area(kernel, area);
  Periods periods;
  find_rectangle(&periods, u, v);
  kernel_end_line(kernel);
  return periods;
}

int kernel_class_of(const Periods *periods, Coordinates point) {
  int row = kernel_wrap(point.y, periods->height);
  int slants = (point.y - row) / periods->height;
  return row * periods->width + kernel_wrap(point.x - slants * periods->slant, periods->width);
}

GoalShape kernel_sorted_goal(const Kernel *kernel, int goal, bool mirrors, int rotations) {
  GoalShape shape = kernel_orient_goal(kernel, &kernel->goals[goal], mirrors, rotations);
  qsort(shape.points, (size_t)shape.size, sizeof *shape.points, kernel_compare_points);
  return shape;
}

bool kernel_shape_has(const GoalShape *shape, Coordinates point) {
  return bsearch(&point, shape->points, (size_t)shape->size, sizeof point, kernel_compare_points);
}
