/* Divides the replies to one move into few classes: by a greedy cover, and then by dissolving
 * each class into the others. */
#include "strategy/fill_plan.h"

#include <stdlib.h>

enum {
  HOSTS_TRIED = 3,
  LEAST_OTHERWISE = 10,
  MOST_LISTED = 40, /* a longer list is worse than one more case */
};

typedef struct {
  Cells replies;
  Outline *outline;
  bool is_otherwise;
} ClassDraft;

/* A move in a set of positions, and its classes so far. */
typedef struct Level {
  Planner *planner;
  Positions set, children;
  int move, room;
  Word *open, *left; /* by position */
  Cells needed;      /* the replies that are left in some position */
  int lemmas_used, strange_lemmas;
  Stabilizer stabilizer;
  Rating *ratings;
  ClassDraft *classes, *saved;
  int class_count, class_room;
} Level;

static Level *level_of(Planner *planner, Positions set) {
  Level **level = &planner->levels[set.depth];
  if (!*level) {
    *level = NEW(planner->arena, Level, 1);
    (*level)->planner = planner;
    (*level)->ratings = NEW(planner->arena, Rating, planner->game->cells);
  }
  return *level;
}

/* The positions of the level's set after these replies. They last until the next call. */
static Positions class_positions(Level *level, const Word *replies, bool is_otherwise) {
  Planner *planner = level->planner;
  int words = planner->words;
  level->children.count = 0;
  level->children.depth = level->set.depth + 1;
  planner->stamp++;
  FOR_EACH_BIT (reply, replies, words)
    for (int i = 0; i < level->set.count; i++) {
      if (!bits_has((is_otherwise ? level->left : level->open) + (size_t)i * (size_t)words, reply))
        continue;
      Position *child = position_after(planner, level->set.items[i], level->move, reply);
      if (child->stamp != planner->stamp) positions_add(planner->arena, &level->children, child);
      child->stamp = planner->stamp;
    }
  return level->children;
}

static bool answers_reply(Level *level, const ClassDraft *class, int reply) {
  Planner *planner = level->planner;
  const Word *replies = class->is_otherwise ? level->left : level->open;
  for (int i = 0; i < level->set.count; i++, replies += planner->words)
    if (bits_has(replies, reply) &&
        !outline_works(planner, class->outline,
                       position_after(planner, level->set.items[i], level->move, reply)))
      return false;
  return true;
}

static void find_orbit(const Level *level, int reply, Word *orbit) {
  bits_clear(orbit, level->planner->words);
  bits_add(orbit, reply);
  if (!is_ghost(level->planner->game, reply))
    add_orbits(level->planner->game, level->stabilizer.symmetries, orbit);
}

/* Adds to the class each wanted reply that its outline answers, and strikes it and its images. */
static void widen_class(Level *level, ClassDraft *class, Word *wanted) {
  int words = level->planner->words;
  Cells orbit;
  FOR_EACH_BIT (reply, wanted, words) {
    if (!bits_has(wanted, reply) ||
        (!class->is_otherwise && is_ghost(level->planner->game, reply)) ||
        !answers_reply(level, class, reply))
      continue;
    bits_add(class->replies, reply);
    bits_remove(wanted, reply);
    if (class->is_otherwise) continue;
    find_orbit(level, reply, orbit);
    bits_subtract(wanted, orbit, words);
  }
}

static bool is_line(const Level *level) {
  return level->class_count == 1 && !level->classes[0].is_otherwise &&
         bits_count(level->classes[0].replies, level->planner->words) <= MOST_IN_LINE;
}

static int classes_cost(const Level *level) {
  /* Lemmas are counted as they come, which is more than a good choice will name. */
  int64_t cost = naming_cost((level->lemmas_used + 1) / 2) - (is_line(level) ? PANEL : 0) +
                 level->strange_lemmas * LEMMA_COST / 2;
  for (const ClassDraft *class = level->classes;
       class && class < level->classes + level->class_count; class ++)
    cost += PANEL + class->outline->cost +
            (class->is_otherwise && level->lemmas_used ? FAILED_LEMMAS_COST : 0);
  return cost < ANY_COST / 4 ? (int)cost : ANY_COST / 4;
}

static void add_class(Level *level, const ClassDraft *class) {
  if (level->class_count == level->class_room) {
    level->class_room = 2 * level->class_room + 8;
    ClassDraft *larger = NEW(level->planner->arena, ClassDraft, 2 * level->class_room);
    for (int i = 0; i < level->class_count; i++) larger[i] = level->classes[i];
    level->classes = larger;
    level->saved = larger + level->class_room;
  }
  level->classes[level->class_count++] = *class;
}

/* Starts a class with the replies, by the offer that answers most of `wanted` for its cost. */
static bool start_class(Level *level, ClassDraft seed, Word *wanted, int limit) {
  Planner *planner = level->planner;
  int words = planner->words;
  const Offers *offers =
      find_offers(planner, class_positions(level, seed.replies, seed.is_otherwise), limit);
  ClassDraft best = {0};
  Cells rest, best_rest;
  double best_worth = 0;
  for (int i = 0; i < offers->count; i++) {
    ClassDraft class = seed;
    class.outline = offers->items[i];
    if (class.outline->cost > limit) continue;
    bits_copy(rest, class.replies, words);
    if (!class.is_otherwise) add_orbits(planner->game, level->stabilizer.symmetries, rest);
    EACH_WORD(rest[w] = wanted[w] & ~rest[w]);
    widen_class(level, &class, rest);
    double worth = noise(planner) * (bits_count(wanted, words) - bits_count(rest, words)) /
                   (PANEL + class.outline->cost);
    if (worth <= best_worth) continue;
    best = class, best_worth = worth;
    bits_copy(best_rest, rest, words);
  }
  if (!best.outline) return false;
  bits_copy(wanted, best_rest, words);
  add_class(level, &best);
  return true;
}

/* A listed reply goes to its case even where a lemma would answer it, and `otherwise` does not.
 * So that can take a reply for which no one line serves. */
static bool give_to_otherwise(Level *level, int reply, Word *wanted, int limit) {
  ClassDraft seed = {.is_otherwise = true};
  for (int i = 0; i < level->class_count; i++) {
    if (!level->classes[i].is_otherwise) continue;
    seed = level->classes[i];
    limit += PANEL + seed.outline->cost;
    level->classes[i] = level->classes[--level->class_count];
  }
  bits_add(seed.replies, reply);
  return start_class(level, seed, wanted, limit);
}

/* The strongest reply goes first, as a line that beats it tends to beat many. */
static bool cover_replies(Level *level, int limit) {
  Planner *planner = level->planner;
  int words = planner->words;
  Cells wanted;
  bits_copy(wanted, level->needed, words);
  for (int reply; (reply = best_rated(level->ratings, wanted, words)) != NO_CELL;) {
    bool may_be_line = !level->class_count && bits_count(wanted, words) <= MOST_IN_LINE;
    int spare = limit >= ANY_COST ? limit : limit - classes_cost(level) - (may_be_line ? 0 : PANEL);
    if (spare < 0) return false;
    ClassDraft seed = {0};
    bits_add(seed.replies, reply);
    bool is_far = is_ghost(planner->game, reply);
    if (!is_far && start_class(level, seed, wanted, spare)) continue;
    if (!is_far && (!level->lemmas_used || level->set.count == 1)) return false;
    if (!give_to_otherwise(level, reply, wanted, spare)) return false;
  }
  return true;
}

static double promise_after(Level *level, int reply, int move) {
  Planner *planner = level->planner;
  Cells just_this = {0};
  bits_add(just_this, reply);
  Positions after = class_positions(level, just_this, false);
  if (!after.count) return 0;
  Rating *ratings = level_of(planner, after)->ratings;
  go_to_position(planner, after.items[0]);
  if (!bits_has(planner->board->empty, move)) return 0;
  uint32_t base = rate_moves(planner->prover->search->rater, after.items[0]->moves, ratings);
  return noise(planner) * (base + rating_potential(ratings[move]));
}

/* Has another class take the reply or an image of it, at a cost of at most *spare. */
static bool rehouse_reply(Level *level, int reply, int *spare) {
  Planner *planner = level->planner;
  int cells = planner->game->cells, count = 0;
  Cells orbit;
  find_orbit(level, reply, orbit);
  bits_keep(orbit, level->needed, planner->words);
  for (int i = 0; i < level->class_count; i++) {
    Cells wanted;
    bits_copy(wanted, orbit, planner->words);
    widen_class(level, &level->classes[i], wanted);
    if (!bits_any(wanted, planner->words)) return true;
  }
  if (hurries(planner)) return false;
  RatedCell hosts[HOSTS_TRIED + 1]; /* the cell stands for a class and an image */
  for (int i = 0; i < level->class_count; i++)
    FOR_EACH_BIT (image, orbit, planner->words) {
      if (level->classes[i].is_otherwise) break;
      hosts[count++] = (RatedCell){i * cells + image,
                                   promise_after(level, image, level->classes[i].outline->move)};
      qsort(hosts, (size_t)count, sizeof *hosts, compare_scores);
      if (count > HOSTS_TRIED) count--;
    }
  ClassDraft best = {0}, *host = NULL;
  int least = *spare + 1;
  for (int i = 0; i < count && least > 0; i++) {
    ClassDraft *class = &level->classes[hosts[i].cell / cells], wider = *class;
    bits_add(wider.replies, hosts[i].cell % cells);
    wider.outline = plan_move(planner, class_positions(level, wider.replies, false),
                              class->outline->move, class->outline->cost + least - 1);
    if (wider.outline)
      best = wider, host = class, least = wider.outline->cost - class->outline->cost;
  }
  if (!host) return false;
  *host = best;
  *spare -= least;
  return true;
}

/* Does without one class, if the others can take its replies for less than it costs. */
static bool dissolve_class(Level *level, int index) {
  int count = level->class_count;
  ClassDraft class = level->classes[index];
  if (class.is_otherwise) return false;
  for (int i = 0; i < count; i++) level->saved[i] = level->classes[i];
  level->class_count--;
  for (int i = index; i < level->class_count; i++) level->classes[i] = level->classes[i + 1];
  int spare = PANEL + class.outline->cost - 1, words = level->planner->words;
  for (int reply; (reply = best_rated(level->ratings, class.replies, words)) != NO_CELL;) {
    bits_remove(class.replies, reply);
    if (rehouse_reply(level, reply, &spare)) continue;
    level->class_count = count;
    for (int i = 0; i < count; i++) level->classes[i] = level->saved[i];
    return false;
  }
  return true;
}

/* Where no lemma is in the way, the widest class need not be listed. */
static void choose_otherwise(Level *level) {
  int words = level->planner->words, most = LEAST_OTHERWISE - 1;
  ClassDraft *widest = NULL;
  Cells cells;
  for (ClassDraft *class = level->classes; class && class < level->classes + level->class_count;
       class ++) {
    if (class->is_otherwise || level->lemmas_used) return;
    bits_copy(cells, class->replies, words);
    add_orbits(level->planner->game, level->stabilizer.symmetries, cells);
    if (bits_count(cells, words) > most) most = bits_count(cells, words), widest = class;
  }
  if (!widest) return;
  bits_copy(cells, widest->replies, words);
  add_orbits(level->planner->game, level->stabilizer.symmetries, cells);
  bits_subtract(cells, widest->replies, words);
  ClassDraft listed = {.outline = widest->outline}; /* for the sake of their images */
  FOR_EACH_BIT (image, cells, words) {
    if (answers_reply(level, widest, image)) continue;
    if (bits_count(widest->replies, words) <= MOST_LISTED) return;
    Cells orbit;
    find_orbit(level, image, orbit);
    bits_add(listed.replies, bits_first_common(orbit, widest->replies, words));
  }
  widest->is_otherwise = true;
  if (bits_any(listed.replies, words)) add_class(level, &listed);
}

static bool find_classes(Level *level, int limit) {
  if (!cover_replies(level, limit)) return false;
  for (int i = level->class_count - 1; i >= 0 && level->class_count > 1; i--)
    dissolve_class(level, i);
  choose_otherwise(level);
  return true;
}

static Outline *outline_of_level(Level *level) {
  Arena *arena = level->planner->arena;
  Outline outline = {level->move, classes_cost(level),
                     .has_panels = is_line(level) ? level->classes[0].outline->has_panels
                                                  : level->class_count > 0,
                     .cases = NEW(arena, OutlineCase, level->class_count)};
  for (const ClassDraft *class = level->classes;
       class && class < level->classes + level->class_count; class ++) {
    if (class->is_otherwise) outline.otherwise = class->outline;
    else
      outline.cases[outline.case_count++] =
          (OutlineCase){cells_keep(level->planner->game, class->replies), class->outline};
  }
  return arena_copy(arena, &outline, sizeof outline);
}

static void clear_level(Level *level, Positions set, int move) {
  Planner *planner = level->planner;
  int words = planner->words;
  if (set.count > level->room) {
    level->room = 2 * set.count;
    level->open = NEW(planner->arena, Word, level->room * words);
    level->left = NEW(planner->arena, Word, level->room * words);
  }
  level->set = set;
  level->move = move;
  level->class_count = 0;
  level->lemmas_used = level->strange_lemmas = 0;
  bits_clear(level->needed, words);
}

/* Finds the replies that the move leaves. False if it loses somewhere. */
static bool start_level(Level *level, Positions set, int move) {
  Planner *planner = level->planner;
  int words = planner->words;
  clear_level(level, set, move);
  planner->stamp++;
  planner->lemmas_used = planner->strange_lemmas = 0;
  Word *open = level->open, *left = level->left;
  for (int i = 0; i < set.count; i++, open += words, left += words) {
    if (!find_left(planner, set.items[i], move, open, left)) return false;
    bits_unite(level->needed, left, words);
  }
  level->lemmas_used = planner->lemmas_used;
  level->strange_lemmas = planner->is_noisy ? planner->strange_lemmas : 0;
  return true;
}

static void rate_level(Level *level) {
  Planner *planner = level->planner;
  const Rater *rater = planner->prover->search->rater;
  rate_replies(rater, level->set.items[0]->moves - 1, level->ratings);
  rate_counterattacks(rater, 2, 1, level->ratings);
  FOR_EACH_BIT (reply, level->needed, planner->words)
    level->ratings[reply] = is_ghost(planner->game, reply)
                                ? UINT64_MAX
                                : (Rating)(noise(planner) * (double)(level->ratings[reply] >> 8));
  level->stabilizer.symmetries = (Permutations){0};
  if (level->set.count == 1) find_matching(planner, &level->stabilizer);
}

static bool search_beats_replies(Level *level) {
  Planner *planner = level->planner;
  int words = planner->words;
  Cells replies, orbit;
  bits_copy(replies, level->needed, words);
  for (int reply; (reply = best_rated(level->ratings, replies, words)) != NO_CELL;) {
    for (int i = 0; i < level->set.count; i++)
      if (bits_has(level->left + (size_t)i * (size_t)words, reply) &&
          !position_is_won(planner,
                           position_after(planner, level->set.items[i], level->move, reply)))
        return false;
    find_orbit(level, reply, orbit);
    bits_subtract(replies, orbit, words);
  }
  return true;
}

int count_needed(Planner *planner, Positions set, int move) {
  Level *level = level_of(planner, set);
  return start_level(level, set, move) ? bits_count(level->needed, planner->words) : -1;
}

Rating *ratings_for(Planner *planner, Positions set) {
  return level_of(planner, set)->ratings;
}

Outline *outline_with_move(Planner *planner, Positions set, int move, int limit) {
  Level *level = level_of(planner, set);
  if (!start_level(level, set, move)) return NULL;
  if (limit < PANEL && bits_count(level->needed, planner->words) > MOST_IN_LINE) return NULL;
  rate_level(level);
  if (!search_beats_replies(level)) return NULL;
  /* Dissolving may yet bring a cover within the limit. */
  if (!find_classes(level, limit < ANY_COST ? limit + limit / 2 : limit)) return NULL;
  return outline_of_level(level);
}

Outline *plan_classes(Planner *planner, Positions set, int move, const Word *const *replies,
                      bool folds) {
  int words = planner->words;
  Level *level = level_of(planner, set);
  clear_level(level, set, move);
  for (int i = 0; i < set.count; i++) {
    bits_copy(level->open + (size_t)i * (size_t)words, replies[i], words);
    bits_copy(level->left + (size_t)i * (size_t)words, replies[i], words);
    bits_unite(level->needed, replies[i], words);
  }
  go_to_position(planner, set.items[0]);
  board_play(planner->board, move);
  rate_level(level);
  if (!folds) level->stabilizer.symmetries = (Permutations){0};
  return find_classes(level, ANY_COST) ? outline_of_level(level) : NULL;
}
