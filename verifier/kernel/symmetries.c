/* Reads a proof's symmetries, and checks that they keep the game. */
#include "internal.h"

const Symmetry *kernel_read_symmetry_number(Kernel *kernel) {
  return &kernel->symmetries[kernel_read_index(kernel, kernel->symmetry_count, "symmetry")];
}

void kernel_map_cells(const Kernel *kernel, uint64_t *image, const uint64_t *cells,
                      const int *map) {
  FOR_EACH_BIT (cell, kernel, cells) add(image, map[cell]);
}

static int *read_permutation(Kernel *kernel) {
  int *map = kernel_allocate(kernel, (size_t)kernel->cell_count * sizeof(int)), count = 0;
  uint64_t used[MAX_WORDS] = {0};
  do {
    int image = kernel_read_fresh_cell(kernel, used); /* fresh, so the map has room for it */
    map[count++] = image;
  } while (kernel->length);
  if (count < kernel->cell_count)
    kernel_stop(kernel, KERNEL_REJECTED, "the symmetry leaves out a cell");
  return map;
}

/* Gives the number of each set's image. */
static int *check_keeps_sets(Kernel *kernel, const WinningSets *sets, const int *map) {
  int *images = kernel_allocate(kernel, (size_t)sets->count * sizeof(int));
  for (int set = 0; set < sets->count; set++) {
    uint64_t image[MAX_WORDS] = {0};
    kernel_map_cells(kernel, image, sets->cells[set], map);
    images[set] = kernel_find_set(kernel, sets, image);
    if (images[set] < 0)
      kernel_stop(kernel, KERNEL_REJECTED, "the symmetry does not keep the sets");
  }
  return images;
}

void kernel_read_symmetries(Kernel *kernel) {
  while (kernel_accept(kernel, "symmetry")) {
    int *map = read_permutation(kernel);
    int *attack = check_keeps_sets(kernel, kernel->sets[ATTACKER], map), *defence = attack;
    if (kernel->sets[ATTACKER] != kernel->sets[DEFENDER])
      defence = check_keeps_sets(kernel, kernel->sets[DEFENDER], map);
    kernel->symmetries =
        kernel_grow(kernel, kernel->symmetries, kernel->symmetry_count, sizeof(Symmetry));
    kernel->symmetries[kernel->symmetry_count++] = (Symmetry){map, attack, defence};
    kernel_end_line(kernel);
  }
}
