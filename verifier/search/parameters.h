/* Every number that steers a search, with its default, its range and a line of help. None makes an
 * answer wrong: they affect which proof is found, and how soon. Plain values. */
#ifndef ACHIEVE_SEARCH_PARAMETERS_H
#define ACHIEVE_SEARCH_PARAMETERS_H

#include <stdbool.h>

// clang-format off
/* type, name, default, least, most, help */
#define PARAMETERS(P) \
  /* Deepening, and the narrow search */ \
  P(int, narrow_width, 4, 1, 4096, "moves that a position tries in the first round at a move limit") \
  P(int, wide_width, 12, 1, 4096, "the same in the second round; the third tries all") \
  P(int, least_narrowed, 4, 3, 4096, "moves left from which those rounds leave moves out") \
  P(int, greedy_moves, 5, 0, 5, "moves left up to which a move is first tried against a greedy defender") \
  P(int, narrow_greedy_moves, 4, 0, 5, "the same in the rounds that leave moves out") \
  P(int, few_sets, 64, 0, 64, "live sets up to which that is played with a bit for each") \
  P(int, few_cells, 40, 0, 4096, "their cells up to which this holds with four moves left or more") \
  P(int, bare_moves, 16, 0, 4096, "moves to try, from which it is first played with his earlier stones taken off") \
  P(int, bare_trials, 300, 0, 1e9, "such tests that may be wasted at one step of the game") \
  P(int, least_symmetric, 5, 1, 4096, "moves left from which a position's symmetries are used") \
  P(int, nauty_steps, 3, 0, 16, "first steps at which symmetries too many to list are used") \
  P(int, symmetric_steps, 4, 0, 4096, "first steps at which symmetries are used under uneven turns") \
  P(int, few_steps, 16, 0, 4096, "steps up to which a game is searched to its end early") \
  P(int, early_limit, 4, 0, 4096, "move limit after which that is done") \
  P(int, wider_lag, 2, 0, 64, "moves by which the narrow search's second round lags its first") \
  /* The search in an arena */ \
  P(int, arena_margin, 0, 0, 20, "cells added to the arena's radius, which grows with the move limit") \
  P(int, arena_positions, 30000000, 0, 1e9, "positions after which it stops, if there is no time limit") \
  P(int, early_wide_positions, 3000000, 0, 1e9, "positions that its second round gets before its turn, for a shorter win") \
  P(int, long_margin, 4, 1, 20, "cells by which the proof-number search's arena is wider in radius than a goal is long") \
  P(int, arena_head_start, 4000000, 0, 1e9, "positions that it gets before that search starts") \
  P(double, arena_share, 2, 0, 1000, "that search's positions after that, for each of its own") \
  /* The proof-number search */ \
  P(int, exact_head_start, 1000000, 0, 1e9, "positions that the exact search gets before it starts") \
  P(double, proof_number_share, 0.25, 0, 1000, "its positions after that, for each of the exact search's") \
  P(int, narrow_head_start, 500000, 0, 1e9, "with --deep, positions that the narrow search gets before it") \
  P(double, narrow_share, 0.03, 0, 1000, "the narrow search's positions, for each of its own") \
  P(int, first_slice, 20000, 1, 1e9, "positions in a first turn, while techniques take turns") \
  P(double, shortening_factor, 1.5, 1, 1000, "with --deep, the work allowed in all, as a multiple of the first win's") \
  P(int, shortening_ticks, 300000, 0, 1e9, "further positions allowed for a shorter win") \
  P(int, run_positions, 125, 0, 1e9, "positions allowed to one search for a run of threats") \
  P(int, fresh_starts, 2, 0, 7, "threats in a run that need not build on the one before") \
  P(int, failed_runs, 3, 1, 4096, "replies that no run beats, after which the rest count as open") \
  P(int, active_replies, 3, 1, 4, "open replies to a move that are searched at a time") \
  P(int, most_moves, 24, 1, 4096, "moves that a position tries") \
  P(int, first_moves, 4, 1, 4096, "moves that it weighs at its first visit") \
  P(int, symmetric_plies, 7, 0, 4096, "steps up to which a position's symmetries are used") \
  P(float, set_growth, 2.3F, 1, 16, "factor on a set's worth for each of the attacker's stones in it") \
  P(float, threat_worth, 0.1F, 0, 16, "worth of a set that lacks two cells, beside one that lacks three") \
  P(float, block_worth, 0.48F, 0, 16, "worth of a defender's set, beside an attacker's that lacks one more") \
  P(float, strength_growth, 3.9F, 1, 16, "factor on a set's strength for each stone in it") \
  P(float, attack_power, 4.2F, 0, 16, "power of the attacker's strength by which a new position's cost falls") \
  P(float, defence_power, 1.1F, 0, 16, "the same for the defender's, by which it rises") \
  P(float, reply_power, 1.2F, 0, 2, "power of the number of open replies in a move's cost") \
  P(float, move_factor, 0.75F, 0.01, 100, "factor on a move's cost") \
  P(float, forcing_factor, 1.5F, 0.01, 100, "the same for a move that leaves one reply") \
  P(float, untried_cost, 1.2F, 0.01, 1000, "cost of a position's second move, before it is weighed") \
  P(float, rank_power, 1.1F, 0, 8, "power of a later move's rank in that") \
  P(float, effort_power, 0.14F, 0, 2, "power of the moves weighed below a position, in its cost") \
  P(float, stickiness, 1.8F, 1, 100, "factor by which a move's cost may pass the next best before it is left") \
  P(float, favour_factor, 0.3F, 0.0001, 1, "factor on the cost of a move that has won before, with the same stones of the attacker") \
  P(int, many_sets, 256, 0, 32768, "sets from which those with no stone are left out of its ratings") \
  P(float, crowding_cost, 1.5F, 1, 100, "factor on a move's cost while each of its replies has a thread") \
  P(int, index_shelf, 16, 0, 1e9, "cards with the same stones that a look-up tries") \
  P(int, indexed_visits, 16, 0, 1e9, "moves weighed below a position, from which each visit looks it up") \
  /* Threads */ \
  P(int, least_shared, 6, 3, 4096, "moves left from which threads keep out of each other's way") \
  P(int, ticks_alone, 30000, 0, 1e9, "positions of one round after which other threads start") \
  P(int, table_growth, 2, 1, 1024, "room in the shared table, as a multiple of the notes so far") \
  /* The search for a draw */ \
  P(int, plain_steps, 12, 0, 4096, "steps up to which a draw is shown without pairings") \
  P(int, pairing_limit, 3, 1, 4096, "move limit at which a pairing is first tried") \
  P(int, early_ticks_per_visit, 8192, 1, 1e9, "positions of deepening that earn one visit, at first") \
  P(int, sets_per_visit, 256, 1, 1e9, "sets for each of which a visit then takes as many positions more") \
  P(int, late_ticks_per_visit, 16, 1, 1e9, "the same, once the move limit passes a third of the game") \
  P(int, visits_to_certify, 10000, 0, 1e9, "extra visits spent on a short certificate of a known draw") \
  P(int, visits_per_first_move, 64, 0, 1e9, "extra visits for each first move and move limit of --all-moves") \
  P(int, draw_images, 48, 0, 4096, "symmetries below which images of a position share an entry") \
  P(int, leaf_replies, 8, 0, 4096, "replies tried for one that ends the proof at once") \
  P(int, dead_ends, 12, 1, 1e6, "dead ends after which the search for a pairing gives up") \
  P(int, tree_images, 1000, 0, 1e9, "symmetries times stones tried to find a position in a tree again") \
  /* The search for a shield */ \
  P(int, shield_head_start, 3000, 0, 1e9, "positions that the other searches visit before it starts") \
  P(double, hopeful_potential, 2.5, 0, 1e9, "potential at the start up to which a draw is likely") \
  P(double, hopeful_shield_share, 8, 0, 1e9, "its visits in such a game, for each position of the other searches") \
  P(double, shield_share, 0.002, 0, 1e9, "the same in other games, at least") \
  P(int, shield_patience, 10000000, 0, 1e9, "their positions after which that rises, by up to 1") \
  P(double, shield_decay, 3, 0, 100, "fall in the logarithm of that share and its rise, for each unit of potential") \
  P(double, large_set_discount, 1.4, 1, 100, "divisor of a set's part in that potential, for each cell past its fourth") \
  P(float, far_set_growth, 1.9F, 1, 8, "factor on the weight of a set that lacks over three cells, for each that it gains") \
  P(float, potential_cost, 2.7F, 0, 40, "logarithm of the work that a unit of potential is taken to cost") \
  P(float, own_share, 0.5F, 0, 4, "share of the defender's potential that is set against the attacker's") \
  P(float, reply_gain, 0.1F, 0, 4, "potential that a reply not yet chosen is taken to remove") \
  P(float, next_reply_cost, 1.5F, 0, 1e4, "rise in the cost of an untried reply, for each one tried") \
  P(float, next_move_cost, 20000, 0, 1e9, "cost of an untried move, for each one that is being searched") \
  P(float, shield_overshoot, 1.15F, 1, 100, "factor by which a step's cost may pass the second best") \
  P(float, pairing_potential, 100, 0, 1000, "potential up to which a pairing is tried") \
  P(int, quick_dead_ends, 20, 1, 1e6, "dead ends after which that gives up") \
  P(int, short_win, 3, 0, 128, "cells of a win against which only a threat is tried from outside") \
  P(int, shelf_crates, 16, 1, 1024, "crates of 256 shields that are kept in stock for each order of work") \
  P(int, shelf_step, 2, 1, 16, "doublings of work in one such order") \
  P(int, image_work, 16, 1, 1e9, "positions that a shield must have cost for its images to be stocked") \
  P(int, rescan_work, 16, 1, 1e9, "positions spent on a move after which the stock is tried again") \
  P(int, private_visits, 1000, 1, 1e9, "positions up to which a thread keeps a subtree to itself") \
  P(int, shared_shelf, 2, 0, 8, "order of work from which threads stock each other's shields") \
  P(int, kept_shelf, 3, 0, 8, "order of work from which spare shields are kept when memory runs short") \
  /* The best-first search */ \
  P(int, first_effort, 4000, 16, 1e9, "positions in its first round; each later one has a third more") \
  P(int, shortening_rounds, 4, 0, 1000, "rounds spent on each win shorter than the last") \
  P(int, play_radius, 7, 1, 10, "distance from the middle at which the attacker may play") \
  P(int, deepest, 44, 2, 44, "most stones that the attacker has in a position") \
  P(int, quiet_replies, 35, 1, 4096, "replies that are taken to matter where there is no threat") \
  P(int, visit_share, 4, 1, 1024, "a visit spends what the child has had so far, divided by this") \
  P(float, own_stone_cost, 7, 0, 1000, "cost of a stone that a card needs, beside 1 for a cell of its zone") \
  P(float, height_cost, 0.3F, 0, 1000, "the same for a move of its height") \
  /* The search for a short proof sequence */ \
  P(int, sequence_effort, 300, 0, 1e9, "millions of copies that it tries at most, roughly") \
  P(int, sequence_patience, 500, 0, 1e9, "changes for each situation after which it ends, if none helps") \
  P(int, sequence_seed, 1, 0, 1e9, "seed of its random choices") \
  P(int, situation_cost, 60, 1, 1e5, "cost of a situation, beside 1 for each of its cells") \
  P(int, sequence_heat, 60, 1, 1e6, "rise in cost that it at first accepts about one time in three") \
  P(int, new_situations, 8, 1, 64, "new situations that may go into mending one") \
  P(int, mending_moves, 10, 1, 64, "moves that it tries for a new situation") \
  P(int, deep_mending_moves, 3, 0, 64, "those of them that it follows further") \
  P(int, threat_noise, 8, 0, 1000, "greatest random cost of a threat") \
  P(int, lone_use_cost, 10, 0, 1000, "cost of a threat, divided by the uses of the situation that it gives") \
  P(int, drop_percent, 65, 0, 100, "changes that drop a situation; the others remake one") \
  P(int, local_percent, 70, 0, 100, "mendings that keep off the cells which later situations count on") \
  /* The search for a paving */ \
  P(int, area_step, 4, 2, 144, "cells by which the periods grow in a round, beside an eighth") \
  P(int, first_conflicts, 200, 3, 1e8, "conflicts allowed to the SAT solver in the first round") \
  P(double, paving_share, 0.1, 0, 0.9, "share of the time that it gets beside the search for a win") \
  P(double, paving_head_start, 0.02, 0, 3600, "seconds that it gets before that") \
  /* Long searches */ \
  P(double, memory_share, 0.6, 0.0001, 0.9, "share of the free memory at which a search sheds what it needs least") \
  P(double, side_memory_share, 0.25, 0.0001, 0.9, "the same for the proof-number search beside the exact one") \
  P(int, kept_visits, 16, 1, 1e9, "work below a position that is then kept whole, as in a --checkpoint") \
  P(double, checkpoint_seconds, 300, 0, 1e9, "seconds from one saving of the --checkpoint to the next, at least") \
  /* Trimming a win */ \
  P(int, least_trimmed, 200, 0, 1e9, "cards from which a win that is kept is trimmed") \
  P(int, least_trimmed_together, 50000, 0, 1e9, "cards from which all threads trim it") \
  P(int, trim_shelf, 256, 0, 1e9, "cards with the same stones that it tries for a position") \
  P(int, images_per_card, 32, 1, 4096, "symmetries that it tries for each card that it may save") \
  P(int, quick_win, 3, 0, 8, "moves within which it looks for a win afresh") \
  /* Writing a strategy */ \
  P(int, writing_effort, 10, 1, 10000, "work spent on a short --strategy, as a multiple of the first attempt's")

/* The time to a best-first win varies widely with these, so its rounds take four heuristics in turn.
 * The first three were tuned on hexahexes and Snaky; the last is broad, for what they overlook.
 * Costs are in logarithms of the potential.
 * type, name, four defaults, least, most, help */
#define HEURISTIC_PARAMETERS(P) \
  P(float, growth_1,         3.6F,   6.5F,   6.5F,   4,      1, 16, "factor on a set's weight as it comes to lack one cell") \
  P(float, growth_2,         2.3F,   3,      3.9F,   4,      1, 16, "the same for two") \
  P(float, growth_3,         3.6F,   3.2F,   3.2F,   4,      1, 16, "the same for three") \
  P(float, growth_4,         2.6F,   2,      4.6F,   4,      1, 16, "the same for more") \
  P(float, move_cost,        0.23F,  0.21F,  0.14F,  0.2F,   0, 10, "cost of a move") \
  P(float, late_move_cost,   0.008F, 0.013F, 0.01F,  0.005F, 0, 10, "its further cost for each stone before it") \
  P(float, choice_cost,      0.078F, 0.07F,  0.07F,  0.1F,   0, 10, "cost of the logarithm of the replies left open") \
  P(float, move_patience,    0.042F, 0.044F, 0.037F, 0.07F,  0, 10, "cost of the logarithm of the effort spent on a move") \
  P(float, reply_patience,   0.105F, 0.125F, 0.063F, 0.08F,  0, 10, "the same for a reply") \
  P(float, rank_cost,        0.18F,  0.15F,  0.13F,  0.12F,  0, 10, "cost of the logarithm of a move's rank by score") \
  P(float, stray_cost,       0.095F, 0.095F, 0.1F,   0.05F,  0, 10, "cost of leaving the last stone's sets") \
  P(float, hope,             0.13F,  0.11F,  0.075F, 0.1F,   0, 10, "bonus for an untried move") \
  P(float, old_winner_bonus, 0.055F, 0.07F,  0.22F,  0.1F,   0, 10, "bonus for a move that won with these stones before") \
  P(int,   moves,            5,      6,      12,     20,     1, 31, "moves that a position tries") \
  P(int,   replies,          2,      1,      2,      3,      1, 64, "replies that it tries at a time") \
  P(int,   early_moves,      10,     4,      12,     20,     0, 31, "further moves, divided by the attacker's stones") \
  P(int,   starts_easy,      1,      1,      0,      1,      0, 1,  "1 to meet the first stone with the weakest reply")
// clang-format on

#define PARAMETER_FIELD(Type, name, ...) Type name;

enum { HEURISTIC_COUNT = 4 };

typedef struct {
  HEURISTIC_PARAMETERS(PARAMETER_FIELD)
} Heuristic;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the table's order
typedef struct {
  PARAMETERS(PARAMETER_FIELD)
  Heuristic heuristics[HEURISTIC_COUNT];
} Parameters;

extern const Parameters DEFAULT_PARAMETERS;

/* A row of the table. A heuristic's has one for each, named like "heuristic2.hope". */
typedef struct {
  const char *name, *help;
  double standard, least, most;
  enum { PARAMETER_int, PARAMETER_float, PARAMETER_double } type;
  unsigned offset;
} Parameter;

/* NULL past the last. */
const Parameter *parameter_at(int index);
/* The value must be in range, and whole for an int. */
void parameter_set(Parameters *parameters, const Parameter *parameter, double value);

#endif
