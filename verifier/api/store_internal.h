/* What the store's files share. A store keeps its first failure, and runs no SQL after it, until
 * store_finish hands the failure to the caller. */
#ifndef ACHIEVE_API_STORE_INTERNAL_H
#define ACHIEVE_API_STORE_INTERNAL_H

#include "api/store.h"
#include "base/digest.h"

#include <sqlite3.h>
#include <string.h>
#include <time.h>

/* For iif(). */
#define LEAST_SQLITE "3.32"
#define LEAST_SQLITE_NUMBER 3032000
#if SQLITE_VERSION_NUMBER < LEAST_SQLITE_NUMBER
#error "the store needs SQLite 3.32 or later"
#endif

typedef struct {
  time_t changed;   /* when the file was last written */
  int milliseconds; /* waited since that was seen */
} BusyWait;

struct achieve_store {
  sqlite3 *database; /* NULL while there is no file */
  StoreMode mode;
  char *path;
  achieve_status status;
  bool is_interrupted; /* it met the journal of a write that it could not undo */
  BusyWait wait;
  achieve_diagnostic error;
};

/* A statement's parameter. All zero is NULL. */
typedef struct {
  const char *text;
  size_t length;
  bool is_number, is_blob;
  int64_t number;
} Value;

typedef struct {
  const Value *items;
  int count;
} Values;

#define VALUES(...)                                                                                \
  ((Values){(const Value[]){__VA_ARGS__}, sizeof((const Value[]){__VA_ARGS__}) / sizeof(Value)})
#define NO_VALUES ((Values){0})

static inline Value as_bytes(const char *text, size_t length) {
  return (Value){.text = text, .length = length};
}
static inline Value as_text(const char *text) {
  return as_bytes(text, text ? strlen(text) : 0);
}
static inline Value as_number(int64_t number) {
  return (Value){.is_number = true, .number = number};
}
static inline Value as_number_if(bool is_known, int64_t number) {
  return (Value){.is_number = is_known, .number = number};
}

/* store_failure.c */
void store_fail(Store *store, achieve_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void store_fail_memory(Store *store);
void store_fail_missing(Store *store);
void store_fail_no_result(Store *store, int64_t id);
void store_fail_access(Store *store, const char *cause);
void store_fail_damaged(Store *store, const char *cause);
/* Fails unless SQLite's result code is a success. */
void store_expect(Store *store, int code);
/* Rolls back any open transaction, reports the failure if there was one, and forgets it. */
achieve_status store_finish(Store *store, achieve_diagnostic *error);

/* store_sql.c */
void sql_script(Store *store, const char *script);
sqlite3_stmt *sql_prepare(Store *store, const char *sql);
void sql_repeat(Store *store, sqlite3_stmt *statement, Values values);
void sql_run(Store *store, const char *sql, Values values);
/* No rows after a failure. */
Rows sql_select(Store *store, const char *sql, Values values);
/* The first field of the first row, or 0. */
int64_t sql_number(Store *store, const char *sql, Values values);

/* store_format.c */
/* Refuses a foreign or newer file unseen by SQLite, which might recover or checkpoint it. */
void format_check_header(Store *store);
int64_t stored_format(Store *store);
/* Refuses a foreign or newer database, and tells whether it is an older, empty or restored one. */
bool format_is_behind(Store *store);
void format_upgrade(Store *store);
/* Refuses a store in which one of our tables, indexes or views was changed or dropped. */
void format_check_schema(Store *store);

/* store_connection.c */
void store_connect(Store *store, int flags);
/* For reading a file that may be a stranger's: SQLite takes no lock, and recovers nothing. */
void store_connect_unseen(Store *store);
/* Swaps the file for a copy in memory. */
void store_continue_in_memory(Store *store);
void store_disconnect(Store *store);

/* store_open.c */
/* Creates the file if need be, takes the write lock, and brings the format up to date. */
void store_begin_writing(Store *store);

/* store_statement.c */
Value statement_grid(const char *game);
bool statement_is_of_plane(const char *game);
/* The stones placed beforehand. This and the next are for sqlite3_free, and NULL if empty. */
char *statement_stones(Store *store, const char *game);
/* What else sets the game apart from the plain one: its turns, the defender's sets and `first`. */
char *statement_variant(Store *store, const char *game);

/* store_identity.c */
/* Files the result under its shape and game. If its goal has no name, it gets one that the shape
 * has, `earlier` if possible. */
void identity_save(Store *store, int64_t id, const achieve_report *report, const char *earlier);
/* Files those of an older format, and leaves their rows as they are. */
void identity_file_old_results(Store *store);
bool identity_is_intact(Store *store, int64_t id, const char *game);
/* The forms that the cells, or built-in names, have on each grid, each between two |. For
 * sqlite3_free. */
char *identity_forms_of(Store *store, const char *cells);
/* Gives the connection's SQL a function fold(text), which takes away letter case. */
void identity_define_fold(Store *store);

/* store_digest.c */
bool digest_matches(const Field *text, const Field *sha256);
/* A result's seal is a digest of its row and its child rows. */
void digest_seal(Store *store, int64_t id);
bool digest_is_sealed(Store *store, int64_t id);
/* Gives the connection's SQL a function seal(...), the digest of its arguments. */
void digest_define_seal(Store *store);

/* store_attempt.c */
/* The questions of the attempts that have been edited. */
Rows attempts_edited(Store *store);

#endif
