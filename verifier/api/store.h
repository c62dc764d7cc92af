/* The SQLite store of proofs, bounds and refutations; see docs/store.md. A store holds no lock
 * between calls. The caller closes the store, and frees the rows of every call, failed or not. */
#ifndef ACHIEVE_API_STORE_H
#define ACHIEVE_API_STORE_H

#include "achieve.h"
#include "api/store_rows.h"

typedef achieve_store Store;

typedef enum { STORE_READ, STORE_WRITE } StoreMode;

/* Selects the rows that match every member that is set. */
typedef struct {
  const char *shape, *board, *rules; /* the whole text, in any letter case */
  const char *title;                 /* a part of it, in any letter case */
  int64_t id;
} StoreFilter;

/* Its members are pieces of SQL, so never a user's text. */
typedef struct {
  const char *columns, *view, *order;
} StoreListing;

typedef enum { STORE_STRATEGY, STORE_CERTIFICATE } StoreText;

/* Makes sure that the file can be used in that mode. Only saving creates it. */
achieve_status store_open(const char *path, StoreMode mode, Store **opened,
                          achieve_diagnostic *error);
void store_close(Store *store);

/* The command that a result comes from. */
typedef enum { FROM_VERIFY, FROM_SOLVE, FROM_CHECK } Origin;

/* Adds the report in one transaction, or refreshes the row of the same strategy file or checked
 * certificate, or of the same game solved to the same bounds. A search that stopped with no bound
 * is left out. */
achieve_status store_save(Store *store, const achieve_report *report, Origin origin,
                          achieve_diagnostic *error);
/* The same for a checked certificate. A new row with no title takes the file's name. */
achieve_status store_save_checked(Store *store, const achieve_report *report, const char *file_name,
                                  achieve_diagnostic *error);
/* Gives the row that it has removed. */
achieve_status store_remove(Store *store, int64_t id, Rows *rows, achieve_diagnostic *error);

/* What a search of the atlas may spend, and the largest certificates that it keeps. */
typedef struct {
  int64_t milliseconds, memory_bytes, win_bytes, bound_bytes;
} StoreBudget;

/* A search of the atlas that left no certificate. */
typedef struct {
  const char *question;
  achieve_status verdict; /* a win, no win or unknown */
  bool hit_limit;         /* more time or memory might give a certificate */
  int64_t bytes;          /* of a certificate that was too large; else 0 */
} StoreAttempt;

achieve_status store_save_attempt(Store *store, const StoreAttempt *attempt, StoreBudget budget,
                                  achieve_diagnostic *error);
/* Whether an earlier attempt shows that this budget is not enough, and if so its verdict. */
achieve_status store_find_attempt(Store *store, const char *question, StoreBudget budget,
                                  bool *is_found, achieve_status *verdict,
                                  achieve_diagnostic *error);

achieve_status store_list(Store *store, StoreListing listing, const StoreFilter *filter, Rows *rows,
                          achieve_diagnostic *error);

/* Gives one row, whose last field is the text. ACHIEVE_REFUTED: it does not match its SHA-256. */
achieve_status store_export(Store *store, StoreText kind, int64_t id, Rows *rows,
                            achieve_diagnostic *error);

/* A row for each case of either strategy, with its moves in both. */
achieve_status store_compare(Store *store, int64_t first, int64_t second, Rows *rows,
                             achieve_diagnostic *error);

/* Re-checks the results, and gives a row for each. `rejected` counts the bad ones. */
achieve_status store_check(Store *store, const StoreFilter *filter, Rows *rows, int *rejected,
                           achieve_diagnostic *error);

#endif
