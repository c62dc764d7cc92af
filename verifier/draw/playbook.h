/* What a page plays from: a proof's tree, or a strategy file's own moves. It is in the game's
 * arena.
 */
#ifndef ACHIEVE_DRAW_PLAYBOOK_H
#define ACHIEVE_DRAW_PLAYBOOK_H

#include "draw/subject.h"
#include "game/referee.h"

typedef struct OwnMove OwnMove;

typedef struct {
  const OwnMove *answer;
  Word *replies;
} OwnBranch;

/* The file's move in one position. After a reply that it does not list, the attacker wins at once.
 */
struct OwnMove {
  int number;       /* in the playbook, after those that it leads to */
  int label;        /* of its case and lemma */
  const Card *card; /* that plays on from here, in place of all the rest; or NULL */
  int cell;
  Word *threats;
  OwnBranch *branches;
  int branch_count;
  const OwnMove *alternative; /* the next option of `either` or `one_of`; or NULL */
};

typedef struct {
  const Game *game; /* on which it is played */
  Role side;
  const Tree *tree; /* NULL if there is nothing to play, or too much */
  int steps;        /* that count towards the claim */

  /* In place of the tree, whose card plays the same game. The last is the first move. */
  const OwnMove **moves;
  int move_count;
  const char **labels;
  int label_count;
  Table game_of_lemma; /* by name: a Line that ends where the lemma starts */
} Playbook;

/* `board` is what the subject's figures are drawn on. */
Playbook playbook_of(const Subject *subject, const Game *board);

#endif
