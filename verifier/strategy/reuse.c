/* Links each `as` and `mirror` to the case that it names, once the whole file is read. */
#include "strategy/loader.h"

#include "base/yaml_fields.h"
#include "game/load.h"

#include <string.h>

enum { MAX_CHAIN = 500 };

static bool ends_with_path(const char *reference, const char *path) {
  size_t whole = strlen(reference), part = strlen(path);
  return whole >= part && !strcmp(reference + whole - part, path) &&
         (whole == part || reference[whole - part - 1] == '/');
}

/* The level of the innermost case that holds both; -1 if they are in different lemmas. */
static int shared_level(const Case *a, const Case *b) {
  while (a && b && a != b) {
    if (a->level > b->level) a = a->parent;
    else b = b->parent;
  }
  return a && b ? a->level : -1;
}

static const Case *find_case(const Loader *loader, const Reuse *reuse) {
  const char *path = read_name(loader->arena, reuse->name, "the case to reuse");
  const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
  const Cases *named = table_get(&loader->cases_by_name, name, strlen(name));
  const Case *best = NULL, *rival = NULL;
  int best_level = -2;
  for (int i = 0; named && i < named->count; i++) {
    const Case *candidate = named->items[i];
    arena_tick(loader->arena);
    if (candidate == reuse->user || !candidate->parent) continue;
    if (!ends_with_path(candidate->reference, path)) continue;
    int level = strcmp(candidate->reference, path) == 0 && name != path
                    ? NEVER
                    : shared_level(candidate, reuse->user);
    bool is_as_near = best && level == best_level;
    if (level < best_level || (is_as_near && candidate->level > best->level)) continue;
    rival = is_as_near && candidate->level == best->level ? best : NULL;
    best = candidate;
    best_level = level;
  }
  if (!best)
    BAD_INPUT(loader->arena, reuse->name->mark,
              "no other case is called '%s'%s; give the case to reuse that `name`", path,
              lookalike_hint(path));
  if (rival)
    BAD_INPUT(loader->arena, reuse->name->mark,
              "'%s' could be case %s (line %d) or %s (line %d); give its path", path,
              rival->reference, rival->mark.line, best->reference, best->mark.line);
  return best;
}

static Point transform_point(Frame transform, Point point) {
  if (transform.symmetry) return (Point){transform.symmetry[point.x], 0};
  return motion_apply(transform.motion, point);
}

static Points transform_points(Arena *arena, Frame transform, Points points) {
  Points images = {NEW(arena, Point, points.count), points.count};
  for (int i = 0; i < points.count; i++)
    images.points[i] = transform_point(transform, points.points[i]);
  return images;
}

static bool sends(const Game *game, Frame transform, const Point *pairs, int count) {
  for (int i = 0; i < count; i += 2)
    if (!same_point(game_wrap(game, transform_point(transform, pairs[i])),
                    game_wrap(game, pairs[i + 1])))
      return false;
  return true;
}

Frame load_sending(const Loader *loader, const Node *list, bool is_mirror) {
  Arena *arena = loader->arena;
  const Game *game = loader->game;
  expect_filled_list(arena, list, "`sending`");
  int count = 2 * list->count;
  Point *pairs = NEW(arena, Point, count);
  for (int i = 0; i < count; i++) {
    const Node *pair = list->items[i / 2];
    if (pair->kind != NODE_LIST || pair->count != 2)
      BAD_INPUT(arena, pair->mark, "`sending` is a list of pairs: [[from, to], [from, to], ...]");
    pairs[i] = game_read_point(game, pair->items[i % 2]);
  }
  Frame transform = AS_WRITTEN;
  if (game->grid == GRID_NONE) {
    Group *group = loader->strategy->group;
    group_list(group, "`sending`", list->mark);
    for (int i = -1; i < group->listed.count; i++) {
      transform.symmetry = i < 0 ? NULL : group->listed.items[i];
      if (sends(game, transform, pairs, count)) return transform;
    }
    BAD_INPUT(arena, list->mark, "no symmetry of the game sends these cells so; check the pairs");
  }
  int orientations = grid_orientations(game->grid);
  for (int i = is_mirror ? orientations / 2 : 0; i < orientations; i++)
    if (grid_motion(game->grid, i, pairs[0], pairs[1], &transform.motion) &&
        sends(game, transform, pairs, count))
      return transform;
  BAD_INPUT(arena, list->mark, "no %s sends these cells so; check the pairs",
            is_mirror ? "mirror image" : "motion");
}

static Frame find_transform(const Loader *loader, const Reuse *reuse) {
  const Game *game = loader->game;
  if (reuse->sending) return load_sending(loader, reuse->sending, reuse->is_mirror);
  if (!reuse->is_mirror) return AS_WRITTEN;
  int left = reuse->in_lemma ? 0 : game->least.column;
  int right = reuse->in_lemma ? 0 : game->most.column;
  if (game->is_plane && !reuse->in_lemma)
    left = right = grid_spot(game->grid, strategy_centre(loader->strategy)).column;
  if (game->grid == GRID_NONE || (game->grid != GRID_SQUARE && (left + right) % 2))
    BAD_INPUT(loader->arena, reuse->name->mark,
              "this board has no upright middle line to mirror in; add `sending`");
  return (Frame){NULL, grid_mirror(game->grid, left, right)};
}

static Case *borrow_case(Arena *arena, const Case *original, Frame transform) {
  Case *copy = arena_copy(arena, original, sizeof *original);
  copy->is_counted = false;
  copy->at = transform_points(arena, transform, original->at);
  copy->after = transform_points(arena, transform, original->after);
  copy->step = NEW(arena, Step, 1);
  *copy->step = (Step){
      .kind = STEP_REUSE, .mark = original->mark, .target = original->step, .transform = transform};
  return copy;
}

static void link_reuse(Loader *loader, Reuse *reuse, int chain);

/* Turns the reuse into the target's move, with the exceptions ahead of the target's cases. */
static void apply_exceptions(Loader *loader, const Reuse *reuse, int chain) {
  Arena *arena = loader->arena;
  Step *step = reuse->step, *target = step->target;
  Frame transform = step->transform;
  for (; target->kind == STEP_REUSE; target = target->target)
    transform = frame_within(loader->strategy->group, transform, target->transform);
  if (target->kind != STEP_PLAY || step_has_symmetric_moves(target))
    BAD_INPUT(arena, reuse->except->mark, "`except` needs the reused case to start with one move");
  Turn *turn = reuse->except;
  if (target->turn->ending)
    BAD_INPUT(arena, turn->mark, "`except` needs the reused case to go on in `cases`");
  for (int i = 0; i < target->turn->case_count; i++) {
    const Case *original = target->turn->cases[i];
    if (original->step->unlinked && original->step->unlinked->gives_cells)
      link_reuse(loader, original->step->unlinked, chain + 1);
    APPEND(arena, turn->cases, turn->case_count, borrow_case(arena, original, transform));
  }
  if (!turn->otherwise && target->turn->otherwise)
    turn->otherwise = borrow_case(arena, target->turn->otherwise, transform);
  turn->lemmas = target->turn->lemmas;
  step->kind = STEP_PLAY;
  step->move = transform_point(transform, target->move);
  step->turn = turn;
}

static void link_reuse(Loader *loader, Reuse *reuse, int chain) {
  Arena *arena = loader->arena;
  Step *step = reuse->step;
  if (!step->unlinked) return;
  if (reuse->is_being_linked)
    BAD_INPUT(arena, step->mark,
              "cycle: this reuses a case that leads back to it; break the cycle");
  if (chain > MAX_CHAIN)
    BAD_INPUT(arena, step->mark, "reuses are chained past the limit of %d", MAX_CHAIN);
  reuse->is_being_linked = true;
  const Case *original = find_case(loader, reuse);
  if (original->step->unlinked) link_reuse(loader, original->step->unlinked, chain + 1);
  step->target = original->step;
  step->transform = find_transform(loader, reuse);
  if (reuse->gives_cells && !original->at.count)
    BAD_INPUT(arena, step->mark, "case %s lists no cells to take over; add `at`", original->path);
  if (reuse->gives_cells) reuse->user->at = transform_points(arena, step->transform, original->at);
  if (reuse->except) apply_exceptions(loader, reuse, chain);
  step->unlinked = NULL;
}

void link_reuses(Loader *loader) {
  for (int i = 0; i < loader->reuse_count; i++) link_reuse(loader, loader->reuses[i], 0);
}
