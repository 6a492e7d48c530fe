/* The games that ratings are fitted to, played here or read from files. */

#ifndef LEDGER_H
#define LEDGER_H

#include "elo.h"
#include "results.h"

/* It starts zeroed. */
struct ledger {
    struct crosstable table;
    int size;
    double komi;
    struct entry *entries;
    size_t count, room;
};

/* A result_taker whose context is a ledger. */
const char *ledger_add(void *context, const struct result *result);

/* Fills in the table's wins and frees the entries. A game that was added again counts once.
 * Returns the number of different games. */
unsigned long ledger_close(struct ledger *ledger);

#endif
