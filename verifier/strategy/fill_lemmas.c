/* Each reply that an outline leaves to lemmas demands one of those that answer it. This chooses few
 * lemmas that meet every demand, and then the few of them that each move has to name. */
#include "strategy/fill_internal.h"

#include <stdlib.h>

enum { COVERS_TRIED = 12, MOST_RIVALS = 512 };

typedef struct {
  Usage *usage;
  int count, met;
  RunPattern **lemmas;
} LemmaDemand;

typedef struct {
  RunPattern *lemma;
  Cells replies;
} LemmaAnswers;

struct Demands {
  Planner *planner;
  LemmaDemand *items;
  int count;
  Table known, visited;
  LemmaAnswers *answers; /* in one position */
  int answer_count;
};

Demands *demands_new(Planner *planner) {
  Arena *arena = planner->arena;
  Demands demands = {planner, .known = {arena}, .visited = {arena},
                     .answers = NEW(arena, LemmaAnswers, MOST_RIVALS)};
  return arena_copy(arena, &demands, sizeof demands);
}

static Outline *settle(const Outline *outline, Table *shared) {
  Arena *arena = shared->arena;
  if (!outline) return NULL;
  Outline **known = (Outline **)table_place(shared, &outline, sizeof(const Outline *));
  if (*known && outline->has_panels) return *known;
  Outline *copy = arena_copy(arena, outline, sizeof *outline);
  copy->usage = NEW(arena, Usage, 1);
  copy->cases = NEW(arena, OutlineCase, outline->case_count);
  for (int i = 0; i < outline->case_count; i++)
    copy->cases[i] =
        (OutlineCase){outline->cases[i].replies, settle(outline->cases[i].outline, shared)};
  copy->otherwise = settle(outline->otherwise, shared);
  return *known = copy;
}

Outline *settle_outline(Planner *planner, const Outline *outline) {
  return settle(outline, &(Table){planner->arena});
}

int trim_outline(Planner *planner, Outline *settled) {
  if (!settled || settled->usage->is_counted) return 0;
  settled->usage->is_counted = true;
  int kept = 0;
  for (int i = 0; i < settled->case_count; i++)
    if (settled->cases[i].outline->usage->attacker) settled->cases[kept++] = settled->cases[i];
  settled->case_count = kept;
  if (settled->otherwise && !settled->otherwise->usage->attacker) settled->otherwise = NULL;
  int cost = trim_outline(planner, settled->otherwise);
  if (settled->otherwise) cost += PANEL + (settled->usage->lemmas.count ? FAILED_LEMMAS_COST : 0);
  for (int i = 0; i < settled->case_count; i++)
    cost += PANEL + trim_outline(planner, settled->cases[i].outline);
  return cost - (outline_is_line(settled, planner->words) ? PANEL : 0);
}

static void note_answers(void *context, RunPattern *lemma, const Word *replies) {
  Demands *demands = context;
  int index = 0, words = demands->planner->words;
  while (index < demands->answer_count && demands->answers[index].lemma != lemma) index++;
  if (index == MOST_RIVALS) return;
  if (index == demands->answer_count) {
    demands->answers[demands->answer_count++].lemma = lemma;
    bits_clear(demands->answers[index].replies, words);
  }
  bits_unite(demands->answers[index].replies, replies, words);
}

/* Strikes the replies that some lemma answers. */
static void demand_lemmas(Demands *demands, Usage *usage, const Position *position, Word *left) {
  Planner *planner = demands->planner;
  int words = planner->words;
  demands->answer_count = 0;
  try_lemmas(planner, position, left, note_answers, demands);
  Cells rest, alike;
  bits_copy(rest, left, words);
  for (int reply; (reply = bits_first(rest, words)) != NO_CELL;) {
    void *key[1 + MOST_RIVALS] = {usage};
    int count = 0;
    bits_copy(alike, rest, words);
    for (const LemmaAnswers *answers = demands->answers;
         answers < demands->answers + demands->answer_count; answers++) {
      if (!bits_has(answers->replies, reply)) continue;
      key[++count] = answers->lemma;
      bits_keep(alike, answers->replies, words);
    }
    if (!count) {
      bits_remove(rest, reply);
      continue;
    }
    bits_subtract(rest, alike, words); /* whatever meets this demand answers them too */
    bits_subtract(left, alike, words);
    void **is_known = table_place(&demands->known, key, sizeof(void *) * (size_t)(1 + count));
    if (*is_known) continue;
    *is_known = demands;
    APPEND(planner->arena, demands->items, demands->count,
           (LemmaDemand){usage, count, 0,
                         arena_copy(planner->arena, key + 1, sizeof(void *) * (size_t)count)});
  }
}

void note_demands(Demands *demands, const Outline *settled, Position *position) {
  Planner *planner = demands->planner;
  int words = planner->words;
  Usage *usage = settled->usage;
  if (settled->has_panels) {
    const void *key[] = {settled, position};
    void **is_visited = table_place(&demands->visited, key, sizeof key);
    if (*is_visited) return;
    *is_visited = demands;
  }
  if (!usage->attacker) {
    usage->attacker = cells_keep(planner->game, position->attacker);
    usage->defender = cells_keep(planner->game, position->defender);
  }
  bits_keep(usage->attacker, position->attacker, words);
  bits_keep(usage->defender, position->defender, words);
  Cells open, left;
  if (!play_move(planner, position, settled->move, open)) return;
  find_matched(planner, settled, left);
  EACH_WORD(left[w] = open[w] & ~left[w]);
  demand_lemmas(demands, usage, position, left);
  FOR_EACH_BIT (reply, open, words) {
    const Outline *next = bits_has(left, reply) ? settled->otherwise : NULL;
    for (int i = 0; i < settled->case_count; i++)
      if (bits_has(settled->cases[i].replies, reply)) next = settled->cases[i].outline;
    if (next) note_demands(demands, next, position_after(planner, position, settled->move, reply));
  }
}

static bool is_met_by(const LemmaDemand *demand, const RunPattern *lemma) {
  for (int i = 0; i < demand->count; i++)
    if (demand->lemmas[i] == lemma) return true;
  return false;
}

static void count_met(LemmaDemand *demands, int count, const RunPattern *lemma, int change) {
  for (int i = 0; i < count; i++)
    if (is_met_by(&demands[i], lemma)) demands[i].met += change;
}

static bool is_needed(const LemmaDemand *demands, int count, const RunPattern *lemma) {
  for (int i = 0; i < count; i++)
    if (demands[i].met == 1 && is_met_by(&demands[i], lemma)) return true;
  return false;
}

/* The lemma that meets most of the open demands, where one with few lemmas counts for more. */
static RunPattern *most_wanted(Planner *planner, const LemmaDemand *demands, int count,
                               double *scores, bool is_noisy) {
  for (int i = 0; i < planner->finder->pattern_count; i++) scores[i] = 0;
  for (const LemmaDemand *demand = demands; demand < demands + count; demand++)
    for (int i = 0; !demand->met && i < demand->count; i++)
      scores[demand->lemmas[i]->number] += 1.0 / demand->count;
  RunPattern *best = NULL;
  double most = 0;
  for (int i = 0; i < planner->finder->pattern_count; i++) {
    RunPattern *lemma = planner->finder->patterns[i];
    if (scores[i] == 0) continue;
    double score =
        scores[i] * (100 - lemma->height + (is_noisy ? planner_random(planner, 100) : 0));
    if (!best || score > most) best = lemma, most = score;
  }
  return best;
}

/* The shortest lemma that meets every demand which rests on this one alone. */
static RunPattern *shortest_substitute(const LemmaDemand *demands, int count, RunPattern *lemma) {
  const LemmaDemand *first = demands, *end = demands + count;
  while (first->met != 1 || !is_met_by(first, lemma)) first++;
  RunPattern *best = lemma;
  for (int i = 0; i < first->count; i++) {
    RunPattern *rival = first->lemmas[i];
    bool serves = rival->height < best->height;
    for (const LemmaDemand *demand = first; serves && demand < end; demand++)
      serves = demand->met != 1 || !is_met_by(demand, lemma) || is_met_by(demand, rival);
    if (serves) best = rival;
  }
  return best;
}

static RunPatterns cover_demands(Planner *planner, LemmaDemand *demands, int count, double *scores,
                                 bool is_noisy) {
  RunPatterns chosen = {0};
  for (int i = 0; i < count; i++) demands[i].met = 0;
  for (RunPattern *lemma; (lemma = most_wanted(planner, demands, count, scores, is_noisy));) {
    arena_tick(planner->arena);
    APPEND(planner->arena, chosen.items, chosen.count, lemma);
    count_met(demands, count, lemma, 1);
  }
  int kept = 0;
  for (int i = 0; i < chosen.count; i++) {
    RunPattern *lemma = chosen.items[i];
    if (is_needed(demands, count, lemma)) {
      chosen.items[kept] = shortest_substitute(demands, count, lemma);
      count_met(demands, count, chosen.items[kept++], 1);
    }
    count_met(demands, count, lemma, -1);
  }
  chosen.count = kept;
  return chosen;
}

static bool is_free(const LemmaDemand *demand) {
  for (int i = 0; i < demand->count; i++)
    if (demand->lemmas[i]->given) return true;
  return false;
}

static RunPatterns choose_new_lemmas(Demands *demands, double *scores) {
  Planner *planner = demands->planner;
  LemmaDemand *costly = NEW(planner->arena, LemmaDemand, demands->count);
  int count = 0;
  for (int i = 0; i < demands->count; i++)
    if (!is_free(&demands->items[i])) costly[count++] = demands->items[i];
  RunPatterns best = {0};
  for (int i = 0; i < COVERS_TRIED; i++) {
    RunPatterns chosen = cover_demands(planner, costly, count, scores, i > 0);
    if (!i || chosen.count < best.count) best = chosen;
  }
  return best;
}

typedef struct {
  LemmaDemand *items;
  int count;
} DemandList;

RunPatterns choose_lemmas(Demands *demands, int *cost) {
  Planner *planner = demands->planner;
  Arena *arena = planner->arena;
  double *scores = NEW(arena, double, planner->finder->pattern_count);
  RunPatterns chosen = choose_new_lemmas(demands, scores);
  bool *is_chosen = NEW(arena, bool, planner->finder->pattern_count);
  for (int i = 0; i < chosen.count; i++) is_chosen[chosen.items[i]->number] = true;
  *cost += LEMMA_COST * chosen.count;
  Table by_usage = {arena};
  DemandList **lists = NULL;
  int list_count = 0;
  for (const LemmaDemand *demand = demands->items;
       demand && demand < demands->items + demands->count; demand++) {
    DemandList **list = (DemandList **)table_place(&by_usage, &demand->usage, sizeof(Usage *));
    if (!*list) APPEND(arena, lists, list_count, *list = NEW(arena, DemandList, 1));
    LemmaDemand narrowed = {demand->usage};
    for (int i = 0; i < demand->count; i++)
      if (demand->lemmas[i]->given || is_chosen[demand->lemmas[i]->number])
        APPEND(arena, narrowed.lemmas, narrowed.count, demand->lemmas[i]);
    APPEND(arena, (*list)->items, (*list)->count, narrowed);
  }
  for (int i = 0; i < list_count; i++) {
    Usage *usage = lists[i]->items[0].usage;
    usage->lemmas = cover_demands(planner, lists[i]->items, lists[i]->count, scores, false);
    *cost += naming_cost(usage->lemmas.count);
  }
  return chosen;
}

RunPattern *random_rival(Demands *demands) {
  if (!demands->count) return NULL;
  const LemmaDemand *demand = &demands->items[planner_random(demands->planner, demands->count)];
  return demand->lemmas[planner_random(demands->planner, demand->count)];
}
