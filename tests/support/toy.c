/* The sets of a small game, and its symmetries by backtracking. */
#include "toy.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

void toy_clear(Toy *toy) {
  memset(toy, 0, offsetof(Toy, symmetries));
}

bool toy_has_set(const Toy *toy, Mask set) {
  for (int i = 0; i < toy->set_count; i++)
    if (toy->sets[i] == set) return true;
  return false;
}

void toy_add_set(Toy *toy, Mask set) {
  if (toy_has_set(toy, set)) return;
  assert(toy->set_count < TOY_SETS);
  toy->sets[toy->set_count++] = set;
}

bool toy_is_over(const Toy *toy, Position at) {
  for (int i = 0; i < toy->set_count; i++)
    if (!(toy->sets[i] & ~at.attacker) || (toy->is_strong && !(toy->sets[i] & ~at.defender)))
      return true;
  return false;
}

Mask images_of(const Images *images, Mask cells) {
  Mask image = 0;
  FOR_EACH_CELL (cell, cells) image |= BIT(images->of[cell]);
  return image;
}

bool images_fix(const Images *images, Position at) {
  return images_of(images, at.attacker) == at.attacker &&
         images_of(images, at.defender) == at.defender;
}

Mask toy_orbit(const Toy *toy, Position fixed, int cell) {
  Mask orbit = 0;
  for (const Images *s = toy->symmetries; s < toy->symmetries + toy->symmetry_count; s++)
    if (!mask_has(orbit, s->of[cell]) && images_fix(s, fixed)) orbit |= BIT(s->of[cell]);
  return orbit;
}

typedef struct {
  Toy *toy;
  Images images;
  uint8_t sets_shared[TOY_CELLS][TOY_CELLS];
} Matching;

static bool last_image_fits(const Matching *matching, int last) {
  const Toy *toy = matching->toy;
  const uint8_t *of = matching->images.of;
  for (int cell = last; cell >= 0; cell--)
    if (matching->sets_shared[last][cell] != matching->sets_shared[of[last]][of[cell]])
      return false;
  for (int i = 0; i < toy->set_count; i++)
    if (toy->sets[i] >> last == 1 && !toy_has_set(toy, images_of(&matching->images, toy->sets[i])))
      return false;
  return true;
}

static bool extend_matching(Matching *matching, int cell, Mask unused) {
  Toy *toy = matching->toy;
  if (!unused) {
    if (toy->symmetry_count == TOY_SYMMETRIES) return false;
    toy->symmetries[toy->symmetry_count++] = matching->images;
  }
  FOR_EACH_CELL (image, unused) {
    matching->images.of[cell] = (uint8_t)image;
    if (last_image_fits(matching, cell) &&
        !extend_matching(matching, cell + 1, unused & ~BIT(image)))
      return false;
  }
  return true;
}

bool toy_find_symmetries(Toy *toy) {
  Matching matching = {toy};
  for (int i = 0; i < toy->set_count; i++)
    FOR_EACH_CELL (a, toy->sets[i])
      FOR_EACH_CELL (b, toy->sets[i]) matching.sets_shared[a][b]++;
  toy->symmetry_count = 0;
  return extend_matching(&matching, 0, BIT(toy->cells) - 1);
}
