/* The one policy that decides, for every player, whether to play, pass or resign. */

#ifndef PASSING_H
#define PASSING_H

#include "../rules/turn.h"

struct decision {
    int move;           /* a point, PASS or RESIGN */
    const char *reason; /* a clause, such as "the game is settled" */
};

/* `wanted` is what `choose` returned for this turn. The policy changes nothing that it is given: to
 * ask the player anything more, it calls `choose` with a copy. It keeps to the turn's deadline. */
struct decision decide_move(const struct turn *turn, int wanted, int (*choose)(struct turn *));

#endif
