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
    size_t memory; /* in bytes. When the tree fills it, the search goes on without growing */
};

/* Searches the turn's allowed moves within the limits. Gives each move that it tried its win rate
 * in percent as a score, fills in the lines, most visited first, and adds its rollouts to
 * *ownership. Returns the number of nodes that it used. */
long search(struct turn *turn, const struct search_limits *limits, const struct database *database,
            struct ownership *ownership);

#endif
