/* Depth-bounded search for a win by alternating play from the board's position. It is complete:
 * it finds a win exactly when plain minimax does. A search belongs to one thread and its arena. */
#ifndef ACHIEVE_SEARCH_ALTERNATING_H
#define ACHIEVE_SEARCH_ALTERNATING_H

#include "search/counters.h"
#include "search/greedy_defence.h"
#include "search/transpositions.h"

/* The rounds at one move limit, by how many moves a position tries. */
enum { NARROW_WIDTH, WIDE_WIDTH, FULL_WIDTH };

typedef struct {
  Rating *ratings;
  Ranking *ranking;
  Stabilizer *stabilizer;
} Ply;

typedef struct BareStones BareStones;

typedef struct {
  CardStore *store;
  Board *board;
  Group *group;
  Transpositions *table;
  Rater *rater;
  GreedyDefence *greedy; /* made when first needed, like the next */
  BareStones *bare;
  Ply *plies;
  int width;              /* the round, from narrow to full: a win among few moves is found soon */
  uint64_t skips;         /* rises whenever that leaves a move untried */
  uint64_t last_position; /* by its count; the search gives up after it */
  Counters counters;
  Parameters parameters;
} Search;

/* With the default parameters. */
Search *search_new(CardStore *store, Group *group, Transpositions *table);
/* For another thread: it shares the group and the table, and has the same parameters. */
Search *search_beside(const Search *leader, Arena *arena);
/* Returns it to the start of play and to full width, wherever a failure has left it. */
void search_rewind(Search *search);
/* With the attacker to move: a shortest win of at most `moves` moves, or NULL. */
const Card *search_win(Search *search, int moves);
/* A win of at most `moves` among the best few moves of each position, or NULL. */
const Card *search_narrowly(Search *search, int moves, int width);
/* The same at any width, for a win that opens the game on `cell`. It gives up after about so many
 * positions; UINT64_MAX is no limit. */
const Card *search_opening(Search *search, int cell, int moves, int width, uint64_t positions);
/* A shortest win of at most `moves` that starts at `cell`, which does not win at once; or NULL. */
const Card *search_move_wins(Search *search, int cell, int moves);
/* With the defender to move: a reply that stops every win of `moves` more moves, or NO_CELL. */
int search_refutation(Search *search, int moves);

/* Once the card has answered the reply: its images answer those of the reply that are open. */
void search_cover_images(Search *search, Draft *draft, Permutations symmetries, int reply,
                         const Card *card);

/* The best of `cells` that no other thread is searching, with `moves` left. */
int search_next_cell(const Search *search, const Rating *ratings, const Word *cells, int moves,
                     bool is_first);
/* Play and undo, telling the other threads. */
void search_enter(Search *search, int cell, int moves);
void search_leave(Search *search, int moves);

/* Room for this ply's ratings. */
Rating *search_ratings(Search *search);
/* Those of the position, if the game has few; else none. They last until this ply asks again. */
Permutations search_symmetries(Search *search);
/* Keeps the least of each orbit of the position's symmetries, so that all threads keep the same.
 * The cells must be whole orbits. */
void search_fold(Search *search, Word *cells);

#endif
