/* libachieve: verifies, finds, draws and stores proofs for achievement games. docs/library.md is
 * its manual. The library never prints or exits. Give it NULL only where this file allows that. A
 * program that works with this version works with every later one, compiled again or not: options
 * are set by call, handles are opaque, and the structs that the library fills grow only at their
 * ends, and only where they are not in arrays. */
#ifndef ACHIEVE_H
#define ACHIEVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ACHIEVE_VERSION "0.2.0"
#define ACHIEVE_MAX_STRATEGY_BYTES ((size_t)16 << 20)

/* The values are the programs' exit codes. */
typedef enum {
  ACHIEVE_OK,          /* verified: the kernel has accepted the certificate */
  ACHIEVE_REFUTED,     /* the strategy, or a claim about it, fails */
  ACHIEVE_BAD_INPUT,   /* see the diagnostic */
  ACHIEVE_UNKNOWN,     /* a limit on time, memory or work was reached */
  ACHIEVE_CANNOT_WRITE /* a file or the database could not be written */
} achieve_status;

typedef struct {
  int line, column; /* from 1; 0 if the fault has no place */
  char message[640];
} achieve_diagnostic;

typedef struct {
  int at_least; /* no shorter win exists */
  uint64_t positions;
  double seconds;
  int at_most;         /* the kernel has accepted a win of so many moves; or 0 */
  const char *reached; /* how far a search has come, which may name cells; or "" */
} achieve_progress;

/* Reports: what verifying or solving has found. */

typedef struct {
  const char *path; /* the names of the enclosing cases and its own, joined by "/" */
  int line;
  int depth;          /* 1 for a case on the first reply */
  bool named;         /* else the path ends in the case's `at` */
  bool searched;      /* it leaves some moves to `finish`; else it is written out */
  int moves;          /* its longest game, from the start of play; 0 if no game reaches it */
  int replies;        /* the most replies that it answered in one position */
  uint64_t positions; /* in which it was examined; the rest are covered by zones or symmetry */
} achieve_case;

typedef enum {
  ACHIEVE_CLAIM_HOLDS,
  ACHIEVE_CLAIM_FAILS,
  ACHIEVE_CLAIM_UNREACHED, /* no game reaches the place that it speaks of */
  ACHIEVE_CLAIM_UNCHECKED  /* the strategy failed first */
} achieve_claim_status;

typedef struct {
  const char *kind; /* "moves", "forced", "only" or "sample" */
  const char *text;
  int line;
  achieve_claim_status status;
  bool certified; /* the kernel has checked it */
} achieve_claim;

typedef struct {
  int line, column;
  const char *message;
} achieve_warning;

typedef struct {
  const char *name; /* as a file spells it: "GIN" or "[0, -1]" */
  bool is_point;    /* the name is a list of coordinates */
} achieve_cell;

typedef enum {
  ACHIEVE_LEMMA_HOLDS,    /* on its own, in the cells that it declares */
  ACHIEVE_LEMMA_LEANS,    /* it would, if it declared some more */
  ACHIEVE_LEMMA_FAILS,    /* it does not, and no such cells were found */
  ACHIEVE_LEMMA_UNCHECKED /* it does not fit on the board, or a limit was reached */
} achieve_lemma_status;

typedef struct {
  const char *name;
  int line;
  achieve_lemma_status status;
  const char *reason;                         /* NULL if it holds */
  const achieve_cell *needs_open, *needs_own; /* that it leans on, in its own coordinates */
  int needs_open_count, needs_own_count;
} achieve_lemma;

/* Replies that are images of each other, so that a case for the first answers them all. */
typedef struct {
  const char *label; /* of the first in the figure; the others have it with a prime */
  const achieve_cell *cells;
  int count;
} achieve_reply_class;

typedef struct {
  const char *path;
  int line;
  int replies; /* with no answer, in one of its positions */
} achieve_incomplete_case;

/* Every reply with no answer in one position. The position is the one that the file is written
 * for, of which the refutation's game may reach an image. */
typedef struct {
  const char *case_path;
  int line, indent;           /* of the step that needs more cases */
  const achieve_cell *stones; /* those played: the attacker's and the defender's in turn */
  int stone_count;
  int replies;
  const achieve_reply_class *classes;
  int class_count;
  const char *figure;                    /* for that step; NULL for a set game with no layout */
  const achieve_incomplete_case *others; /* that a bounded effort found */
  int other_count;
} achieve_unanswered;

typedef struct {
  const char *reason;
  const char *case_path; /* "" for the top of the strategy */
  int line, column;
  const achieve_cell *game; /* the cells played, attacker first */
  int length;
  const char *drawing; /* the board after that game; NULL for a set game with no layout */
  const achieve_unanswered *unanswered; /* if the game has a reply with no answer; or NULL */
  const achieve_cell *free_set; /* of a paving, in place of a game: a set that holds no pair */
  int free_set_size;
  const char *game_json; /* the game as a JSON array */
  /* Of a proof sequence, in place of a game: the defender's marks with no answer in the situation
   * that `case_path` names. `drawing` shows the first. */
  const achieve_cell *marks;
  int mark_count;
} achieve_refutation;

typedef struct {
  const char *name;
  int line;
  int own, open;               /* the numbers of its cells */
  int moves;                   /* that the attacker still takes, if it holds */
  achieve_claim_status status; /* "unchecked" if it rests on one that fails */
  bool certified;              /* the kernel has accepted a certificate of it alone */
} achieve_situation;

typedef struct {
  const achieve_cell *winning; /* the kernel has accepted a win for each, or for an image of it */
  const int *lengths;          /* of the shortest win that starts with each */
  int winning_count;
  const achieve_cell *undecided; /* none unless a limit was reached */
  int undecided_count;
} achieve_moves;

typedef enum {
  ACHIEVE_OUTCOME_NOT_ASKED,
  ACHIEVE_OUTCOME_UNKNOWN, /* a limit came before both halves were certified */
  ACHIEVE_ATTACKER_WINS,
  ACHIEVE_DRAW,
  ACHIEVE_DEFENDER_WINS /* by a set of his own; or under weak rules, by blocking */
} achieve_outcome;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): fields keep their places */
typedef struct {
  achieve_status verdict; /* on the game; a limit on other work may still raise the status */
  const char *title;      /* "" if the file has none */
  const char *rules;      /* "strong" or "weak" */
  const char *board;      /* "hexagon 5", "square 4x3", "9 words", ... */
  const char *shape;      /* the goal's name or cells; "" for a set game */
  const char *game;       /* the lines that state the game in a certificate */
  const char *strategy;   /* the file, byte for byte */
  size_t strategy_length;
  int cells, sets;
  const char *symmetries; /* their number, as text: it can be astronomic */
  int moves;              /* the longest game; 0 if the strategy does not win */

  const char *certificate; /* this and the next three: only when verified */
  size_t certificate_length;
  const char *theorem;
  int cards;

  const achieve_case *cases; /* none if the strategy does not win */
  int case_count;
  bool searched; /* some moves are left to `finish` */
  const achieve_claim *claims;
  int claim_count;
  const achieve_warning *warnings;
  int warning_count;

  const achieve_refutation *refutation; /* only when refuted */
  const uint64_t *games;                /* with `exhaustive`: games[n] take n moves, n <= moves */
  const char *filled;                   /* with `fill`, when verified: a strategy file */
  int filled_moves;                     /* the longest game of that file */

  bool is_solved;  /* it is from achieve_solve, and has no `strategy` */
  int at_least;    /* no win is shorter; 0 if that was not asked */
  bool never_wins; /* there is no win at all, and `at_least` is past the game's end */
  bool at_least_certified;
  long nodes;        /* in the certificate's trees */
  const char *limit; /* that stopped the search, the bound's certificate or the strategy; or NULL */

  bool on_plane; /* the game is on the plane. With a win, `board` and `cells` are its arena's */

  int pairs;        /* of a paving, in one period; or of a pairing on a finite board */
  int period_cells; /* in one period of a paving or a tiling; 0 with none */

  const char *variant; /* how play differs from the plain game, as "a handicap of 2"; or "" */

  const achieve_cell *move; /* the first of the win that was found; NULL if the defender starts */
  const char *move_label;   /* on a grid, that cell as `play` shows it, such as "h13" */
  const achieve_moves *all_moves; /* with "all-moves"; NULL likewise */

  const achieve_lemma *lemmas; /* of a strategy file */
  int lemma_count;

  const achieve_situation *situations; /* of a proof sequence: the file's, or that in `filled` */
  int situation_count;

  /* When verified, by claim: what the kernel's check leaves to the verifier, or why a claim that
   * holds is not certified. NULL for a claim that does not hold. */
  const char *const *claim_notes;
  int side_claims; /* in the certificate; one of the file's claims may take several */

  const char *reached; /* how far a search that is undecided has come; or NULL */
  bool uses_threats;   /* some moves are left to `threats` */

  bool is_defence; /* the file has a `defence` or a `tiling`, and if verified, `never_wins` */
  int tiles;       /* of a tiling, in one period */
  uint64_t lines;  /* with `exhaustive`, for a defence: the lines of play that it writes out */

  achieve_outcome outcome; /* with "outcome" */
  int defender_moves;      /* the stones within which the defender completes a set; or 0 */
} achieve_report;

/* "holds", "fails", "unreached" or "unchecked" */
const char *achieve_claim_status_name(achieve_claim_status status);

/* Settings. Each call reads those that concern it, and takes NULL for the defaults. */

typedef struct achieve_settings achieve_settings;

/* NULL if memory runs out. */
achieve_settings *achieve_settings_new(void);
void achieve_settings_free(achieve_settings *settings);
/* Sets an option by the name that the commands give it, such as "time-limit" to "60". A flag takes
 * "true" or "false". NULL puts back the default. The value is copied. */
achieve_status achieve_set(achieve_settings *settings, const char *name, const char *value,
                           achieve_diagnostic *error);
/* The same for one of the search's parameters, which achieve_list_parameters names. */
achieve_status achieve_set_parameter(achieve_settings *settings, const char *name,
                                     const char *value, achieve_diagnostic *error);
/* `progress` is called often, on the caller's thread. Returning false stops work like a limit. */
void achieve_set_progress(achieve_settings *settings,
                          bool (*progress)(const achieve_progress *progress, void *context),
                          void *context);
/* `listener` is given the events of a match or an atlas as they happen, in whole lines. */
void achieve_set_listener(achieve_settings *settings,
                          void (*listener)(const char *lines, void *context), void *context);

/* Results. Every call that returns one does so even if it fails, and the caller frees it. Results
 * may be freed in any order. What one gives out is valid until it is freed. A result and those made
 * from it belong to one thread at a time. */

typedef struct achieve_result achieve_result;
typedef struct achieve_game achieve_game;
typedef struct achieve_proof achieve_proof;

void achieve_result_free(achieve_result *result);
/* The exit code of the command that makes such a result. */
achieve_status achieve_result_status(const achieve_result *result);
/* Each of these is NULL if the result has no such part. */
const achieve_diagnostic *achieve_result_error(const achieve_result *result); /* or the limit */
const achieve_report *achieve_result_report(const achieve_result *result);
achieve_game *achieve_result_game(achieve_result *result);
const achieve_proof *
achieve_result_proof(const achieve_result *result); /* the kernel has accepted it */
/* The file that the call made: a strategy, a drawing, a game or a stored text. Here and below,
 * `length` may be NULL, and a NUL follows the text. */
const char *achieve_result_file(const achieve_result *result, size_t *length);
/* Writes that file whole or not at all. If a limit left a win without its strategy file, the status
 * is ACHIEVE_UNKNOWN; if "strategy" was set and there is no win, nothing is written, and the status
 * is ACHIEVE_OK. */
achieve_status achieve_result_write(achieve_result *result, const char *path,
                                    achieve_diagnostic *error);
/* What the command prints on standard output, as "json", "csv" and "quiet" were set for the call;
 * and its errors and warnings. They are NULL if memory runs out. */
const char *achieve_result_output(achieve_result *result, size_t *length);
const char *achieve_result_messages(achieve_result *result);
/* A result that holds only an error of the caller's, to be worded like the library's own. */
achieve_result *achieve_failure(const char *name, achieve_status status,
                                const achieve_diagnostic *error, const achieve_settings *settings);

const char *achieve_proof_certificate(const achieve_proof *proof, size_t *length);
const char *achieve_proof_theorem(const achieve_proof *proof);
/* It proves a win within so many moves; or 0. */
int achieve_proof_moves(const achieve_proof *proof);
achieve_status achieve_proof_write(const achieve_proof *proof, const char *path,
                                   achieve_diagnostic *error);

/* Calls that read a file. `name` is for messages. If `text` is NULL the file of that name is read,
 * and "-" is standard input; otherwise the text is copied. */

/* The game of a YAML or .pg file. */
achieve_result *achieve_load_game(const char *name, const char *text, size_t length,
                                  const achieve_settings *settings);
/* ACHIEVE_OK and ACHIEVE_REFUTED come with a report. */
achieve_result *achieve_verify_strategy(const char *name, const char *text, size_t length,
                                        const achieve_settings *settings);
/* The same for a published table of positions, which has no game of its own. */
achieve_result *achieve_verify_table(achieve_game *game, const char *name, const char *text,
                                     size_t length, const achieve_settings *settings);
/* The file is that table as a strategy in YAML. Nothing is verified. */
achieve_result *achieve_convert_table(achieve_game *game, const char *name, const char *text,
                                      size_t length, const achieve_settings *settings);
/* Card text too. ACHIEVE_REFUTED: the kernel rejects it. */
achieve_result *achieve_check_certificate(const char *name, const char *text, size_t length,
                                          const achieve_settings *settings);
/* Whichever of those three suits the file. */
achieve_result *achieve_examine(const char *name, const char *text, size_t length,
                                const achieve_settings *settings);

/* Calls on a game, which refuse NULL as bad input. The time and memory that it took to make count
 * against their limits. */

/* The game that "board", "goal" and "rules" describe. */
achieve_result *achieve_make_game(const achieve_settings *settings);
/* ACHIEVE_OK is a win that the kernel has accepted, and ACHIEVE_REFUTED no win. Once the search has
 * begun, ACHIEVE_UNKNOWN too comes with a report. */
achieve_result *achieve_solve_game(achieve_game *game, const achieve_settings *settings);
/* The file is the game in the format that "to" names. */
achieve_result *achieve_convert_game(achieve_game *game, const achieve_settings *settings);
/* The file is a strategy to start from. Writing it replaces no other. */
achieve_result *achieve_start_strategy(achieve_game *game, const achieve_settings *settings);
/* Splits the search into a folder of jobs; and joins their certificates, with a report of a win. */
achieve_result *achieve_split(achieve_game *game, const char *folder,
                              const achieve_settings *settings);
achieve_result *achieve_merge(const char *folder, const achieve_settings *settings);
achieve_result *achieve_list_parameters(const achieve_settings *settings);

/* Calls on any result that has a game. They add to its memory, and pass on its failure. */

/* The file is the figures, in the form that "form" names. */
achieve_result *achieve_draw(achieve_result *subject, const achieve_settings *settings);
/* The proof's next step after the moves, which are cells as people type them. The report has it in
 * `move`, and the length of the whole game in `moves`. */
achieve_result *achieve_next_move(achieve_result *subject, const char *const *moves, int count,
                                  const achieve_settings *settings);
/* Starts a match against a person, after the moves. Its events go to the listener. */
achieve_result *achieve_play(achieve_result *subject, const char *const *moves, int count,
                             const achieve_settings *settings);
/* Takes what the person has typed: a cell or a command. False once he quits, or the match fails. */
bool achieve_play_line(achieve_result *match, const char *line);

/* The store, and the atlas. */

typedef struct achieve_store achieve_store;

/* Makes sure that the database can be written. Only saving creates it. */
achieve_status achieve_store_open(const char *path, achieve_store **store,
                                  achieve_diagnostic *error);
/* Takes a result of verifying, solving or merging that has a report, or an accepted certificate. */
achieve_status achieve_store_save(achieve_store *store, const achieve_result *result,
                                  achieve_diagnostic *error);
void achieve_store_close(achieve_store *store);
/* The words are those of `achieve query`, such as "moves", or "certificate" and an id. */
achieve_result *achieve_query(const char *database, const char *const *words, int count,
                              const achieve_settings *settings);
/* Takes the result with that id, in decimal, out of the store. */
achieve_result *achieve_remove(const char *database, const char *id,
                               const achieve_settings *settings);
/* achieve_examine for a stored result. */
achieve_result *achieve_examine_stored(const char *database, int64_t id,
                                       const achieve_settings *settings);

typedef enum {
  ACHIEVE_ATLAS_SEARCH,
  ACHIEVE_ATLAS_CHECK,
  ACHIEVE_ATLAS_WRITE,
  ACHIEVE_ATLAS_SHAPES
} achieve_atlas_action;

/* `database` may be NULL. Each search, and each file that is wrong, is an event for the listener.
 */
achieve_result *achieve_atlas(achieve_atlas_action action, const char *folder, const char *database,
                              const achieve_settings *settings);

/* Writes a static web site into `folder`: a page for each file, as achieve_examine reads it, and
 * for each shape and certificate of the atlas in the folder `atlas`, unless that is NULL. */
achieve_result *achieve_site(const char *folder, const char *const *files, int count,
                             const char *atlas, const achieve_settings *settings);

/* Whether writing to `path` would destroy the other file, which may be "-"; or the database, or its
 * journal. Either may be NULL. */
bool achieve_is_same_file(const char *path, const char *other);
bool achieve_is_store_file(const char *path, const char *database);

/* The calls of version 0.1, each a short form of those above. Their options will not grow. A report
 * of theirs owns everything that it points to, until achieve_report_free. */

/* All zero is the default. */
typedef struct {
  bool exhaustive;     /* also play every game literally, and count them */
  bool fill;           /* also write the strategy with its `finish` gaps spelled out */
  double time_limit;   /* seconds; 0 for none */
  size_t memory_limit; /* bytes; 0 for 2 GiB */

  /* For achieve_solve, where `fill` asks for a strategy file. */
  int moves;          /* look no further; 0 for no limit */
  bool fewest;        /* report with a win that there is no shorter one */
  bool certify_bound; /* certify that, or that there is no win */
  int threads;        /* 0 for one */

  /* For both: called often, on the caller's thread. Returning false stops work like a limit. */
  bool (*progress)(const achieve_progress *progress, void *context);
  void *progress_context;

  bool deep; /* achieve_solve: look for a win of any length, best first. Always so on the plane */
} achieve_options;

/* Verifies the strategy file in `text`. On ACHIEVE_OK and ACHIEVE_REFUTED it sets *report;
 * otherwise it sets *report to NULL and fills *diagnostic. `options` may be NULL.
 * A verified paving is ACHIEVE_OK; the rest of its report is as achieve_solve gives for no win. */
achieve_status achieve_verify(const char *text, size_t length, const achieve_options *options,
                              achieve_report **report, achieve_diagnostic *diagnostic);
/* Solves the game in `text`: YAML or .pg. ACHIEVE_OK is a win that the kernel has accepted, and
 * ACHIEVE_REFUTED no win. Once the search has begun, ACHIEVE_UNKNOWN too comes with a report. */
achieve_status achieve_solve(const char *text, size_t length, const achieve_options *options,
                             achieve_report **report, achieve_diagnostic *diagnostic);
void achieve_report_free(achieve_report *report);

typedef enum { ACHIEVE_YAML, ACHIEVE_PG } achieve_format;

typedef struct {
  const char *text; /* a whole file, which ends in a NUL */
  size_t length;
  const char *rules; /* of the game that was read: "strong" or "weak" */
  const achieve_warning *warnings;
  int warning_count;
} achieve_conversion;

/* Writes the title and game of the YAML or .pg file in `text` in either format. On ACHIEVE_OK it
 * sets *conversion; otherwise it sets *conversion to NULL and fills *diagnostic. */
achieve_status achieve_convert(const char *text, size_t length, achieve_format to,
                               achieve_conversion **conversion, achieve_diagnostic *diagnostic);
void achieve_conversion_free(achieve_conversion *conversion);

#ifdef __cplusplus
}
#endif

#endif
