/* The search for a strong win on the plane: deepening in an arena round the first move. Its memory
 * is the game's. */
#ifndef ACHIEVE_SEARCH_ARENA_SEARCH_H
#define ACHIEVE_SEARCH_ARENA_SEARCH_H

#include "proof/proof.h"
#include "search/long_search.h"

typedef struct ArenaSearch ArenaSearch;

/* Why the plane's game has no such search, or NULL. */
const char *arena_search_obstacle(const Game *plane);
/* The arena for a search that has no limit on its moves. */
Game *arena_for_long_win(const Game *plane, const Parameters *parameters);
ArenaSearch *arena_search_new(const Game *plane, int moves, LongSearchOrder order);
/* Raises the move limit by one, unless the last round was cut short, and gives any win that it
 * finds. Past the last limit it fails as unknown. */
Proof *arena_search_round(ArenaSearch *search);
void arena_search_add_counters(const ArenaSearch *search, Counters *sum);
void arena_search_describe(const ArenaSearch *search, Text *text);
/* The round that was begun last, and its table. */
void arena_search_pack(const ArenaSearch *search, Packer *packer);
void arena_search_unpack(ArenaSearch *search, Unpacker *unpacker);

#endif
