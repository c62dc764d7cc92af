/* What went wrong with a store, as a status and a message. */
#include "store/internal.h"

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
  store_fail_access(store, cause ? strerror(cause) : sqlite3_errstr(code));
}

void store_expect(Store *store, int code) {
  if (code == SQLITE_OK || code == SQLITE_DONE) return;
  if (sqlite3_extended_errcode(store->database) == SQLITE_READONLY_ROLLBACK)
    store_fail(store, ACHIEVE_CANNOT_WRITE,
               "a write to the database %s was interrupted; the next `achieve verify` undoes it",
               store->path);
  switch (code) {
  case SQLITE_NOMEM:
    store_fail_memory(store);
    break;
  case SQLITE_BUSY:
    store_fail(store, ACHIEVE_CANNOT_WRITE,
               "the database %s is locked by another program; try again when that is done",
               store->path);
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
