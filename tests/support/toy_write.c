/* Spells a small game in YAML, and reads the names of its cells back. */
#include "toy.h"

#include <stdlib.h>

void toy_write_site(FILE *out, const Toy *toy, Site site) {
  Site at = toy_coordinates(toy, site);
  fprintf(out, "[%d, %d]", at.x, at.y);
}

void toy_write_cell(FILE *out, const Toy *toy, int cell) {
  if (toy->lattice) toy_write_site(out, toy, toy->sites[cell]);
  else fprintf(out, "c%d", cell);
}

void toy_write_cells(FILE *out, const Toy *toy, Mask cells, bool is_reversed) {
  fputc('[', out);
  for (int i = 0, written = 0; i < toy->cells; i++) {
    int cell = is_reversed ? toy->cells - 1 - i : i;
    if (!mask_has(cells, cell)) continue;
    if (written++) fputs(", ", out);
    toy_write_cell(out, toy, cell);
  }
  fputc(']', out);
}

static void write_field(FILE *out, const Toy *toy, const char *key, Mask cells) {
  if (!cells) return;
  fprintf(out, "  %s: ", key);
  toy_write_cells(out, toy, cells, false);
  fputc('\n', out);
}

static void write_sets(FILE *out, const Toy *toy) {
  write_field(out, toy, "cells", BIT(toy->cells) - 1);
  fputs("  sets: [", out);
  for (int i = 0; i < toy->set_count; i++) {
    if (i) fputs(", ", out);
    toy_write_cells(out, toy, toy->sets[i], false);
  }
  fputs("]\n", out);
}

static void write_board(FILE *out, const Toy *toy) {
  if (toy->lattice == SQUARES)
    fprintf(out, "  board: {%s: [%d, %d]}", toy->is_torus ? "torus" : "square", toy->width,
            toy->height);
  else
    fprintf(out, "  board: {%s: %d}", toy->lattice == HEXAGONS ? "hexagon" : "triangle",
            toy->width);
  fputs("\n  goal: {cells: [", out);
  for (int i = 0; i < toy->goal.count; i++) {
    if (i) fputs(", ", out);
    toy_write_site(out, toy, toy->goal.sites[i]);
  }
  fputs("]}\n", out);
}

void toy_write(FILE *out, const Toy *toy) {
  fprintf(out, "format: 1\ngame:\n  rules: %s\n", toy->is_strong ? "strong" : "weak");
  if (toy->lattice) write_board(out, toy);
  else write_sets(out, toy);
  write_field(out, toy, "attacker", toy->start.attacker);
  write_field(out, toy, "defender", toy->start.defender);
}

int toy_cell_named(const Toy *toy, const char *name) {
  char *rest;
  int first = (int)strtol(name + 1, &rest, 10);
  if (!toy->lattice) return first;
  return toy_cell_at(toy, toy_site(toy, first, (int)strtol(rest + 1, NULL, 10)));
}
