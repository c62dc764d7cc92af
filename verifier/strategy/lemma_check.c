#include "strategy/lemma_check.h"

#include "base/text.h"
#include "game/plane.h"
#include "strategy/lemma_play.h"

#include <stdlib.h>

/* In arena ticks: for checking a lemma, for saying why it fails, and for all of a file's. */
enum { CHECK_EFFORT = 1000000, ALL_CHECKS_EFFORT = 3000000 };
enum { REASON_EFFORT = 100000, ALL_REASONS_EFFORT = 1000000 };
enum { MOST_CELLS_NAMED = 12, SPARE_ROOM = 2 };

static const Standing UNCHECKED = {ACHIEVE_LEMMA_UNCHECKED,
                                   "it takes more work than the limits allow"};

typedef struct {
  Placer placer;      /* on the board that the lemmas are laid on */
  Placer in_strategy; /* on that of their uses */
  bool *holds;
  const LemmaUse *uses;
  Standing *standings;
  Frame *frames;        /* by lemma: where it fails, if it does */
  const Lemma *lemma;   /* in hand */
  void (*work)(void *); /* for within_effort */
  uint64_t effort;
} LemmaCheck;

static Confinement confine(const Game *game, const Lemma *lemma, Frame frame) {
  Confinement confinement = {lemma, frame};
  frame_cells(game, frame, lemma->own, confinement.own);
  frame_cells(game, frame, lemma->open, confinement.open);
  bits_subtract(confinement.open, confinement.own, game->words);
  return confinement;
}

static int distance(Point a, Point b) {
  return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The cell in the lemma's own coordinates; on a torus, those nearest to its first stone. */
static Point lemma_point(const Game *game, const Confinement *confinement, int cell) {
  Frame frame = confinement->frame;
  Point point = frame_point(game, frame, cell), first = confinement->lemma->own.points[0];
  if (!game->is_torus) return point;
  Motion back = motion_inverse(frame.motion);
  Point at = motion_apply(frame.motion, point), middle = motion_apply(frame.motion, first);
  at.x += (middle.x - at.x) / game->size.x * game->size.x;
  at.y += (middle.y - at.y) / game->size.y * game->size.y;
  for (int i = 0; i < 9; i++) {
    Point twin = motion_apply(
        back, (Point){at.x + (i % 3 - 1) * game->size.x, at.y + (i / 3 - 1) * game->size.y});
    if (distance(twin, first) < distance(point, first)) point = twin;
  }
  return point;
}

static const char *point_name(const Game *game, const Lemma *lemma, Point point) {
  const char *name = game_point_name(game, point);
  for (int i = 0; i < lemma->label_count; i++)
    if (same_point(lemma->labels[i].point, point))
      return arena_format(game->arena, "%s (%s)", name, lemma->labels[i].text);
  return name;
}

static const char *cell_name(const Game *game, const Confinement *confinement, int cell) {
  if (cell == OFF_THE_BOARD) return "elsewhere";
  return point_name(game, confinement->lemma, lemma_point(game, confinement, cell));
}

static const char *flaw_words(const Game *game, const Confinement *confinement,
                              const ConfinedResult *loss) {
  Line line = loss->game;
  Text text = text_new(game->arena);
  int before = line.count - (loss->flaw == FLAW_UNANSWERED);
  for (int i = 0; i < before; i++)
    text_format(&text, "%s%s%s, ", i ? "" : "after ",
                (i % 2 == 0) == !confinement->lemma->step ? "the reply " : "the move ",
                cell_name(game, confinement, line.cells[i]));
  const char *move = loss->cell == NO_CELL ? NULL : cell_name(game, confinement, loss->cell);
  if (loss->flaw == FLAW_UNANSWERED)
    text_format(&text, "%s reply %s has no answer",
                line.cells[before] == OFF_THE_BOARD ? "a" : "the",
                cell_name(game, confinement, line.cells[before]));
  else if (loss->flaw == FLAW_NO_WIN) text_add(&text, "`finish` finds no win");
  else if (loss->flaw == FLAW_NO_RUN) text_add(&text, "`threats` finds no win");
  else if (loss->flaw == FLAW_NO_LEMMA) text_add(&text, "no lemma that is named works");
  else if (!move) text_add(&text, "the move is off the board");
  else
    text_format(&text, "the move %s %s", move,
                loss->flaw == FLAW_OCCUPIED   ? "is on an occupied cell"
                : loss->flaw == FLAW_OUTSIDE  ? "is not on an open cell"
                : loss->flaw == FLAW_SYMMETRY ? "needs a symmetry that a stone elsewhere may spoil"
                                              : "takes the last cell, and completes no set");
  text_format(&text, " (line %d)", loss->mark.line);
  return text.data;
}

/* All placements are alike, but on an oblong torus, where a quarter turn makes a second kind. */
static void judge(void *argument) {
  LemmaCheck *check = argument;
  const Game *game = check->placer.strategy->game;
  const Lemma *lemma = check->lemma;
  Standing *standing = &check->standings[lemma->number];
  Frame frame;
  if (!lemma_central_frame(game, lemma, &frame)) {
    standing->reason = "its cells do not fit on the board";
    return;
  }
  int kinds = game->is_torus && game->size.x != game->size.y ? 2 : 1;
  for (int kind = 0; kind < kinds; kind++) {
    if (kind) frame.motion = motion_after(frame.motion, (Motion){0, -1, 1, 0});
    check->frames[lemma->number] = frame;
    Confinement declared = confine(game, lemma, frame);
    ConfinedResult result = play_confined(&check->placer, check->holds, &declared);
    if (result.wins) continue;
    *standing = (Standing){ACHIEVE_LEMMA_FAILS, arena_format(game->arena, "within its cells, %s",
                                                             flaw_words(game, &declared, &result))};
    return;
  }
  *standing = (Standing){ACHIEVE_LEMMA_HOLDS};
}

/* Drops each cell of `cells`, a part of `wide`, that is not declared and that the win can spare. */
static void shrink(const LemmaCheck *check, Placer *placer, Confinement *wide, Word *cells,
                   const Word *declared) {
  int words = placer->strategy->game->words;
  Cells added;
  bits_copy(added, cells, words);
  bits_subtract(added, declared, words);
  FOR_EACH_BIT (cell, added, words) {
    bits_remove(cells, cell);
    if (!play_confined(placer, check->holds, wide).wins) bits_add(cells, cell);
  }
}

static Points added_points(const Game *game, const Confinement *wide, const Word *cells,
                           const Word *declared) {
  Points points = {0};
  FOR_EACH_BIT (cell, cells, game->words)
    if (!bits_has(declared, cell))
      APPEND(game->arena, points.points, points.count, lemma_point(game, wide, cell));
  return points;
}

static void add_names(Text *text, const Game *game, const Lemma *lemma, Points points) {
  int named = points.count <= MOST_CELLS_NAMED ? points.count : MOST_CELLS_NAMED - 1;
  for (int i = 0; i < named; i++)
    text_format(text, "%s%s",
                !i                     ? ""
                : i + 1 < points.count ? ", "
                                       : " and ",
                point_name(game, lemma, points.points[i]));
  if (named < points.count) text_format(text, " and %d more cells", points.count - named);
}

static const char *leaning_words(const Game *game, const Lemma *lemma, Points open, Points own) {
  Text text = text_new(game->arena);
  text_add(&text, "it leans on ");
  if (own.count) {
    text_format(&text, "the attacker's stone%s on ", plural(own.count));
    add_names(&text, game, lemma, own);
    text_format(&text, ", which it does not declare as own%s", open.count ? ", and on " : "");
  }
  add_names(&text, game, lemma, open);
  if (open.count) text_add(&text, ", which it does not declare open");
  return text.data;
}

/* Gives the lemma these stones too, and every other cell. If it then wins, finds what it needs. */
static ConfinedResult try_leaning(const LemmaCheck *check, Placer *placer,
                                  const Confinement *declared, const Word *stones) {
  const Game *game = placer->strategy->game;
  int words = game->words;
  Confinement wide = *declared;
  EACH_WORD(wide.own[w] |= stones[w] & ~declared->open[w]);
  bits_copy(wide.open, game->all, words);
  game_remove_ghosts(game, wide.open);
  bits_subtract(wide.open, wide.own, words);
  ConfinedResult result = play_confined(placer, check->holds, &wide);
  if (!result.wins) return result;
  Confinement narrow = wide;
  bits_keep(narrow.open, result.zone, words);
  bits_unite(narrow.open, declared->open, words);
  if (play_confined(placer, check->holds, &narrow).wins) wide = narrow;
  shrink(check, placer, &wide, wide.own, declared->own);
  shrink(check, placer, &wide, wide.open, declared->open);
  Points open = added_points(game, &wide, wide.open, declared->open),
         own = added_points(game, &wide, wide.own, declared->own);
  if (open.count || own.count)
    check->standings[wide.lemma->number] =
        (Standing){ACHIEVE_LEMMA_LEANS, leaning_words(game, wide.lemma, open, own), open, own};
  return result;
}

static void find_reason(void *argument) {
  LemmaCheck *check = argument;
  const Game *game = check->placer.strategy->game;
  const Lemma *lemma = check->lemma;
  Confinement declared = confine(game, lemma, check->frames[lemma->number]);
  ConfinedResult result = try_leaning(check, &check->placer, &declared, declared.own);
  if (result.wins) return;
  check->standings[lemma->number].reason = arena_format(
      game->arena, "even with every other cell empty, %s", flaw_words(game, &declared, &result));
  const LemmaUse *use = check->uses ? &check->uses[lemma->number] : NULL;
  if (!use || !use->attacker) return;
  Confinement used = confine(check->in_strategy.strategy->game, lemma, use->frame);
  try_leaning(check, &check->in_strategy, &used, use->attacker);
}

static void run_work(void *argument) {
  LemmaCheck *check = argument;
  arena_run_within(check->placer.strategy->game->arena, check->effort, check->work, check);
}

static void within_effort(LemmaCheck *check, void (*work)(void *), uint64_t effort) {
  achieve_diagnostic limit;
  check->work = work;
  check->effort = effort;
  arena_attempt(check->placer.strategy->game->arena, run_work, check, &limit);
}

static int lemma_nesting(const Lemma *lemma) {
  return lemma->step ? lemma->step->extent.nesting : lemma->turn->extent.nesting;
}

/* A lemma nests deeper than any that it uses, so those come first. */
static int compare_nesting(const void *left, const void *right) {
  const Lemma *a = *(Lemma *const *)left, *b = *(Lemma *const *)right;
  return lemma_nesting(a) != lemma_nesting(b) ? lemma_nesting(a) - lemma_nesting(b)
                                              : a->number - b->number;
}

/* Those that are not known to hold. True if all do then. */
static bool judge_all(LemmaCheck *check, Lemma *const *order, int count) {
  Arena *arena = check->placer.strategy->game->arena;
  uint64_t last_tick = arena_ticks(arena) + ALL_CHECKS_EFFORT;
  bool all_hold = true;
  for (int i = 0; i < count; i++) {
    int number = order[i]->number;
    check->lemma = order[i];
    if (!check->holds[number] && arena_ticks(arena) < last_tick)
      within_effort(check, judge, CHECK_EFFORT);
    check->holds[number] = check->standings[number].status == ACHIEVE_LEMMA_HOLDS;
    all_hold &= check->holds[number];
  }
  return all_hold;
}

static int reach_from(Grid grid, Point first, Points points, int reach) {
  for (int i = 0; i < points.count; i++) {
    int steps = grid_distance(grid, point_minus(points.points[i], first));
    if (steps > reach) reach = steps;
  }
  return reach;
}

/* An arena is only as large as the strategy needs, and the plane has room round every lemma. */
static void make_room(void *argument) {
  LemmaCheck *check = argument;
  const Strategy *strategy = check->placer.strategy;
  const Game *game = strategy->game;
  int radius = 0, largest = plane_largest_radius(game, 0);
  for (int i = 0; i < strategy->lemmas.count; i++) {
    const Lemma *lemma = strategy->lemmas.items[i];
    radius = reach_from(game->grid, lemma->own.points[0], lemma->own, radius);
    radius = reach_from(game->grid, lemma->own.points[0], lemma->open, radius);
  }
  radius += plane_goal_span(game) + SPARE_ROOM;
  Strategy *roomy = arena_copy(game->arena, strategy, sizeof *strategy);
  roomy->game =
      game_in_disc(game, grid_point(game->grid, 0, 0), radius < largest ? radius : largest, 0);
  roomy->group = group_new_unsearched(roomy->game);
  check->placer = (Placer){roomy, {game->arena}};
  for (int i = 0; i < strategy->lemmas.count; i++)
    if (!check->holds[i]) check->standings[i] = UNCHECKED;
}

const Standing *check_lemmas(const Strategy *strategy, const LemmaUse *uses) {
  Arena *arena = strategy->game->arena;
  int count = strategy->lemmas.count;
  if (!count) return NULL;
  Standing *standings = NEW(arena, Standing, count);
  for (int i = 0; i < count; i++) standings[i] = UNCHECKED;
  Lemma **order = arena_copy(arena, strategy->lemmas.items, sizeof(Lemma *) * (size_t)count);
  qsort(order, (size_t)count, sizeof(Lemma *), compare_nesting);
  Placer placer = {strategy, {arena}};
  LemmaCheck check = {placer, placer,    NEW(arena, bool, count),
                      uses,   standings, NEW(arena, Frame, count)};
  if (!judge_all(&check, order, count) && strategy->game->is_plane) {
    within_effort(&check, make_room, CHECK_EFFORT);
    judge_all(&check, order, count);
  }
  uint64_t last_tick = arena_ticks(arena) + ALL_REASONS_EFFORT;
  for (int i = 0; i < count && arena_ticks(arena) < last_tick; i++) {
    check.lemma = strategy->lemmas.items[i];
    if (standings[i].status == ACHIEVE_LEMMA_FAILS)
      within_effort(&check, find_reason, REASON_EFFORT);
  }
  return standings;
}

const char *standing_words(achieve_lemma_status status) {
  return status == ACHIEVE_LEMMA_HOLDS       ? "holds on its own"
         : status == ACHIEVE_LEMMA_UNCHECKED ? "was not checked on its own"
                                             : "does not hold on its own";
}
