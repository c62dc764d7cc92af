/* What figures, the page and play work on: a game, with what has been proved or refuted about it.
 * Everything is in the game's arena. */
#ifndef ACHIEVE_DRAW_SUBJECT_H
#define ACHIEVE_DRAW_SUBJECT_H

#include "game/file.h"
#include "proof/sequence.h"
#include "strategy/lemma_check.h"
#include "strategy/prover.h"

typedef enum {
  SUBJECT_GAME,       /* YAML with no strategy, or .pg */
  SUBJECT_STRATEGY,   /* verified */
  SUBJECT_REFUTED,    /* a strategy, defence, paving or tiling that fails, or makes a false claim */
  SUBJECT_CERTIFICATE /* accepted by the kernel; card text, a `paving`, a `defence` and a `tiling`
                         too */
} SubjectKind;

typedef struct {
  const Strategy *defence;
  const Tally *tallies; /* by case */
} HeldDefence;

typedef struct {
  SubjectKind kind;
  const Game *game;
  const char *title, *source, *note; /* each "" if there is none */
  const char *text;                  /* the file */
  size_t length;
  bool is_converted_table; /* so its marks are places in another text */

  const achieve_report *report; /* of a strategy, verified or refuted */
  Prover *prover;               /* of a verified one, after prove_strategy */
  const Standing *standings;    /* of its lemmas */
  const Proof *proof;           /* of a verified strategy too */
  Line breaking;                /* the game that refutes a strategy */

  /* Of a paving of the plane, or a pairing that is refuted; else NULL. */
  const Pairing *pairing;
  Points free_set; /* that refutes it */

  HeldDefence *defences; /* of a file: its own, or those of its tiles */
  int defence_count;
  const Tiling *tiling;  /* verified or refuted, perhaps by `free_set`; or NULL */
  const Game *lost_tile; /* on which `breaking` refutes it; or NULL */

  const Sequence *sequence; /* of a file with `situations`, verified or refuted; else NULL */
} Subject;

/* Sets the game, the title, the source and the note from a YAML file that has been loaded. */
void subject_describe(Subject *subject, GameFile file, const Node *root);

#endif
