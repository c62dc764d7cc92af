#include "api/atlas_files.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static char *full_path(const Atlas *atlas, Arena *arena, const char *path) {
  return arena_format(arena, "%s/%s", atlas->folder, path);
}

static void close_folder(void *atlas) {
  close(((Atlas *)atlas)->descriptor);
}

void files_lock(Atlas *atlas, bool writes) {
  Arena *arena = atlas->arena;
  if (atlas->descriptor < 0) {
    if (writes) make_folders(arena, full_path(atlas, arena, ""));
    atlas->descriptor = open(atlas->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (atlas->descriptor < 0)
      BAD_INPUT(arena, NOWHERE, "cannot open the folder %s: %s", atlas->folder, strerror(errno));
    arena_defer(arena, close_folder, atlas);
  }
  /* A file system with no locks still serves one program at a time. */
  while (flock(atlas->descriptor, writes ? LOCK_EX : LOCK_SH) != 0 && errno == EINTR) continue;
}

void files_unlock(const Atlas *atlas) {
  flock(atlas->descriptor, LOCK_UN);
}

/* A link to a folder is not followed, as it might lead round in a circle. */
static void find_certificates(const Atlas *atlas, const char *prefix, Paths *found) {
  Paths names = folder_names(atlas->arena, full_path(atlas, atlas->arena, prefix));
  for (int i = 0; i < names.count; i++) {
    const char *path = arena_format(atlas->arena, "%s%s", prefix, names.items[i]);
    struct stat info;
    if (fstatat(atlas->descriptor, path, &info, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(info.st_mode))
      find_certificates(atlas, arena_format(atlas->arena, "%s/", path), found);
    else if (is_certificate_name(path)) APPEND(atlas->arena, found->items, found->count, path);
  }
}

Paths files_certificates(const Atlas *atlas) {
  Paths found = {0};
  find_certificates(atlas, "", &found);
  paths_sort(found);
  return found;
}

bool files_have(const Atlas *atlas, const char *path) {
  return access(full_path(atlas, atlas->arena, path), F_OK) == 0;
}

const char *files_read(const Atlas *atlas, Arena *scratch, const char *path, size_t *length) {
  const char *full = full_path(atlas, scratch, path);
  struct stat info;
  if (stat(full, &info) == 0 && !S_ISREG(info.st_mode))
    BAD_INPUT(scratch, NOWHERE, "%s is not a regular file; move it out of the atlas", full);
  char *text = NULL;
  achieve_diagnostic error = {0};
  achieve_status status = read_file(full, KERNEL_MAX_BYTES, &text, length, &error);
  if (status != ACHIEVE_OK) arena_fail(scratch, status, NOWHERE, "%s: %s", full, error.message);
  arena_defer(scratch, free, text);
  return text;
}

void files_write(const Atlas *atlas, Arena *scratch, const char *path, const char *text,
                 size_t length) {
  char *full = full_path(atlas, scratch, path);
  make_folders(scratch, full);
  achieve_diagnostic error = {0};
  arena_require(scratch, write_file(full, text, length, &error), &error);
}

void files_remove(const Atlas *atlas, const char *path) {
  const char *full = full_path(atlas, atlas->arena, path);
  if (unlink(full) != 0)
    arena_fail(atlas->arena, ACHIEVE_CANNOT_WRITE, NOWHERE, "cannot remove %s: %s", full,
               strerror(errno));
}

void files_reject(Atlas *atlas, const char *path, Mark mark, const char *message) {
  achieve_diagnostic fault = {mark.line, mark.column};
  snprintf(fault.message, sizeof fault.message, "%s", message);
  atlas->host.reject(full_path(atlas, atlas->arena, path), &fault, atlas->host.context);
  atlas->faults++;
}

bool files_read_sizes(const Atlas *atlas, int cells[GRIDS]) {
  Arena *arena = atlas->arena;
  if (!files_have(atlas, SIZES_FILE)) return false;
  size_t length = 0;
  const char *at = files_read(atlas, arena, SIZES_FILE, &length);
  while (*(at += strspn(at, " \t\r\n"))) {
    size_t letters = strcspn(at, " \t\r\n");
    Grid grid = GRID_SQUARE;
    while (grid < GRID_NONE && strcmp(arena_string(arena, at, letters), grid_name(grid)) != 0)
      grid++;
    char *end = NULL;
    long size = strtol(at + letters, &end, 10);
    if (grid == GRID_NONE || size < 1 || size > MAX_POLYFORM_CELLS)
      BAD_INPUT(arena, NOWHERE,
                "%s: each line is a grid and a size up to %d, such as `hexagonal 5`",
                full_path(atlas, arena, SIZES_FILE), MAX_POLYFORM_CELLS);
    if (size > cells[grid]) cells[grid] = (int)size;
    at = end;
  }
  return true;
}

void files_write_sizes(const Atlas *atlas) {
  Text text = text_new(atlas->arena);
  for (Grid grid = GRID_SQUARE; grid < GRID_NONE; grid++)
    if (atlas->cells[grid]) text_format(&text, "%s %d\n", grid_name(grid), atlas->cells[grid]);
  files_write(atlas, atlas->arena, SIZES_FILE, text.data, text.length);
}
