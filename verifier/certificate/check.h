/* Has the kernel check a certificate that achieve wrote. The theorem is in the job's memory. */
#ifndef ACHIEVE_CERTIFICATE_CHECK_H
#define ACHIEVE_CERTIFICATE_CHECK_H

#include "base/text.h"
#include "game/game.h"

#define INTERNAL_FAULT(job, format, ...)                                                           \
  BAD_INPUT(job, NOWHERE, "internal fault, so no verdict: " format "; please report this file",    \
            __VA_ARGS__)

/* The only place where a report gets a certificate. Unless the kernel accepts, the job fails. */
void certify(achieve_report *report, const Game *game, Text certificate);

#endif
