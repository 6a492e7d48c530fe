/* What a search believes about a move before it has tried it. */

#ifndef PRIORS_H
#define PRIORS_H

#include "../playout/rollout.h"

/* The belief, as imaginary rollouts. */
struct prior {
    int point;
    int wins, losses;
};

/* Lists the moves worth searching, a pass last, and returns their number. */
int list_priors(const struct rollout *rollout, const struct good_shapes *shapes,
                struct prior priors[MAX_POINTS + 1]);

#endif
