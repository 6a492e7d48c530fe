/* Positions whose count is beyond dispute. Every string is unconditionally alive, or lies hopeless
 * in an eye of one that is. Every other empty point is neutral, beside living stones of both
 * colours, or lies in a territory too small to live in. */

#ifndef SETTLED_H
#define SETTLED_H

#include "../../brown.h"

struct count {
    unsigned char status[GRID_POINTS]; /* DEAD for the hopeless stones, and else ALIVE */
    int hopeless, neutral;             /* how many stones, and points */
    /* Black's lead before komi: [0] if every stone counts as alive, [1] without the hopeless. */
    long by_area[2], by_territory[2];
};

/* Returns 0 if the position is not settled. */
int count_settled(const struct board *board, struct count *count);

/* Makes a settled position, and returns 0 if it found none. On request it has neutral points and
 * hopeless stones, where there is room for them. */
int invent_settled(struct board *board, int size, int with_neutral, int with_hopeless,
                   struct rng *rng);

#endif
