/* The local score of a point: the area that Black leads by in the 5x5 square around it, at the end
 * of a rollout. On 19x19 the whole score varies by 60 points from rollout to rollout, nearly all
 * for reasons far from any one move, so the local score shows a move's effect much sooner. */

#ifndef LOCAL_SCORE_H
#define LOCAL_SCORE_H

#include "../../brown.h"

/* It starts zeroed. */
struct local_scores {
    float latest[GRID_POINTS];

    /* From 0 to 1, the covariance of a point's owner with its local score: how much hangs on the
     * point. This is Coulom's criticality, with the local score in place of the winner. */
    float criticality[GRID_POINTS];

    float rollouts, owners[GRID_POINTS], scores[GRID_POINTS], products[GRID_POINTS]; /* sums */
};

/* Counts the board that a rollout ended on. */
void add_local_scores(struct local_scores *local, const struct board *board);

#endif
