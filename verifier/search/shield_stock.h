/* A stock of recent shields, to try in other positions. It is kept by columns, so that one pass
 * over a position sifts many shields at once. Its memory is the arena's. */
#ifndef ACHIEVE_SEARCH_SHIELD_STOCK_H
#define ACHIEVE_SEARCH_SHIELD_STOCK_H

#include "search/shield_list.h"

/* Each shelf has the latest shields that took about the same work. */
enum { SHELF_COUNT = 8 };

typedef struct ShieldStock ShieldStock;

/* A shelf has room for `crates` times 256 shields. */
ShieldStock *shield_stock_new(Arena *arena, const MaskBoard *board, int crates);
/* Puts it on the shelf of that number. */
void shield_stock_add(ShieldStock *stock, const Shield *shield, int number);
/* Offers the shields, from that shelf up, whose zones are free of the attacker's stones and that
 * one reply might make apply. It stops once `offer` returns true; only then may that add to the
 * stock. */
void shield_stock_sift(const ShieldStock *stock, const Residual *position, int lowest,
                       bool (*offer)(void *context, const Shield *shield), void *context);

/* The shelves from that one up. */
void shield_stock_pack(const ShieldStock *stock, int lowest, ShieldPacker *packer);
void shield_stock_unpack(ShieldStock *stock, ShieldUnpacker *unpacker);

#endif
