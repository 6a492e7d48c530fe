/* What a comparison prints. */

#ifndef REPORT_H
#define REPORT_H

#include "probes.h"
#include "shrink.h"

enum { SIZE_UNTRIED, SIZE_ACCEPTED, SIZE_REFUSED };

/* The engine's rules as far as they are known, and what the games have covered. */
void print_summary(const struct tester *tester, unsigned long games,
                   const unsigned char sizes[MAX_SIZE + 1]);

void print_finding(const struct finding *finding);

/* Nothing but commands, since comments trouble some engines. */
void write_script(const struct finding *finding, FILE *file);

#endif
