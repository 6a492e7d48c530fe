/* Fitting the weights to played moves, one move at a time. */

#ifndef FITTING_H
#define FITTING_H

#include "../board/liberties.h"
#include "features.h"

struct candidate {
    struct features features;
    long weight, odds;
    int stands_for; /* how many moves like it, since most are left out */
};

/* Room to work in, too large for the stack. The played move is the first candidate. */
struct fitting {
    struct feature_context context;
    /* If it is not 0, the table gains no new weights, and this counts the moves from 1. */
    unsigned long refitted;
    int count;
    struct candidate candidates[MAX_POINTS];
};

/* Shifts the weights towards a move that is about to be played on an empty point. */
void fit_move(struct fitting *fitting, struct weight_table *weights, const struct circles *circles,
              const struct game *game, struct move move);

#endif
