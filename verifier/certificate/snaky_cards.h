/* What the steps of the Snaky converter share: the cards as read, and the certificate as written.
 * Everything is in the job's memory. */
#ifndef ACHIEVE_CERTIFICATE_SNAKY_CARDS_H
#define ACHIEVE_CERTIFICATE_SNAKY_CARDS_H

#include "base/text.h"
#include "game/grid.h"

enum { SNAKY_CELLS = 6 };

typedef enum { SNAKY_BASE, SNAKY_MOVED, SNAKY_PLAY } SnakyKind;

typedef struct {
  Point low, high;
} Box;

/* Base, numbered, inline and moved cards alike. A child is the index of an earlier one. */
typedef struct {
  SnakyKind kind;
  Mark mark;
  Point move;    /* unless moved */
  Motion motion; /* if moved: it has one child */
  int *children;
  int child_count;
  int height;
  Box box; /* around its zone */
} SnakyCard;

/* The base cards come first, one for each cell of Snaky, and the root last. */
typedef struct {
  SnakyCard *cards;
  int count;
  Point origin; /* the top left cell of the smallest square that holds every card */
  int side;
} SnakyProof;

typedef struct {
  Text text;
  int first_card_line; /* card i is on this line plus i */
} SnakyCertificate;

/* Fails with ACHIEVE_BAD_INPUT on bad grammar, and ACHIEVE_REFUTED on a wrong card number. */
SnakyProof snaky_read(Job *job, const char *text, size_t length);
SnakyCertificate snaky_write(Job *job, const SnakyProof *proof);

#endif
