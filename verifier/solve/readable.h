/* Writes a win as a strategy file that a person can read. The text is in the job's memory. */
#ifndef ACHIEVE_READABLE_H
#define ACHIEVE_READABLE_H

#include "search/search.h"

/* For a game that search has won from the start in report->moves. Sets report->filled. */
void write_readable(achieve_report *report, Search *search);

#endif
