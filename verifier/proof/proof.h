/* A proof in memory: what a certificate says. Literal play, the searches, card text and merging
 * make one; figures, play and the page read one. It counts for nothing until the kernel has
 * accepted it. Everything is in the game's arena. */
#ifndef ACHIEVE_PROOF_PROOF_H
#define ACHIEVE_PROOF_PROOF_H

#include "kernel/kernel.h"
#include "proof/card_list.h"
#include "proof/side_claim.h"
#include "proof/tiling.h"

#define INTERNAL_FAULT(arena, format, ...)                                                         \
  BAD_INPUT(arena, NOWHERE, "internal fault, so no verdict: " format "; please report this file",  \
            __VA_ARGS__)

enum { NO_BOUND = -1 };

typedef struct Proof {
  const Game *game;

  int moves;        /* it claims a win within so many; or 0 */
  const Tree *win;  /* a proof by cards alone is a tree of one card */
  Line lead;        /* the attacker's first steps, before the defender has a choice */
  const Card *root; /* the card that wins after those; NULL if it takes more of a tree */
  CardList cards;   /* by their numbers in the certificate */

  int no_win_within; /* it claims that there is none within so many; or NO_BOUND */
  bool never_wins;
  const Tree *no_win; /* this, or on the plane one of the next two */
  const Paving *paving;
  const Tiling *tiling;
  /* With `never_wins`, for a claim about the defender: a win, or that there is none, in the game
   * with the players exchanged; or NULL. A proof that is read back has none. */
  const struct Proof *exchanged;

  SideClaim *sides; /* a proof that is read back has none */
  int side_count;

  /* Set once the kernel has accepted it. */
  const char *certificate;
  size_t length;
  KernelResult checked;
} Proof;

/* With no claim yet. */
Proof *proof_new(const Game *game);
void proof_claim_win(Proof *proof, int moves, const Tree *tree);
/* The lead may be empty. */
Proof *proof_by_cards(const Game *game, Line lead, const Card *root, int moves);
/* That the attacker never wins. On the plane, the caller adds a paving or a tiling. */
Proof *proof_of_no_win(const Game *game, const Tree *tree);
Proof *proof_by_pairing(const Pairing *pairing);
/* Makes a win again in the game's arena, with all its cards. Its tree has no other attachments. The
 * work needs memory from `scratch`. */
Proof *proof_import(const Game *game, Arena *scratch, const Proof *win);
/* The attacker's first stone in the win; NO_CELL if the defender starts. */
int proof_first_move(const Proof *proof);

/* Writes the certificate and has the kernel check it. Unless that accepts, the arena fails, and the
 * proof keeps any certificate that it had. */
void proof_certify(Proof *proof);
/* The same, but a rejection is only returned. */
KernelResult proof_submit(Proof *proof);

/* The kernel's verdict on a text, within the memory that the arena has left. The arena frees the
 * theorem. */
KernelResult certificate_check(Arena *arena, const char *text, size_t length);

/* write.c */
Text proof_write(Proof *proof);
/* The lines from `rules` up to the claim. */
const char *game_statement(const Game *game);
/* The same lines as a theorem quotes them. Returns `lines`, which needs as much room as the
 * theorem. */
const char *theorem_game(const char *theorem, char *lines);
/* The lines that follow the claim of a win on the plane. */
const char *arena_statement(const Game *game);
/* A line that names the cells as those lines do; nothing if there are none. */
void write_places(Text *text, const Game *game, const char *keyword, const Word *cells);

/* read.c. These take a certificate that the kernel has accepted; no verdict rests on them. */
Game *certificate_read_game(Arena *arena, const char *text, size_t length);
/* It reads only the claims that `checked` has, and points into the text. */
Proof *certificate_read(Arena *arena, const char *text, size_t length, const KernelResult *checked);

#endif
