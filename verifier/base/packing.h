/* Numbers as bytes that are the same on every machine, for work that is put aside and taken up
 * again. A packer's bytes are in its arena; an unpacker borrows them. */
#ifndef ACHIEVE_BASE_PACKING_H
#define ACHIEVE_BASE_PACKING_H

#include "base/arena.h"
#include "base/bits.h"

/* Ready for use once `arena` is set and the rest is zero. */
typedef struct {
  Arena *arena;
  uint8_t *data;
  size_t length, room;
} Packer;

/* A small number takes few bytes. */
void pack(Packer *packer, uint64_t number);
void pack_int(Packer *packer, int number);
void pack_float(Packer *packer, float number);
void pack_words(Packer *packer, const Word *bits, int words);
void pack_bytes(Packer *packer, const void *bytes, size_t length);

/* Bytes that run out, or a number out of its range, fail the arena as bad input. */
typedef struct {
  Arena *arena;
  const uint8_t *at, *end;
} Unpacker;

void unpack_require(const Unpacker *unpacker, bool holds);
uint64_t unpack(Unpacker *unpacker);
int unpack_below(Unpacker *unpacker, int limit);
int unpack_int(Unpacker *unpacker, int least, int most);
/* Of things that take at least a byte each. */
int unpack_count(Unpacker *unpacker);
float unpack_float(Unpacker *unpacker);
/* With no bit from `count` on. */
void unpack_words(Unpacker *unpacker, Word *bits, int words, int count);
const void *unpack_bytes(Unpacker *unpacker, size_t length);

#endif
