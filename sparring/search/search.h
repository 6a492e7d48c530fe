/* Monte Carlo tree search. */

#ifndef SEARCH_H
#define SEARCH_H

#include "../patterns/database.h"
#include "../playout/ownership.h"
#include "../rules/turn.h"

#include <stddef.h>

struct search_limits {
    long playouts;
    struct deadline deadline;
    size_t memory; /* in bytes, for this tree and the last. At that, the tree stops growing */
};

/* What a searching player keeps between moves. */
struct searcher {
    struct database *database;
    struct tree *last_tree; /* or NULL */
};

void free_tree(struct tree *tree);

/* Searches the turn's allowed moves within the limits. Gives each move that it tried its win rate
 * in percent as a score, fills in the lines, most visited first, and adds its rollouts to
 * *ownership. Returns the number of nodes that it used. */
long search(struct turn *turn, const struct search_limits *limits, struct searcher *searcher,
            struct ownership *ownership);

#endif
