/* Reads the game that a certificate states, and builds its sets. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SET_SIZE = 127, MAX_GOALS = 256, MAX_COORDINATE = 500 };

static int compare_places(const void *left, const void *right) {
  const Place *a = left, *b = right;
  if (a->x != b->x) return a->x - b->x;
  if (a->y != b->y) return a->y - b->y;
  if (a->length != b->length) return a->length - b->length;
  return a->length ? memcmp(a->name, b->name, (size_t)a->length) : 0;
}

static int find_cell(const Kernel *k, Place place) {
  const Place *found = bsearch(&place, k->places, (size_t)k->cells, sizeof place, compare_places);
  return found ? found->number : -1;
}

/* Triangles are kept as their centres, which move like hexagonal cells. */
static Place point(Kernel *k, int x, int y) {
  if (abs(x) > MAX_COORDINATE || abs(y) > MAX_COORDINATE)
    kernel_stop(k, KERNEL_ERROR, "a coordinate is beyond the limit of %d", MAX_COORDINATE);
  if (k->grid == TRIANGULAR) y = (3 * y + ((x + y) % 2 ? 1 : 2) - x) / 2;
  return (Place){.x = x, .y = y};
}

static int coordinate(Kernel *k, const char *from, const char *to) {
  if (from < to && *from == '-') return -kernel_number_at(k, from + 1, to);
  return kernel_number_at(k, from, to);
}

static Place current_place(Kernel *k) {
  if (!k->length) kernel_stop(k, KERNEL_ERROR, "expected a cell");
  if (k->grid == NONE) return (Place){.name = k->word, .length = k->length};
  const char *comma = memchr(k->word, ',', (size_t)k->length);
  if (!comma) kernel_stop(k, KERNEL_ERROR, "expected a cell written x,y");
  return point(k, coordinate(k, k->word, comma), coordinate(k, comma + 1, k->word + k->length));
}

static void add_cell(Kernel *k, Place place) {
  if (k->cells == MAX_CELLS) kernel_stop(k, KERNEL_ERROR, "more than %d cells", MAX_CELLS);
  place.number = k->cells;
  k->places[k->cells++] = place;
}

static void read_outline(Kernel *k) {
  kernel_expect(k, k->grid == SQUARE ? "square" : k->grid == HEXAGONAL ? "hexagon" : "triangle");
  int width = kernel_read_number(k), height = k->grid == SQUARE ? kernel_read_number(k) : width;
  if (!width || !height || width > MAX_CELLS || height > MAX_CELLS)
    kernel_stop(k, KERNEL_ERROR, "a board has 1 to %d cells", MAX_CELLS);
  for (int y = 1 - height; y < height; y++)
    for (int x = 1 - width; x < width; x++) {
      bool inside = k->grid == SQUARE      ? x >= 0 && y >= 0
                    : k->grid == HEXAGONAL ? abs(x + y) < width
                                           : abs(x) <= y;
      if (inside) add_cell(k, point(k, x, y));
    }
}

static void read_board(Kernel *k) {
  if (k->grid != NONE && kernel_accept(k, "board")) {
    read_outline(k);
  } else {
    kernel_expect(k, "cells");
    do {
      add_cell(k, current_place(k));
      kernel_next_word(k);
    } while (k->length);
  }
  qsort(k->places, (size_t)k->cells, sizeof(Place), compare_places);
  for (int i = 1; i < k->cells; i++)
    if (!compare_places(&k->places[i - 1], &k->places[i]))
      kernel_stop(k, KERNEL_ERROR, "the board lists a cell twice");
  k->words = (k->cells + 63) / 64;
  kernel_end_line(k);
}

static int slot_of_set(const Kernel *k, const uint64_t *cells) {
  uint64_t hash = 0;
  for (int w = 0; w < k->words; w++) hash = (hash ^ hash >> 29 ^ cells[w]) * 0x9E3779B97F4A7C15U;
  int slot = (int)((hash >> 48) % SET_SLOTS);
  while (k->slots[slot] && memcmp(k->set[k->slots[slot] - 1], cells, (size_t)k->words * 8) != 0)
    slot = (slot + 1) % SET_SLOTS;
  return slot;
}

int kernel_find_set(const Kernel *k, const uint64_t *cells) {
  return k->slots[slot_of_set(k, cells)] - 1;
}

static void add_set(Kernel *k, const uint64_t *cells) {
  int slot = slot_of_set(k, cells);
  if (k->slots[slot]) return;
  if (k->sets == MAX_SETS) kernel_stop(k, KERNEL_ERROR, "more than %d sets", MAX_SETS);
  k->set[k->sets] = memcpy(kernel_allocate(k, (size_t)k->words * 8), cells, (size_t)k->words * 8);
  k->slots[slot] = ++k->sets;
}

/* Adds each shift of `shape` that lies on the board. */
static void add_shifts(Kernel *k, const Place *shape, int size) {
  for (int anchor = 0; anchor < k->cells; anchor++) {
    int dx = k->places[anchor].x - shape[0].x, dy = k->places[anchor].y - shape[0].y, placed = 0;
    if (k->grid == TRIANGULAR && (dx + 2 * dy) % 3) continue;
    uint64_t cells[MAX_WORDS] = {0};
    for (; placed < size; placed++) {
      int cell = find_cell(k, (Place){.x = shape[placed].x + dx, .y = shape[placed].y + dy});
      if (cell < 0) break;
      add(cells, cell);
    }
    if (placed == size) add_set(k, cells);
  }
}

static void read_goal(Kernel *k) {
  Place shape[MAX_SET_SIZE];
  int size = 0;
  do {
    if (size == MAX_SET_SIZE) kernel_stop(k, KERNEL_ERROR, "more than %d cells in a goal", size);
    shape[size] = current_place(k);
    for (int i = 0; i < size; i++)
      if (!compare_places(&shape[i], &shape[size]))
        kernel_stop(k, KERNEL_ERROR, "the goal lists this cell twice");
    size++;
    kernel_next_word(k);
  } while (k->length);
  for (int side = 0; side < 2; side++) {
    for (int turn = 0; turn < (k->grid == SQUARE ? 4 : 6); turn++) {
      add_shifts(k, shape, size);
      for (Place *p = shape; p < shape + size; p++)
        *p = (Place){.x = -p->y, .y = k->grid == SQUARE ? p->x : p->x + p->y};
    }
    for (Place *p = shape; p < shape + size; p++) *p = (Place){.x = p->y, .y = p->x};
  }
  kernel_end_line(k);
}

static void read_places(Kernel *k, uint64_t *cells, int most) {
  int count = 0;
  do {
    int cell = find_cell(k, current_place(k));
    if (cell < 0) kernel_stop(k, KERNEL_ERROR, "this cell is not on the board");
    if (has(cells, cell) || has(k->attacker, cell))
      kernel_stop(k, KERNEL_ERROR, "this cell is listed twice, or for both players");
    if (++count > most) kernel_stop(k, KERNEL_ERROR, "more than %d cells in a set", most);
    add(cells, cell);
    kernel_next_word(k);
  } while (k->length);
}

static void read_stones(Kernel *k, const char *player, uint64_t *stones, int sets) {
  if (!kernel_accept(k, player)) return;
  read_places(k, stones, MAX_CELLS);
  for (int s = 0; s < sets; s++) {
    uint64_t lacking = 0;
    for (int w = 0; w < k->words; w++) lacking |= k->set[s][w] & ~stones[w];
    if (!lacking) kernel_stop(k, KERNEL_ERROR, "the %s owns a set before play starts", player);
  }
  kernel_end_line(k);
}

void kernel_read_game(Kernel *k) {
  kernel_expect(k, "rules");
  bool strong = kernel_choose(k, "strong or weak", (const char *[]){"weak", "strong", NULL});
  k->result.rules = strong ? "strong" : "weak";
  kernel_end_line(k);
  kernel_expect(k, "turns");
  kernel_expect(k, "alternate");
  kernel_end_line(k);
  kernel_expect(k, "grid");
  k->grid = kernel_choose(k, "none, square, hexagonal or triangular",
                          (const char *[]){"none", "square", "hexagonal", "triangular", NULL});
  kernel_end_line(k);
  read_board(k);
  if (k->grid == NONE) {
    while (kernel_accept(k, "set")) {
      uint64_t cells[MAX_WORDS] = {0};
      read_places(k, cells, MAX_SET_SIZE);
      add_set(k, cells);
      kernel_end_line(k);
    }
  } else {
    int goals = 0;
    kernel_expect(k, "goal");
    do {
      if (++goals > MAX_GOALS) kernel_stop(k, KERNEL_ERROR, "more than %d goals", MAX_GOALS);
      read_goal(k);
    } while (kernel_accept(k, "goal"));
  }
  k->defender_sets = strong ? k->sets : 0;
  read_stones(k, "attacker", k->attacker, k->sets);
  read_stones(k, "defender", k->defender, k->defender_sets);
}
