/* Opening a store without creating or changing its file. */
#include "store/internal.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUSY_MILLISECONDS = 5000 };

static void disconnect(Store *store) {
  sqlite3_close(store->database);
  store->database = NULL;
}

static void connect_file(Store *store, int flags) {
  if (store->status != ACHIEVE_OK) return;
  /* The "./" keeps SQLite from giving ":memory:" and "file:" a meaning. */
  char *name = sqlite3_mprintf("%s%s", *store->path == '/' ? "" : "./", store->path);
  store_expect(store, name ? sqlite3_open_v2(name, &store->database, flags, NULL) : SQLITE_NOMEM);
  sqlite3_free(name);
  if (store->status == ACHIEVE_OK) sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
  /* With no spilling, a new file's header is the first thing written, as format.c expects. */
  sql_script(store, "PRAGMA trusted_schema = OFF; PRAGMA cache_spill = OFF");
  if (store->status != ACHIEVE_OK) disconnect(store);
}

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
  else
    store_fail(store, ACHIEVE_BAD_INPUT,
               "there is no database %s; run `achieve verify FILE` first, or name one with --db",
               store->path);
}

static void open_for_writing(Store *store) {
  if (access(store->path, W_OK) != 0) store_fail_access(store, strerror(errno));
  check_folder_is_writable(store);
  connect_file(store, SQLITE_OPEN_READWRITE);
  sql_script(store, "BEGIN IMMEDIATE");
  format_is_behind(store);
}

static void continue_in_memory(Store *store) {
  sqlite3 *copy = NULL;
  sqlite3_backup *backup = NULL;
  if (sqlite3_open(":memory:", &copy) == SQLITE_OK)
    backup = sqlite3_backup_init(copy, "main", store->database, "main");
  store_expect(store, backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
  sqlite3_backup_finish(backup);
  disconnect(store);
  store->database = copy;
}

static void open_for_reading(Store *store) {
  connect_file(store, SQLITE_OPEN_READONLY);
  sql_script(store, "BEGIN");
  if (!format_is_behind(store)) return;
  continue_in_memory(store);
  format_upgrade(store);
}

static void open_path(Store *store) {
  struct stat info;
  if (stat(store->path, &info) != 0) {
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
  disconnect(store);
  free(store->path);
  free(store);
}

void store_begin_writing(Store *store) {
  if (!store->database) {
    if (access(store->path, F_OK) == 0) format_check_header(store);
    connect_file(store, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  }
  sql_script(store, "BEGIN IMMEDIATE");
  if (format_is_behind(store)) format_upgrade(store);
}
