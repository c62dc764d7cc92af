/* What the driver knows about a game, and the state of its techniques. Everything is in the game's
 * arena, or in a helper of that. */
#ifndef ACHIEVE_SEARCH_SOLVER_H
#define ACHIEVE_SEARCH_SOLVER_H

#include "search/any_win.h"
#include "search/arena_search.h"
#include "search/best_first_rounds.h"
#include "search/checkpoint.h"
#include "search/draw_search.h"
#include "search/paving_search.h"
#include "search/shield_search.h"
#include "search/threads.h"

typedef enum {
  PAVING,
  SHIELD,
  BEST_FIRST,
  ARENA,
  NARROW,
  PROOF_NUMBER,
  DRAW,
  DEEPENING,
  TECHNIQUE_COUNT
} TechniqueId;

typedef struct {
  int moves;    /* look no further; 0 for no limit */
  int threads;  /* at least one */
  bool is_deep; /* any win will do. The plane has no other search */
  Parameters parameters;
  bool trims;             /* the win's certificate will be kept, so it should be small */
  const char *checkpoint; /* the file's path; or NULL */
} SearchOrder;

typedef struct {
  /* What is known. */
  bool is_decided; /* if not, there may yet be a win that is not known to be shortest */
  int moves;       /* of the win; or 0 */
  int at_least;    /* no win is shorter */
  bool never_wins;
  const Proof *proof; /* accepted by the kernel; or NULL. On the plane, a win is of an arena */
  achieve_diagnostic *limit; /* the caller's: why the last piece of work was left undone */
  char reached[sizeof(achieve_diagnostic)]; /* how far an undecided search has come */
  double seconds[TECHNIQUE_COUNT];
  Counters counters; /* less those of `search` and its threads */

  /* The techniques' state. Each part is made when it is first needed. */
  const Game *game;
  Group *group;
  SearchOrder order;
  int allowed,
      last; /* the most moves that a win may take; and that one shorter than any found may */
  bool is_active[TECHNIQUE_COUNT];
  Search *search;
  Threads *pool;
  Horizon horizon; /* the last that deepening searched */
  Proof *found;    /* in an arena */
  AnyWin *any_win;
  Arena *win_arena; /* of its latest win */
  int narrow_limit;
  uint64_t ticks[TECHNIQUE_COUNT], last_tick; /* the second ends the search for a shorter win */
  ArenaSearch *arena_search;
  ShieldSearch *shields;
  DrawResult shield_result;
  DrawSearch *draw;
  DrawResult draw_result;
  uint64_t draw_ticks;
  BestFirstRounds *rounds;
  PavingFinder *finder;
  const Paving *paving;
  Checkpoint *checkpoint; /* or NULL */
  Arena *scratch;
  TechniqueId current;         /* whose turn it is */
  double turn_start, noted_at; /* when it was last charged for that, and `reached` last written */
  uint64_t turn_ticks;
} Solver;

/* A technique that has nothing left to try fails the arena as unknown, or makes itself inactive.
 * All but the first three may be NULL. */
typedef struct {
  const char *name;
  bool (*suits)(const Solver *solver);
  void (*take_turn)(Solver *solver);
  void (*pack)(Solver *solver, Packer *packer);
  void (*unpack)(Solver *solver, Unpacker *unpacker);
  void (*describe)(const Solver *solver, Text *text); /* how far it has come */
  void (*forget)(Solver *solver);                     /* gives back its memory */
} Technique;

/* win_techniques.c */
extern const Technique BEST_FIRST_TECHNIQUE, ARENA_TECHNIQUE, NARROW_TECHNIQUE,
    PROOF_NUMBER_TECHNIQUE, DEEPENING_TECHNIQUE;
/* Takes a certified win that may not be shortest. */
void solver_keep_win(Solver *solver, Proof *proof);

/* draw_techniques.c */
extern const Technique PAVING_TECHNIQUE, SHIELD_TECHNIQUE, DRAW_TECHNIQUE;
/* Whether a paving would settle the game: it is on the plane, with no handicap. */
bool paving_suits(const Game *game);
/* Once the search has decided: adds to the proof that no win is shorter than `at_least`. */
void solver_prove_bound(Solver *solver);

/* driver.c */
extern const Technique *const TECHNIQUES[TECHNIQUE_COUNT];
void solver_rule_out(Solver *solver, int moves);
LongSearchOrder solver_long_order(Solver *solver, double memory_share);
/* For a technique to call between its stints: brings `reached` and the checkpoint up to date. */
void solver_take_stock(Solver *solver);
/* Adds a clause to the reason why the game is undecided. */
void solver_add_reason(Solver *solver, const char *reason, const char *detail);

/* solver_packing.c */
Checkpoint *solver_checkpoint_new(Solver *solver);

#endif
