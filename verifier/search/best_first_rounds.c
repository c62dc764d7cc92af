#include "search/best_first_rounds.h"

#include "base/team.h"
#include "game/turns.h"
#include "search/pattern_cards.h"
#include "search/pattern_packing.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>

enum { MOST_HANDICAP = 16 };

/* One thread. Its round counts as a round of its own, with the next heuristic. */
typedef struct {
  PatternIndex *index;
  BestFirst *search;
  Counters counters;
  RoundResult result;
  PlacedWin found;
} Runner;

struct BestFirstRounds {
  const Game *game;
  LongSearchOrder order;
  Team *team;
  Runner *runners;
  int handicap, moves; /* the second is the most that a win may take */
  uint64_t effort;     /* of the next round */
  int round;
  unsigned exhausted; /* a bit for each heuristic whose last round had nothing left to try */
  atomic_bool has_won;
  PlacedWin found;
};

static void check_game(const Game *game) {
  Arena *arena = game->arena;
  int handicap = game_handicap(game);
  const char *advice = game->is_plane ? "" : "; solve it without --deep";
  const char *need = *game->turns == 'D' ? "the attacker to move first, and here the defender does"
                     : game->restricts_first    ? "a free first move, and here it is restricted"
                     : handicap < 0             ? "one stone a turn, after any handicap"
                     : handicap > MOST_HANDICAP ? "a handicap of at most 16"
                                                : NULL;
  if (need) BAD_INPUT(arena, NOWHERE, "the deep search needs %s%s", need, advice);
  if (patch_obstacle(game))
    BAD_INPUT(arena, NOWHERE, "with a handicap, the deep search needs %s%s", patch_obstacle(game),
              advice);
}

static Partners partners_of(const BestFirstRounds *rounds, int member) {
  Partners partners = {NEW(rounds->game->arena, const PatternNews *, rounds->order.threads), 0,
                       &rounds->has_won};
  for (int other = 0; other < rounds->order.threads; other++)
    if (other != member) partners.news[partners.count++] = rounds->runners[other].index->first_news;
  return partners;
}

BestFirstRounds *best_first_rounds_new(const Game *game, int moves, LongSearchOrder order) {
  check_game(game);
  BestFirstRounds *rounds = NEW(game->arena, BestFirstRounds, 1);
  *rounds = (BestFirstRounds){game,
                              order,
                              team_new(game->arena, order.threads),
                              NEW(game->arena, Runner, order.threads),
                              game_handicap(game),
                              moves,
                              (uint64_t)order.parameters->first_effort};
  for (int i = 0; i < order.threads; i++)
    rounds->runners[i].index = pattern_index_new(patch_new(team_arena(rounds->team, i), game));
  for (int i = 0; i < order.threads; i++) {
    Runner *runner = &rounds->runners[i];
    runner->search = best_first_new(runner->index, rounds->handicap, order.parameters,
                                    &runner->counters, partners_of(rounds, i));
  }
  return rounds;
}

/* With more threads than heuristics, the others would repeat the first ones' rounds. */
static Heuristic heuristic_of(const BestFirstRounds *rounds, int member) {
  int round = rounds->round + member;
  Heuristic heuristic = rounds->order.parameters->heuristics[round % HEURISTIC_COUNT];
  float *growths[] = {&heuristic.growth_1, &heuristic.growth_2, &heuristic.growth_3,
                      &heuristic.growth_4};
  for (int i = 0; member >= HEURISTIC_COUNT && i < 4; i++)
    *growths[i] = fmaxf(1, *growths[i] * (1 - fabsf(sinf((float)(4 * round + i))) / 3));
  return heuristic;
}

static void run_round(void *context, int member) {
  BestFirstRounds *rounds = context;
  Runner *runner = &rounds->runners[member];
  Heuristic heuristic = heuristic_of(rounds, member);
  /* A helper goes on until the leader has finished, whose round may be slower. */
  runner->result = best_first_round(runner->search, &heuristic, rounds->moves,
                                    member ? 2 * rounds->effort : rounds->effort, &runner->found);
  if (runner->result == ROUND_WON) rounds->has_won = true;
  if (!member && runner->result != ROUND_EXHAUSTED) team_dismiss(rounds->team);
}

void best_first_collect_counters(BestFirstRounds *rounds) {
  for (Runner *runner = rounds->runners; runner < rounds->runners + rounds->order.threads;
       runner++) {
    counters_add(rounds->order.counters, &runner->counters);
    runner->counters = (Counters){0};
  }
}

static bool try_round(BestFirstRounds *rounds) {
  int threads = rounds->order.threads;
  rounds->has_won = false;
  for (int i = 0; i < threads; i++) rounds->runners[i].result = ROUND_OPEN;
  team_run(rounds->team, run_round, rounds);
  for (int i = 0; i < threads; i++) {
    const Runner *runner = &rounds->runners[i];
    unsigned bit = 1U << rounds->round++ % HEURISTIC_COUNT;
    if (i < HEURISTIC_COUNT)
      rounds->exhausted =
          runner->result == ROUND_EXHAUSTED ? rounds->exhausted | bit : rounds->exhausted & ~bit;
    if (runner->result != ROUND_WON) continue;
    assert(rounds->handicap + runner->found.card->height <= rounds->moves);
    if (!rounds->found.card || runner->found.card->height < rounds->found.card->height)
      rounds->found = runner->found;
  }
  return rounds->has_won;
}

bool best_first_next_round(BestFirstRounds *rounds) {
  Arena *arena = rounds->game->arena;
  arena_check(arena);
  if (try_round(rounds)) return true;
  for (int i = 0;
       i < rounds->order.threads && i < HEURISTIC_COUNT && rounds->effort < UINT32_MAX / 4; i++)
    rounds->effort += rounds->effort / 3;
  return false;
}

bool best_first_is_exhausted(const BestFirstRounds *rounds) {
  return rounds->exhausted + 1 == 1U << HEURISTIC_COUNT;
}

void best_first_shorten(BestFirstRounds *rounds) {
  for (int failures = 0; failures < rounds->order.parameters->shortening_rounds &&
                         !arena_is_half_spent(rounds->game->arena);) {
    rounds->moves = rounds->handicap + rounds->found.card->height - 1;
    failures = try_round(rounds) ? 0 : failures + rounds->order.threads;
  }
}

Proof *best_first_proof(const BestFirstRounds *rounds) {
  return pattern_proof(rounds->runners->index->patch, rounds->found, rounds->handicap);
}

void best_first_describe(const BestFirstRounds *rounds, Text *text) {
  const PatternIndex *index = rounds->runners->index;
  text_format(text, "%" PRIu64 " cards found, of which the best wins from %d stone%s",
              index->card_count, index->fewest_stones, plural(index->fewest_stones));
}

void best_first_pack(BestFirstRounds *rounds, Packer *packer) {
  pack(packer, (uint64_t)rounds->round);
  pack(packer, rounds->effort - 1);
  pattern_index_pack(rounds->runners->index, packer);
}

void best_first_unpack(BestFirstRounds *rounds, Unpacker *unpacker) {
  rounds->round = unpack_below(unpacker, INT32_MAX / 2);
  rounds->effort = (uint64_t)unpack_below(unpacker, INT32_MAX) + 1;
  pattern_index_unpack(rounds->runners->index, unpacker);
}
