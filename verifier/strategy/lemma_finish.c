/* A `finish` or `threats` in a confined lemma: its search, on a weak game that has only those
 * cells. */
#include "strategy/lemma_play.h"

#include "search/shortest_run.h"

/* Setting up a search counts as so many arena ticks, which bounds its memory with the effort. */
enum { SET_UP_EFFORT = 1000, EFFORT_PER_SET = 4 };

struct Finisher {
  const Game *game;
  Game confined;
  Search *search;
  ShortestRuns *runs; /* made when first needed */
};

Finisher *finisher_new(const Game *game, const Confinement *confinement, const Family *sets) {
  Arena *arena = game->arena;
  for (int i = 0; i < SET_UP_EFFORT + EFFORT_PER_SET * sets->count; i++) arena_tick(arena);
  Finisher *finisher = NEW(arena, Finisher, 1);
  finisher->game = game;
  /* A reply elsewhere is a pass, and a board has only a step for each cell; so it gets spares. */
  int cells = 2 * bits_count(confinement->open, game->words) + 4;
  cells = cells < game->cells ? game->cells : cells < MAX_CELLS ? cells : MAX_CELLS;
  Game *confined = &finisher->confined;
  *confined = (Game){.arena = arena,
                     .rules = RULES_WEAK,
                     .cells = cells,
                     .words = (cells + 63) / 64,
                     .attack.known.arena = arena,
                     .turns = "",
                     .grid = GRID_NONE};
  for (int s = 0; s < sets->count; s++) {
    Cells set = {0};
    bits_copy(set, family_set(sets, s, game->words), game->words);
    game_add_set(confined, &confined->attack, set, NOWHERE);
  }
  for (int cell = 0; cell < cells; cell++) bits_add(confined->all, cell);
  bits_copy(confined->defender, confined->all, confined->words);
  bits_subtract(confined->defender, confinement->own, game->words);
  bits_subtract(confined->defender, confinement->open, game->words);
  /* One own stone is left to play, since the defender may have the first step. */
  bits_copy(confined->attacker, confinement->own, game->words);
  bits_remove(confined->attacker, bits_first(confinement->own, game->words));
  Group *no_symmetries = group_new_unsearched(confined);
  no_symmetries->is_small = no_symmetries->is_listed = true;
  finisher->search = search_new(card_store_new(board_new(arena, confined)), no_symmetries,
                                transpositions_new(arena));
  return finisher;
}

bool finisher_wins(Finisher *finisher, const Word *attacker, const Word *defender, const Step *step,
                   Word *zone) {
  Board *board = finisher->search->board;
  int words = finisher->game->words;
  board_go_to(board, NULL, 0);
  Cells played;
  bits_copy(played, attacker, words);
  bits_subtract(played, finisher->confined.attacker, words);
  int left = bits_count(board->empty, board->words) - bits_count(played, words);
  if (2 * bits_count(played, words) + left > finisher->confined.cells)
    arena_fail(board->arena, ACHIEVE_UNKNOWN, NOWHERE, "its games are too long");
  FOR_EACH_BIT (move, played, words) {
    board_play(board, move);
    board_play(board, bits_first_common(defender, board->empty, words));
  }
  if (step->kind == STEP_THREATS && !finisher->runs)
    finisher->runs = shortest_runs_new(finisher->search);
  const Card *card = step->kind == STEP_THREATS
                         ? card_of_any_run(finisher->runs, step->extent.depth)
                         : search_win(finisher->search, step->extent.depth);
  if (card) bits_copy(zone, card->zone, words);
  return card;
}
