/* What the games take for granted: that the engine reads our moves, and plays on the size that it
 * accepts. */

#ifndef BASICS_H
#define BASICS_H

#include "differences.h"

/* For an engine that has failed to start. If it only ignores protocol_version, that becomes a
 * difference, the engine runs, and this returns 1. */
int start_without_greeting(struct differences *differences, const char *command);

/* Settles the checker's spelling, sizes and layouts, and adds what is wrong to the differences. It
 * tries the one size, or all for 0. */
void check_basics(struct differences *differences, int only_size);

#endif
