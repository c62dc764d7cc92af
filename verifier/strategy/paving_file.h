/* Pavings as YAML files, which docs/pavings.md describes. Everything is in the arena. */
#ifndef ACHIEVE_STRATEGY_PAVING_FILE_H
#define ACHIEVE_STRATEGY_PAVING_FILE_H

#include "game/file.h"
#include "proof/pairing.h"

/* load.c: the `paving` of the file whose top mapping is `root`. */
Pairing pairing_load(const Game *game, const Node *root);
/* write.c: a whole file. */
const char *paving_to_yaml(GameFile file, const Paving *paving);
/* The value of `periods`; and the same as text, "[2, 0], [1, 1]", in a file's coordinates. */
const Point *read_periods(const Game *game, const Node *node);
const char *periods_text(Arena *arena, Grid grid, const Point *periods);

#endif
