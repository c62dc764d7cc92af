/* The checking kernel: decides whether a certificate proves the theorem that it states.
 * It depends on libc alone and follows docs/certificates.md. The caller owns the text and the
 * result; the result's theorem is from malloc. */
#ifndef ACHIEVE_KERNEL_H
#define ACHIEVE_KERNEL_H

#include <stdbool.h>
#include <stddef.h>

#define KERNEL_MAX_BYTES ((size_t)1 << 30)

/* The values are the exit codes. */
typedef enum { KERNEL_VERIFIED, KERNEL_REJECTED, KERNEL_ERROR, KERNEL_UNKNOWN } KernelVerdict;

typedef struct {
  KernelVerdict verdict;
  int line, column; /* of the fault, unless verified */
  char fault[256];
  const char *rules; /* NULL if the file did not get that far */
  int moves;         /* the claimed win, or 0 */
  int no_win_within; /* the claimed loss, or -1. For `no-win`: the attacker's steps, or 0 on the
                        plane */
  bool never_wins;   /* the claim is `no-win` */
  int cells, sets;   /* on the plane: the arena's, with the ghosts; 0 for a paving; the last tile's
                        for a tiling */
  int cards;
  long nodes;
  int defender_moves;       /* the win claimed for the defender, or 0 */
  bool defender_never_wins; /* the claim is `defender-no-win` */
  char *theorem;            /* when verified: printable ASCII and newlines */
} KernelResult;

#define KERNEL_MAX_MEMORY ((size_t)2 << 30)

/* It allocates at most `memory` bytes, beside a megabyte of its own. */
KernelResult achieve_kernel_check(const char *text, size_t length, size_t memory);

#endif
