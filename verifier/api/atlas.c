#include "api/atlas_files.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  void (*work)(Arena *, void *);
  Arena *scratch;
  void *argument;
} Errand;

static void run_errand(void *argument) {
  const Errand *errand = argument;
  errand->work(errand->scratch, errand->argument);
}

void atlas_aside(const Atlas *atlas, void (*work)(Arena *scratch, void *argument), void *argument) {
  Errand errand = {work, arena_new(&(achieve_options){0}), argument};
  achieve_diagnostic error = {.message = "out of memory"};
  achieve_status status =
      errand.scratch ? arena_run(errand.scratch, run_errand, &errand, &error) : ACHIEVE_UNKNOWN;
  arena_free(errand.scratch);
  if (status != ACHIEVE_OK) arena_fail(atlas->arena, status, NOWHERE, "%s", error.message);
}

/* Another program may have raised the sizes. Findings point to shapes, so they are then read anew.
 */
static bool list_shapes(Atlas *atlas, const int least[GRIDS]) {
  int cells[GRIDS];
  memcpy(cells, least, sizeof cells);
  bool has_sizes = files_read_sizes(atlas, cells);
  for (Grid grid = GRID_SQUARE; grid < GRID_NONE; grid++) {
    if (cells[grid] == atlas->cells[grid]) continue;
    atlas->cells[grid] = cells[grid];
    atlas->shapes[grid] = polyforms_list(atlas->arena, grid, cells[grid]);
    atlas->entries[grid] = NEW(atlas->arena, AtlasEntry, atlas->shapes[grid].count);
    atlas->checked = (Table){atlas->arena};
  }
  return has_sizes;
}

Atlas *atlas_open(Arena *arena, AtlasHost host, const char *folder, const int cells[GRIDS]) {
  Atlas *atlas = NEW(arena, Atlas, 1);
  *atlas = (Atlas){arena, host, folder, .descriptor = -1, .checked = {arena}};
  bool is_asked_for = cells[GRID_SQUARE] || cells[GRID_HEXAGONAL] || cells[GRID_TRIANGULAR];
  if (!list_shapes(atlas, cells) && !is_asked_for)
    BAD_INPUT(arena, NOWHERE,
              "there is no atlas in %s (it has no " SIZES_FILE
              "); start one with `achieve atlas DIR --grid GRID --cells N`",
              folder);
  return atlas;
}

typedef struct {
  Atlas *atlas;
  const char *path, *text; /* with no text, the file is read */
  size_t length;
  Finding *finding; /* stays NULL unless the kernel accepts */
} FindingReading;

static void read_certificate(Arena *scratch, void *argument) {
  FindingReading *reading = argument;
  Atlas *atlas = reading->atlas;
  if (!reading->text) reading->text = files_read(atlas, scratch, reading->path, &reading->length);
  Digest digest = digest_text(reading->text, reading->length);
  void **known = table_place(&atlas->checked, digest.hex, sizeof digest.hex);
  if (!*known) {
    KernelResult checked = certificate_check(scratch, reading->text, reading->length);
    if (checked.verdict == KERNEL_UNKNOWN)
      arena_fail(scratch, ACHIEVE_UNKNOWN, NOWHERE, "%s: %s", reading->path, checked.fault);
    if (checked.verdict != KERNEL_VERIFIED) {
      files_reject(atlas, reading->path, (Mark){checked.line, checked.column}, checked.fault);
      return;
    }
    Finding finding = finding_read(atlas->arena, scratch, atlas->shapes, reading->text,
                                   reading->length, &checked);
    *known = arena_copy(atlas->arena, &finding, sizeof finding);
  }
  reading->finding = arena_copy(atlas->arena, *known, sizeof(Finding));
  reading->finding->path = reading->path;
}

static Finding *read_finding(Atlas *atlas, const char *path, const char *text, size_t length) {
  FindingReading reading = {atlas, path, text, length};
  atlas_aside(atlas, read_certificate, &reading);
  return reading.finding;
}

static void stop_at_faults(const Atlas *atlas, const char *advice) {
  if (atlas->faults)
    arena_fail(atlas->arena, ACHIEVE_REFUTED, NOWHERE, "the atlas in %s has %d fault%s; %s",
               atlas->folder, atlas->faults, plural(atlas->faults), advice);
}

static void reject_contradictions(Atlas *atlas) {
  Findings all = atlas->findings;
  for (int win = 0; win < all.count; win++)
    for (int bound = 0; all.items[win]->moves && bound < all.count; bound++)
      if (findings_contradict(all.items[win], all.items[bound]))
        files_reject(atlas, all.items[win]->path, NOWHERE,
                     arena_format(atlas->arena, "its win contradicts %s", all.items[bound]->path));
  stop_at_faults(atlas, "the kernel has accepted both sides, so please report these files");
}

static void load(Atlas *atlas) {
  Arena *arena = atlas->arena;
  list_shapes(atlas, atlas->cells);
  for (int grid = 0; grid < GRIDS; grid++)
    for (int i = 0; i < atlas->shapes[grid].count; i++)
      atlas->entries[grid][i] = (AtlasEntry){atlas->shapes[grid].items + i};
  atlas->findings = (Findings){0};
  Paths paths = files_certificates(atlas);
  for (int i = 0; i < paths.count; i++) {
    const Finding *finding = read_finding(atlas, paths.items[i], NULL, 0);
    if (!finding) continue;
    APPEND(arena, atlas->findings.items, atlas->findings.count, finding);
    AtlasEntry *entry = finding->shape ? atlas_entry(atlas, finding->shape) : NULL;
    if (entry) APPEND(arena, entry->findings.items, entry->findings.count, finding);
  }
  stop_at_faults(atlas, "move each rejected certificate out of the folder");
  reject_contradictions(atlas);
  for (int grid = 0; grid < GRIDS; grid++)
    for (int i = 0; i < atlas->shapes[grid].count; i++)
      entry_derive(arena, atlas->entries[grid] + i);
}

static bool is_own(Arena *arena, const Finding *finding) {
  const char *home = finding_home(arena, finding);
  return strcmp(finding->path, arena_format(arena, "%s.cert", home)) == 0 ||
         strcmp(finding->path, arena_format(arena, "%s.cert.gz", home)) == 0;
}

/* A certificate under any other name than the atlas's own is someone's to keep or to take away, so
 * it replaces none. */
static bool remove_replaced(Atlas *atlas, const AtlasEntry *entry) {
  AtlasEntry own = {entry->shape};
  for (int i = 0; i < entry->findings.count; i++)
    if (is_own(atlas->arena, entry->findings.items[i]))
      APPEND(atlas->arena, own.findings.items, own.findings.count, entry->findings.items[i]);
  entry_derive(atlas->arena, &own);
  bool has_removed = false;
  for (int i = 0; i < own.findings.count; i++) {
    const Finding *finding = own.findings.items[i];
    if (entry_cites(&own, finding) || entry_cites(entry, finding)) continue;
    files_remove(atlas, finding->path);
    has_removed = true;
  }
  return has_removed;
}

static const struct {
  const char *path;
  const char *(*derive)(Arena *, const Atlas *);
} DERIVED[] = {
    {"table.tsv", atlas_table}, {"summary.tsv", atlas_summary}, {"index.html", atlas_page}};
enum { DERIVED_COUNT = sizeof DERIVED / sizeof *DERIVED };

static void write_derived(Arena *scratch, void *atlas) {
  for (int i = 0; i < DERIVED_COUNT; i++) {
    const char *text = DERIVED[i].derive(scratch, atlas);
    files_write(atlas, scratch, DERIVED[i].path, text, strlen(text));
  }
}

static void compare_derived(Arena *scratch, void *atlas) {
  for (int i = 0; i < DERIVED_COUNT; i++) {
    const char *path = DERIVED[i].path, *wanted = DERIVED[i].derive(scratch, atlas);
    if (!files_have(atlas, path)) {
      /* The page is only a view of the table, so an atlas may be kept without it. */
      if (DERIVED[i].derive != atlas_page) files_reject(atlas, path, NOWHERE, "it is missing");
      continue;
    }
    size_t length = 0, same = 0;
    const char *found = files_read(atlas, scratch, path, &length);
    int line = 1;
    for (; wanted[same] && found[same] == wanted[same]; same++) line += wanted[same] == '\n';
    if (wanted[same] || same < length)
      files_reject(atlas, path, (Mark){line, 1}, "this is not what the certificates give");
  }
}

void atlas_publish(Atlas *atlas) {
  files_lock(atlas, true);
  for (int i = 0; i < DERIVED_COUNT && !files_have(atlas, SIZES_FILE); i++)
    if (files_have(atlas, DERIVED[i].path))
      BAD_INPUT(atlas->arena, NOWHERE,
                "%s is no atlas, and a new one would overwrite its %s; name another folder",
                atlas->folder, DERIVED[i].path);
  load(atlas);
  bool has_removed = false;
  for (int grid = 0; grid < GRIDS; grid++)
    for (int i = 0; i < atlas->shapes[grid].count; i++)
      has_removed |= remove_replaced(atlas, atlas->entries[grid] + i);
  if (has_removed) load(atlas);
  files_write_sizes(atlas);
  atlas_aside(atlas, write_derived, atlas);
  files_unlock(atlas);
}

void atlas_read(Atlas *atlas) {
  files_lock(atlas, false);
  load(atlas);
  files_unlock(atlas);
}

void atlas_check(Atlas *atlas) {
  files_lock(atlas, false);
  load(atlas);
  atlas_aside(atlas, compare_derived, atlas);
  files_unlock(atlas);
  stop_at_faults(atlas, "`achieve atlas write DIR` derives these files again");
}

/* A name says nothing of its file, so that is read before it is written over. */
static const Finding *place(Atlas *atlas, Finding *finding, const char *text) {
  Arena *arena = atlas->arena;
  const char *home = finding_home(arena, finding);
  for (int copy = 1;; copy++) {
    finding->path = copy == 1 ? arena_format(arena, "%s.cert", home)
                              : arena_format(arena, "%s-%d.cert", home, copy);
    if (!files_have(atlas, finding->path)) break;
    const Finding *old = read_finding(atlas, finding->path, NULL, 0);
    stop_at_faults(atlas, "move each rejected certificate out of the folder");
    if (finding_replaces(old, finding)) return old;
    if (finding_replaces(finding, old)) break;
  }
  files_write(atlas, arena, finding->path, text, finding->bytes);
  return finding;
}

const Finding *atlas_add(Atlas *atlas, const char *text, size_t length) {
  Finding *finding = read_finding(atlas, "(a new certificate)", text, length);
  if (!finding || !finding->shape)
    BAD_INPUT(atlas->arena, NOWHERE,
              "internal fault: the solver's certificate is of no listed shape; please report this");
  files_lock(atlas, true);
  const Finding *kept = place(atlas, finding, text);
  files_unlock(atlas);
  AtlasEntry *entry = atlas_entry(atlas, kept->shape);
  APPEND(atlas->arena, entry->findings.items, entry->findings.count, kept);
  entry_derive(atlas->arena, entry);
  return kept;
}
