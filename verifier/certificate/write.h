/* Writes certificates in the format of docs/certificates.md. The text is in the job's memory. */
#ifndef ACHIEVE_CERTIFICATE_WRITE_H
#define ACHIEVE_CERTIFICATE_WRITE_H

#include "base/text.h"
#include "certificate/statement.h"
#include "search/card.h"

/* Holds only the cards that `root` rests on. */
Text certificate_write(const Deck *deck, const Card *root, int moves);

#endif
