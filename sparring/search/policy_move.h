/* Moves chosen from the learnt weights alone, with no rollout. */

#ifndef POLICY_MOVE_H
#define POLICY_MOVE_H

#include "search.h"

/* For a clock that is nearly out: the likeliest of a few dozen moves, or PASS if every point left
 * is an eye, a self-atari or walled in by one colour. */
int quick_policy_move(struct turn *turn, const struct database *database);

/* One of the `pool` likeliest of Brown's candidates, the likelier the more often; or PASS if there
 * is none. Each gets its chance in percent as a score. */
int pooled_move(struct turn *turn, const struct database *database, double pool);

#endif
