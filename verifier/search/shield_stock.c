#include "search/shield_stock.h"

enum { LANES = 4, CRATE_ROOM = 64 * LANES, ENDS_GROUP = 1 << 15 };

/* A bit for each shield of a crate. */
typedef struct {
  Word lanes[LANES];
} Column;

typedef struct {
  const Shield *shields[CRATE_ROOM];
  Column filled;
  Column columns[]; /* each cell's for the zone, each cell's for the own cells, then each set's */
} Crate;

typedef struct {
  Crate **crates; /* NULL until first used */
  int next;
} Shelf;

struct ShieldStock {
  Arena *arena;
  const MaskBoard *board;
  int crates;
  Shelf shelves[SHELF_COUNT];
};

/* The columns that a position looks at. */
typedef struct {
  uint16_t taken[MASK_CELLS], free[MASK_CELLS];
  uint16_t sets[MASK_SETS]; /* in groups of disjoint ones, the last of each with ENDS_GROUP */
  int taken_count, free_count, set_count;
} Sieve;

ShieldStock *shield_stock_new(Arena *arena, const MaskBoard *board, int crates) {
  ShieldStock *stock = NEW(arena, ShieldStock, 1);
  *stock = (ShieldStock){arena, board, crates};
  for (int i = 0; i < SHELF_COUNT; i++) stock->shelves[i].crates = NEW(arena, Crate *, crates);
  return stock;
}

void shield_stock_add(ShieldStock *stock, const Shield *shield, int number) {
  const Game *game = stock->board->game;
  Shelf *shelf = &stock->shelves[number];
  Crate **place = &shelf->crates[shelf->next / CRATE_ROOM];
  size_t columns = (size_t)2 * (size_t)game->cells + (size_t)game->attack.count;
  if (!*place) *place = arena_allocate(stock->arena, sizeof(Crate) + columns * sizeof(Column));
  Crate *crate = *place;
  int slot = shelf->next % CRATE_ROOM, lane = slot / 64;
  Word bit = (Word)1 << slot % 64;
  const Shield *old = crate->shields[slot];
  Column *owns = crate->columns + game->cells, *stops = owns + game->cells;
  FOR_EACH_CELL (cell, shield->zone ^ (old ? old->zone : 0))
    crate->columns[cell].lanes[lane] ^= bit;
  FOR_EACH_CELL (cell, shield->stake->own ^ (old ? old->stake->own : 0))
    owns[cell].lanes[lane] ^= bit;
  for (int w = 0; w < stock->board->words; w++)
    for (Word sets = shield->stops[w] ^ (old ? old->stops[w] : 0); sets; sets &= sets - 1)
      stops[64 * w + __builtin_ctzll(sets)].lanes[lane] ^= bit;
  crate->shields[slot] = shield;
  crate->filled.lanes[lane] |= bit;
  shelf->next = (shelf->next + 1) % (stock->crates * CRATE_ROOM);
}

static void make_sieve(const MaskBoard *board, const Residual *position, Sieve *sieve) {
  int cells = board->game->cells, words = board->words;
  sieve->taken_count = sieve->free_count = sieve->set_count = 0;
  FOR_EACH_CELL (cell, board->all & ~position->free & ~position->own)
    sieve->taken[sieve->taken_count++] = (uint16_t)cell;
  FOR_EACH_CELL (cell, board->is_strong ? board->all & ~position->own : 0)
    sieve->free[sieve->free_count++] = (uint16_t)(cells + cell);
  for (SetMask left = position->live; bits_any(left.bits, words);) {
    Mask group = 0;
    int first = sieve->set_count;
    FOR_EACH_BIT (set, left.bits, words) {
      if (board->sets[set] & group) continue;
      group |= board->sets[set] & position->free;
      bits_remove(left.bits, set);
      sieve->sets[sieve->set_count++] = (uint16_t)(2 * cells + set);
    }
    if (sieve->set_count > first) sieve->sets[sieve->set_count - 1] |= ENDS_GROUP;
  }
}

/* One reply cannot supply two own cells, nor block two disjoint sets. */
static Column sift_crate(const Crate *crate, const Sieve *sieve) {
  Column fits = crate->filled, once = {0};
  for (int i = 0; i < sieve->taken_count; i++)
    for (int k = 0; k < LANES; k++) fits.lanes[k] &= ~crate->columns[sieve->taken[i]].lanes[k];
  for (int i = 0; i < sieve->free_count; i++)
    for (int k = 0; k < LANES; k++) {
      Word lacks = crate->columns[sieve->free[i]].lanes[k];
      fits.lanes[k] &= ~(once.lanes[k] & lacks);
      once.lanes[k] |= lacks;
    }
  for (int i = 0; i < sieve->set_count && bits_any(fits.lanes, LANES);) {
    Column all = fits; /* those that stop each set of the group so far */
    do {
      const Column *stops = &crate->columns[sieve->sets[i] & ~ENDS_GROUP];
      for (int k = 0; k < LANES; k++) {
        fits.lanes[k] &= all.lanes[k] | stops->lanes[k];
        all.lanes[k] &= stops->lanes[k];
      }
    } while (!(sieve->sets[i++] & ENDS_GROUP));
  }
  return fits;
}

void shield_stock_sift(const ShieldStock *stock, const Residual *position, int lowest,
                       bool (*offer)(void *context, const Shield *shield), void *context) {
  Sieve sieve;
  make_sieve(stock->board, position, &sieve);
  for (const Shelf *shelf = stock->shelves + lowest; shelf < stock->shelves + SHELF_COUNT; shelf++)
    for (int i = 0; i < stock->crates && shelf->crates[i]; i++) {
      Column fits = sift_crate(shelf->crates[i], &sieve);
      FOR_EACH_BIT (slot, fits.lanes, LANES)
        if (offer(context, shelf->crates[i]->shields[slot])) return;
    }
}

void shield_stock_pack(const ShieldStock *stock, int lowest, ShieldPacker *packer) {
  for (int number = lowest; number < SHELF_COUNT; number++) {
    const Shelf *shelf = &stock->shelves[number];
    for (int i = 0, room = stock->crates * CRATE_ROOM; i < room; i++) {
      int place = (shelf->next + i) % room; /* the oldest first */
      const Crate *crate = shelf->crates[place / CRATE_ROOM];
      if (!crate || !crate->shields[place % CRATE_ROOM]) continue;
      pack(packer->packer, (uint64_t)number + 1);
      pack_shield(packer, crate->shields[place % CRATE_ROOM]);
    }
  }
  pack(packer->packer, 0);
}

void shield_stock_unpack(ShieldStock *stock, ShieldUnpacker *unpacker) {
  for (int shelf; (shelf = unpack_below(unpacker->unpacker, SHELF_COUNT + 1));)
    shield_stock_add(stock, unpack_shield(unpacker), shelf - 1);
}
