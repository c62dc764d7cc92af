#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static achieve_status read_stream(FILE *file, size_t limit, char **text, size_t *length,
                                  achieve_diagnostic *error) {
  struct stat info;
  bool is_too_large = fstat(fileno(file), &info) == 0 && (size_t)info.st_size > limit;
  for (size_t room = 1 << 16; !is_too_large; room = room < limit / 2 ? 2 * room : limit + 1) {
    char *larger = realloc(*text, room + 1);
    if (!larger) {
      describe(error, "out of memory");
      return ACHIEVE_UNKNOWN;
    }
    *text = larger;
    *length += fread(larger + *length, 1, room - *length, file);
    larger[*length] = '\0';
    is_too_large = *length > limit;
    if (*length < room) break;
  }
  if (is_too_large) describe(error, "the file is larger than the limit of %zu MiB", limit >> 20);
  else if (ferror(file)) describe(error, "cannot read it: %s", strerror(errno));
  else return ACHIEVE_OK;
  return ACHIEVE_BAD_INPUT;
}

achieve_status read_file(const char *path, size_t limit, char **text, size_t *length,
                         achieve_diagnostic *error) {
  *text = NULL;
  *length = 0;
  FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
  if (!file) {
    describe(error, "cannot open it: %s", strerror(errno));
    return ACHIEVE_BAD_INPUT;
  }
  achieve_status status = read_stream(file, limit, text, length, error);
  if (file != stdin) fclose(file);
  if (status != ACHIEVE_OK) {
    free(*text);
    *text = NULL;
  }
  return status;
}

/* Closes the descriptor. On failure errno says why. */
static bool write_and_close(int descriptor, const char *text, size_t length, bool syncs) {
  bool is_fine = descriptor >= 0;
  while (is_fine && length) {
    ssize_t written = write(descriptor, text, length);
    is_fine = written > 0 || errno == EINTR;
    if (written > 0) text += written, length -= (size_t)written;
  }
  is_fine = is_fine && (!syncs || fsync(descriptor) == 0);
  int cause = errno;
  if (descriptor >= 0 && close(descriptor) != 0) return false;
  errno = cause;
  return is_fine;
}

static bool replace_file(const char *path, mode_t mode, const char *text, size_t length) {
  char temporary[PATH_MAX + 16];
  snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
  int descriptor = mkstemp(temporary);
  if (descriptor < 0) return false;
  fchmod(descriptor, mode);
  if (write_and_close(descriptor, text, length, true) && rename(temporary, path) == 0) return true;
  int cause = errno;
  unlink(temporary);
  errno = cause;
  return false;
}

achieve_status write_file(const char *path, const char *text, size_t length,
                          achieve_diagnostic *error) {
  struct stat info;
  char target[PATH_MAX];
  bool is_written;
  if (stat(path, &info) != 0) {
    mode_t mask = umask(0);
    umask(mask);
    is_written = replace_file(path, 0666 & ~mask, text, length);
  } else if (S_ISREG(info.st_mode)) {
    is_written = access(path, W_OK) == 0 && realpath(path, target) &&
                 replace_file(target, info.st_mode & 0777, text, length);
  } else { /* a device or a pipe, which renaming would destroy */
    is_written = write_and_close(open(path, O_WRONLY), text, length, false);
  }
  if (is_written) return ACHIEVE_OK;
  describe(error, "cannot write %s: %s", path, strerror(errno));
  return ACHIEVE_CANNOT_WRITE;
}

bool is_same_file(const char *a, const char *b) {
  struct stat first, second;
  if (!a || !b) return false;
  if (stat(a, &first) != 0 || stat(b, &second) != 0) return strcmp(a, b) == 0;
  return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
