/* What a comparison prints. */

#ifndef REPORT_H
#define REPORT_H

#include "differences.h"

/* The engine's rules as far as they are known, and what the games have covered. */
void print_summary(const struct tester *tester, unsigned long games, int is_stuck);

void print_difference(const struct difference *difference);

/* Nothing but commands, since comments trouble some engines. */
void write_script(const struct difference *difference, FILE *file);

#endif
