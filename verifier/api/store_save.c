/* Writing a report into the store. */
#include "api/store_internal.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <stdio.h>

static const char *verdict_of(const achieve_report *report) {
  if (!report->is_solved && !report->never_wins)
    return report->certificate ? "verified" : "refuted";
  if (report->verdict == ACHIEVE_UNKNOWN) return "unknown";
  return report->moves ? "win" : "no_win"; /* a verified paving or defence is ACHIEVE_OK too */
}

/* SQLite's text is UTF-8 with no NUL, and a file may be anything else, such as UTF-16. */
static Value as_file(const char *text, size_t length) {
  Value value = as_bytes(text, length);
  for (size_t at = 0; at < length && !value.is_blob;) {
    unsigned code = 0;
    int bytes = text[at] ? utf8_decode(text + at, &code) : 0;
    value.is_blob = !bytes;
    at += (size_t)bytes;
  }
  return value;
}

/* The row that the report refreshes, or 0. */
static int64_t find_result(Store *store, const achieve_report *report, Origin origin,
                           const Digest *game, const Digest *strategy) {
  if (origin == FROM_CHECK) {
    Digest certificate = digest_text(report->certificate, report->certificate_length);
    return sql_number(
        store, "SELECT id FROM stored_result WHERE origin = 'check' AND certificate_sha256 = ?",
        VALUES(as_text(certificate.hex)));
  }
  if (origin == FROM_VERIFY)
    return sql_number(
        store, "SELECT id FROM stored_result WHERE origin = 'verify' AND strategy_sha256 = ?",
        VALUES(as_text(strategy->hex)));
  return sql_number(store,
                    "SELECT id FROM stored_result WHERE origin = 'solve' AND game_sha256 = ?"
                    " AND ifnull(at_most, 0) = ? AND ifnull(at_least, 0) = ?"
                    " AND ifnull(at_least_certified, 0) = ? AND never_wins = ?",
                    VALUES(as_text(game->hex), as_number(report->moves),
                           as_number(report->at_least), as_number(report->at_least_certified),
                           as_number(report->never_wins)));
}

/* Returns the row's id, which is `id` unless that is 0. */
static int64_t save_result(Store *store, int64_t id, const achieve_report *report, Origin origin,
                           const Digest *game, const Digest *strategy, const char *first_title) {
  static const char *const ORIGINS[] = {"verify", "solve", "check"};
  Digest certificate = digest_text(report->certificate, report->certificate_length);
  bool is_proof = report->certificate, is_solved = report->is_solved;
  /* An arena belongs to a proof, and not to the game. */
  bool is_plane = statement_is_of_plane(report->game);
  char *stones = statement_stones(store, report->game);
  char *variant = statement_variant(store, report->game);
  sql_run(
      store,
      "INSERT OR REPLACE INTO stored_result (id, origin, verdict, title, shape, grid, board,"
      " stones, variant, rules, cells, sets, symmetries, at_most, at_least,"
      " at_least_certified, never_wins, searched, cards, nodes, tool_version, stored_at,"
      " game_sha256, strategy_sha256, certificate_sha256, game, strategy, certificate)"
      " VALUES (?1, ?, ?, coalesce(nullif(?, ''), (SELECT title FROM stored_result WHERE id = ?1),"
      " ?),"
      " nullif(?, ''), ?, ?, nullif(?, ''), nullif(?, ''), ?, ?, ?, ?,"
      " nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'),"
      " ?, ?, ?, ?, ?, ?)",
      VALUES(as_number_if(id, id), as_text(ORIGINS[origin]), as_text(verdict_of(report)),
             as_text(report->title), as_text(first_title), as_text(report->shape),
             statement_grid(report->game), as_text(is_plane ? "plane" : report->board),
             as_text(stones), as_text(variant), as_text(report->rules),
             as_number(is_plane ? 0 : report->cells), as_number(is_plane ? 0 : report->sets),
             as_text(report->symmetries), as_number_if(is_proof, report->moves),
             as_number(report->at_least),
             as_number_if(report->at_least, report->at_least_certified),
             as_number(report->never_wins),
             as_number_if((is_proof || is_solved) && origin != FROM_CHECK, report->searched),
             as_number_if(is_proof, report->cards), as_number_if(is_proof, report->nodes),
             as_text(ACHIEVE_VERSION), as_text(game->hex),
             as_text(is_solved ? NULL : strategy->hex), as_text(is_proof ? certificate.hex : NULL),
             as_text(report->game), as_file(report->strategy, report->strategy_length),
             as_file(report->certificate, report->certificate_length)));
  sqlite3_free(stones);
  sqlite3_free(variant);
  return sql_number(store, "SELECT last_insert_rowid()", NO_VALUES);
}

static void save_refutation(Store *store, int64_t id, const achieve_refutation *refutation) {
  sql_run(store,
          "UPDATE stored_result SET reason = ?, failed_case = nullif(?, ''), failed_line = ?,"
          " counterexample = ? WHERE id = ?",
          VALUES(as_text(refutation->reason), as_text(refutation->case_path),
                 as_number(refutation->line), as_text(refutation->game_json), as_number(id)));
}

static void save_cases(Store *store, int64_t id, const achieve_report *report) {
  sql_run(store, "DELETE FROM stored_case WHERE result = ?", VALUES(as_number(id)));
  sqlite3_stmt *insert =
      sql_prepare(store, "INSERT INTO stored_case (result, number, path, line, depth, named,"
                         " searched, moves, replies, positions)"
                         " VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)");
  for (int i = 0; i < report->case_count; i++) {
    const achieve_case *row = &report->cases[i];
    sql_repeat(store, insert,
               VALUES(as_number(id), as_number(i + 1), as_text(row->path), as_number(row->line),
                      as_number(row->depth), as_number(row->named), as_number(row->searched),
                      as_number(row->moves), as_number(row->replies),
                      as_number((int64_t)row->positions)));
  }
  sqlite3_finalize(insert);
}

static void save_claims(Store *store, int64_t id, const achieve_report *report) {
  sql_run(store, "DELETE FROM stored_claim WHERE result = ?", VALUES(as_number(id)));
  sqlite3_stmt *insert =
      sql_prepare(store, "INSERT INTO stored_claim (result, number, kind, text, line, status,"
                         " certified) VALUES (?, ?, ?, ?, ?, ?, ?)");
  for (int i = 0; i < report->claim_count; i++) {
    const achieve_claim *claim = &report->claims[i];
    sql_repeat(store, insert,
               VALUES(as_number(id), as_number(i + 1), as_text(claim->kind), as_text(claim->text),
                      as_number(claim->line), as_text(achieve_claim_status_name(claim->status)),
                      as_number(claim->certified)));
  }
  sqlite3_finalize(insert);
}

static void save_lengths(Store *store, int64_t id, const achieve_report *report) {
  sql_run(store, "DELETE FROM stored_length WHERE result = ?", VALUES(as_number(id)));
  for (int moves = 1; report->games && moves <= report->moves; moves++) {
    uint64_t games = report->games[moves];
    if (!games) continue;
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, games);
    sql_run(store, "INSERT INTO stored_length (result, moves, games) VALUES (?, ?, ?)",
            VALUES(as_number(id), as_number(moves),
                   games > INT64_MAX ? as_text(digits) : as_number((int64_t)games)));
  }
}

/* Counts from an earlier exhaustive run, unless they were edited or the report contradicts them. */
static bool keeps_lengths(Store *store, int64_t id, const achieve_report *report) {
  return !report->games &&
         sql_number(store,
                    "SELECT max(moves) = ? FROM stored_length JOIN stored_result ON result = id"
                    " WHERE id = ? AND verdict = ?",
                    VALUES(as_number(report->moves), as_number(id), as_text(verdict_of(report)))) &&
         digest_is_sealed(store, id);
}

/* A "no win" says less than an outcome's certificate, whose row it would replace. */
static bool has_stronger_proof(Store *store, int64_t id, const achieve_report *report) {
  static const char CLAIM[] = "\nclaim defender-";
  return report->never_wins && report->is_solved &&
         !(report->certificate && strstr(report->certificate, CLAIM)) &&
         sql_number(store, "SELECT instr(certificate, ?) > 0 FROM stored_result WHERE id = ?",
                    VALUES(as_text(CLAIM), as_number(id))) &&
         digest_is_sealed(store, id);
}

static achieve_status save(Store *store, const achieve_report *report, Origin origin,
                           const char *first_title, achieve_diagnostic *error) {
  if (report->verdict == ACHIEVE_UNKNOWN && report->at_least <= 1) return ACHIEVE_OK;
  Digest game = digest_text(report->game, strlen(report->game));
  Digest strategy = digest_text(report->strategy, report->strategy_length);
  store_begin_writing(store);
  int64_t id = find_result(store, report, origin, &game, &strategy);
  if (has_stronger_proof(store, id, report)) {
    sql_script(store, "COMMIT");
    return store_finish(store, error);
  }
  bool has_lengths = keeps_lengths(store, id, report);
  Rows earlier =
      sql_select(store, "SELECT shape FROM stored_result WHERE id = ?", VALUES(as_number(id)));
  id = save_result(store, id, report, origin, &game, &strategy, first_title);
  identity_save(store, id, report, earlier.count ? rows_at(&earlier, 0)->text : NULL);
  rows_free(&earlier);
  if (report->refutation) save_refutation(store, id, report->refutation);
  save_cases(store, id, report);
  save_claims(store, id, report);
  if (!has_lengths) save_lengths(store, id, report);
  digest_seal(store, id);
  sql_script(store, "COMMIT");
  return store_finish(store, error);
}

achieve_status store_save(Store *store, const achieve_report *report, Origin origin,
                          achieve_diagnostic *error) {
  return save(store, report, origin, "", error);
}

achieve_status store_save_checked(Store *store, const achieve_report *report, const char *file_name,
                                  achieve_diagnostic *error) {
  return save(store, report, FROM_CHECK, file_name, error);
}
