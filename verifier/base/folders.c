#include "base/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int compare_paths(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void paths_sort(Paths paths) {
  if (paths.count)
    qsort((void *)paths.items, (size_t)paths.count, sizeof *paths.items, compare_paths);
}

typedef struct {
  Arena *arena;
  DIR *folder;
  Paths names;
} FolderListing;

static void copy_names(void *argument) {
  FolderListing *listing = argument;
  for (const struct dirent *item; (item = readdir(listing->folder));)
    if (strcmp(item->d_name, ".") != 0 && strcmp(item->d_name, "..") != 0)
      APPEND(listing->arena, listing->names.items, listing->names.count,
             arena_format(listing->arena, "%s", item->d_name));
}

Paths folder_names(Arena *arena, const char *path) {
  FolderListing listing = {arena, opendir(path)};
  if (!listing.folder)
    BAD_INPUT(arena, NOWHERE, "cannot list the folder %s: %s", path, strerror(errno));
  achieve_diagnostic fault;
  achieve_status status = arena_run(arena, copy_names, &listing, &fault);
  closedir(listing.folder);
  arena_require(arena, status, &fault);
  paths_sort(listing.names);
  return listing.names;
}

bool is_certificate_name(const char *name) {
  return fnmatch("*.cert", name, 0) == 0 || fnmatch("*.cert.gz", name, 0) == 0;
}

void make_folders(Arena *arena, char *path) {
  for (char *end = strchr(path + 1, '/'); end; end = strchr(end + 1, '/')) {
    *end = '\0';
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
      arena_fail(arena, ACHIEVE_CANNOT_WRITE, NOWHERE, "cannot make the folder %s: %s", path,
                 strerror(errno));
    *end = '/';
  }
}

const char *as_file_name(Arena *arena, const char *text) {
  char *name = arena_format(arena, "%s", *text ? text : "-");
  for (char *at = name; *at; at++) {
    if (*at >= 'A' && *at <= 'Z') *at += 'a' - 'A';
    if ((*at < 'a' || *at > 'z') && (*at < '0' || *at > '9')) *at = at == name ? '_' : '-';
  }
  return name;
}
