/* The games that ratings are fitted to, played here or read from files. */

#ifndef RESULTS_H
#define RESULTS_H

#include "elo.h"
#include "result.h"

/* It starts zeroed. */
struct results {
    struct crosstable table;
    int size, handicap;
    double komi;
    unsigned long losses[MAX_RATED][ENDINGS]; /* by the table's index */
    unsigned long commands[MAX_RATED];        /* a checksum of each one's latest, or 0 if unknown */
    struct entry *entries;
    size_t count, room;
};

/* Returns NULL, or why the game does not belong with the others. */
const char *results_add(struct results *results, const struct result *result);

/* Fills in the wins and the losses, and frees the entries. A game that was added again counts once.
 * Returns the number of different games. */
unsigned long results_close(struct results *results);

#endif
