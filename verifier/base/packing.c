#include "base/packing.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MORE = 0x80, LONGEST_NUMBER = 10, FIRST_ROOM = 1 << 12 };

static void make_room(Packer *packer, size_t length) {
  if (packer->length + length <= packer->room) return;
  size_t room = packer->room + packer->room / 4 + length + FIRST_ROOM;
  packer->data = arena_extend(packer->arena, packer->data, packer->length, room);
  packer->room = room;
}

void pack(Packer *packer, uint64_t number) {
  make_room(packer, LONGEST_NUMBER);
  for (; number >= MORE; number >>= 7) packer->data[packer->length++] = (uint8_t)(number | MORE);
  packer->data[packer->length++] = (uint8_t)number;
}

void pack_int(Packer *packer, int number) {
  pack(packer, number < 0 ? 2 * (uint64_t) - (int64_t)number - 1 : 2 * (uint64_t)number);
}

void pack_float(Packer *packer, float number) {
  uint32_t bits;
  memcpy(&bits, &number, sizeof bits);
  pack(packer, bits);
}

void pack_words(Packer *packer, const Word *bits, int words) {
  for (int w = 0; w < words; w++) pack(packer, bits[w]);
}

void pack_bytes(Packer *packer, const void *bytes, size_t length) {
  make_room(packer, length + 1);
  memcpy(packer->data + packer->length, bytes, length);
  packer->length += length;
}

void unpack_require(const Unpacker *unpacker, bool holds) {
  if (!holds) BAD_INPUT(unpacker->arena, NOWHERE, "the saved work is damaged");
}

uint64_t unpack(Unpacker *unpacker) {
  uint64_t number = 0;
  for (int shift = 0;; shift += 7) {
    unpack_require(unpacker, unpacker->at < unpacker->end && shift < 64);
    number |= (uint64_t)(*unpacker->at & ~MORE) << shift;
    if (*unpacker->at++ < MORE) return number;
  }
}

int unpack_below(Unpacker *unpacker, int limit) {
  uint64_t number = unpack(unpacker);
  unpack_require(unpacker, limit > 0 && number < (uint64_t)limit);
  return (int)number;
}

int unpack_int(Unpacker *unpacker, int least, int most) {
  int coded = unpack_below(unpacker, INT_MAX), number = coded % 2 ? -(coded / 2) - 1 : coded / 2;
  unpack_require(unpacker, number >= least && number <= most);
  return number;
}

int unpack_count(Unpacker *unpacker) {
  int count = unpack_below(unpacker, INT_MAX);
  unpack_require(unpacker, count <= unpacker->end - unpacker->at);
  return count;
}

float unpack_float(Unpacker *unpacker) {
  uint32_t bits = (uint32_t)unpack(unpacker);
  float number;
  memcpy(&number, &bits, sizeof number);
  unpack_require(unpacker, !isnan(number));
  return number;
}

void unpack_words(Unpacker *unpacker, Word *bits, int words, int count) {
  for (int w = 0; w < words; w++) {
    int allowed = count - 64 * w;
    bits[w] = unpack(unpacker);
    unpack_require(unpacker, allowed >= 64 || !(bits[w] >> (allowed > 0 ? allowed : 0)));
  }
}

const void *unpack_bytes(Unpacker *unpacker, size_t length) {
  unpack_require(unpacker, length <= (size_t)(unpacker->end - unpacker->at));
  unpacker->at += length;
  return unpacker->at - length;
}
