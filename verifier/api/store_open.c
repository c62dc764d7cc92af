/* Opening a store without creating its file or changing what it holds. */
#include "api/store_internal.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The journal goes beside the file, so even an existing store needs this. */
static void check_folder_is_writable(Store *store) {
  char *path = realpath(store->path, NULL);
  if (!path) path = strdup(store->path);
  if (!path) store_fail_memory(store);
  else if (access(dirname(path), W_OK | X_OK) != 0) store_fail_access(store, strerror(errno));
  free(path);
}

static void open_missing(Store *store) {
  if (store->mode == STORE_WRITE) check_folder_is_writable(store);
  else store_fail_missing(store);
}

static void open_for_writing(Store *store) {
  if (access(store->path, W_OK) != 0) store_fail_access(store, strerror(errno));
  check_folder_is_writable(store);
  store_connect(store, SQLITE_OPEN_READWRITE);
  sql_script(store, "BEGIN IMMEDIATE");
  format_is_behind(store);
}

static void begin_reading(Store *store) {
  store_connect(store, SQLITE_OPEN_READONLY);
  sql_script(store, "BEGIN; SELECT count(*) FROM sqlite_master");
}

/* SQLite undoes it at the first read, but only through a connection that may write. If that fails,
 * the next reader meets the journal again, and says so. */
static void undo_interrupted_write(Store *store) {
  achieve_diagnostic ignored;
  store_finish(store, &ignored);
  store_disconnect(store);
  store_connect(store, SQLITE_OPEN_READWRITE);
  sql_script(store, "SELECT count(*) FROM sqlite_master");
  store_finish(store, &ignored);
  store_disconnect(store);
}

static void open_for_reading(Store *store) {
  begin_reading(store);
  if (store->is_interrupted) {
    undo_interrupted_write(store);
    begin_reading(store);
  }
  if (format_is_behind(store)) {
    store_continue_in_memory(store);
    format_upgrade(store);
  }
  format_check_schema(store);
}

/* SQLite would take it for its own, and delete it. Its own start with one of these bytes. */
static void refuse_false_journal(Store *store, const char *ending, int first_byte) {
  char *real = realpath(store->path, NULL);
  char *path = sqlite3_mprintf("%s%s", real ? real : store->path, ending);
  struct stat info;
  FILE *file = path && stat(path, &info) == 0 && S_ISREG(info.st_mode) ? fopen(path, "rb") : NULL;
  int first = file ? fgetc(file) : EOF;
  if (first > 0 && first != first_byte)
    store_fail(store, ACHIEVE_BAD_INPUT,
               "%s is named like the journal of the database %s, and would be lost; rename it, or "
               "name another database with --db",
               path, store->path);
  if (file) fclose(file);
  sqlite3_free(path);
  free(real);
}

static void open_path(Store *store) {
  struct stat info;
  refuse_false_journal(store, "-journal", 0xD9);
  refuse_false_journal(store, "-wal", 0x37);
  if (sqlite3_libversion_number() < LEAST_SQLITE_NUMBER) {
    store_fail_access(store, "it needs SQLite " LEAST_SQLITE " or later");
  } else if (stat(store->path, &info) != 0) {
    if (errno == ENOENT) open_missing(store);
    else store_fail_access(store, strerror(errno));
  } else if (!S_ISREG(info.st_mode)) {
    store_fail_access(store, "it is not a regular file");
  } else {
    format_check_header(store);
    if (store->mode == STORE_WRITE) open_for_writing(store);
    else open_for_reading(store);
  }
}

achieve_status store_open(const char *path, StoreMode mode, Store **opened,
                          achieve_diagnostic *error) {
  Store *store = calloc(1, sizeof *store);
  if (store) *store = (Store){.mode = mode, .path = strdup(path)};
  achieve_status status = ACHIEVE_UNKNOWN;
  if (store && store->path) {
    open_path(store);
    status = store_finish(store, error);
  } else {
    *error = (achieve_diagnostic){.message = "out of memory"};
  }
  *opened = status == ACHIEVE_OK ? store : NULL;
  if (status != ACHIEVE_OK) store_close(store);
  return status;
}

void store_close(Store *store) {
  if (!store) return;
  store_disconnect(store);
  free(store->path);
  free(store);
}

void store_begin_writing(Store *store) {
  if (!store->database) {
    if (access(store->path, F_OK) == 0) format_check_header(store);
    store_connect(store, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  }
  sql_script(store, "BEGIN IMMEDIATE");
  if (format_is_behind(store)) format_upgrade(store);
}
