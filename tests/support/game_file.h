/* Games read and written through the library. Returned text lives as in support.h. */
#ifndef ACHIEVE_TEST_GAME_FILE_H
#define ACHIEVE_TEST_GAME_FILE_H

#include "achieve.h"

/* The lines that state the file's game in a certificate. A bad file fails the test. */
const char *statement_of(const char *file);
const char *converted(const char *file, achieve_format to);
/* YAML keeps the whole statement. A .pg file keeps all but the grid and the cells' names. */
void assert_round_trips(const char *file);

#endif
