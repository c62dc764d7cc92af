#include "search/arena_search.h"

#include "base/text.h"
#include "game/plane.h"
#include "game/turns.h"
#include "search/threads.h"

enum { LONGEST_WIN = 64 };

struct ArenaSearch {
  const Game *plane;
  const Parameters *parameters;
  int threads, last, limit, radius;
  bool is_midway; /* the round at that limit was cut short */
  Search *search; /* in the present arena, like the next */
  Threads *pool;
  Counters earlier; /* of the arenas before */
};

const char *arena_search_obstacle(const Game *plane) {
  if (game_handicap(plane)) return "weak rules, or no handicap";
  if (plane_goal_span(plane) >= plane_largest_radius(plane, plane_least_ghosts(plane)))
    return "fewer or smaller goals, to fit an arena within the limits";
  return NULL;
}

static Game *game_of_radius(const Game *plane, int radius) {
  return game_in_disc(plane, grid_point(plane->grid, 0, 0), radius, plane_least_ghosts(plane));
}

static int allowed_radius(const Game *plane, int radius) {
  int largest = plane_largest_radius(plane, plane_least_ghosts(plane));
  return radius < largest ? radius : largest;
}

Game *arena_for_long_win(const Game *plane, const Parameters *parameters) {
  return game_of_radius(plane,
                        allowed_radius(plane, plane_goal_span(plane) + parameters->long_margin));
}

ArenaSearch *arena_search_new(const Game *plane, int moves, LongSearchOrder order) {
  ArenaSearch search = {plane, order.parameters, order.threads,
                        moves < LONGEST_WIN ? moves : LONGEST_WIN};
  return arena_copy(plane->arena, &search, sizeof search);
}

static void set_radius(ArenaSearch *search, int radius) {
  const Game *plane = search->plane;
  Game *game = game_of_radius(plane, radius);
  Search *larger = search_new(card_store_new(board_new(plane->arena, game)), group_new(game),
                              transpositions_new(plane->arena));
  larger->parameters = *search->parameters;
  if (search->pool) threads_add_counters(search->pool, &search->earlier);
  search->pool = threads_new(larger, search->threads);
  search->search = larger;
  search->radius = radius;
}

/* A small arena is searched sooner, and a long win needs room. */
static void fit_arena(ArenaSearch *search) {
  const Game *plane = search->plane;
  int span = plane_goal_span(plane), radius = (search->limit + span - 1) / 2;
  radius =
      allowed_radius(plane, (radius > span ? radius : span + 1) + search->parameters->arena_margin);
  if (radius != search->radius) set_radius(search, radius);
}

/* Most shapes are never won, so with no time limit it stops by itself. */
static uint64_t positions_left(const ArenaSearch *search) {
  if (arena_remaining_limits(search->plane->arena).time_limit > 0) return UINT64_MAX;
  Counters counters = {0};
  arena_search_add_counters(search, &counters);
  uint64_t allowed = (uint64_t)search->parameters->arena_positions,
           spent = counters_depth_first(&counters);
  return spent < allowed ? allowed - spent : 0;
}

typedef struct {
  int cell, moves, width;
  uint64_t positions; /* for each thread */
} Opening;

static const Card *try_opening(Search *search, const void *context) {
  const Opening *opening = context;
  return search_opening(search, opening->cell, opening->moves, opening->width, opening->positions);
}

static const Card *try_width(const ArenaSearch *search, int lag, int width, uint64_t positions) {
  const Game *game = search->search->board->game;
  int moves = search->limit - lag, centre = game_cell(game, grid_point(game->grid, 0, 0));
  if (moves < 1 || moves > search->last) return NULL;
  if (positions > positions_left(search)) positions = positions_left(search);
  if (positions < UINT64_MAX) positions /= (uint64_t)search->threads;
  return threads_find_win(search->pool, try_opening, &(Opening){centre, moves, width, positions});
}

Proof *arena_search_round(ArenaSearch *search) {
  const Parameters *parameters = search->parameters;
  int lag = parameters->wider_lag;
  search->limit += !search->is_midway;
  search->is_midway = true;
  if (search->limit > search->last + 2 * lag)
    arena_fail(search->plane->arena, ACHIEVE_UNKNOWN, NOWHERE,
               "no win within %d move%s was found in an arena, which does not show that the plane "
               "has none",
               search->last, plural(search->last));
  fit_arena(search);
  if (!positions_left(search))
    arena_fail(search->plane->arena, ACHIEVE_UNKNOWN, NOWHERE,
               "no win was found in an arena; give a --time-limit to search for longer");
  const Card *win = try_width(search, 2 * lag, FULL_WIDTH, UINT64_MAX);
  if (!win) win = try_width(search, lag, WIDE_WIDTH, UINT64_MAX);
  if (!win) win = try_width(search, 0, NARROW_WIDTH, UINT64_MAX);
  if (!win) win = try_width(search, 0, WIDE_WIDTH, (uint64_t)parameters->early_wide_positions);
  search->earlier.arena_rounds++;
  search->is_midway = false;
  return win ? proof_by_cards(search->search->board->game, (Line){0}, win, win->height) : NULL;
}

void arena_search_add_counters(const ArenaSearch *search, Counters *sum) {
  counters_add(sum, &search->earlier);
  if (search->pool) threads_add_counters(search->pool, sum);
}

void arena_search_describe(const ArenaSearch *search, Text *text) {
  if (search->limit > 2 && search->limit <= search->last)
    text_format(text, "the best few moves give no win within %d in an arena", search->limit - 1);
}

void arena_search_pack(const ArenaSearch *search, Packer *packer) {
  pack(packer, (uint64_t)(search->search ? search->limit : 0));
  if (!search->search) return;
  pack(packer, (uint64_t)search->radius);
  transpositions_pack(search->search->table, search->search->board->game, packer);
}

void arena_search_unpack(ArenaSearch *search, Unpacker *unpacker) {
  int limit = unpack_below(unpacker, 4 * LONGEST_WIN);
  if (!limit) return;
  const Game *plane = search->plane;
  set_radius(search, unpack_below(unpacker, allowed_radius(plane, MAX_CELLS) + 1));
  transpositions_unpack(search->search->table, search->search->store, unpacker);
  search->limit = limit;
  search->is_midway = true;
}
