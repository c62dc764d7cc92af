/* The file in which a search is put aside; docs/commands.md describes it. It is only ever a head
 * start: the kernel checks each proof that comes of it. Its memory is the game's arena's. */
#ifndef ACHIEVE_SEARCH_CHECKPOINT_H
#define ACHIEVE_SEARCH_CHECKPOINT_H

#include "base/digest.h"
#include "base/packing.h"

typedef struct {
  const char *path;
  Digest question; /* of the game, and of what is asked about it */
  Arena *arena, *scratch;
  void (*pack)(void *search, Packer *packer);
  void (*unpack)(void *search, Unpacker *unpacker);
  void *search;
  bool is_open;
  size_t reserve;        /* bytes that the search may not use, so that it can be saved */
  double saved_at;       /* by the arena's clock */
  achieve_status status; /* of the last save, like the next */
  achieve_diagnostic fault;
} Checkpoint;

/* Takes up the work in the file, or makes the file if there is none. Any other file fails the arena
 * as bad input, and is left alone. */
void checkpoint_open(Checkpoint *checkpoint);
/* A failure leaves the file as it was, and is noted in `fault`. */
void checkpoint_save(Checkpoint *checkpoint);
/* Saves for the last time, if that is wanted, and leaves the reserve to others. */
void checkpoint_close(Checkpoint *checkpoint, bool saves);

#endif
