/* Two strategies for one game, side by side. */
#include "api/store_internal.h"

#include <inttypes.h>

/* The whole game, then the first one's cases, then those that only the second has. A path may stand
 * twice in a file, so each is taken at its longest. */
static const char COMPARISON[] =
    "WITH counts AS (SELECT id, '(the whole game)' AS path, 0 AS number, at_most AS moves"
    "                FROM stored_result"
    "                UNION ALL SELECT result, path, number, moves FROM stored_case),"
    "     pairs AS (SELECT path, min(number + (id = ?2) * 1000000000) AS place,"
    "                      max(iif(id = ?1, moves, NULL)) AS first,"
    "                      max(iif(id = ?2, moves, NULL)) AS second"
    "               FROM counts WHERE id IN (?1, ?2) GROUP BY number = 0, path)"
    " SELECT path AS \"case\", first, second, second - first AS difference FROM pairs"
    " WHERE coalesce(first, second) IS NOT NULL ORDER BY place";

static void expect_strategy(Store *store, int64_t id) {
  Rows row =
      sql_select(store, "SELECT verdict FROM stored_result WHERE id = ?", VALUES(as_number(id)));
  if (!row.count) store_fail_no_result(store, id);
  else if (!field_equals(rows_at(&row, 0), "verified"))
    store_fail(store, ACHIEVE_BAD_INPUT,
               "result %" PRId64 " is no verified strategy of the attacker, so it has no cases to "
               "compare; `achieve solve --strategy` writes one for a win",
               id);
  rows_free(&row);
}

achieve_status store_compare(Store *store, int64_t first, int64_t second, Rows *rows,
                             achieve_diagnostic *error) {
  Values ids = VALUES(as_number(first), as_number(second));
  expect_strategy(store, first);
  expect_strategy(store, second);
  if (sql_number(store, "SELECT count(DISTINCT game_key) FROM stored_proofs WHERE id IN (?, ?)",
                 ids) != 1)
    store_fail(store, ACHIEVE_BAD_INPUT,
               "these two results are about different games; `achieve query` lists their boards "
               "and rules");
  *rows = sql_select(store, COMPARISON, ids);
  return store_finish(store, error);
}
