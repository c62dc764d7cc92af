/* One question: its game, its search, and where the answer goes. */
#include "api/atlas_survey.h"

#include "api/report.h"
#include "api/solve.h"
#include "game/load.h"

#include <string.h>

static GameFile game_of(Arena *arena, const SurveyQuestion *question) {
  const Polyform *shape = question->shape;
  Goal goal = {shape->points, shape->name ? shape->name : shape->id};
  GridGame plan = {question->rules, shape->grid, question->size == PLANE ? 0 : question->size,
                   &goal,           1,           question->handicap};
  return (GameFile){game_on_grid(arena, plan), arena_format(arena, "Atlas %s", shape->id)};
}

/* The store knows an attempt by these words. */
static const char *question_words(Arena *arena, const SurveyQuestion *question) {
  Text text = text_new(arena);
  text_format(&text, "%s, %s, %s", question->shape->id, rules_name(question->rules),
              board_name(arena, question->shape->grid, question->size));
  if (question->handicap) text_format(&text, ", handicap %d", question->handicap);
  if (question->moves) text_format(&text, ", within %d", question->moves);
  if (question->is_deep) text_add(&text, ", deep");
  else if (question->size != PLANE && !question->certifies_loss) text_add(&text, ", wins only");
  return text.data;
}

/* Threads multiply the time, so that more of them are a larger budget too. */
static StoreBudget budget_of(const Survey *survey) {
  const achieve_options *limits = &survey->limits;
  return (StoreBudget){(int64_t)(limits->time_limit * 1000 + 0.5) * limits->threads,
                       (int64_t)limits->memory_limit, (int64_t)survey->win_bytes,
                       (int64_t)survey->bound_bytes};
}

static const char *finding_words(Arena *arena, const SurveyQuestion *question,
                                 const Finding *finding) {
  if (finding->moves && question->size == PLANE && question->rules == RULES_WEAK)
    return arena_format(arena, "win within %d on %s", finding->moves, finding->board);
  if (finding->moves) return arena_format(arena, "win within %d", finding->moves);
  if (finding->no_win_within == FOREVER) return finding->paving ? "no win, by a paving" : "no win";
  return arena_format(arena, "no win within %d", finding->no_win_within);
}

typedef struct {
  Survey *survey;
  const SurveyQuestion *question;
  const char *words;
  const achieve_report *report;
  const AtlasEntry *part; /* whose paving is inherited */
  SurveyAnswer answer;
} Inquiry;

/* The store comes first: a kill between the two then costs a search, and loses no result. */
static void keep(Inquiry *inquiry) {
  Survey *survey = inquiry->survey;
  Arena *arena = survey->atlas->arena;
  const achieve_report *report = inquiry->report;
  achieve_diagnostic error = {0};
  if (survey->store)
    arena_require(arena, store_save(survey->store, report, FROM_SOLVE, &error), &error);
  inquiry->answer.finding =
      atlas_add(survey->atlas, report->certificate, report->certificate_length);
  survey->kept++;
  const char *outcome = finding_words(arena, inquiry->question, inquiry->answer.finding);
  if (inquiry->part)
    outcome = arena_format(arena, "no win, by the paving of %s", inquiry->part->shape->id);
  survey->tell(inquiry->question, inquiry->words, inquiry->answer, outcome, survey->context);
}

static void remember_failure(const Inquiry *inquiry) {
  Survey *survey = inquiry->survey;
  Arena *arena = survey->atlas->arena;
  const achieve_report *report = inquiry->report;
  achieve_status verdict = inquiry->answer.verdict;
  size_t bytes = report && report->certificate ? report->certificate_length : 0;
  bool is_final = bytes || (verdict == ACHIEVE_REFUTED && !inquiry->question->certifies_loss);
  if (!is_final && survey->must_stop(survey->context)) return; /* it did not have its budget */
  StoreAttempt attempt = {inquiry->words, verdict, !is_final, (int64_t)bytes};
  achieve_diagnostic error = {0};
  if (survey->store)
    arena_require(arena, store_save_attempt(survey->store, &attempt, budget_of(survey), &error),
                  &error);
  const char *outcome = verdict == ACHIEVE_REFUTED ? "no win (uncertified)" : "unknown";
  if (bytes)
    outcome = arena_format(arena, "%s, but its certificate of %zu KB is too large to keep",
                           verdict == ACHIEVE_OK ? "win" : "no win", (bytes + 999) / 1000);
  survey->tell(inquiry->question, inquiry->words, inquiry->answer, outcome, survey->context);
}

static void take_report(void *argument) {
  Inquiry *inquiry = argument;
  const Survey *survey = inquiry->survey;
  const achieve_report *report = inquiry->report;
  size_t most = inquiry->answer.verdict == ACHIEVE_OK ? survey->win_bytes : survey->bound_bytes;
  const SurveyQuestion *question = inquiry->question;
  if (question->size == PLANE && question->rules == RULES_WEAK && !question->handicap)
    most = SIZE_MAX;
  if (report && report->certificate && report->certificate_length <= most) keep(inquiry);
  else remember_failure(inquiry);
}

static bool may_go_on(const achieve_progress *progress, void *argument) {
  (void)progress;
  const Survey *survey = argument;
  return !survey->must_stop(survey->context);
}

static void make_game(achieve_result *result) {
  GameFile file = game_of(result->arena, result->argument);
  result->subject.game = file.game;
  result->subject.title = file.title;
}

static achieve_result *solve_question(Survey *survey, const SurveyQuestion *question) {
  achieve_settings settings = settings_default();
  settings_set_limits(&settings, survey->limits);
  settings.threads = survey->limits.threads;
  settings.moves = question->moves;
  settings.deep = question->is_deep;
  settings.certify_bound = question->certifies_loss;
  achieve_set_progress(&settings, may_go_on, survey);
  achieve_result *made = result_of((Call){make_game, &settings, .argument = question});
  if (made->has_failed) return made;
  achieve_result *solved = achieve_solve_game(&made->game, &settings);
  achieve_result_free(made);
  return solved;
}

/* The deep search refuses some games, and that is no fault. */
static void take_result(Inquiry *inquiry, achieve_result *result) {
  Arena *arena = inquiry->survey->atlas->arena;
  achieve_diagnostic error = result->fault;
  achieve_status status = result->status;
  if (status == ACHIEVE_BAD_INPUT) {
    achieve_result_free(result);
    if (inquiry->question->is_deep && !strstr(error.message, "internal fault")) return;
    BAD_INPUT(arena, NOWHERE, "%s: %s", inquiry->words, error.message);
  }
  inquiry->survey->searches += !inquiry->part;
  inquiry->answer.verdict = status;
  inquiry->report = achieve_result_report(result);
  status = arena_run(arena, take_report, inquiry, &error);
  achieve_result_free(result);
  arena_require(arena, status, &error);
}

static bool has_failed_before(Inquiry *inquiry) {
  Survey *survey = inquiry->survey;
  if (!survey->store || survey->repeats_failures) return false;
  bool is_found = false;
  achieve_diagnostic error = {0};
  achieve_status status = store_find_attempt(survey->store, inquiry->words, budget_of(survey),
                                             &is_found, &inquiry->answer.verdict, &error);
  arena_require(survey->atlas->arena, status, &error);
  survey->skipped += is_found;
  return is_found;
}

SurveyAnswer survey_ask(Survey *survey, SurveyQuestion question) {
  Arena *arena = survey->atlas->arena;
  Inquiry inquiry = {survey, &question, question_words(arena, &question),
                     .answer = {ACHIEVE_UNKNOWN}};
  if (survey->must_stop(survey->context)) return inquiry.answer;
  void **known = table_place(&survey->answered, inquiry.words, strlen(inquiry.words));
  if (*known) return (SurveyAnswer){*(achieve_status *)*known};
  if (!has_failed_before(&inquiry)) take_result(&inquiry, solve_question(survey, &question));
  *known = arena_copy(arena, &inquiry.answer.verdict, sizeof(achieve_status));
  return inquiry.answer;
}

static void certify_paving(achieve_result *result) {
  const Inquiry *inquiry = result->argument;
  GameFile file = game_of(result->arena, inquiry->question);
  Proof *proof = proof_by_pairing(&(Pairing){file.game, inquiry->part->proof->paving});
  proof_certify(proof);
  report_any_game(&result->report, file.title, file.game);
  result_set_solution(result, file, proof);
}

void survey_inherit(Survey *survey, const Polyform *shape, const AtlasEntry *part) {
  SurveyQuestion question = {shape, .size = PLANE};
  Inquiry inquiry = {survey, &question, question_words(survey->atlas->arena, &question),
                     .part = part, .answer = {ACHIEVE_REFUTED}};
  take_result(&inquiry, result_of((Call){certify_paving, .argument = &inquiry}));
}
