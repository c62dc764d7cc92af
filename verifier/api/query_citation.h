/* What a paper needs in order to cite a stored proof. A citation is in the arena. */
#ifndef ACHIEVE_API_QUERY_CITATION_H
#define ACHIEVE_API_QUERY_CITATION_H

#include "base/digest.h"
#include "base/text.h"
#include "kernel/kernel.h"

typedef struct {
  const char *database;
  int64_t id;
  KernelResult checked;
  Digest digest;
} Citation;

/* Runs the kernel again, and fails the arena unless that accepts. */
Citation citation_of(Arena *arena, const char *database, int64_t id, const char *certificate,
                     size_t length);
void add_citation(Text *out, const Citation *citation);
void json_citation(Text *out, const Citation *citation);

#endif
