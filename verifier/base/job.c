#include "base/job.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CHUNK_BYTES = 1 << 17, TICKS_PER_CLOCK_READ = 1024 };
#define DEFAULT_MEMORY_LIMIT ((size_t)2 << 30)

typedef struct Chunk {
  struct Chunk *previous;
  uint64_t bytes[];
} Chunk;

typedef struct Deferred {
  struct Deferred *previous;
  void (*release)(void *);
  void *resource;
} Deferred;

struct Job {
  jmp_buf stop;
  achieve_status status;
  achieve_diagnostic *diagnostic;
  Chunk *chunks;
  Deferred *deferred;
  char *spare;
  size_t spare_bytes, allocated, memory_limit;
  double time_limit, deadline;
  uint64_t ticks;
};

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Job *job_new(const achieve_options *options) {
  Job *job = calloc(1, sizeof *job);
  if (!job) return NULL;
  job->memory_limit = options->memory_limit ? options->memory_limit : DEFAULT_MEMORY_LIMIT;
  job->time_limit = options->time_limit;
  job->deadline = now() + options->time_limit;
  return job;
}

void job_free(Job *job) {
  if (!job) return;
  for (Deferred *d = job->deferred; d; d = d->previous) d->release(d->resource);
  while (job->chunks) {
    Chunk *chunk = job->chunks;
    job->chunks = chunk->previous;
    free(chunk);
  }
  free(job);
}

achieve_status job_run(Job *job, void (*work)(void *), void *argument,
                       achieve_diagnostic *diagnostic) {
  job->diagnostic = diagnostic;
  if (setjmp(job->stop)) return job->status;
  work(argument);
  return ACHIEVE_OK;
}

void job_fail(Job *job, achieve_status status, Mark mark, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(job->diagnostic->message, sizeof job->diagnostic->message, format, arguments);
  va_end(arguments);
  job->diagnostic->line = mark.line;
  job->diagnostic->column = mark.column;
  job->status = status;
  longjmp(job->stop, 1);
}

void job_tick(Job *job) {
  if (++job->ticks % TICKS_PER_CLOCK_READ == 0 && job->time_limit > 0 && now() > job->deadline)
    job_fail(job, ACHIEVE_UNKNOWN, NOWHERE, "the time limit of %g s was reached", job->time_limit);
}

uint64_t job_ticks(const Job *job) {
  return job->ticks;
}

bool job_is_half_spent(const Job *job) {
  return job->allocated > job->memory_limit / 2 ||
         (job->time_limit > 0 && now() > job->deadline - job->time_limit / 2);
}

achieve_options job_remaining_limits(const Job *job) {
  double left = job->deadline - now();
  return (achieve_options){.time_limit = job->time_limit > 0 ? (left > 1e-3 ? left : 1e-3) : 0,
                           .memory_limit = job->memory_limit - job->allocated + 1};
}

size_t job_memory_limit(const Job *job) {
  return job->memory_limit;
}

static void *new_chunk(Job *job, size_t bytes) {
  if (bytes > job->memory_limit - job->allocated)
    job_fail(job, ACHIEVE_UNKNOWN, NOWHERE, "the memory limit of %zu MiB was reached",
             job->memory_limit >> 20);
  Chunk *chunk = calloc(1, sizeof *chunk + bytes);
  if (!chunk) job_fail(job, ACHIEVE_UNKNOWN, NOWHERE, "out of memory");
  job->allocated += bytes;
  chunk->previous = job->chunks;
  job->chunks = chunk;
  return chunk->bytes;
}

void *job_allocate(Job *job, size_t bytes) {
  bytes = bytes ? (bytes + 7) & ~(size_t)7 : 8;
#ifdef __SANITIZE_ADDRESS__
  return new_chunk(job, bytes); /* so that an overrun is caught */
#endif
  if (bytes > CHUNK_BYTES / 4) return new_chunk(job, bytes);
  if (bytes > job->spare_bytes) {
    job->spare = new_chunk(job, CHUNK_BYTES);
    job->spare_bytes = CHUNK_BYTES;
  }
  void *memory = job->spare;
  job->spare += bytes;
  job->spare_bytes -= bytes;
  return memory;
}

void *job_copy(Job *job, const void *source, size_t bytes) {
  void *copy = job_allocate(job, bytes);
  return bytes ? memcpy(copy, source, bytes) : copy;
}

char *job_string(Job *job, const char *source, size_t length) {
  return memcpy(job_allocate(job, length + 1), source, length);
}

char *job_vformat(Job *job, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
  va_end(again);
  char *text = job_allocate(job, size);
  vsnprintf(text, size, format, arguments);
  return text;
}

char *job_format(Job *job, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = job_vformat(job, format, arguments);
  va_end(arguments);
  return text;
}

void *job_grow(Job *job, const void *items, int count, size_t size) {
  bool is_full = (count & (count - 1)) == 0;
  if (!is_full) return (void *)items;
  void *larger = job_allocate(job, (count ? 2 * (size_t)count : 1) * size);
  return count ? memcpy(larger, items, (size_t)count * size) : larger;
}

void job_defer(Job *job, void (*release)(void *), void *resource) {
  Deferred *deferred = NEW(job, Deferred, 1);
  *deferred = (Deferred){job->deferred, release, resource};
  job->deferred = deferred;
}
