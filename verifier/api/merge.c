/* achieve_merge */
#include "api/jobs_folder.h"
#include "api/report.h"
#include "api/solve.h"
#include "base/files.h"
#include "base/folders.h"
#include "search/jobs_merge.h"
#include "search/trim.h"

#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
  Folder folder;
  Merger *merger;
  PlanPositions needed;
} Merging;

/* The result holds each text in turn, and so frees it should the arena fail. */
static void offer_file(const Merging *merging, const char *name) {
  achieve_result *result = merging->folder.result;
  const char *path = folder_file(result->arena, &merging->folder, name), *fault = NULL;
  achieve_diagnostic error = {0};
  struct stat info;
  size_t length = 0;
  if (stat(path, &info) == 0 && !S_ISREG(info.st_mode)) fault = "it is not a plain file";
  else if (read_file(path, KERNEL_MAX_BYTES, &result->input, &length, &error) != ACHIEVE_OK)
    fault = error.message;
  else fault = merger_offer(merging->merger, result->input, length);
  free(result->input);
  result->input = NULL;
  if (fault) arena_warn(result->arena, NOWHERE, "%s is ignored: %s", name, fault);
}

static void json_needed(Text *out, const achieve_result *result) {
  const Merging *merging = result->details;
  json_report_head(out, "unknown", result->name, &result->report);
  json_open_array(out, "jobs");
  for (int i = 0; i < merging->needed.count; i++) {
    const PlanPosition *job = merging->needed.items[i];
    Setback setback = merging->merger->setbacks[job->index];
    json_open_job(out, &merging->folder, job);
    json_number(out, "no_win_within", setback.no_win_within);
    json_bool(out, "never_wins", setback.never_wins);
    json_close_object(out);
  }
  json_close_array(out);
  json_warnings(out, &result->report);
}

static void add_needed_files(Text *out, const Merging *merging) {
  for (int i = 0; i < merging->needed.count; i++) {
    text_add_escaped(out,
                     folder_job_file(out->arena, &merging->folder, merging->needed.items[i]->job));
    text_add(out, "\n");
  }
}

static void add_needed_jobs(Text *out, const Merging *merging) {
  const Folder *folder = &merging->folder;
  PlanPositions jobs = merging->needed;
  text_add_place(out, folder->path, 0, 0);
  text_format(out, "unknown: %d job%s still needed\n", jobs.count,
              jobs.count == 1 ? " is" : "s are");
  bool has_setback = false;
  for (int i = 0; i < jobs.count; i++) {
    Setback setback = merging->merger->setbacks[jobs.items[i]->index];
    int moves = setback.no_win_within;
    text_add(out, "  ");
    text_add_place(out, folder_job_file(out->arena, folder, jobs.items[i]->job), 0, 0);
    add_played(out, folder->plan->game, jobs.items[i]->line);
    if (setback.never_wins) text_add(out, "  (no win from here)");
    else if (moves) text_format(out, "  (no win within %d more move%s)", moves, plural(moves));
    text_add(out, "\n");
    has_setback |= setback.never_wins || moves;
  }
  if (has_setback)
    text_add(out,
             "  a job with no win does not settle the game: `achieve split JOB --dir DIR --retry`\n"
             "  tries another move before it\n");
}

static void add_needed(Text *out, const achieve_result *result) {
  (result->settings.list ? add_needed_files : add_needed_jobs)(out, result->details);
}

static void report_needed(Merging *merging) {
  static const Wording WORDING = {add_needed, json_needed, WARNS_UNLESS_JSON};
  Folder *folder = &merging->folder;
  achieve_result *result = folder->result;
  merging->needed =
      plan_jobs_below(folder->plan, folder->plan->positions[0], merging->merger->is_won);
  int restored = folder_save(folder, merging->needed);
  if (restored)
    arena_warn(result->arena, NOWHERE, "%d lost or damaged job file%s written again", restored,
               restored == 1 ? " was" : "s were");
  result->status = ACHIEVE_UNKNOWN;
  result->details = merging;
  result->wording = &WORDING;
}

static void load_folder(Folder *folder, const char *output) {
  Arena *arena = folder->result->arena;
  if (!folder_has(folder, GAME_FILE) || !folder_has(folder, PLAN_FILE))
    BAD_INPUT(arena, NOWHERE,
              "it lacks " GAME_FILE " or " PLAN_FILE
              "; `achieve split FILE --dir DIR` writes them, and keeps any certificates");
  if (achieve_is_same_file(output, folder_file(arena, folder, GAME_FILE)) ||
      achieve_is_same_file(output, folder_file(arena, folder, PLAN_FILE)))
    BAD_INPUT(arena, NOWHERE,
              "an output would overwrite another file of this command; choose another name");
  folder_load_game(folder);
  folder_load_plan(folder);
  folder->result->name = folder->path;
  for (int job = 1; job <= folder->plan->job_count; job++)
    if (achieve_is_same_file(output, folder_job_file(arena, folder, job)))
      BAD_INPUT(arena, NOWHERE, "--certificate would overwrite a job's file; choose another name");
}

static void merge(achieve_result *result) {
  Arena *arena = result->arena;
  Merging *merging = NEW(arena, Merging, 1);
  Folder *folder = &merging->folder;
  *folder = folder_of(result);
  Paths names = folder_names(arena, folder->path);
  load_folder(folder, result->settings.certificate);
  const Plan *plan = folder->plan;
  merging->merger = merger_new(folder->plan);
  for (int i = 0; i < names.count; i++)
    if (is_certificate_name(names.items[i])) offer_file(merging, names.items[i]);
  report_game(&result->report, plan->title, plan->group);
  result->report.searched = true;
  const Proof *proof = merger_finish(merging->merger);
  if (proof && result->settings.certify_bound)
    proof = trim_win(proof, plan->group, &result->settings.parameters, 1);
  if (proof) result_set_solution(result, (GameFile){NULL, plan->title}, proof);
  else report_needed(merging);
}

achieve_result *achieve_merge(const char *folder, const achieve_settings *settings) {
  return result_of((Call){merge, settings, folder, .argument = folder});
}
