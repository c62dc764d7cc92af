/* The work of the calls that read a file. Each takes the text from the result's subject. */
#ifndef ACHIEVE_API_LOAD_H
#define ACHIEVE_API_LOAD_H

#include "api/result.h"
#include "base/document.h"
#include "strategy/explain.h"

/* verify*.c, check.c and convert.c. A table's game is that of
 * the result's parent. */
void verify_text(achieve_result *result);
void verify_document(achieve_result *result, const Document *document);
void verify_paving(achieve_result *result, const Document *document);
void verify_defence(achieve_result *result, const Document *document);
void verify_tiling(achieve_result *result, const Document *document);
void verify_sequence(achieve_result *result, const Document *document);
void verify_table(achieve_result *result);
void convert_table(achieve_result *result);
void check_text(achieve_result *result);

/* These make the result a refutation: by a game, or by the subject's free set, which holds no
 * `part`. */
achieve_refutation *result_refute(achieve_result *result, const Game *game, Breakage breakage);
achieve_refutation *result_refute_by_set(achieve_result *result, const char *part,
                                         const char *remark, Mark mark);

/* load.c */
void refuse_published_table(const achieve_result *result);
/* As achieve_examine. */
void examine_text(achieve_result *result);
/* Verifies `text` within what is left of the arena's limits. The report lives as long as the arena.
 * Unless it is verified, the arena fails as unknown, saying that `purpose` did. */
const achieve_report *verify_within(Arena *arena, const char *text, bool fills,
                                    const char *purpose);

#endif
