/* The atlas as tab-separated text: a row for each shape, and the counts for each size. */
#include "api/atlas.h"

#include "draw/html.h"

#include <string.h>

static void add_text(Text *row, const char *text) {
  text_format(row, "\t%s", text ? text : "-");
}

/* 0 stands for none. */
static void add_number(Text *row, int number) {
  if (number) text_format(row, "\t%d", number);
  else add_text(row, NULL);
}

static void add_link(Text *row, const Finding *finding) {
  add_text(row, finding ? path_as_link(row->arena, finding->path) : NULL);
}

static void add_speed(Text *row, Speed speed) {
  add_number(row, speed.win ? speed.win->size : 0);
  add_number(row, speed.win ? speed.win->moves : 0);
  add_number(row, speed.win ? speed_at_least(speed) : 0);
}

static void add_record(Text *row, const Record *record) {
  add_number(row, record->least_size);
  add_speed(row, record->smallest);
  add_speed(row, record->fastest);
}

static void add_row(Text *row, const AtlasEntry *entries, const AtlasEntry *entry) {
  const Polyform *shape = entry->shape;
  const AtlasEntry *inner = entry->status == SHAPE_LOSER ? entry_inner_loser(entries, entry) : NULL;
  text_add(row, shape->id);
  add_text(row, shape->name);
  text_format(row, "\t%s\t%d\t%s\t%d\t%s", grid_name(shape->grid), shape->points.count,
              polyform_cells(row->arena, shape), shape->holes, status_name(entry->status));
  add_text(row, entry->status != SHAPE_LOSER       ? NULL
                : inner                            ? "no"
                : entry_is_minimal(entries, entry) ? "yes"
                                                   : "open");
  add_text(row, inner ? inner->shape->id : NULL);
  add_record(row, entry->records);
  add_record(row, entry->records + 1);
  const Finding *handicap = entry->handicap, *bound = entry->bound;
  add_number(row, handicap ? handicap->handicap : 0);
  add_text(row, handicap ? handicap->board : NULL);
  add_number(row, handicap ? handicap->moves : 0);
  add_number(row, bound ? bound->size : 0);
  add_number(row, bound ? bound->no_win_within : 0);
  add_link(row, entry->proof);
  if (!entry->cited.count) add_text(row, NULL);
  for (int i = 0; i < entry->cited.count; i++)
    text_format(row, "%s%s", i ? " " : "\t", path_as_link(row->arena, entry->cited.items[i]->path));
  add_number(row, entry->strong_plane ? entry->strong_plane->moves : 0);
  add_link(row, entry->strong_plane);
  text_add(row, "\n");
}

const char *atlas_table(Arena *arena, const Atlas *atlas) {
  static const char *const RECORD[] = {"board_at_least",  "board",         "moves",
                                       "moves_at_least",  "fastest_board", "fastest_moves",
                                       "fastest_at_least"};
  Text table = text_new(arena);
  text_add(&table, "id\tname\tgrid\tcells\tshape\tholes\tstatus\tminimal\tcontains");
  for (Rules rules = RULES_WEAK; rules < RULES_COUNT; rules++)
    for (size_t i = 0; i < sizeof RECORD / sizeof *RECORD; i++)
      text_format(&table, "\t%s_%s", rules_name(rules), RECORD[i]);
  text_add(&table, "\thandicap\thandicap_board\thandicap_moves\tno_win_board\tno_win_within"
                   "\tcertificate\tcertificates\tstrong_plane_moves\tstrong_plane_certificate\n");
  for (int grid = 0; grid < GRIDS; grid++)
    for (int i = 0; i < atlas->shapes[grid].count; i++)
      add_row(&table, atlas->entries[grid], atlas->entries[grid] + i);
  return table.data;
}

AtlasTallies atlas_tallies(Arena *arena, const Atlas *atlas) {
  AtlasTallies tallies = {NEW(arena, AtlasTally, GRIDS * MAX_POLYFORM_CELLS), 0};
  for (Grid grid = GRID_SQUARE; grid < GRID_NONE; grid++) {
    for (int i = 0; i < atlas->shapes[grid].count; i++) {
      const AtlasEntry *entry = atlas->entries[grid] + i;
      AtlasTally *tally = tallies.items + tallies.count + entry->shape->points.count - 1;
      tally->grid = grid;
      tally->cells = entry->shape->points.count;
      tally->shapes++;
      tally->with_holes += entry->shape->holes > 0;
      tally->winners += entry->status == SHAPE_WINNER;
      tally->strong_winners += entry->records[1].smallest.win != NULL;
      tally->strong_plane_winners += entry->strong_plane != NULL;
      tally->losers += entry->status == SHAPE_LOSER;
      tally->minimal_losers += entry_is_minimal(atlas->entries[grid], entry);
      tally->open += entry->status == SHAPE_OPEN;
    }
    tallies.count += atlas->cells[grid];
  }
  return tallies;
}

const char *atlas_summary(Arena *arena, const Atlas *atlas) {
  Text text = text_new(arena);
  text_add(&text, "grid\tcells\tshapes\twith_holes\twinners\tstrong_winners\tlosers"
                  "\tminimal_losers\topen\tstrong_plane_winners\n");
  AtlasTallies tallies = atlas_tallies(arena, atlas);
  for (const AtlasTally *t = tallies.items; t < tallies.items + tallies.count; t++)
    text_format(&text, "%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\n", grid_name(t->grid), t->cells,
                t->shapes, t->with_holes, t->winners, t->strong_winners, t->losers,
                t->minimal_losers, t->open, t->strong_plane_winners);
  return text.data;
}
