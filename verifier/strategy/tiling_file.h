/* Tilings as YAML files, which docs/defences.md describes. Everything is in the plane's arena. */
#ifndef ACHIEVE_STRATEGY_TILING_FILE_H
#define ACHIEVE_STRATEGY_TILING_FILE_H

#include "proof/tiling.h"
#include "strategy/strategy.h"

typedef struct {
  Tiling *tiling;            /* whose tiles have no proofs yet */
  const Strategy **defences; /* by tile; NULL for a copy of the one before */
} TilingFile;

/* The `tiling` of the file whose top mapping is `root`. */
TilingFile tiling_load(const Game *plane, const Node *root);

#endif
