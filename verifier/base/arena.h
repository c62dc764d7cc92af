/* An arena is one call into the library: its memory, its limits and its way out.
 * Everything allocated from an arena lives until it is freed or cleared. A failure jumps back to
 * arena_run. */
#ifndef ACHIEVE_BASE_ARENA_H
#define ACHIEVE_BASE_ARENA_H

#include "achieve.h"

#include <stdarg.h>

typedef struct Arena Arena;

/* A place in the input, counted from 1. */
typedef struct {
  int line, column;
} Mark;

#define NOWHERE ((Mark){0, 0})
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

Arena *arena_new(const achieve_options *options);
/* Gives it new limits, and a clock on which so many seconds have passed. */
void arena_restart(Arena *arena, const achieve_options *limits, double seconds);
/* Counts another arena's memory against this new one's limit. */
void arena_charge(Arena *arena, const Arena *other);
/* An arena for another thread, or for memory that is soon given back. It shares this one's limit on
 * memory, and lives as long as it does. Outside a run of its own, its failures are this one's. */
Arena *arena_new_helper(Arena *arena);
/* Makes the helper fail at one of its next ticks, or lets it run again. */
void arena_cancel(Arena *arena, bool is_cancelled);
/* Has arena_tick call `watch` now and then. If that returns false, the arena fails as interrupted.
 */
void arena_watch(Arena *arena, bool (*watch)(void *), void *argument);
bool arena_is_interrupted(Arena *arena);
/* Lets the arena finish, whatever the time and the watcher say. */
void arena_stop_clock(Arena *arena);
double arena_seconds(const Arena *arena);
void arena_free(Arena *arena);
/* Gives back all its memory, and leaves it ready for use. */
void arena_clear(Arena *arena);
/* Gives back a block that it has allocated, if that is a large one. */
void arena_release(Arena *arena, const void *block);
/* These count memory that is not the arena's against its limit, and stop doing so. */
void arena_set_aside(Arena *arena, size_t bytes);
void arena_take_back(Arena *arena, size_t bytes);
/* That it holds itself, without its helpers. */
size_t arena_bytes(const Arena *arena);

/* Calls `work`, and returns ACHIEVE_OK or the status that it failed with. Calls may nest. */
achieve_status arena_run(Arena *arena, void (*work)(void *), void *argument,
                         achieve_diagnostic *diagnostic);
/* The same, but true if the work was done. A limit fills *limit; any other failure is passed on. */
bool arena_attempt(Arena *arena, void (*work)(void *), void *argument, achieve_diagnostic *limit);
_Noreturn void arena_fail(Arena *arena, achieve_status status, Mark mark, const char *format, ...)
    PRINTF_LIKE(4);
_Noreturn void arena_fail_for_memory(Arena *arena);
/* Fails with a diagnostic from elsewhere, unless the status is ACHIEVE_OK. */
void arena_require(Arena *arena, achieve_status status, const achieve_diagnostic *fault);
#define BAD_INPUT(arena, mark, ...) arena_fail(arena, ACHIEVE_BAD_INPUT, mark, __VA_ARGS__)

/* Fills a diagnostic that has no place, for a failure outside any arena. */
void describe(achieve_diagnostic *error, const char *format, ...) PRINTF_LIKE(2);

/* Notes something for the user that stops nothing. */
void arena_warn(Arena *arena, Mark mark, const char *format, ...) PRINTF_LIKE(3);
const achieve_warning *arena_warnings(const Arena *arena, int *count);

/* Both fail once the time limit has passed. A tick is cheap enough for any inner loop. */
void arena_check(Arena *arena);
void arena_tick(Arena *arena);
/* The status with which arena_check would fail. */
achieve_status arena_try_check(Arena *arena, achieve_diagnostic *limit);
/* How often arena_tick was called: a measure of work that is the same on every machine. */
uint64_t arena_ticks(const Arena *arena);
/* Counts work that was done in another arena. */
void arena_add_ticks(Arena *arena, uint64_t ticks);
/* Does the work unless it takes more than about so many ticks. Any other failure is passed on.
 * Calls may nest. */
bool arena_run_within(Arena *arena, uint64_t ticks, void (*work)(void *), void *argument);
/* Whether half the time or memory is gone, so that optional work should stop. */
bool arena_is_half_spent(const Arena *arena);
/* The limits for another arena that this one waits for. */
achieve_options arena_remaining_limits(const Arena *arena);
size_t arena_memory_limit(const Arena *arena);

/* Zeroed, and aligned for any scalar. */
void *arena_allocate(Arena *arena, size_t bytes) __attribute__((returns_nonnull));
/* Moves a block's first `length` bytes into a larger one, whose rest is not zeroed. The old is
 * gone. */
void *arena_extend(Arena *arena, void *block, size_t length, size_t bytes);
void *arena_copy(Arena *arena, const void *source, size_t bytes) __attribute__((returns_nonnull));
char *arena_string(Arena *arena, const char *source, size_t length);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(Arena *arena, const char *format, va_list arguments);
#define NEW(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (size_t)(count)))

/* Appends to an array that started empty and has only ever grown through APPEND. */
void *arena_grow(Arena *arena, const void *items, int count, size_t size);
#define APPEND(arena, items, count, ...)                                                           \
  ((items) = arena_grow(arena, items, count, sizeof(__typeof__(*(items)))),                        \
   (items)[count] = (__VA_ARGS__), (count)++)

/* Has arena_free call `release`, for what a library allocates on its own. */
void arena_defer(Arena *arena, void (*release)(void *), void *resource);

#endif
