/* A tree of docs/certificates.md, as its tokens in order: two bytes each, since there can be a
 * hundred million. Its memory is the arena's. */
#ifndef ACHIEVE_PROOF_TREE_H
#define ACHIEVE_PROOF_TREE_H

#include "proof/card.h"
#include "proof/pairing.h"
#include "proof/shield_lines.h"

/* A token below these is a move on that cell. */
enum {
  TREE_PASS = MAX_CELLS,
  TREE_LEAF,
  TREE_OPEN, /* the opponent's moves follow, each with its subtree */
  TREE_CLOSE,
  TREE_REPEAT, /* the position is finished already */
  /* Each of the rest has the tree's next attachment. */
  TREE_IMAGE, /* its image is */
  TREE_CARD,
  TREE_PAIRING,
  TREE_SHIELD
};

typedef struct {
  int first, second;
} CellPair;

typedef struct {
  const CellPair *pairs;
  int count;
} CellPairs;

typedef struct {
  union {
    Permutation symmetry;
    const Card *card;
    CellPairs pairing;
    int shield;
  };
  int token;
} Attachment;

typedef struct {
  Arena *arena;
  uint16_t *tokens;
  size_t count, room;
  Attachment *attachments;
  int attachment_count;
  size_t bytes;         /* about as many as it takes in a certificate */
  bool drops_dominated; /* some list leaves out a dominated move */
  ShieldLines shields;
} Tree;

Tree *tree_new(Arena *arena);
void tree_add(Tree *tree, int token);
void tree_add_image(Tree *tree, Permutation symmetry);
void tree_add_card(Tree *tree, const Card *card);
/* By its number among the tree's. */
void tree_add_shield(Tree *tree, int shield);
/* Copies the pairs. */
void tree_add_pairing(Tree *tree, CellPairs pairing);

/* The same proof, after a pass. It shares the tree's attachments. */
const Tree *tree_after_pass(const Tree *tree);
const Pairing *pairing_of_pairs(const Game *game, CellPairs pairs);

/* A tree, down to the prover's answers to the opponent's first choice. */
typedef struct {
  Line lead;   /* the prover's steps before that choice */
  Line *lines; /* each starts with the lead */
  int line_count;
  const Card *card;       /* that follows the lead, in place of lines; or NULL */
  const Pairing *pairing; /* likewise */
  bool has_shield;        /* likewise */
} Openings;

/* The lead, and the card that follows it or NULL. */
const Card *tree_lead(const Tree *tree, Line *lead);
Openings tree_openings(const Game *game, const Tree *tree);

#endif
