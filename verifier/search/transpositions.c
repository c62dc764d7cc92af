#include "search/transpositions.h"

#include <assert.h>

enum { FIRST_SLOTS = 1 << 9, FIRST_BUCKETS = 1 << 6, MOST_BUCKETS = 1 << 16 };
enum { MEMORY_PER_PACKED_NOTE = 512, RANKS = 32, LEAST_PACKED_HEIGHT = 6 };

static Slot *new_slots(Arena *arena, size_t count) {
  enum { LINE = SLOT_WAYS * sizeof(Slot) };
  char *bytes = arena_allocate(arena, count * sizeof(Slot) + LINE);
  return (Slot *)(bytes + -(uintptr_t)bytes % LINE);
}

Transpositions *transpositions_new(Arena *arena) {
  Transpositions *table = NEW(arena, Transpositions, 1);
  *table = (Transpositions){.arena = arena,
                            .slots = new_slots(arena, FIRST_SLOTS),
                            .slot_count = FIRST_SLOTS,
                            .buckets = NEW(arena, CardBucket, FIRST_BUCKETS),
                            .bucket_count = FIRST_BUCKETS};
  return table;
}

/* Over the position's old note, or else in an empty slot, or else in any. */
static void store(const Transpositions *table, uint64_t first, uint64_t second) {
  Slot *slots = transpositions_slot(table, first), *slot = slots + second % SLOT_WAYS;
  for (Slot *way = slots; way < slots + SLOT_WAYS; way++) {
    uint64_t old = atomic_load_explicit(&way->first, memory_order_relaxed);
    if (old && (old ^ first) >> NOTE_BITS) continue;
    slot = way;
    break;
  }
  atomic_store_explicit(&slot->first, first, memory_order_relaxed);
  atomic_store_explicit(&slot->second, second, memory_order_relaxed);
}

static bool can_afford(const Transpositions *table, size_t bytes) {
  return bytes <= arena_memory_limit(table->arena) / 4;
}

static void resize_slots(Transpositions *table, size_t count) {
  const Slot *old = table->slots, *end = old + table->slot_count;
  table->slots = new_slots(table->arena, count);
  table->slot_count = count;
  for (; old < end; old++)
    if (old->first) store(table, old->first, old->second);
}

/* A bucket's place now depends on more bits of the hash, so each is copied to all its heirs. */
static void resize_buckets(Transpositions *table, size_t count) {
  CardBucket *buckets = NEW(table->arena, CardBucket, count);
  for (size_t i = 0; i < count; i++) buckets[i] = table->buckets[i & (table->bucket_count - 1)];
  table->buckets = buckets;
  table->bucket_count = count;
}

uint64_t transpositions_count(const Transpositions *table) {
  uint64_t used = 0;
  for (int i = 0; i < FIRST_SLOTS; i++) used += table->slots[i].first != 0;
  return used * (table->slot_count / FIRST_SLOTS);
}

void transpositions_share(Transpositions *table, uint64_t notes) {
  size_t slots = table->slot_count, buckets = MOST_BUCKETS;
  while (slots < notes && can_afford(table, 4 * slots * sizeof(Slot))) slots *= 4;
  while (!can_afford(table, 4 * buckets * sizeof(CardBucket))) buckets /= 2;
  if (slots > table->slot_count) resize_slots(table, slots);
  if (buckets > table->bucket_count) resize_buckets(table, buckets);
  if (!table->busy) table->busy = arena_allocate(table->arena, BUSY_SLOTS * sizeof *table->busy);
  table->is_shared = true;
}

void transpositions_note(Transpositions *table, Hash hash, uint32_t note) {
  assert(note >> NOTE_BITS == 0);
  if (!table->is_shared && ++table->notes_stored > table->slot_count / 4 * 3 &&
      can_afford(table, 4 * table->slot_count * sizeof(Slot)))
    resize_slots(table, 4 * table->slot_count);
  uint64_t first = hash.first >> NOTE_BITS << NOTE_BITS | note;
  store(table, first, first ^ hash.second);
}

static CardBucket *bucket_of(const Transpositions *table, const Board *board) {
  return &table->buckets[board->attacker_hash & (table->bucket_count - 1)];
}

static const Card *card_at(const CardBucket *bucket, int place) {
  return atomic_load_explicit(&bucket->cards[place], memory_order_acquire);
}

static void put_first(CardBucket *bucket, int place, const Card *card) {
  for (; place > 0; place--)
    atomic_store_explicit(&bucket->cards[place], card_at(bucket, place - 1), memory_order_release);
  atomic_store_explicit(&bucket->cards[0], card, memory_order_release);
}

const Card *transpositions_card(const Transpositions *table, CardStore *store, int moves) {
  const Board *board = store->board;
  CardBucket *bucket = bucket_of(table, board);
  for (int place = 0; place < BUCKET_SIZE; place++) {
    const Card *card = card_at(bucket, place);
    if (!card) break;
    if (card->height > moves || !bits_within(card->zone, board->empty, board->words) ||
        !bits_within(card->own, board->attacker.stones, board->words) || !card_applies(store, card))
      continue;
    if (place) put_first(bucket, place, card);
    return card;
  }
  return NULL;
}

void transpositions_keep(Transpositions *table, const CardStore *store, const Card *card) {
  assert(bits_within(card->own, store->board->attacker.stones, store->words));
  if (!table->is_shared && ++table->cards_stored > table->bucket_count &&
      table->bucket_count < MOST_BUCKETS &&
      can_afford(table, 16 * table->bucket_count * sizeof(CardBucket)))
    resize_buckets(table, 4 * table->bucket_count);
  put_first(bucket_of(table, store->board), BUCKET_SIZE - 1, card);
}

/* A note's two fields of 11 bits are higher the more work it took. */
static int rank_of(uint64_t first) {
  int low = (int)(first & 0x7FF), high = (int)(first >> 11 & 0x7FF), rank = low > high ? low : high;
  return rank < RANKS ? rank : RANKS - 1;
}

static void pack_notes(const Transpositions *table, Packer *packer) {
  const Slot *end = table->slots + table->slot_count;
  size_t counts[RANKS] = {0}, room = arena_memory_limit(table->arena) / MEMORY_PER_PACKED_NOTE;
  for (const Slot *slot = table->slots; slot < end; slot++) counts[rank_of(slot->first)]++;
  for (int rank = RANKS - 1; rank >= 0; room -= counts[rank--])
    if (counts[rank] > room || !rank) counts[rank] = rank ? room : 0;
  for (const Slot *slot = table->slots; slot < end; slot++) {
    if (!counts[rank_of(slot->first)]) continue;
    counts[rank_of(slot->first)]--;
    pack_words(packer, (Word[]){slot->first, slot->first ^ slot->second}, 2);
  }
  pack(packer, 0);
}

void transpositions_pack(const Transpositions *table, const Game *game, Packer *packer) {
  pack_notes(table, packer);
  CardPacker cards = card_packer(packer, game);
  pack(packer, (uint64_t)__builtin_ctzll(table->bucket_count));
  for (size_t i = 0; i < table->bucket_count; i++) {
    for (int place = BUCKET_SIZE - 1; place >= 0; place--) {
      const Card *card = card_at(&table->buckets[i], place);
      if (card && card->height >= LEAST_PACKED_HEIGHT) pack_card(&cards, card);
    }
    pack_card(&cards, NULL);
  }
}

void transpositions_unpack(Transpositions *table, CardStore *store, Unpacker *unpacker) {
  for (uint64_t first; (first = unpack(unpacker));)
    transpositions_note(table, (Hash){first, unpack(unpacker)}, first & ((1U << NOTE_BITS) - 1));
  CardUnpacker cards = {unpacker, store};
  resize_buckets(table, (size_t)1 << unpack_below(unpacker, __builtin_ctz(MOST_BUCKETS) + 1));
  for (size_t i = 0; i < table->bucket_count; i++)
    for (const Card *card; (card = unpack_card(&cards));)
      put_first(&table->buckets[i], BUCKET_SIZE - 1, card);
}
