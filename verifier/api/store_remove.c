/* Taking a result out of the store. */
#include "api/store_internal.h"

#include <unistd.h>

/* The names of its shape stay, as other results may go by them. */
achieve_status store_remove(Store *store, int64_t id, Rows *rows, achieve_diagnostic *error) {
  static const char *const DELETIONS[] = {
      "DELETE FROM stored_case WHERE result = ?", "DELETE FROM stored_claim WHERE result = ?",
      "DELETE FROM stored_length WHERE result = ?", "DELETE FROM stored_identity WHERE result = ?",
      "DELETE FROM stored_result WHERE id = ?"};
  if (access(store->path, F_OK) != 0) {
    store_fail_missing(store);
    return store_finish(store, error);
  }
  store_begin_writing(store);
  *rows = sql_select(store,
                     "SELECT id, 'removed' AS verdict, title, shape, board, rules, at_most AS moves"
                     " FROM stored_result WHERE id = ?",
                     VALUES(as_number(id)));
  if (!rows->count) store_fail_no_result(store, id);
  for (size_t i = 0; i < sizeof DELETIONS / sizeof *DELETIONS; i++)
    sql_run(store, DELETIONS[i], VALUES(as_number(id)));
  sql_script(store, "COMMIT");
  return store_finish(store, error);
}
