#include "proof/tiling.h"

#include "game/load.h"
#include "game/turns.h"

Tiling *tiling_new(Arena *arena, const Point periods[2]) {
  Lattice lattice = lattice_spanned(periods[0], periods[1]);
  Tiling tiling = {
      {periods[0], periods[1]}, lattice, .places = NEW(arena, TilePlace, lattice_size(lattice))};
  for (int i = 0; i < lattice_size(lattice); i++) tiling.places[i].cell = NO_CELL;
  return arena_copy(arena, &tiling, sizeof tiling);
}

Game *tile_game_new(const Game *plane, Points cells, Mark mark) {
  Game *game = NEW(plane->arena, Game, 1);
  *game = (Game){plane->arena, RULES_WEAK, .grid = plane->grid, .shape = ""};
  game_set_listed_points(game, cells, mark);
  game->board = arena_format(game->arena, "a tile of %d cell%s", game->cells, plural(game->cells));
  game_set_turns(game, rhythm_turns(game, ALTERNATION));
  return game;
}

int tiling_add(Tiling *tiling, Tile tile) {
  for (int cell = 0; cell < tile.game->cells; cell++) {
    TilePlace *place = &tiling->places[lattice_index(tiling->lattice, tile.points[cell])];
    if (place->cell != NO_CELL) return cell;
    *place = (TilePlace){tiling->tile_count, cell};
  }
  APPEND(tile.game->arena, tiling->tiles, tiling->tile_count, tile);
  return NO_CELL;
}

Point tiling_shift(const Tiling *tiling, Point point) {
  TilePlace place = tiling_place(tiling, point);
  return point_minus(point, tiling->tiles[place.tile].points[place.cell]);
}

/* The cells that the copy has in the same shifted tile as its point `anchor`. */
static void find_piece(const Tiling *tiling, Points copy, Point anchor, Word *cells) {
  for (int i = 0; i < copy.count; i++) {
    TilePlace place = tiling_place(tiling, copy.points[i]);
    if (place.cell != NO_CELL && place.tile == tiling_place(tiling, anchor).tile &&
        same_point(tiling_shift(tiling, copy.points[i]), tiling_shift(tiling, anchor)))
      bits_add(cells, place.cell);
  }
}

static bool holds_set(const void *context, Points copy) {
  const Tiling *tiling = context;
  for (int i = 0; i < copy.count; i++) {
    TilePlace place = tiling_place(tiling, copy.points[i]);
    if (place.cell == NO_CELL) continue;
    const Game *game = tiling->tiles[place.tile].game;
    Cells piece = {0};
    find_piece(tiling, copy, copy.points[i], piece);
    arena_tick(game->arena);
    for (int set = 0; set < game->attack.count; set++)
      if (bits_within(family_set(&game->attack, set, game->words), piece, game->words)) return true;
  }
  return false;
}

Points tiling_free_copy(const Game *plane, const Tiling *tiling) {
  return periodic_free_copy(plane, tiling->lattice, holds_set, tiling);
}
