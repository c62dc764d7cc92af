/* Listing and making folders. The names are in the arena. */
#ifndef ACHIEVE_BASE_FOLDERS_H
#define ACHIEVE_BASE_FOLDERS_H

#include "base/arena.h"

typedef struct {
  const char **items;
  int count;
} Paths;

/* Sorted, so that the same files give the same result. Fails as bad input if it cannot be read. */
Paths folder_names(Arena *arena, const char *path);
/* Makes those on the way to a file, or fails the arena. */
void make_folders(Arena *arena, char *path);
/* The text with - for all but letters and digits, so that it is safe in any URL and shell. */
const char *as_file_name(Arena *arena, const char *text);
void paths_sort(Paths paths);
bool is_certificate_name(const char *name);

#endif
