#include "api/atlas_finding.h"

#include "game/load.h"
#include "game/turns.h"

#include <stdlib.h>
#include <string.h>

static bool is_plain(const Game *game) {
  return game->grid != GRID_NONE && !game->is_torus && game->attack.goal_count == 1 &&
         !game->has_own_defence && game_empty_count(game) == game->cells &&
         game_handicap(game) >= 0;
}

/* A weak win in an arena is a win on the board of those cells too. */
static int size_of_arena(const Game *game) {
  for (int size = 1; game->rules == RULES_WEAK; size++) {
    Game board = {.arena = game->arena};
    game_set_outline(&board, grid_outline(game->grid), size, size, NOWHERE);
    if (board.cells < game->cells) continue;
    bool is_same = board.cells == game->cells &&
                   memcmp(board.points, game->points, sizeof(Point) * (size_t)board.cells) == 0;
    return is_same ? size : ODD_BOARD;
  }
  return ODD_BOARD;
}

static int standard_size(const Game *game) {
  if (game->has_arena) return size_of_arena(game);
  if (game->is_plane) return PLANE;
  if (!game->outline) return ODD_BOARD;
  char *rest = NULL;
  long size = strtol(strchr(game->outline, ' '), &rest, 10);
  return *rest && strtol(rest, NULL, 10) != size ? ODD_BOARD : (int)size;
}

/* A certificate's turns may stop before the board is full. Its claims then speak only of the
 * moves that it has. */
static void restate_for_whole_game(Finding *finding, const Game *game) {
  int own = game_move_limit(game), whole = 0;
  Rhythm rhythm = {1, 1, false, finding->handicap, 0};
  for (const char *step = rhythm_turns(game, rhythm); *step; step++) whole += *step == 'A';
  if (finding->moves > own) finding->moves = own;
  if (finding->no_win_within > own) finding->no_win_within = own;
  if (finding->no_win_within >= whole) finding->no_win_within = FOREVER;
}

static const Paving *keep_paving(Arena *arena, const Paving *paving) {
  const Pair *pairs = arena_copy(arena, paving->pairs, sizeof(Pair) * (size_t)paving->pair_count);
  return paving_new(arena, paving->grid, paving->periods, pairs, paving->pair_count);
}

Finding finding_read(Arena *arena, Arena *scratch, const Polyforms *shapes, const char *text,
                     size_t length, const KernelResult *checked) {
  const Game *game = certificate_read_game(scratch, text, length);
  const char *statement = game_statement(game);
  Finding finding = {.theorem = arena_format(arena, "%s", checked->theorem),
                     .bytes = length,
                     .game = digest_text(statement, strlen(statement)),
                     .moves = checked->moves,
                     .no_win_within = checked->never_wins ? FOREVER : checked->no_win_within};
  bool is_paved = game->is_plane && !game->has_arena;
  /* A loser hands its paving on to larger shapes, and a tiling has none. */
  const Paving *paving = is_paved ? certificate_read(scratch, text, length, checked)->paving : NULL;
  if (is_plain(game) && (paving || !is_paved))
    finding.shape = polyforms_find(shapes + game->grid, game->grid, game->attack.goals->shape);
  if (!finding.shape) return finding;
  finding.rules = is_paved ? RULES_WEAK : game->rules; /* a paving serves under both rules */
  finding.size = standard_size(game);
  finding.wins_plane = game->has_arena;
  finding.handicap = game_handicap(game);
  finding.board = game->has_arena && finding.size != ODD_BOARD
                      ? board_name(arena, game->grid, finding.size)
                      : arena_format(arena, "%s", game->board);
  if (paving) finding.paving = keep_paving(arena, paving);
  else restate_for_whole_game(&finding, game);
  return finding;
}

/* A strong win is a weak one too, and a weak win carries over to a larger board. */
bool finding_wins_on(const Finding *finding, Rules rules, int size) {
  if (!finding->moves || finding->handicap || finding->size == ODD_BOARD) return false;
  return rules == RULES_STRONG ? finding->rules == RULES_STRONG && finding->size == size
                               : finding->size <= size;
}

bool finding_bounds_on(const Finding *finding, Rules rules, int size) {
  if (finding->no_win_within == NO_BOUND || finding->handicap) return false;
  return finding->rules == RULES_STRONG ? rules == RULES_STRONG && finding->size == size
                                        : finding->size >= size;
}

bool findings_contradict(const Finding *win, const Finding *bound) {
  if (!win->moves || win->moves > bound->no_win_within) return false;
  if (strcmp(win->game.hex, bound->game.hex) == 0) return true;
  if (!win->shape || !bound->shape || win->handicap != bound->handicap) return false;
  if (bound->rules == RULES_STRONG)
    return win->shape == bound->shape && win->rules == RULES_STRONG && win->size == bound->size &&
           win->size != ODD_BOARD;
  bool is_inside = bound->size == PLANE || (win->size != ODD_BOARD && win->size <= bound->size);
  return is_inside && polyform_contains(win->shape, bound->shape);
}

bool finding_replaces(const Finding *finding, const Finding *other) {
  return finding->shape && finding->shape == other->shape && finding->rules == other->rules &&
         finding->size == other->size &&
         (finding->size != ODD_BOARD || (finding->wins_plane && other->wins_plane)) &&
         finding->handicap == other->handicap &&
         (!other->moves || (finding->moves && finding->moves <= other->moves)) &&
         finding->no_win_within >= other->no_win_within;
}

const char *finding_home(Arena *arena, const Finding *finding) {
  Grid grid = finding->shape->grid;
  bool is_plane = finding->size == PLANE || (finding->wins_plane && finding->size == ODD_BOARD);
  return arena_format(
      arena, "%s/%s/%s-%s%s-%s", grid_name(grid), finding->shape->id, rules_name(finding->rules),
      is_plane ? "plane" : arena_format(arena, "%s%d", grid_outline(grid), finding->size),
      finding->handicap ? arena_format(arena, "-handicap%d", finding->handicap) : "",
      finding->moves ? "win" : "no-win");
}

const char *board_name(Arena *arena, Grid grid, int size) {
  if (size == PLANE) return "plane";
  if (grid == GRID_SQUARE) return arena_format(arena, "square %dx%d", size, size);
  return arena_format(arena, "%s %d", grid_outline(grid), size);
}
