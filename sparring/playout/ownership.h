/* Who ends up with each point, over many rollouts. */

#ifndef OWNERSHIP_H
#define OWNERSHIP_H

#include "../base/deadline.h"
#include "rollout.h"

/* It starts zeroed. */
struct ownership {
    long rollouts;
    long black[GRID_POINTS], white[GRID_POINTS];
    long in_seki[GRID_POINTS]; /* ended in a string with a shared liberty or an endless ko */
};

/* Counts the board that a rollout ended on, and returns Black's area less White's. */
int add_ownership(struct ownership *ownership, const struct board *board);

/* Rollouts never fill what looks like an eye. Between loose stones inside an enemy's only eye, that
 * may be the move that makes a killing shape or a bent four, and the enemy cannot prevent it. */
void join_killing_shapes(struct board *board);

/* Plays a rollout to its end. Under territory rules a bent four in the corner is dead without a
 * fight, so it is taken off. */
void finish_for_count(struct rollout *rollout, int by_territory, struct rng *rng);

/* Adds this many such rollouts, with each colour first in turn. It stops at the deadline, once the
 * ownership has a rollout for each. */
void estimate_ownership(struct ownership *ownership, const struct board *board, int rollouts,
                        int by_territory, const struct deadline *deadline);

/* From -1, always White's, to 1, always Black's. */
double owner_of(const struct ownership *ownership, int point);

/* From 1, if the string's points always end up its own colour's, to -1. */
double string_ownership(const struct ownership *ownership, const struct board *board, int head);

/* Whether most rollouts leave the point to neither colour, as they do in a seki. */
int stays_shared(const struct ownership *ownership, int point);

#endif
