/* The periods of a paving or a tiling, shared by paving.c and tiling.c. Coordinates and the area
 * are limited, so no int overflows. */
#ifndef ACHIEVE_KERNEL_PERIODS_H
#define ACHIEVE_KERNEL_PERIODS_H

#include "internal.h"

enum { MAX_AREA = 4096 };

/* The periods generate the same shifts as (width, 0) and (slant, height), so every point is a
 * period away from exactly one point of the rectangle of that width and height. */
typedef struct {
  int width, height, slant;
} Periods;

Periods kernel_read_periods(Kernel *kernel);
/* A number below the area. Two points share one exactly when they differ by a period. */
int kernel_class_of(const Periods *periods, Coordinates point);

/* The goal in that orientation, with its points sorted for kernel_shape_has. */
GoalShape kernel_sorted_goal(const Kernel *kernel, int goal, bool mirrors, int rotations);
bool kernel_shape_has(const GoalShape *shape, Coordinates point);

#endif
