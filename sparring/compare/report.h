/* What a comparison prints. */

#ifndef REPORT_H
#define REPORT_H

#include "findings.h"

/* The engine's rules as far as they are known, and what the games have covered. */
void print_summary(const struct tester *tester, unsigned long games, int is_stuck);

void print_finding(const struct finding *finding);

/* Nothing but commands, since comments trouble some engines. */
void write_script(const struct finding *finding, FILE *file);

#endif
