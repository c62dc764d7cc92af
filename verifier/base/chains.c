#include "base/chains.h"

enum { FIRST_ROOM = 1 << 8 };

void chains_start(Chains *chains, Arena *arena) {
  *chains = (Chains){arena, arena_allocate(arena, FIRST_ROOM * sizeof *chains->heads), FIRST_ROOM};
}

void chains_empty(Chains *chains) {
  for (size_t i = 0; i < chains->room; i++)
    atomic_store_explicit(&chains->heads[i], NULL, memory_order_relaxed);
  chains->count = 0;
}

void *chains_add(Chains *chains, Link *record) {
  _Atomic(Link *) *head = &chains->heads[record->key & (chains->room - 1)];
  record->next = *head;
  do {
    Link *known = link_find(record->next, record->key);
    if (known) return known;
  } while (!atomic_compare_exchange_weak(head, &record->next, record));
  atomic_fetch_add_explicit(&chains->count, 1, memory_order_relaxed);
  return record;
}

void *chains_place(Chains *chains, Arena *arena, uint64_t key, size_t bytes) {
  Link *record = chains_find(chains, key);
  if (record) return record;
  record = arena_allocate(arena, bytes);
  record->key = key;
  return chains_add(chains, record);
}

void chains_make_room(Chains *chains, size_t more) {
  size_t count = chains->count + more, room = chains->room;
  if (2 * count <= room) return;
  while (room < 3 * count) room *= 2;
  _Atomic(Link *) *heads = arena_allocate(chains->arena, room * sizeof *heads);
  for (size_t i = 0; i < chains->room; i++)
    for (Link *link = chains->heads[i], *next; link; link = next) {
      _Atomic(Link *) *head = &heads[link->key & (room - 1)];
      next = link->next;
      link->next = *head;
      atomic_store_explicit(head, link, memory_order_relaxed);
    }
  arena_release(chains->arena, (void *)chains->heads);
  chains->heads = heads;
  chains->room = room;
}
