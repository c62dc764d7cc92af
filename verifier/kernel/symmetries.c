/* Reads a proof's symmetries, and checks that they keep the game. */
#include "internal.h"

void kernel_map_cells(const Kernel *k, uint64_t *image, const uint64_t *cells, const int *map) {
  FOR_EACH_BIT (cell, k, cells) add(image, map[cell]);
}

static int *map_sets(Kernel *k, const Family *family, const int *map) {
  int *images = kernel_allocate(k, (size_t)family->count * sizeof(int));
  for (int s = 0; s < family->count; s++) {
    uint64_t image[MAX_WORDS] = {0};
    kernel_map_cells(k, image, family->set[s], map);
    images[s] = kernel_find_set(k, family, image);
    if (images[s] < 0) kernel_stop(k, KERNEL_REJECTED, "the symmetry does not keep the sets");
  }
  return images;
}

void kernel_read_symmetries(Kernel *k) {
  for (k->symmetry_count = 0; kernel_accept(k, "symmetry"); kernel_end_line(k)) {
    int *map = kernel_allocate(k, (size_t)k->cells * sizeof(int)), count = 0;
    uint64_t used[MAX_WORDS] = {0};
    do {
      int image = kernel_read_fresh_cell(k, used); /* fresh, so there are at most k->cells */
      map[count++] = image;
    } while (k->length);
    if (count < k->cells) kernel_stop(k, KERNEL_REJECTED, "the symmetry leaves out a cell");
    if (k->sets[ATTACKER] != k->sets[DEFENDER]) map_sets(k, k->sets[ATTACKER], map);
    k->symmetries = kernel_grow(k, k->symmetries, k->symmetry_count, sizeof(Symmetry));
    k->symmetries[k->symmetry_count++] = (Symmetry){map, map_sets(k, k->sets[DEFENDER], map)};
  }
}
