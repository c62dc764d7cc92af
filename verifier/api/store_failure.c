/* What went wrong with a store, as a status and a message. */
#include "api/store_internal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void store_fail(Store *store, achieve_status status, const char *format, ...) {
  if (store->status != ACHIEVE_OK) return;
  store->status = status;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(store->error.message, sizeof store->error.message, format, arguments);
  va_end(arguments);
}

void store_fail_missing(Store *store) {
  store_fail(store, ACHIEVE_BAD_INPUT,
             "there is no database %s; run `achieve verify FILE` first, or name one with --db",
             store->path);
}

void store_fail_no_result(Store *store, int64_t id) {
  store_fail(store, ACHIEVE_BAD_INPUT, "no result has the id %" PRId64 "; see `achieve query`", id);
}

void store_fail_memory(Store *store) {
  store_fail(store, ACHIEVE_UNKNOWN, "out of memory");
}

void store_fail_access(Store *store, const char *cause) {
  if (store->mode == STORE_READ)
    store_fail(store, ACHIEVE_BAD_INPUT, "cannot read the database %s: %s", store->path, cause);
  else
    store_fail(store, ACHIEVE_CANNOT_WRITE,
               "cannot write the database %s: %s; name another with --db, or give --no-db",
               store->path, cause);
}

void store_fail_damaged(Store *store, const char *cause) {
  store_fail(store, ACHIEVE_BAD_INPUT,
             "the database %s is damaged (%s); move it away and verify the strategies again",
             store->path, cause);
}

static void fail_in_system(Store *store, int code) {
  int cause = sqlite3_system_errno(store->database);
  /* When it cannot create a file, SQLite tries to read it, and keeps only the second error. */
  if (code == SQLITE_CANTOPEN && cause == ENOENT && store->mode == STORE_WRITE)
    store_fail_access(store, "it or its journal cannot be created, so the disk may be full");
  else if (!cause && store->mode == STORE_WRITE) /* a failed commit keeps no errno */
    store_fail_access(store, "a write failed, so the disk may be full or faulty");
  else store_fail_access(store, cause ? strerror(cause) : sqlite3_errstr(code));
}

static void fail_interrupted(Store *store) {
  store->is_interrupted = true;
  store_fail(store, ACHIEVE_CANNOT_WRITE,
             "a write to the database %s was interrupted; to undo it, run `achieve query` on it "
             "as a user who may write to it, its -journal file and their folder",
             store->path);
}

void store_expect(Store *store, int code) {
  if (code == SQLITE_OK || code == SQLITE_DONE) return;
  int extended = sqlite3_extended_errcode(store->database);
  if (extended == SQLITE_READONLY_ROLLBACK) fail_interrupted(store);
  if (extended == SQLITE_IOERR_NOMEM) store_fail_memory(store);
  switch (code) {
  case SQLITE_NOMEM:
    store_fail_memory(store);
    break;
  case SQLITE_BUSY:
    store_fail(store, ACHIEVE_CANNOT_WRITE,
               "the database %s is locked by another program; try again when that is done",
               store->path);
    break;
  case SQLITE_TOOBIG:
    store_fail(store, ACHIEVE_CANNOT_WRITE,
               "the result is larger than the %d bytes that SQLite keeps in a row; "
               "give --no-db, and keep it with --certificate",
               sqlite3_limit(store->database, SQLITE_LIMIT_LENGTH, -1));
    break;
  case SQLITE_ERROR:
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
    store_fail_damaged(store, sqlite3_errmsg(store->database));
    break;
  case SQLITE_IOERR:
  case SQLITE_CANTOPEN:
    fail_in_system(store, code);
    break;
  default:
    store_fail_access(store, sqlite3_errmsg(store->database));
  }
}

achieve_status store_finish(Store *store, achieve_diagnostic *error) {
  if (store->database && !sqlite3_get_autocommit(store->database))
    sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
  achieve_status status = store->status;
  if (status != ACHIEVE_OK) *error = store->error;
  store->status = ACHIEVE_OK;
  return status;
}
