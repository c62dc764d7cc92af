/* The verdicts of the kernel and of `verify` on random and damaged tilings are those of plain
 * minimax in each tile, and of brute force on a patch of the plane. */
#include "kernel/kernel.h"
#include "support/sites.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

enum { TILINGS = 1500, MOST_TILES = 4, MOST_CELLS = 5, MOST_SETS = 4 };

typedef struct {
  Site cells[MOST_CELLS];
  unsigned sets[MOST_SETS];
  int cell_count, set_count;
} Tile;

typedef struct {
  ToyLattice lattice;
  Site periods[2];
  PlaneGoal goal;
  Tile tiles[MOST_TILES];
  int tile_count;
} Tiling;

typedef struct {
  const Tile *tile; /* NULL for none */
  int shifted;      /* each shifted tile has a number of its own */
  int cell;
} Place;

typedef struct {
  Place at[SIDE][SIDE];
} Patch;

typedef enum { VALID, OVERLAPS, UNCOVERED, LOST, STANDINGS } Standing;

static bool owns_set(const Tile *tile, unsigned stones) {
  for (int i = 0; i < tile->set_count; i++)
    if (!(tile->sets[i] & ~stones)) return true;
  return false;
}

static bool attacker_wins(const Tile *tile, unsigned attacker, unsigned taken, bool attacks) {
  if (owns_set(tile, attacker)) return true;
  if (taken == (1U << tile->cell_count) - 1) return false;
  for (unsigned cell = 1; cell < 1U << tile->cell_count; cell *= 2)
    if (!(taken & cell) && attacker_wins(tile, attacks ? attacker | cell : attacker, taken | cell,
                                         !attacks) == attacks)
      return attacks;
  return !attacks;
}

/* Every move is listed, and answered as well as can be. */
static void write_tree(FILE *out, const Tile *tile, unsigned attacker, unsigned taken, int step) {
  if (owns_set(tile, attacker) || step == tile->cell_count - !(tile->cell_count % 2)) {
    fputs(" .", out);
    return;
  }
  fputs(step % 2 ? "" : " (", out);
  int reply = -1;
  for (int cell = 0; cell < tile->cell_count; cell++) {
    unsigned stone = 1U << cell;
    if (taken & stone) continue;
    if (step % 2 && (reply < 0 || !attacker_wins(tile, attacker, taken | stone, true)))
      reply = cell;
    if (step % 2) continue;
    fprintf(out, " %d", cell);
    write_tree(out, tile, attacker | stone, taken | stone, step + 1);
  }
  if (reply < 0) {
    fputs(" )", out);
    return;
  }
  fprintf(out, " %d", reply);
  write_tree(out, tile, attacker, taken | 1U << reply, step + 1);
}

/* False if a cell would be in two tiles. */
static bool lay_cell(Patch *patch, const Tiling *tiling, int number, int cell) {
  const Site u = tiling->periods[0], v = tiling->periods[1];
  const Tile *tile = &tiling->tiles[number];
  for (int i = -MULTIPLES, shifted = number; i <= MULTIPLES; i++)
    for (int j = -MULTIPLES; j <= MULTIPLES; j++, shifted += MOST_TILES) {
      int x = tile->cells[cell].x + i * u.x + j * v.x, y = tile->cells[cell].y + i * u.y + j * v.y;
      if (abs(x) > REACH || abs(y) > REACH) continue;
      if (patch->at[x + REACH][y + REACH].tile) return false;
      patch->at[x + REACH][y + REACH] = (Place){tile, shifted, cell};
    }
  return true;
}

static bool holds_set(const void *context, const PlaneGoal *copy) {
  const Patch *patch = context;
  for (const Site *anchor = copy->sites; anchor < copy->sites + copy->size; anchor++) {
    Place first = patch->at[anchor->x + REACH][anchor->y + REACH];
    unsigned piece = 0;
    for (const Site *site = anchor; first.tile && site < copy->sites + copy->size; site++) {
      Place place = patch->at[site->x + REACH][site->y + REACH];
      if (place.tile && place.shifted == first.shifted) piece |= 1U << place.cell;
    }
    if (first.tile && owns_set(first.tile, piece)) return true;
  }
  return false;
}

static Standing standing_of(const Tiling *tiling) {
  Patch patch = {0};
  for (int i = 0; i < tiling->tile_count; i++)
    for (int cell = 0; cell < tiling->tiles[i].cell_count; cell++)
      if (!lay_cell(&patch, tiling, i, cell)) return OVERLAPS;
  if (!each_copy(tiling->lattice, &tiling->goal, holds_set, &patch)) return UNCOVERED;
  for (int i = 0; i < tiling->tile_count; i++)
    if (attacker_wins(&tiling->tiles[i], 0, 0, true)) return LOST;
  return VALID;
}

static int list_cells(const Tile *tile, unsigned set, Site *cells) {
  int count = 0;
  for (int cell = 0; cell < tile->cell_count; cell++)
    if (set >> cell & 1) cells[count++] = tile->cells[cell];
  return count;
}

static char *write_certificate(const Tiling *tiling) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  write_plane_head(out, tiling->lattice, &tiling->goal, "tiling", tiling->periods);
  for (const Tile *tile = tiling->tiles; tile < tiling->tiles + tiling->tile_count; tile++) {
    Site cells[MOST_CELLS];
    write_sites(out, "tile", tiling->lattice, tile->cells, tile->cell_count);
    for (int i = 0; i < tile->set_count; i++)
      write_sites(out, "set", tiling->lattice, cells, list_cells(tile, tile->sets[i], cells));
    fputs("proof tree\ntree\n", out);
    write_tree(out, tile, 0, 0, 0);
    fputc('\n', out);
  }
  fputs("end\n", out);
  fclose(out);
  return text;
}

/* A shift of triangles is spelled like the triangle that it moves [0, 0] to. */
static void write_list(FILE *out, ToyLattice lattice, const Site *sites, int count) {
  fputc('[', out);
  for (const Site *at = sites; at < sites + count; at++)
    fprintf(out, "[%d, %d], ", at->x, site_row(lattice, *at));
  fputs("], ", out);
}

static char *write_file(const Tiling *tiling) {
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  fprintf(out,
          "format: 1\ngame: {board: {plane: %s}, goal: {cells: ", lattice_name(tiling->lattice));
  write_list(out, tiling->lattice, tiling->goal.sites, tiling->goal.size);
  fputs("}}\ntiling: {periods: ", out);
  write_list(out, tiling->lattice, tiling->periods, 2);
  fputs("tiles: [", out);
  for (const Tile *tile = tiling->tiles; tile < tiling->tiles + tiling->tile_count; tile++) {
    Site cells[MOST_CELLS];
    fputs("\n  {sets: [", out);
    for (int i = 0; i < tile->set_count; i++)
      write_list(out, tiling->lattice, cells, list_cells(tile, tile->sets[i], cells));
    write_list(out, tiling->lattice, tile->cells, tile->cell_count); /* so that it has them all */
    fputs("]},", out);
  }
  fputs("]}\n", out);
  fclose(out);
  return text;
}

static Standing compare(Trial *trial, const Tiling *tiling) {
  Standing expected = standing_of(tiling);
  trial_set_text(trial, write_certificate(tiling));
  KernelVerdict verdict = trial_check(trial);
  trial_expect(trial,
               expected == OVERLAPS ? verdict != KERNEL_VERIFIED
                                    : verdict == (expected ? KERNEL_REJECTED : KERNEL_VERIFIED),
               "brute force says %d, and the kernel %d", expected, verdict);
  if (expected == OVERLAPS) return expected;
  trial_set_text(trial, write_file(tiling));
  achieve_result *verified = achieve_verify_strategy(NULL, trial->text, strlen(trial->text), NULL);
  trial_expect(trial, achieve_result_status(verified) == (expected ? ACHIEVE_REFUTED : ACHIEVE_OK),
               "brute force says %d, and verify '%s'", expected, achieve_result_messages(verified));
  trial_expect(trial,
               !expected ||
                   !achieve_result_report(verified)->refutation->free_set == (expected == LOST),
               "brute force says %d, and verify has another fault", expected);
  achieve_result_free(verified);
  return expected;
}

static unsigned draw_set(const Tile *tile, Dice *dice) {
  return (unsigned)mask_sample(dice, BIT(tile->cell_count) - 1, dice_between(dice, 2, 3));
}

static void draw_tiling(Tiling *tiling, Dice *dice) {
  ToyLattice lattice = (ToyLattice)dice_between(dice, SQUARES, TRIANGLES);
  *tiling = (Tiling){lattice, .goal = draw_plane_goal(lattice, dice)};
  Site *periods = tiling->periods;
  while (abs(periods[0].x * periods[1].y - periods[0].y * periods[1].x) < 3)
    for (int i = 0; i < 2; i++) periods[i] = draw_period(lattice, dice);
  Patch patch = {0};
  for (int number = 0; number == tiling->tile_count && number < MOST_TILES; number++) {
    Tile *tile = &tiling->tiles[number];
    for (int tries = 0, size = dice_between(dice, 2, MOST_CELLS);
         tries < 20 && tile->cell_count < size; tries++) {
      Site cell = tile->cells[tile->cell_count] = draw_cell(lattice, dice);
      if (!patch.at[cell.x + REACH][cell.y + REACH].tile)
        lay_cell(&patch, tiling, number, tile->cell_count++);
    }
    if (tile->cell_count < 2) return;
    for (int count = dice_between(dice, 1, MOST_SETS - 1); count; count--)
      tile->sets[tile->set_count++] = draw_set(tile, dice);
    tiling->tile_count++;
  }
}

static void damage(Tiling *tiling, Dice *dice) {
  Tile *tile = &tiling->tiles[dice_below(dice, tiling->tile_count)];
  int kind = dice_below(dice, 5);
  if (kind == 0) tile->cells[dice_below(dice, tile->cell_count)] = draw_cell(tiling->lattice, dice);
  else if (kind == 1) tile->sets[dice_below(dice, tile->set_count)] = draw_set(tile, dice);
  else if (kind == 2 && tile->set_count < MOST_SETS)
    tile->sets[tile->set_count++] = draw_set(tile, dice);
  else tiling->goal.size--;
}

/* Damage goes on until it tells, so the last two tilings lie on either side of the border. */
static void try_tiling(Trial *trial, void *argument) {
  int *counts = argument;
  Tiling tiling;
  draw_tiling(&tiling, &trial->dice);
  for (Standing standing = VALID; tiling.tile_count && standing == VALID;
       damage(&tiling, &trial->dice))
    counts[standing = compare(trial, &tiling)]++;
}

static void tilings_agree_with_minimax_and_brute_force(void **state) {
  (void)state;
  int counts[STANDINGS] = {0};
  run_trials(TILINGS, try_tiling, counts);
  expect_often("valid", counts[VALID], TILINGS / 10);
  expect_often("whose tiles overlap", counts[OVERLAPS], TILINGS / 100);
  expect_often("that leave a copy free", counts[UNCOVERED], TILINGS / 10);
  expect_often("that cover the plane with a tile that is lost", counts[LOST], TILINGS / 30);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(tilings_agree_with_minimax_and_brute_force)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
