#include "search/memory.h"

enum { FIRST_SLOTS = 1 << 9, FIRST_HANDS = 1 << 6, MOST_HANDS = 1 << 16 };

Memory *memory_new(Job *job) {
  Memory *memory = NEW(job, Memory, 1);
  *memory = (Memory){.job = job,
                     .slots = NEW(job, Slot, FIRST_SLOTS),
                     .slot_count = FIRST_SLOTS,
                     .hands = NEW(job, Hand, FIRST_HANDS),
                     .hand_count = FIRST_HANDS};
  return memory;
}

static void store(Slot *slot, uint64_t first, uint64_t second) {
  atomic_store_explicit(&slot->first, first, memory_order_relaxed);
  atomic_store_explicit(&slot->second, second, memory_order_relaxed);
}

static bool can_afford(const Memory *memory, size_t bytes) {
  return bytes <= job_memory_limit(memory->job) / 4;
}

static void resize_slots(Memory *memory, size_t count) {
  const Slot *old = memory->slots, *end = old + memory->slot_count;
  memory->slots = NEW(memory->job, Slot, count);
  memory->slot_count = count;
  for (; old < end; old++)
    if (old->first) store(memory_slot(memory, old->first), old->first, old->second);
}

/* A hand's place depends on more bits of the hash than before, so each is copied to all its heirs.
 */
static void resize_hands(Memory *memory, size_t count) {
  Hand *hands = NEW(memory->job, Hand, count);
  for (size_t i = 0; i < count; i++) hands[i] = memory->hands[i & (memory->hand_count - 1)];
  memory->hands = hands;
  memory->hand_count = count;
}

void memory_share(Memory *memory, uint64_t notes) {
  size_t slots = memory->slot_count, hands = MOST_HANDS;
  while (slots < notes && can_afford(memory, 4 * slots * sizeof(Slot))) slots *= 4;
  while (!can_afford(memory, 4 * hands * sizeof(Hand))) hands /= 2;
  if (slots > memory->slot_count) resize_slots(memory, slots);
  if (hands > memory->hand_count) resize_hands(memory, hands);
  if (!memory->busy) memory->busy = job_allocate(memory->job, BUSY_SLOTS * sizeof *memory->busy);
  memory->is_shared = true;
}

void memory_note(Memory *memory, Hash hash, uint32_t note) {
  if (!memory->is_shared && ++memory->notes_stored > memory->slot_count &&
      can_afford(memory, 4 * memory->slot_count * sizeof(Slot)))
    resize_slots(memory, 4 * memory->slot_count);
  uint64_t first = hash.first >> NOTE_BITS << NOTE_BITS | note;
  store(memory_slot(memory, first), first, first ^ hash.second);
}

static Hand *hand_of(const Memory *memory, const Board *board) {
  return &memory->hands[board->attacker_hash & (memory->hand_count - 1)];
}

static const Card *card_at(const Hand *hand, int place) {
  return atomic_load_explicit(&hand->cards[place], memory_order_acquire);
}

static void put_first(Hand *hand, int place, const Card *card) {
  for (; place > 0; place--)
    atomic_store_explicit(&hand->cards[place], card_at(hand, place - 1), memory_order_release);
  atomic_store_explicit(&hand->cards[0], card, memory_order_release);
}

const Card *memory_card(const Memory *memory, Deck *deck, int moves) {
  const Board *board = deck->board;
  Hand *hand = hand_of(memory, board);
  for (int place = 0; place < HAND_SIZE; place++) {
    const Card *card = card_at(hand, place);
    if (!card) break;
    if (card->height > moves || !bits_within(card->zone, board->empty, board->words) ||
        !bits_within(card->own, board->attacker.stones, board->words) || !card_applies(deck, card))
      continue;
    if (place) put_first(hand, place, card);
    return card;
  }
  return NULL;
}

void memory_keep(Memory *memory, const Deck *deck, const Card *card) {
  if (!memory->is_shared && ++memory->cards_stored > memory->hand_count &&
      memory->hand_count < MOST_HANDS && can_afford(memory, 16 * memory->hand_count * sizeof(Hand)))
    resize_hands(memory, 4 * memory->hand_count);
  put_first(hand_of(memory, deck->board), HAND_SIZE - 1, card);
}
