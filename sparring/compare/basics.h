/* What the games take for granted: that the engine reads our moves, and plays on the size that it
 * accepts. */

#ifndef BASICS_H
#define BASICS_H

#include "findings.h"
#include "tester.h"

/* Settles the checker's spelling, sizes and layouts, and adds what is wrong to the findings. It
 * tries the one size, or all for 0. */
void check_basics(struct tester *tester, struct findings *findings, int only_size);

#endif
