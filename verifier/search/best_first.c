#include "search/best_first.h"

#include "search/estimates.h"
#include "search/pattern_cover.h"

#include <assert.h>
#include <math.h>

enum { MOST_CHOICES = 64, OLD_WINNERS = 1 << 16, TICKS_PER_NEWS = 256 };

static const float WON = 1e6F, LOST = -1e6F;

typedef struct {
  uint64_t stones;
  Site move;
} OldWinner;

struct BestFirst {
  PatternIndex *index;
  Patch *patch;
  const Parameters *parameters;
  Counters *counters;
  Heuristic heuristic;
  int handicap, placed; /* the second counts the attacker's stones at the start */
  int placed_replies;
  int moves;
  uint64_t spent;
  Estimates estimates;
  OldWinner old_winners[OLD_WINNERS];
  Site nearby[SITES]; /* where the attacker may play, nearest first */
  int nearby_count;
  Site unanswered[SITES]; /* scratch, like the next */
  int32_t shared_scores[SITES];
  PlacedWin *found;
  Partners partners;
};

/* The children of a position. */
typedef struct {
  Site sites[MOST_CHOICES];
  float guesses[MOST_CHOICES], biases[MOST_CHOICES];
  int count;
} Choices;

/* Values are for whoever chooses. */
typedef struct {
  Site site;
  uint32_t effort;
  float best_value;
} Pick;

static float attack(BestFirst *search, uint64_t allowance);

BestFirst *best_first_new(PatternIndex *index, int handicap, const Parameters *parameters,
                          Counters *counters, Partners partners) {
  Patch *patch = index->patch;
  BestFirst *search = NEW(patch->arena, BestFirst, 1);
  search->index = index;
  search->patch = patch;
  search->parameters = parameters;
  search->counters = counters;
  search->handicap = handicap;
  search->partners = partners;
  search->placed = patch->attacker.count;
  search->placed_replies = patch->defender.count;
  int radius = parameters->play_radius + (patch->grid == GRID_TRIANGULAR ? 2 : 0);
  for (int distance = 0; distance <= radius; distance++)
    for (Site site = 0; site < SITES; site++)
      if (patch->occupant[site] == SITE_EMPTY &&
          grid_distance(patch->grid, point_of(site)) == distance)
        search->nearby[search->nearby_count++] = site;
  return search;
}

static float remember(BestFirst *search, float value, uint64_t effort) {
  estimates_add(&search->estimates, patch_hash(search->patch), value, effort);
  return value;
}

static int moves_left(const BestFirst *search) {
  return search->moves - (search->patch->attacker.count - search->placed);
}

/* Of the handicap stones still to be placed. */
static int extra_stones(const BestFirst *search) {
  int left = search->handicap - (search->patch->attacker.count - search->placed);
  return left > 0 ? left : 0;
}

static float worth(int64_t potential) {
  return potential > 0 ? logf((float)potential) : LOST;
}

static void keep_best_scored(const Patch *patch, const Site *sites, int count, int most,
                             Choices *choices) {
  assert(most > 0 && most <= MOST_CHOICES);
  Site *best = choices->sites;
  int kept = 0;
  for (const Site *site = sites; site < sites + count; site++) {
    int32_t score = patch->score[*site];
    if ((kept == most && score <= patch->score[best[kept - 1]]) ||
        patch->occupant[*site] != SITE_EMPTY)
      continue;
    int rank = kept < most ? kept++ : kept - 1;
    for (; rank && patch->score[best[rank - 1]] < score; rank--) best[rank] = best[rank - 1];
    best[rank] = *site;
  }
  choices->count = kept;
}

static void keep_worst_scored(const Patch *patch, const Site *sites, int count, Choices *choices) {
  choices->count = 0;
  for (const Site *site = sites; site < sites + count; site++) {
    if (patch->occupant[*site] != SITE_EMPTY ||
        (choices->count && patch->score[*site] > patch->score[choices->sites[0]]))
      continue;
    choices->sites[0] = *site;
    choices->count = 1;
  }
}

static bool offers(const Choices *choices, Site site) {
  for (int i = 0; i < choices->count; i++)
    if (choices->sites[i] == site) return true;
  return false;
}

/* The child that looks best, less a charge for the effort that it has had. An untried move does
 * not count towards the position's value, as its guess ignores the reply. */
static Pick pick(const BestFirst *search, const Choices *choices, Occupant player) {
  bool attacks = player == SITE_ATTACKER;
  float sign = attacks ? 1 : -1, most = 2 * LOST;
  float patience = attacks ? search->heuristic.move_patience : search->heuristic.reply_patience;
  Pick best = {NO_CELL, 0, LOST};
  for (int i = 0; i < choices->count; i++) {
    const Estimate *estimate = estimates_find(
        &search->estimates, patch_hash_after(search->patch, player, choices->sites[i]));
    float value = sign * (estimate ? estimate->value : choices->guesses[i]);
    if ((estimate || !attacks) && value > best.best_value) best.best_value = value;
    float appeal =
        value + choices->biases[i] - (estimate ? patience * logf(1 + (float)estimate->effort) : 0);
    if (appeal <= most || value < LOST / 2) continue;
    most = appeal;
    best.site = choices->sites[i];
    best.effort = estimate ? estimate->effort : 0;
  }
  return best;
}

static uint64_t share(const BestFirst *search, Pick chosen, uint64_t left) {
  uint64_t wanted = chosen.effort / (uint32_t)search->parameters->visit_share + 1;
  return wanted < left ? wanted : left;
}

/* Returns how many replies no card answers; the choices are a few of them. */
static int find_replies(BestFirst *search, Lookup lookup, Choices *choices) {
  const Patch *patch = search->patch;
  bool is_threat = pattern_index_find(search->index, lookup, moves_left(search));
  int count =
      is_threat ? cover_unanswered(search->index, search->unanswered) : search->nearby_count;
  const Site *replies = is_threat ? search->unanswered : search->nearby;
  if (search->heuristic.starts_easy && patch->attacker.count == 1)
    keep_worst_scored(patch, replies, count, choices);
  else keep_best_scored(patch, replies, count, search->heuristic.replies, choices);
  for (int i = 0; i < choices->count; i++) {
    choices->guesses[i] = worth(patch->potential - patch->score[choices->sites[i]]);
    choices->biases[i] = 0;
  }
  int quiet = search->parameters->quiet_replies;
  return is_threat && count < quiet ? count : quiet;
}

static void read_news(BestFirst *search) {
  const Partners *partners = &search->partners;
  for (const PatternNews **last = partners->news; last < partners->news + partners->count; last++)
    for (const PatternNews *news; (news = (*last)->next); *last = news)
      if (news->is_own) pattern_index_adopt(search->index, news->card, false);
}

/* Once another thread has won, it ends the round by spending all that is allowed. */
static void keep_in_touch(BestFirst *search) {
  read_news(search);
  if (*search->partners.has_won) search->spent += UINT32_MAX;
}

/* With the defender to move. No card applied before the attacker's last stone, so at first only
 * those that use it need finding. */
static float defend(BestFirst *search, uint64_t allowance) {
  PatternIndex *index = search->index;
  uint64_t start = search->spent++;
  search->counters->best_first_positions++;
  arena_tick(search->patch->arena);
  if (search->partners.count && arena_ticks(search->patch->arena) % TICKS_PER_NEWS == 0)
    keep_in_touch(search);
  Choices choices;
  int open = find_replies(search, FIND_NEW, &choices);
  while (open) {
    Pick chosen = pick(search, &choices, SITE_DEFENDER);
    if (chosen.site == NO_CELL) return remember(search, LOST, search->spent - start);
    float value = -chosen.best_value - search->heuristic.choice_cost * logf((float)open);
    uint64_t spent = search->spent - start, cards = index->card_count;
    if (spent >= allowance || value < LOST / 2) return remember(search, value, spent);
    patch_play(search->patch, SITE_DEFENDER, chosen.site);
    bool is_won = attack(search, share(search, chosen, allowance - spent)) == WON;
    patch_undo(search->patch, SITE_DEFENDER);
    if (cards != index->card_count) open = find_replies(search, FIND_ALL, &choices);
    /* A wrapped zone, or too many hits, can hide the card that answers the reply. */
    if (is_won && open && offers(&choices, chosen.site)) return remember(search, LOST, spent);
  }
  uint64_t cards = index->card_count;
  cover_make_card(index, search->parameters);
  search->counters->pattern_wins += index->card_count - cards;
  return cards != index->card_count ? WON : remember(search, LOST, 1);
}

static void find_moves(BestFirst *search, const OldWinner *old, Choices *choices) {
  const Patch *patch = search->patch;
  const Heuristic *heuristic = &search->heuristic;
  const StoneList *stones = &patch->attacker;
  int most = stones->count           ? heuristic->moves + heuristic->early_moves / stones->count
             : patch->game->is_plane ? 1
                                     : heuristic->moves;
  keep_best_scored(patch, search->nearby, search->nearby_count, most, choices);
  Site favourite =
      old->move && old->stones == stones->hash && patch->occupant[old->move] == SITE_EMPTY
          ? old->move
          : NO_CELL;
  if (favourite != NO_CELL && !offers(choices, favourite))
    choices->sites[choices->count++] = favourite;
  for (int i = 0; i < choices->count; i++) search->shared_scores[choices->sites[i]] = 0;
  if (stones->count)
    patch_score_through(patch, stones->sites[stones->count - 1], search->shared_scores);
  float guess = worth(patch->potential + 1) + heuristic->hope;
  for (int i = 0; i < choices->count; i++) {
    Site site = choices->sites[i];
    float stray = 1 - (float)search->shared_scores[site] / (float)(patch->score[site] + 1);
    choices->guesses[i] = guess;
    choices->biases[i] = site == favourite ? heuristic->old_winner_bonus
                                           : -heuristic->rank_cost * logf((float)(1 + i)) -
                                                 heuristic->stray_cost * stray;
  }
}

/* Whether a card wins from here. Before the defender's first stone, that ends the search. */
static bool is_won_by_card(BestFirst *search) {
  const Patch *patch = search->patch;
  PatternIndex *index = search->index;
  int made = patch->attacker.count - search->placed,
      height = moves_left(search) - extra_stones(search);
  bool opens = !made && index->opening.card && index->opening.card->height <= height;
  if (!opens && !pattern_index_find(index, FIND_ANY, height)) return false;
  if (made <= search->handicap) *search->found = opens ? index->opening : index->hits[0].use;
  return true;
}

static float try_move(BestFirst *search, Pick chosen, uint64_t left) {
  bool goes_again = extra_stones(search);
  patch_play(search->patch, SITE_ATTACKER, chosen.site);
  float value = !goes_again ? defend(search, chosen.effort ? share(search, chosen, left) + 1 : 0)
                : is_won_by_card(search) ? WON
                                         : attack(search, share(search, chosen, left));
  patch_undo(search->patch, SITE_ATTACKER);
  return value;
}

/* With the attacker to move, and no card that applies. */
static float attack(BestFirst *search, uint64_t allowance) {
  const StoneList *stones = &search->patch->attacker;
  uint64_t start = search->spent++;
  search->counters->best_first_positions++;
  if (moves_left(search) < 2 || stones->count >= search->parameters->deepest)
    return remember(search, LOST, 1);
  OldWinner *old = &search->old_winners[stones->hash % OLD_WINNERS];
  Choices choices;
  find_moves(search, old, &choices);
  for (;;) {
    Pick chosen = pick(search, &choices, SITE_ATTACKER);
    uint64_t spent = search->spent - start - 1, cards = search->index->card_count;
    if (chosen.site == NO_CELL ||
        (spent >= allowance && (chosen.effort || spent > allowance + MOST_CHOICES))) {
      float cost =
          search->heuristic.move_cost + search->heuristic.late_move_cost * (float)stones->count;
      return remember(search, chosen.best_value - cost, spent);
    }
    bool is_won = try_move(search, chosen, spent < allowance ? allowance - spent : 0) == WON;
    if (is_won) *old = (OldWinner){stones->hash, chosen.site};
    if (is_won && extra_stones(search)) return WON;
    if (cards != search->index->card_count && is_won_by_card(search)) return WON;
    if (!is_won) continue;
    patch_play(search->patch, SITE_ATTACKER, chosen.site); /* its card is hidden, as in `defend` */
    remember(search, LOST, 1);
    patch_undo(search->patch, SITE_ATTACKER);
  }
}

/* A round that was cut short leaves its stones. */
static void take_stones_back(const BestFirst *search) {
  Patch *patch = search->patch;
  while (patch->attacker.count > search->placed) patch_undo(patch, SITE_ATTACKER);
  while (patch->defender.count > search->placed_replies) patch_undo(patch, SITE_DEFENDER);
}

RoundResult best_first_round(BestFirst *search, const Heuristic *heuristic, int moves,
                             uint64_t effort, PlacedWin *found) {
  take_stones_back(search);
  read_news(search);
  search->heuristic = *heuristic;
  search->moves = moves;
  search->found = found;
  search->counters->best_first_rounds++;
  patch_weigh(search->patch, (float[]){heuristic->growth_1, heuristic->growth_2,
                                       heuristic->growth_3, heuristic->growth_4});
  estimates_clear(&search->estimates, search->patch->arena, effort,
                  arena_memory_limit(search->patch->arena) / 4 /
                      (size_t)(1 + search->partners.count));
  float value = is_won_by_card(search) ? WON : 0;
  for (uint64_t end = search->spent + effort;
       value != WON && value > LOST / 2 && search->spent < end;)
    value = attack(search, end - search->spent);
  assert(search->patch->attacker.count == search->placed); /* every stone was taken back */
  return value == WON ? ROUND_WON : value > LOST / 2 ? ROUND_OPEN : ROUND_EXHAUSTED;
}
