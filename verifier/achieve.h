/* libachieve: verifies strategies for achievement games.
 * The library never prints or exits. A report owns everything that it points to, until
 * achieve_report_free. Structs may gain fields at their ends. */
#ifndef ACHIEVE_H
#define ACHIEVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ACHIEVE_VERSION "0.1.0"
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

/* All zero is the default. */
typedef struct {
  bool exhaustive;     /* also play every game literally, and count them */
  bool fill;           /* also write the strategy with its `finish` gaps spelled out */
  double time_limit;   /* seconds; 0 for none */
  size_t memory_limit; /* bytes; 0 for 2 GiB */
} achieve_options;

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
  bool is_point;    /* the name is a pair of coordinates */
} achieve_cell;

typedef struct {
  const char *reason;
  const char *case_path; /* "" for the top of the strategy */
  int line, column;
  const achieve_cell *game; /* the cells played, attacker first */
  int length;
  const char *drawing; /* the board after that game; NULL for a set game with no layout */
} achieve_refutation;

typedef struct {
  achieve_status verdict; /* ACHIEVE_OK or ACHIEVE_REFUTED */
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
} achieve_report;

/* Verifies the strategy file in `text`. On ACHIEVE_OK and ACHIEVE_REFUTED it sets *report;
 * otherwise it sets *report to NULL and fills *diagnostic. `options` may be NULL. */
achieve_status achieve_verify(const char *text, size_t length, const achieve_options *options,
                              achieve_report **report, achieve_diagnostic *diagnostic);
void achieve_report_free(achieve_report *report);

/* "holds", "fails", "unreached" or "unchecked" */
const char *achieve_claim_status_name(achieve_claim_status status);

#endif
