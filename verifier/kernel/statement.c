/* Reads the game that a certificate states. */
#include "internal.h"

#include <stdlib.h>

enum { MAX_COORDINATE = 500 };

void kernel_limit_coordinates(Kernel *kernel, Coordinates point) {
  if (abs(point.x) > MAX_COORDINATE || abs(point.y) > MAX_COORDINATE)
    kernel_stop(kernel, KERNEL_ERROR, "a coordinate is beyond the limit of %d", MAX_COORDINATE);
}

void kernel_limit_cells(Kernel *kernel, int count) {
  if (count > MAX_CELLS) kernel_stop(kernel, KERNEL_ERROR, "more than %d cells", MAX_CELLS);
}

static void limit_set_size(Kernel *kernel, int size, const char *what) {
  if (size > MAX_SET_SIZE)
    kernel_stop(kernel, KERNEL_ERROR, "more than %d cells in a %s", MAX_SET_SIZE, what);
}

static void limit_goals(Kernel *kernel, int count) {
  if (count > MAX_GOALS) kernel_stop(kernel, KERNEL_ERROR, "more than %d goals", MAX_GOALS);
}

static void read_rules(Kernel *kernel) {
  kernel_expect(kernel, "rules");
  kernel->is_strong =
      kernel_choose(kernel, "strong or weak", (const char *[]){"weak", "strong", NULL});
  kernel->result.rules = kernel->is_strong ? "strong" : "weak";
  kernel_end_line(kernel);
}

static bool is_at_step_letter(const Kernel *kernel, int step) {
  return kernel->length && (kernel->word[step] == 'A' || kernel->word[step] == 'D');
}

/* Leaves `step_count` at 0 for `alternate`, since the board is not known yet. */
static void read_turns(Kernel *kernel) {
  kernel_expect(kernel, "turns");
  for (int step = 0; step < MAX_CELLS; step++) kernel->mover[step] = step % 2 ? DEFENDER : ATTACKER;
  if (!kernel_accept(kernel, "alternate")) {
    do {
      int step = kernel->step_count;
      if (step == MAX_CELLS || !is_at_step_letter(kernel, step))
        kernel_stop(kernel, KERNEL_ERROR, "expected alternate, or at most %d letters A and D",
                    MAX_CELLS);
      kernel->mover[step] = kernel->word[step] == 'A' ? ATTACKER : DEFENDER;
    } while (++kernel->step_count < kernel->length);
    kernel_next_word(kernel);
  }
  kernel_end_line(kernel);
}

static void read_grid(Kernel *kernel) {
  kernel_expect(kernel, "grid");
  kernel->grid = kernel_choose(kernel, "none, square, hexagonal or triangular",
                               (const char *[]){"none", "square", "hexagonal", "triangular", NULL});
  kernel_end_line(kernel);
}

static Coordinates triangle_centre(Coordinates triangle) {
  bool points_down = (triangle.x + triangle.y) % 2;
  return (Coordinates){triangle.x, (3 * triangle.y + (points_down ? 1 : 2) - triangle.x) / 2};
}

static CellName name_of_point(Kernel *kernel, Coordinates point) {
  kernel_limit_coordinates(kernel, point);
  return (CellName){.point = kernel->grid == TRIANGULAR ? triangle_centre(point) : point};
}

CellName kernel_peek_cell_name(Kernel *kernel) {
  if (!kernel->length) kernel_stop(kernel, KERNEL_ERROR, "expected a cell");
  if (kernel->grid == NO_GRID) return (CellName){.word = kernel->word, .length = kernel->length};
  return name_of_point(kernel, kernel_peek_coordinates(kernel));
}

static void number_cell(Kernel *kernel, CellName name) {
  int number = kernel->cell_count++;
  kernel_limit_cells(kernel, kernel->cell_count);
  kernel->sorted_cells[number] = (NumberedCell){name, number};
  kernel->point_of[number] = name.point;
}

void kernel_read_cells(Kernel *kernel) {
  do {
    number_cell(kernel, kernel_peek_cell_name(kernel));
    kernel_next_word(kernel);
  } while (kernel->length);
}

/* For a point with |x| < width and |y| < height. A hexagon or triangle has both equal to N. */
static bool lies_on_board(const Kernel *kernel, Coordinates point, int width) {
  if (kernel->grid == SQUARE) return point.x >= 0 && point.y >= 0;
  if (kernel->grid == HEXAGONAL) return abs(point.x + point.y) < width;
  return abs(point.x) <= point.y;
}

static void read_finite_board(Kernel *kernel) {
  static const char *const outlines[] = {
      [SQUARE] = "square", [HEXAGONAL] = "hexagon", [TRIANGULAR] = "triangle"};
  bool is_torus = kernel->grid == SQUARE && kernel_accept(kernel, "torus");
  if (!is_torus) kernel_expect(kernel, outlines[kernel->grid]);
  int width = kernel_read_number(kernel);
  int height = kernel->grid == SQUARE ? kernel_read_number(kernel) : width;
  if (!width || !height || width > MAX_CELLS || height > MAX_CELLS)
    kernel_stop(kernel, KERNEL_ERROR, "a board has 1 to %d cells", MAX_CELLS);
  if (is_torus) kernel->torus = (Coordinates){width, height};
  for (int y = 1 - height; y < height; y++)
    for (int x = 1 - width; x < width; x++) {
      Coordinates point = {x, y};
      if (lies_on_board(kernel, point, width)) number_cell(kernel, name_of_point(kernel, point));
    }
}

static void check_cells_differ(Kernel *kernel) {
  for (int i = 1; i < kernel->cell_count; i++)
    if (!kernel_compare_names(&kernel->sorted_cells[i - 1], &kernel->sorted_cells[i]))
      kernel_stop(kernel, KERNEL_ERROR, "the board lists a cell twice");
}

void kernel_sort_cells(Kernel *kernel) {
  kernel->named_cells = kernel->cell_count;
  qsort(kernel->sorted_cells, (size_t)kernel->cell_count, sizeof(NumberedCell),
        kernel_compare_names);
  check_cells_differ(kernel);
}

static void read_board(Kernel *kernel) {
  if (kernel->grid != NO_GRID && kernel_accept(kernel, "board")) {
    if (kernel_is_at(kernel, "plane") && !has_format_2(kernel))
      kernel_stop(kernel, KERNEL_ERROR, "`board plane` needs format 2");
    kernel->is_plane = kernel_accept(kernel, "plane");
    if (!kernel->is_plane) read_finite_board(kernel);
  } else {
    kernel_expect(kernel, "cells");
    kernel_read_cells(kernel);
  }
  kernel_sort_cells(kernel);
  kernel->bitset_words = (kernel->cell_count + 63) / 64;
  kernel_end_line(kernel);
}

/* Adds the current word's cell to those that its line has listed so far. */
static void add_listed_cell(Kernel *kernel, uint64_t *listed) {
  int cell = kernel_find_cell(kernel, kernel_peek_cell_name(kernel));
  if (cell < 0) kernel_stop(kernel, KERNEL_ERROR, "this cell is not on the board");
  bool holds_stone = has(kernel->stones[ATTACKER], cell) || has(kernel->stones[DEFENDER], cell);
  if (has(listed, cell) || holds_stone)
    kernel_stop(kernel, KERNEL_ERROR, "this cell is listed twice, or holds a stone");
  add(listed, cell);
}

void kernel_read_listed_cells(Kernel *kernel, uint64_t *listed) {
  do {
    add_listed_cell(kernel, listed);
    kernel_next_word(kernel);
  } while (kernel->length);
}

void kernel_read_set(Kernel *kernel, WinningSets *sets) {
  uint64_t cells[MAX_WORDS] = {0};
  int size = 0;
  do {
    add_listed_cell(kernel, cells);
    limit_set_size(kernel, ++size, "set");
    kernel_next_word(kernel);
  } while (kernel->length);
  kernel_add_set(kernel, sets, cells);
  kernel_end_line(kernel);
}

static void add_goal_cell(Kernel *kernel, GoalShape *goal) {
  limit_set_size(kernel, goal->size + 1, "goal");
  Coordinates point = kernel_peek_cell_name(kernel).point;
  for (int i = 0; i < goal->size; i++)
    if (!kernel_compare_points(&goal->points[i], &point))
      kernel_stop(kernel, KERNEL_ERROR, "the goal lists this cell twice");
  goal->points[goal->size++] = point;
}

static void read_goal(Kernel *kernel, WinningSets *sets) {
  GoalShape goal = {0};
  do {
    add_goal_cell(kernel, &goal);
    kernel_next_word(kernel);
  } while (kernel->length);
  kernel_add_copies(kernel, sets, &goal);
  if (kernel->is_plane) {
    kernel->goals = kernel_grow(kernel, kernel->goals, kernel->goal_count, sizeof goal);
    kernel->goals[kernel->goal_count++] = goal;
  }
  kernel_end_line(kernel);
}

static WinningSets *read_sets(Kernel *kernel) {
  WinningSets *sets = kernel_allocate(kernel, sizeof *sets);
  if (kernel->grid == NO_GRID) {
    while (kernel_accept(kernel, "set")) kernel_read_set(kernel, sets);
  } else {
    int goals = 0;
    kernel_expect(kernel, "goal");
    do {
      limit_goals(kernel, ++goals);
      read_goal(kernel, sets);
    } while (kernel_accept(kernel, "goal"));
  }
  kernel_index_sets(kernel, sets);
  return sets;
}

static WinningSets *no_sets(Kernel *kernel) {
  WinningSets *sets = kernel_allocate(kernel, sizeof *sets);
  kernel_index_sets(kernel, sets);
  return sets;
}

static WinningSets *read_defender_sets(Kernel *kernel) {
  if (!kernel->is_strong) return no_sets(kernel);
  if (!kernel_accept(kernel, "against")) return kernel->sets[ATTACKER];
  kernel_end_line(kernel);
  return read_sets(kernel);
}

static void check_no_set_is_owned(Kernel *kernel, int player, const char *name) {
  const WinningSets *sets = kernel->sets[player];
  for (int set = 0; set < sets->count; set++) {
    uint64_t lacking = 0;
    for (int i = 0; i < kernel->bitset_words; i++)
      lacking |= sets->cells[set][i] & ~kernel->stones[player][i];
    if (!lacking) kernel_stop(kernel, KERNEL_ERROR, "the %s owns a set before play starts", name);
  }
}

static void read_stones(Kernel *kernel, int player, const char *name) {
  if (!kernel_accept(kernel, name)) return;
  kernel_read_listed_cells(kernel, kernel->stones[player]);
  check_no_set_is_owned(kernel, player, name);
  kernel_end_line(kernel);
}

void kernel_fit_steps_to_board(Kernel *kernel) {
  int empty = kernel->cell_count;
  for (int i = 0; i < kernel->bitset_words; i++)
    empty -= __builtin_popcountll(kernel->stones[ATTACKER][i] | kernel->stones[DEFENDER][i]);
  if (kernel->step_count > empty)
    kernel_stop(kernel, KERNEL_ERROR, "`turns` has more steps than empty cells");
  if (!kernel->step_count) kernel->step_count = empty;
}

static void read_first(Kernel *kernel) {
  kernel->restricts_first = kernel_accept(kernel, "first");
  if (!kernel->restricts_first) return;
  kernel_read_listed_cells(kernel, kernel->first);
  kernel_end_line(kernel);
}

static void check_plane_game(Kernel *kernel) {
  bool has_stones = kernel_is_at(kernel, "attacker") || kernel_is_at(kernel, "defender");
  if (has_stones || kernel_is_at(kernel, "against") || kernel_is_at(kernel, "first"))
    kernel_stop(kernel, KERNEL_ERROR, "the plane takes no stones, `against` or `first`");
}

void kernel_read_game(Kernel *kernel) {
  read_rules(kernel);
  read_turns(kernel);
  read_grid(kernel);
  read_board(kernel);
  kernel->sets[ATTACKER] = read_sets(kernel);
  if (kernel->is_plane) {
    check_plane_game(kernel);
    return;
  }
  kernel->sets[DEFENDER] = read_defender_sets(kernel);
  read_stones(kernel, ATTACKER, "attacker");
  read_stones(kernel, DEFENDER, "defender");
  kernel_fit_steps_to_board(kernel);
  read_first(kernel);
}
