#include "base/arena.h"

#include "base/c_locale.h"

#include <setjmp.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Kept back for the program itself, its stacks and the kernel's tables. */
enum { OVERHEAD = 16 << 20 };
enum {
  FIRST_CHUNK_BYTES = 1 << 13,
  CHUNK_BYTES = 1 << 17,
  HUGE_PAGE = 2 << 20,
  TICKS_PER_CLOCK_READ = 1024
};
#define DEFAULT_MEMORY_LIMIT ((size_t)2 << 30)
#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier): clang's own name
#endif

typedef struct Chunk {
  struct Chunk *previous;
  size_t size;
  bool is_shared; /* by several allocations */
  uint64_t bytes[];
} Chunk;

typedef struct Deferred {
  struct Deferred *previous;
  void (*release)(void *);
  void *resource;
} Deferred;

struct Arena {
  jmp_buf *stop;
  Arena *master; /* of a helper */
  achieve_status status;
  achieve_diagnostic *diagnostic;
  achieve_warning *warnings;
  int warning_count;
  Chunk *chunks;
  Deferred *deferred;
  char *spare;
  size_t spare_bytes, chunk_bytes, memory_limit;
  size_t held;                              /* in its own chunks */
  _Atomic size_t own_allocated, *allocated; /* a helper counts into its master's */
  atomic_bool is_cancelled;
  bool (*watch)(void *);
  void *watched;
  double time_limit, deadline;
  uint64_t ticks, last_tick; /* the second is 0 for no limit */
};

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void arena_restart(Arena *arena, const achieve_options *limits, double seconds) {
  arena->memory_limit = limits->memory_limit ? limits->memory_limit : DEFAULT_MEMORY_LIMIT;
  arena->time_limit = limits->time_limit;
  arena->deadline = now() - seconds + limits->time_limit;
}

Arena *arena_new(const achieve_options *options) {
  Arena *arena = calloc(1, sizeof *arena);
  if (!arena) return NULL;
  arena_restart(arena, options, 0);
  arena->chunk_bytes = FIRST_CHUNK_BYTES;
  arena->allocated = &arena->own_allocated;
  arena->own_allocated = arena->memory_limit / 8 < OVERHEAD ? arena->memory_limit / 8 : OVERHEAD;
  return arena;
}

void arena_charge(Arena *arena, const Arena *other) {
  *arena->allocated = *other->allocated;
}

static void release_helper(void *helper) {
  arena_free(helper);
}

Arena *arena_new_helper(Arena *arena) {
  Deferred *deferred = NEW(arena, Deferred, 1); /* first, as this may fail */
  Arena *helper = arena_new(&(achieve_options){.memory_limit = arena->memory_limit});
  if (!helper) arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "out of memory");
  helper->master = arena;
  helper->allocated = arena->allocated;
  *deferred = (Deferred){arena->deferred, release_helper, helper};
  arena->deferred = deferred;
  return helper;
}

void arena_cancel(Arena *arena, bool is_cancelled) {
  arena->is_cancelled = is_cancelled;
}

void arena_watch(Arena *arena, bool (*watch)(void *), void *argument) {
  arena->watch = watch;
  arena->watched = argument;
}

bool arena_is_interrupted(Arena *arena) {
  return arena->is_cancelled || (arena->watch && !arena->watch(arena->watched));
}

void arena_stop_clock(Arena *arena) {
  arena->deadline -= arena->time_limit;
  arena->time_limit = 0;
  arena->watch = NULL;
}

double arena_seconds(const Arena *arena) {
  return now() - (arena->deadline - arena->time_limit);
}

static void free_chunk(Arena *arena, Chunk **place) {
  Chunk *chunk = *place;
  *place = chunk->previous;
  arena->held -= chunk->size;
  *arena->allocated -= chunk->size;
  free(chunk);
}

/* NULL if the block shares its chunk. */
static Chunk **own_chunk(Arena *arena, const void *block) {
  Chunk **place = &arena->chunks;
  while (*place && (*place)->bytes != block) place = &(*place)->previous;
  return *place && !(*place)->is_shared ? place : NULL;
}

void arena_release(Arena *arena, const void *block) {
  Chunk **place = own_chunk(arena, block);
  if (place) free_chunk(arena, place);
}

void arena_set_aside(Arena *arena, size_t bytes) {
  *arena->allocated += bytes;
}

void arena_take_back(Arena *arena, size_t bytes) {
  *arena->allocated -= bytes;
}

void arena_clear(Arena *arena) {
  for (Deferred *d = arena->deferred; d; d = d->previous) d->release(d->resource);
  while (arena->chunks) free_chunk(arena, &arena->chunks);
  arena->deferred = NULL;
  arena->spare_bytes = 0;
  arena->warnings = NULL;
  arena->warning_count = 0;
}

void arena_free(Arena *arena) {
  if (arena) arena_clear(arena);
  free(arena);
}

size_t arena_bytes(const Arena *arena) {
  return arena->held;
}

static achieve_status run_to_stop(Arena *arena, void (*work)(void *), void *argument,
                                  achieve_diagnostic *diagnostic) {
  jmp_buf stop, *const outer_stop = arena->stop;
  achieve_diagnostic *const outer_diagnostic = arena->diagnostic;
  arena->stop = &stop;
  arena->diagnostic = diagnostic;
  if (!setjmp(stop)) {
    work(argument);
    arena->status = ACHIEVE_OK;
  }
  arena->stop = outer_stop;
  arena->diagnostic = outer_diagnostic;
  return arena->status;
}

achieve_status arena_run(Arena *arena, void (*work)(void *), void *argument,
                         achieve_diagnostic *diagnostic) {
  locale_t callers = c_locale_enter();
  achieve_status status = run_to_stop(arena, work, argument, diagnostic);
  c_locale_leave(callers);
  return status;
}

void arena_fail(Arena *arena, achieve_status status, Mark mark, const char *format, ...) {
  while (!arena->stop && arena->master) arena = arena->master;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(arena->diagnostic->message, sizeof arena->diagnostic->message, format, arguments);
  va_end(arguments);
  arena->diagnostic->line = mark.line;
  arena->diagnostic->column = mark.column;
  arena->status = status;
  longjmp(*arena->stop, 1);
}

void describe(achieve_diagnostic *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  error->line = error->column = 0;
}

void arena_require(Arena *arena, achieve_status status, const achieve_diagnostic *fault) {
  if (status != ACHIEVE_OK)
    arena_fail(arena, status, (Mark){fault->line, fault->column}, "%s", fault->message);
}

bool arena_attempt(Arena *arena, void (*work)(void *), void *argument, achieve_diagnostic *limit) {
  achieve_diagnostic fault;
  achieve_status status = arena_run(arena, work, argument, &fault);
  if (status == ACHIEVE_UNKNOWN) *limit = fault;
  else arena_require(arena, status, &fault);
  return status == ACHIEVE_OK;
}

void arena_warn(Arena *arena, Mark mark, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vformat(arena, format, arguments);
  va_end(arguments);
  APPEND(arena, arena->warnings, arena->warning_count,
         (achieve_warning){mark.line, mark.column, message});
}

const achieve_warning *arena_warnings(const Arena *arena, int *count) {
  *count = arena->warning_count;
  return arena->warnings;
}

void arena_tick(Arena *arena) {
  if (++arena->ticks % TICKS_PER_CLOCK_READ == 0) arena_check(arena);
}

static bool is_out_of_ticks(const Arena *arena) {
  return arena->last_tick && arena->ticks > arena->last_tick;
}

bool arena_run_within(Arena *arena, uint64_t ticks, void (*work)(void *), void *argument) {
  achieve_diagnostic fault;
  uint64_t outer = arena->last_tick, own = arena->ticks + ticks;
  arena->last_tick = outer && outer < own ? outer : own;
  achieve_status status = arena_run(arena, work, argument, &fault);
  bool is_spent = status == ACHIEVE_UNKNOWN && arena->ticks > own;
  arena->last_tick = outer;
  if (!is_spent) arena_require(arena, status, &fault);
  return !is_spent;
}

void arena_check(Arena *arena) {
  if (is_out_of_ticks(arena) || arena_is_interrupted(arena))
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "interrupted");
  if (arena->time_limit > 0 && now() > arena->deadline)
    arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "the time limit of %g s was reached",
               arena->time_limit);
}

static void check(void *arena) {
  arena_check(arena);
}

achieve_status arena_try_check(Arena *arena, achieve_diagnostic *limit) {
  return arena_run(arena, check, arena, limit);
}

void arena_add_ticks(Arena *arena, uint64_t ticks) {
  arena->ticks += ticks;
}

uint64_t arena_ticks(const Arena *arena) {
  return arena->ticks;
}

bool arena_is_half_spent(const Arena *arena) {
  return *arena->allocated > arena->memory_limit / 2 ||
         (arena->time_limit > 0 && now() > arena->deadline - arena->time_limit / 2);
}

achieve_options arena_remaining_limits(const Arena *arena) {
  double left = arena->deadline - now();
  return (achieve_options){.time_limit = arena->time_limit > 0 ? (left > 1e-3 ? left : 1e-3) : 0,
                           .memory_limit = *arena->allocated < arena->memory_limit
                                               ? arena->memory_limit - *arena->allocated
                                               : 1};
}

size_t arena_memory_limit(const Arena *arena) {
  return arena->memory_limit;
}

/* Large blocks are hash tables, where most look-ups would otherwise miss the TLB. */
static void ask_for_huge_pages(char *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
  size_t skipped = HUGE_PAGE - (uintptr_t)memory % HUGE_PAGE;
  if (bytes >= (size_t)2 * HUGE_PAGE)
    madvise(memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#else
  (void)memory, (void)bytes;
#endif
}

/* glibc keeps small blocks that are freed, and cannot use them for a large one. */
static void return_free_pages(void) {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

void arena_fail_for_memory(Arena *arena) {
  arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "the memory limit of %zu MiB was reached",
             arena->memory_limit >> 20);
}

static void check_room(Arena *arena, size_t bytes) {
  if (bytes > arena->memory_limit || *arena->allocated > arena->memory_limit - bytes)
    arena_fail_for_memory(arena);
}

static void *new_chunk(Arena *arena, size_t bytes) {
  check_room(arena, bytes);
  if (bytes >= HUGE_PAGE) return_free_pages();
  Chunk *chunk = calloc(1, sizeof *chunk + bytes);
  if (!chunk) arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "out of memory");
  ask_for_huge_pages((char *)chunk, bytes);
  *arena->allocated += bytes;
  arena->held += chunk->size = bytes;
  chunk->previous = arena->chunks;
  arena->chunks = chunk;
  return chunk->bytes;
}

void *arena_allocate(Arena *arena, size_t bytes) {
#if defined __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)
  return new_chunk(arena, bytes); /* so that an overrun is caught */
#endif
  bytes = bytes ? (bytes + 7) & ~(size_t)7 : 8;
  if (bytes > arena->spare_bytes) {
    if (bytes > arena->chunk_bytes / 4) return new_chunk(arena, bytes);
    arena->spare = new_chunk(arena, arena->chunk_bytes);
    arena->spare_bytes = arena->chunk_bytes;
    arena->chunks->is_shared = true;
    /* They start small, since clearing a large one takes longer than many a call. */
    if (arena->chunk_bytes < CHUNK_BYTES) arena->chunk_bytes *= 2;
  }
  void *memory = arena->spare;
  arena->spare += bytes;
  arena->spare_bytes -= bytes;
  return memory;
}

void *arena_extend(Arena *arena, void *block, size_t length, size_t bytes) {
  Chunk **place = own_chunk(arena, block);
  if (!place) {
    void *larger = arena_allocate(arena, bytes);
    return length ? memcpy(larger, block, length) : larger;
  }
  size_t more = bytes - (*place)->size;
  check_room(arena, more);
  Chunk *chunk = realloc(*place, sizeof *chunk + bytes);
  if (!chunk) arena_fail(arena, ACHIEVE_UNKNOWN, NOWHERE, "out of memory");
  *arena->allocated += more;
  arena->held += more;
  chunk->size = bytes;
  return (*place = chunk)->bytes;
}

void *arena_copy(Arena *arena, const void *source, size_t bytes) {
  void *copy = arena_allocate(arena, bytes);
  return bytes ? memcpy(copy, source, bytes) : copy;
}

char *arena_string(Arena *arena, const char *source, size_t length) {
  return memcpy(arena_allocate(arena, length + 1), source, length);
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
  va_end(again);
  char *text = arena_allocate(arena, size);
  vsnprintf(text, size, format, arguments);
  return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_vformat(arena, format, arguments);
  va_end(arguments);
  return text;
}

void *arena_grow(Arena *arena, const void *items, int count, size_t size) {
  bool is_full = (count & (count - 1)) == 0;
  if (!is_full) return (void *)items;
  void *larger = arena_allocate(arena, (count ? 2 * (size_t)count : 1) * size);
  return count ? memcpy(larger, items, (size_t)count * size) : larger;
}

void arena_defer(Arena *arena, void (*release)(void *), void *resource) {
  Deferred *deferred = NEW(arena, Deferred, 1);
  *deferred = (Deferred){arena->deferred, release, resource};
  arena->deferred = deferred;
}
