/* Who ends up with each point, over many rollouts. */

#ifndef OWNERSHIP_H
#define OWNERSHIP_H

#include "rollout.h"

/* It starts zeroed. */
struct ownership {
    long rollouts;
    long black[GRID_POINTS], white[GRID_POINTS];
};

/* Counts the board that a rollout ended on, and returns Black's area less White's. */
int add_ownership(struct ownership *ownership, const struct board *board);

/* Fills it from rollouts of its own, with either colour first. It depends on the stones alone. */
void survey_ownership(struct ownership *ownership, const struct board *board);

/* From -1, always White's, to 1, always Black's. */
double owner_of(const struct ownership *ownership, int point);

/* Whether most rollouts leave the point to neither colour, as they do in a seki. */
int stays_shared(const struct ownership *ownership, int point);

#endif
