/* What solving shares with merging and the atlas. Memory is the result's. */
#ifndef ACHIEVE_API_SOLVE_H
#define ACHIEVE_API_SOLVE_H

#include "api/result.h"
#include "search/driver.h"

/* Makes the result that of a search which has this proof, or none. Its report has the game already.
 */
void result_set_solution(achieve_result *result, GameFile file, const Proof *proof);

/* solve_strategy.c: sets the report's `filled`, for a win of its number of moves. */
void write_readable(achieve_report *report, const Game *game, int first_move, int effort);
/* The same for a game with no win. */
void write_defence(achieve_report *report, Group *group);

/* solve_outcome.c: for a result that has its solution, and its solver as its details. */
void report_outcome(achieve_result *result);

/* solve_sequence.c. The first refuses a game or settings that "situations" does not suit, and the
 * second sets the report's `filled`, unless a limit is reached. */
void check_sequence_request(const achieve_settings *settings, const Game *game);
void write_sequence(achieve_result *result, GameFile file, const Proof *win);

/* statistics.c */
void add_statistics(Text *out, const Solver *solver);
void json_statistics(Text *out, const Solver *solver);

#endif
