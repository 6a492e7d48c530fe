/* From faults to findings: what each needs, how the run steps past it, and which are the same. */

#ifndef FINDINGS_H
#define FINDINGS_H

#include "shrink.h"
#include "tester.h"

enum { MOST_FINDINGS = 40 };

/* One mistake may show through several features of a family. */
enum family {
    NO_FAMILY,
    HANDICAPS,
    COUNTING,
    CHOOSING,
    UNDOING,
    ILLEGAL,
    ORDER,
    STRINGS,
    AGE,
    OTHER
};

struct finding {
    struct example example;
    int spelling;
    enum family family;
    unsigned long needs;              /* the features of its script */
    unsigned long avoided, ignored;   /* what the checker has done for its sake */
    char workaround[FAULT_TEXT_SIZE]; /* that in a sentence */
    FILE *last_words;                 /* of an engine that broke down, or NULL */
};

/* It starts as all zeros, but for the tester. */
struct findings {
    struct tester *tester;
    struct finding *list[MOST_FINDINGS]; /* worst first */
    int count;
    int examined; /* repeats included */
    int is_stuck; /* whether there was no way past the last fault */
};

/* Takes a fault of the checker's, with the log that led to it. */
struct finding *new_finding(struct checker *checker, const struct fault *fault);
void free_finding(struct finding *finding);

void shrink_finding(struct findings *findings, struct finding *finding);

/* Lists the finding, or frees it if it repeats another. */
void add_finding(struct findings *findings, struct finding *finding);

/* Shrinks the finding, has the checker step past it, and adds it. */
void examine_finding(struct findings *findings, struct finding *finding);

/* Does so for every fault that the checker holds. */
void examine_faults(struct findings *findings);

#endif
