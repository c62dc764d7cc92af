/* Turns what the prover found into the public report. Its memory is the arena's. */
#ifndef ACHIEVE_API_REPORT_H
#define ACHIEVE_API_REPORT_H

#include "proof/proof.h"
#include "strategy/explain.h"
#include "strategy/lemma_check.h"

/* All but the counts of cells, sets and symmetries, which the next two add. */
void report_statement(achieve_report *report, const char *title, const Game *game);
void report_game(achieve_report *report, const char *title, const Group *group);
/* The same, for a caller with no group. */
void report_any_game(achieve_report *report, const char *title, const Game *game);
/* The cell as a report names it. */
achieve_cell report_cell(const Game *game, int cell);
/* NO_CELL leaves it with none. */
void report_move(achieve_report *report, const Game *game, int cell);
/* The certificate, and the claims that the kernel has accepted in it. */
void report_proof(achieve_report *report, const Proof *proof);
/* For a proof by one paving or pairing: its size. */
void report_pairs(achieve_report *report, const Proof *proof);
/* Cells of a game as a JSON array. */
void json_line(Text *out, const char *key, const Game *game, Line line);
/* For a strategy that wins: its cases, and warnings of the parts that no game needs. */
void report_cases(achieve_report *report, const Prover *prover);
/* The same for a defence that holds. Each call adds to the report's cases. */
void report_defence_cases(achieve_report *report, const Strategy *defence, const Tally *tallies);
/* report_lemmas.c: checks each lemma on its own, and warns of those that do not hold. */
const Standing *report_lemmas(achieve_report *report, const Prover *prover);
/* Lists the claims, all unchecked. The caller sets each status. */
achieve_claim *report_claims(achieve_report *report, const Strategy *strategy);
achieve_refutation *report_refutation(achieve_report *report, const Game *game, Breakage breakage);

#endif
