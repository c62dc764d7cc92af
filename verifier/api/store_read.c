/* Listing the views, and exporting the stored texts. */
#include "api/store_internal.h"

#include <inttypes.h>

/* A shape goes by any of its names, or by its cells in any orientation. */
#define FORMS                                                                                      \
  "(SELECT form FROM stored_name WHERE fold(name) = fold(?1) OR instr(?6, '|' || form || '|'))"

static char *listing_sql(StoreListing listing, const StoreFilter *filter) {
  const char *has_shape =
      strcmp(listing.view, "moves_by_shape") == 0
          ? " OR (shape, grid) IN (SELECT shape, grid FROM stored_shapes WHERE form IN " FORMS ")"
          : " OR id IN (SELECT result FROM stored_identity WHERE form IN " FORMS ")";
  return sqlite3_mprintf("SELECT %s FROM %s WHERE (coalesce(?1, ?6) IS NULL%s) AND (?2 IS NULL%s)"
                         " AND (?3 IS NULL%s) AND (?4 IS NULL%s) AND (?5 IS NULL%s) ORDER BY %s",
                         listing.columns, listing.view, filter->shape ? has_shape : "",
                         filter->board ? " OR board = ?2 COLLATE NOCASE" : "",
                         filter->rules ? " OR rules = ?3 COLLATE NOCASE" : "",
                         filter->title ? " OR instr(fold(title), fold(?4))" : "",
                         filter->id ? " OR id = ?5" : "", listing.order);
}

achieve_status store_list(Store *store, StoreListing listing, const StoreFilter *filter, Rows *rows,
                          achieve_diagnostic *error) {
  char *sql = listing_sql(listing, filter), *forms = identity_forms_of(store, filter->shape);
  if (!sql) store_fail_memory(store);
  *rows = sql_select(store, sql,
                     VALUES(as_text(filter->shape), as_text(filter->board), as_text(filter->rules),
                            as_text(filter->title), as_number_if(filter->id, filter->id),
                            as_text(forms)));
  sqlite3_free(sql);
  sqlite3_free(forms);
  return store_finish(store, error);
}

static void check_export(Store *store, const char *name, int64_t id, const Rows *rows) {
  if (!rows->count) {
    store_fail_no_result(store, id);
    return;
  }
  const Field *text = rows_at(rows, 0) + rows->columns - 1, *sha256 = text - 1;
  if (!digest_matches(text, sha256))
    store_fail(store, ACHIEVE_REFUTED,
               "the %s of result %" PRId64 " does not match its SHA-256; verify or solve it again",
               name, id);
  else if (!text->text)
    store_fail(store, ACHIEVE_BAD_INPUT, "result %" PRId64 " has no %s; see `achieve query`", id,
               name);
}

achieve_status store_export(Store *store, StoreText kind, int64_t id, Rows *rows,
                            achieve_diagnostic *error) {
  const char *name = kind == STORE_CERTIFICATE ? "certificate" : "strategy";
  char sql[160];
  sqlite3_snprintf(sizeof sql, sql,
                   "SELECT id, verdict, rules, moves, %s_sha256 AS sha256, %s"
                   " FROM results JOIN texts USING (id) WHERE id = ?",
                   name, name);
  *rows = sql_select(store, sql, VALUES(as_number(id)));
  check_export(store, name, id, rows);
  return store_finish(store, error);
}
