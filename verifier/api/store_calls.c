/* The public calls that save a result, and that fetch one. */
#include "api/report.h"
#include "api/result.h"
#include "api/store.h"
#include "draw/escape.h"

#include <string.h>

achieve_status achieve_store_open(const char *path, achieve_store **store,
                                  achieve_diagnostic *error) {
  return store_open(path, STORE_WRITE, store, error);
}

void achieve_store_close(achieve_store *store) {
  store_close(store);
}

/* Someone else's certificate may spell its game in any way, and the row keeps to that. */
static void report_certificate(achieve_result *result) {
  const Subject *subject = &result->parent->subject;
  const char *name = result->name ? result->name : "", *slash = strrchr(name, '/');
  const char *theorem = subject->proof->checked.theorem;
  achieve_report *report = &result->report;
  report_any_game(report, subject->title, result_own_game(result).game);
  report_proof(report, subject->proof);
  report->game = theorem_game(theorem, NEW(result->arena, char, strlen(theorem) + 1));
  report->is_solved = true;
  result->name = escape_terminal(result->arena, slash ? slash + 1 : name);
}

static achieve_status save_certificate(Store *store, const achieve_result *checked,
                                       achieve_diagnostic *error) {
  achieve_result *result =
      result_of((Call){report_certificate, .parent = (achieve_result *)checked});
  achieve_status status = result->status;
  if (result->has_failed) *error = result->fault;
  else status = store_save_checked(store, &result->report, result->name, error);
  achieve_result_free(result);
  return status;
}

achieve_status achieve_store_save(achieve_store *store, const achieve_result *result,
                                  achieve_diagnostic *error) {
  const achieve_report *report = achieve_result_report(result);
  if (report && (report->is_solved || report->strategy))
    return store_save(store, report, report->is_solved ? FROM_SOLVE : FROM_VERIFY, error);
  if (!report && achieve_result_proof(result)) return save_certificate(store, result, error);
  describe(error, "only a result of verifying, solving, merging or checking can be stored");
  return ACHIEVE_BAD_INPUT;
}

/* Its strategy if it has one, and else its certificate and title. */
static achieve_status export_result(Store *store, int64_t id, Rows *rows, Rows *titles,
                                    achieve_diagnostic *error) {
  achieve_status status = store_export(store, STORE_STRATEGY, id, rows, error);
  if (status != ACHIEVE_BAD_INPUT || !rows->count) return status;
  rows_free(rows);
  status = store_export(store, STORE_CERTIFICATE, id, rows, error);
  if (status != ACHIEVE_OK) return status;
  return store_list(store, (StoreListing){"title", "results", "id"}, &(StoreFilter){.id = id},
                    titles, error);
}

static void set_title(achieve_result *result) {
  result->subject.title = arena_format(result->arena, "%s", (const char *)result->argument);
}

static achieve_result *examine_rows(const Rows *rows, const Rows *titles,
                                    const achieve_settings *settings) {
  const Field *stored = rows_at(rows, 0) + rows->columns - 1;
  achieve_result *result = achieve_examine(NULL, stored->text, stored->length, settings);
  if (titles->count && rows_at(titles, 0)->text)
    result_continue(result, set_title, rows_at(titles, 0)->text);
  return result;
}

achieve_result *achieve_examine_stored(const char *database, int64_t id,
                                       const achieve_settings *settings) {
  achieve_diagnostic error = {0};
  Store *store = NULL;
  Rows rows = {0}, titles = {0};
  achieve_status status = store_open(database, STORE_READ, &store, &error);
  if (status == ACHIEVE_OK) status = export_result(store, id, &rows, &titles, &error);
  store_close(store);
  achieve_result *result = status == ACHIEVE_OK ? examine_rows(&rows, &titles, settings)
                                                : achieve_failure(NULL, status, &error, settings);
  rows_free(&rows);
  rows_free(&titles);
  return result;
}
