/* Monte Carlo tree search. */

#ifndef SEARCH_H
#define SEARCH_H

#include "../patterns/database.h"
#include "../playout/ownership.h"
#include "../rules/turn.h"

#include <stddef.h>
#include <time.h>

/* What a search knows of Go before it starts. */
struct knowledge {
    struct database *database;
    struct good_shapes shapes;
};

/* Takes the path of a pattern database, or NULL for the built-in weights. Returns NULL after
 * writing the cause. */
struct knowledge *knowledge_new(const char *path, char error[ERROR_SIZE]);
void knowledge_free(void *knowledge);

struct search_limits {
    long playouts;
    struct time_limit time;
    double cpu_start; /* when the turn's time began to run */
    time_t wall_start;
    size_t
        memory; /* in bytes, for the tree. When it is full the search goes on without growing it */
};

/* Searches the turn's allowed moves within the limits. Gives each move that it tried its win rate
 * in percent as a score, fills in the lines, most visited first, and adds its rollouts to
 * *ownership. Returns the number of nodes that it used. */
long search(struct turn *turn, const struct search_limits *limits,
            const struct knowledge *knowledge, struct ownership *ownership);

#endif
