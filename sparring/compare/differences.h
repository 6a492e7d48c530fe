/* From faults to differences: what each needs, how to step past it, and which are the same. */

#ifndef DIFFERENCES_H
#define DIFFERENCES_H

#include "shrink.h"
#include "tester.h"

enum { MOST_DIFFERENCES = 40 };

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

struct difference {
    struct example example;
    int spelling;
    enum family family;
    unsigned long needs;              /* the features of its script */
    unsigned long avoided, ignored;   /* what the checker has done for its sake */
    char workaround[FAULT_TEXT_SIZE]; /* that in a sentence */
    FILE *last_words;                 /* of an engine that broke down, or NULL */
};

/* It starts as all zeros, but for the tester. */
struct differences {
    struct tester *tester;
    struct difference *list[MOST_DIFFERENCES]; /* worst first */
    int count;
    int examined; /* repeats included */
    int is_stuck; /* whether there was no way past the last fault */
};

/* Takes a fault of the checker's, with the log that led to it. */
struct difference *new_difference(struct checker *checker, const struct fault *fault);
void free_difference(struct difference *difference);

void shrink_difference(struct differences *differences, struct difference *difference);

/* Lists the difference, or frees it if it repeats another. */
void add_difference(struct differences *differences, struct difference *difference);

/* Shrinks the difference, has the checker step past it, and adds it. */
void examine_difference(struct differences *differences, struct difference *difference);

/* Does so for every fault that the checker holds. */
void examine_faults(struct differences *differences);

#endif
