/* What each technique has done, for --statistics. Each thread counts for itself. Plain values. */
#ifndef ACHIEVE_SEARCH_COUNTERS_H
#define ACHIEVE_SEARCH_COUNTERS_H

#include <stdint.h>

// clang-format off
#define COUNTERS(C) \
  C(deepening_rounds, "move limits searched in full") \
  C(narrow_rounds, "move limits searched among the best few moves") \
  C(arena_rounds, "move limits searched in an arena of the plane") \
  C(positions, "positions searched depth first, with the attacker to move") \
  C(uneven_positions, "positions searched one stone at a time, under uneven turns") \
  C(cards_reused, "wins found in the transposition table") \
  C(failures_reused, "failures found there") \
  C(potential_cuts, "moves refuted by the potential alone") \
  C(greedy_cuts, "moves refuted by a defender who always blocks the most weight") \
  C(bare_cuts, "moves that fail even with the defender's earlier stones taken off") \
  C(replies_searched, "replies to a move with no threat that needed a search") \
  C(replies_by_symmetry, "images of their cards that answered more") \
  C(run_positions, "positions in the search for runs of threats") \
  C(moves_weighed, "moves that the proof-number search has weighed") \
  C(draw_visits, "positions visited by the search for a draw") \
  C(shield_visits, "positions visited by the search for a shield") \
  C(shields_reused, "shields from its stock that fitted another position") \
  C(pairings, "pairings that those two found") \
  C(best_first_rounds, "rounds of the best-first search") \
  C(best_first_positions, "positions that it visited") \
  C(pattern_wins, "wins that it filed by pattern") \
  C(paving_rounds, "rounds of the search for a paving") \
  C(paving_formulas, "periods that it gave to the SAT solver") \
  C(sheddings, "times that a search gave up its least useful memory") \
  C(cards_trimmed, "cards that trimming has saved") \
  C(tree_nodes, "positions written into trees")
// clang-format on

#define COUNTER_FIELD(name, help) uint64_t name;

typedef struct {
  COUNTERS(COUNTER_FIELD)
} Counters;

/* The positions that the depth-first search has looked at, in full or by the greedy defender. */
static inline uint64_t counters_depth_first(const Counters *counters) {
  return counters->positions + counters->greedy_cuts;
}

static inline void counters_add(Counters *sum, const Counters *more) {
#define ADD_COUNTER(name, help) sum->name += more->name;
  COUNTERS(ADD_COUNTER)
}

#endif
