/* States a game as docs/certificates.md defines it. The text is in the job's memory. */
#ifndef ACHIEVE_CERTIFICATE_STATEMENT_H
#define ACHIEVE_CERTIFICATE_STATEMENT_H

#include "game/game.h"

/* The lines from `rules` up to the claim. */
const char *certificate_game(const Game *game);

#endif
