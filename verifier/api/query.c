/* achieve_query and achieve_remove */
#include "api/query_citation.h"
#include "api/query_table.h"
#include "api/result.h"
#include "api/store.h"

#include <string.h>

typedef enum { LIST, CHECK, EXPORT_CERTIFICATE, EXPORT_STRATEGY, CITE, COMPARE, REMOVE } Action;

typedef struct {
  const char *name, *by;
  Action action;
  const char *filters;  /* the letters of those that apply */
  StoreListing listing; /* with the columns for people */
} Topic;

#define EVERY_FILTER "sbrti"
#define UNCERTIFIED                                                                                \
  "iif(bound = 'exactly', ' (lower bound uncertified', ' (uncertified')"                           \
  " || ifnull('; at least ' || best_certified_at_least || ' is certified', '') || ')'"
#define BOUND                                                                                      \
  "bound || ifnull(' ' || moves, '')"                                                              \
  " || iif(bound = 'at most' AND at_least, ', at least ' || at_least, '')"                         \
  " || iif(at_least_certified = 0, " UNCERTIFIED ", '') AS moves"
#define CUT(name) "iif(length(" name ") > 48, substr(" name ", 1, 45) || '...', " name ") AS " name
#define RULES CUT("stones") ", " CUT("variant") ", rules, "
#define RANGE "fewest_moves, most_moves, games, won, proofs"

static const Topic TOPICS[] = {
    {"proofs", NULL, LIST, EVERY_FILTER,
     .listing = {"id, verdict, title, shape, board, " RULES BOUND ", how, cards", "results", "id"}},
    {"moves", "game", LIST, EVERY_FILTER,
     .listing = {"title, shape, board, " RULES BOUND ", how, id", "moves_by_game", "title, id"}},
    {"moves", "shape", LIST, "sr",
     .listing = {"shape, grid, " RULES RANGE, "moves_by_shape",
                 "shape, grid, stones, variant, rules"}},
    {"moves", "board", LIST, "br",
     .listing = {"board, " RULES RANGE, "moves_by_board", "board, stones, variant, rules"}},
    {"moves", "case", LIST, EVERY_FILTER,
     .listing = {"id, title, rules, path AS \"case\", moves, replies, positions, how",
                 "moves_by_case", "id, number"}},
    {"refutations", NULL, LIST, EVERY_FILTER,
     .listing =
         {"id, title, rules, failed_line AS line, failed_case AS \"case\", reason, counterexample",
          "refutations", "id"}},
    {"claims", NULL, LIST, EVERY_FILTER,
     .listing =
         {"id, title, rules, line, status, iif(certified, 'yes', 'no') AS certified, text AS claim",
          "claims", "id, number"}},
    {"lengths", NULL, LIST, EVERY_FILTER,
     .listing = {"id, verdict, title, rules, moves, games", "game_lengths", "id, moves"}},
    {"check", NULL, CHECK, EVERY_FILTER},
    {"certificate", NULL, EXPORT_CERTIFICATE, ""},
    {"strategy", NULL, EXPORT_STRATEGY, ""},
    {"cite", NULL, CITE, ""},
    {"compare", NULL, COMPARE, ""}};
static const Topic REMOVAL = {"remove", NULL, REMOVE, ""};

typedef struct {
  const char *database;
  const char *const *words;
  int word_count;
  const Topic *topic;
  StoreFilter filter;
  int64_t ids[2];
  Citation citation;
  Store *store;
  Rows rows;
  int rejected;
} Query;

static const Topic *find_topic(Arena *arena, const char *name, const char *by) {
  const Topic *named = NULL;
  for (const Topic *topic = TOPICS; topic < TOPICS + sizeof TOPICS / sizeof *TOPICS; topic++) {
    if (strcmp(topic->name, name) != 0) continue;
    if (!by || (topic->by && strcmp(topic->by, by) == 0)) return topic;
    named = topic;
  }
  if (strcmp(name, "next") == 0)
    BAD_INPUT(arena, NOWHERE, "for a proof's next move, call achieve_next_move");
  if (!named) BAD_INPUT(arena, NOWHERE, "there is no query '%s'; see `achieve query --help`", name);
  if (named->by) BAD_INPUT(arena, NOWHERE, "--by takes game, shape, board or case, not '%s'", by);
  BAD_INPUT(arena, NOWHERE, "--by goes with `achieve query moves`");
}

static bool is_export(const Topic *topic) {
  return topic->action == EXPORT_CERTIFICATE || topic->action == EXPORT_STRATEGY;
}

static void read_words(Arena *arena, Query *query, const char *by) {
  if (!query->topic)
    query->topic = find_topic(arena, query->word_count ? query->words[0] : "proofs", by);
  Action action = query->topic->action;
  int ids = action == LIST || action == CHECK ? 0 : action == COMPARE ? 2 : 1, expected = 1 + ids;
  if (query->word_count > expected)
    BAD_INPUT(arena, NOWHERE, "unexpected '%s'; see `achieve query --help`",
              query->words[expected]);
  if (ids && query->word_count < expected)
    BAD_INPUT(arena, NOWHERE, "give %s; `achieve query` lists them",
              ids == 1 ? "a result's id" : "two results' ids");
  achieve_diagnostic error;
  for (int i = 0; i < ids; i++)
    if (!parse_result_id(query->words[1 + i], &query->ids[i], &error))
      arena_require(arena, ACHIEVE_BAD_INPUT, &error);
}

static const char *misplaced_filter(const StoreFilter *filter, const char *allowed) {
  if (filter->shape && !strchr(allowed, 's')) return "--shape";
  if (filter->board && !strchr(allowed, 'b')) return "--board";
  if (filter->rules && !strchr(allowed, 'r')) return "--rules";
  if (filter->title && !strchr(allowed, 't')) return "--title";
  if (filter->id && !strchr(allowed, 'i')) return "--id";
  return NULL;
}

static void read_filter(Arena *arena, Query *query, const achieve_settings *settings) {
  const Topic *topic = query->topic;
  query->filter = (StoreFilter){settings->shape, settings->board, settings->rules, settings->title,
                                settings->id};
  const char *misplaced = misplaced_filter(&query->filter, topic->filters);
  if (misplaced)
    BAD_INPUT(arena, NOWHERE, "%s does not go with `achieve query %s%s%s`", misplaced, topic->name,
              topic->by ? " --by " : "", topic->by ? topic->by : "");
  if (settings->csv && settings->json) BAD_INPUT(arena, NOWHERE, "give --csv or --json, not both");
  if (settings->latex && (settings->csv || settings->json))
    BAD_INPUT(arena, NOWHERE, "--latex does not go with --csv or --json");
  if ((settings->latex && is_export(topic)) ||
      (topic->action == CITE && (settings->latex || settings->csv)))
    BAD_INPUT(arena, NOWHERE, "`achieve query %s` gives no table; leave out --%s", topic->name,
              settings->latex ? "latex" : "csv");
  settings_rules(arena, settings);
}

static achieve_status select_rows(Query *query, bool is_for_people, achieve_diagnostic *error) {
  const Topic *topic = query->topic;
  if (topic->action == CHECK)
    return store_check(query->store, &query->filter, &query->rows, &query->rejected, error);
  if (topic->action == COMPARE)
    return store_compare(query->store, query->ids[0], query->ids[1], &query->rows, error);
  if (topic->action == REMOVE) return store_remove(query->store, *query->ids, &query->rows, error);
  if (is_export(topic) || topic->action == CITE)
    return store_export(query->store,
                        topic->action == EXPORT_STRATEGY ? STORE_STRATEGY : STORE_CERTIFICATE,
                        *query->ids, &query->rows, error);
  StoreListing listing = topic->listing;
  if (!is_for_people) listing.columns = "*";
  return store_list(query->store, listing, &query->filter, &query->rows, error);
}

static void add_answer(Text *out, const achieve_result *result) {
  const achieve_settings *settings = &result->settings;
  const Query *query = result->details;
  Rows rows = query->rows;
  if (result->written_to) { /* the exported text is then left out */
    rows.fields = arena_copy(out->arena, rows.fields, rows.used * sizeof(Field));
    rows.fields[rows.used - 1] = (Field){0};
  }
  if (query->topic->action == CITE)
    (settings->json ? json_citation : add_citation)(out, &query->citation);
  else if (settings->json) add_json_rows(out, &rows);
  else if (settings->latex) add_latex(out, &rows);
  else if (settings->csv) add_csv(out, &rows, settings->terminal);
  else if (is_export(query->topic)) add_result_file(out, result);
  else add_aligned(out, &rows);
  if (!settings->json && !settings->csv && !settings->latex && query->topic->action == CHECK &&
      rows.count)
    text_format(out, "\n%d checked, %d rejected\n", rows.count, query->rejected);
}

static void release_rows(void *rows) {
  rows_free(rows);
}

static void answer(achieve_result *result) {
  static const Wording WORDING = {add_answer};
  const achieve_settings *settings = &result->settings;
  Arena *arena = result->arena;
  Query *query = result->details = arena_copy(arena, result->argument, sizeof *query);
  read_words(arena, query, settings->by);
  read_filter(arena, query, settings);
  arena_defer(arena, release_rows, &query->rows);
  achieve_diagnostic error = {0};
  StoreMode mode = query->topic->action == REMOVE ? STORE_WRITE : STORE_READ;
  arena_require(arena, store_open(query->database, mode, &query->store, &error), &error);
  achieve_status status = select_rows(query, !settings->json && !settings->csv, &error);
  store_close(query->store);
  arena_require(arena, status, &error);
  result->status = query->rejected ? ACHIEVE_REFUTED : ACHIEVE_OK;
  result->wording = &WORDING;
  if (!is_export(query->topic) && query->topic->action != CITE) return;
  const Field *text = rows_at(&query->rows, 0) + query->rows.columns - 1;
  if (query->topic->action == CITE) {
    query->citation = citation_of(arena, query->database, *query->ids, text->text, text->length);
    return;
  }
  result->file = text->text;
  result->file_length = text->length;
}

achieve_result *achieve_query(const char *database, const char *const *words, int count,
                              const achieve_settings *settings) {
  return result_of((Call){answer, settings, .argument = &(Query){database, words, count}});
}

achieve_result *achieve_remove(const char *database, const char *id,
                               const achieve_settings *settings) {
  const char *const words[] = {REMOVAL.name, id};
  return result_of((Call){answer, settings, .argument = &(Query){database, words, 2, &REMOVAL}});
}
