#include "strategy/tiling_file.h"

#include "base/yaml_fields.h"
#include "game/turns.h"
#include "proof/sequence.h"
#include "strategy/defence.h"
#include "strategy/loader.h"
#include "strategy/paving_file.h"

enum { MAX_TILES = 64 };

static int compare_rows(const void *left, const void *right) {
  const Point *a = left, *b = right;
  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* A tile has the cells of its sets. */
static Game *load_tile_game(Loader *loader, const Node *node) {
  Arena *arena = loader->arena;
  Lemma pattern = {0}; /* as a lemma's, its cells are tied to no board */
  Scope scope = {.lemma = &pattern};
  load_figure(loader, &scope, node);
  if (scope.figure && scope.figure->stone_count)
    BAD_INPUT(arena, scope.figure->stones->mark,
              "a tile has no stones; label each cell with its sets, as in a/b");
  const Node *list = required_field(arena, node, "sets");
  expect_filled_list(arena, list, "`sets`");
  Points *sets = NEW(arena, Points, list->count), cells = {0};
  Table known = {arena};
  for (int i = 0; i < list->count; i++) {
    sets[i] = load_points(loader, &scope, list->items[i]);
    if (!sets[i].count) BAD_INPUT(arena, list->items[i]->mark, "this set is empty; list its cells");
    for (const Point *point = sets[i].points; point < sets[i].points + sets[i].count; point++) {
      void **place = table_place(&known, point, sizeof *point);
      if (!*place) APPEND(arena, cells.points, cells.count, *point);
      *place = sets;
    }
  }
  if (cells.count) qsort(cells.points, (size_t)cells.count, sizeof(Point), compare_rows);
  Game *game = tile_game_new(loader->game, cells, list->mark);
  for (int i = 0; i < list->count; i++) {
    Cells set;
    frame_cells(game, AS_WRITTEN, sets[i], set);
    game_add_set(game, &game->attack, set, list->items[i]->mark);
  }
  return game;
}

static void add_tile(TilingFile *file, Tile tile, const Strategy *defence, Mark mark) {
  const Game *game = tile.game;
  if (file->tiling->tile_count == MAX_TILES)
    BAD_INPUT(game->arena, mark, "more tiles in a period than the limit of %d", MAX_TILES);
  for (int cell = 0; cell < game->cells; cell++)
    if (!is_within_coordinates(game->grid, tile.points[cell]))
      BAD_INPUT(game->arena, mark, "this tile reaches beyond the limit of %d from the origin",
                MAX_COORDINATE);
  file->defences[file->tiling->tile_count] = defence;
  int shared = tiling_add(file->tiling, tile);
  if (shared != NO_CELL)
    BAD_INPUT(game->arena, mark,
              "tiles overlap: %s is in a tile already, up to the periods; move this one, or use "
              "longer periods",
              game_point_name(game, tile.points[shared]));
}

static void add_copy(const Loader *loader, TilingFile *file, const Game *game, const Node *node) {
  Arena *arena = loader->arena;
  expect_mapping(arena, node, "a copy", "sending mirror");
  const Node *mirror = field(node, "mirror");
  bool is_mirror = mirror && read_keyword(arena, mirror, "`mirror`", "false true");
  Frame frame = load_sending(loader, required_field(arena, node, "sending"), is_mirror);
  Point *points = NEW(arena, Point, game->cells);
  for (int cell = 0; cell < game->cells; cell++)
    points[cell] = motion_apply(frame.motion, game->points[cell]);
  add_tile(file, (Tile){game, points}, NULL, node->mark);
}

static void load_tile(TilingFile *file, const Game *plane, const Node *node, int number) {
  Arena *arena = plane->arena;
  expect_mapping(arena, node, "a tile", "sets figure origin defence copies note");
  if (field(node, "note")) read_text(arena, field(node, "note"), "`note`");
  Loader loader = {arena, plane};
  const Game *game = load_tile_game(&loader, node);
  Strategy *defence =
      defence_load(game, field(node, "defence"), arena_format(arena, "tile %d", number));
  if (!field(node, "defence")) defence->opening->ending->mark = node->mark;
  add_tile(file, (Tile){game, game->points}, defence, node->mark);
  const Node *copies = field(node, "copies");
  if (copies) expect_list(arena, copies, "`copies`");
  for (int i = 0; copies && i < copies->count; i++) add_copy(&loader, file, game, copies->items[i]);
}

TilingFile tiling_load(const Game *plane, const Node *root) {
  Arena *arena = plane->arena;
  forbid_fields(arena, root, "strategy lemmas claim paving defence",
                "cannot stand with `tiling`; keep one, and put a tile's `defence` in that tile");
  if (!plane->is_plane || game_handicap(plane))
    BAD_INPUT(arena, field(root, "game")->mark,
              "a tiling needs `board: {plane: ...}` and no handicap; on a finite board, write a "
              "`defence`");
  const Node *node = field(root, "tiling");
  expect_mapping(arena, node, "`tiling`", "periods tiles");
  TilingFile file = {tiling_new(arena, read_periods(plane, required_field(arena, node, "periods"))),
                     NEW(arena, const Strategy *, MAX_TILES)};
  const Node *tiles = required_field(arena, node, "tiles");
  expect_filled_list(arena, tiles, "`tiles`");
  for (int i = 0; i < tiles->count; i++) load_tile(&file, plane, tiles->items[i], i + 1);
  return file;
}
