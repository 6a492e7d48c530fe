/* What a move would do to its own string. move_outcome plays it on a copy of the board, and is the
 * definition. is_self_atari answers the one question that rollouts ask, without the copy. */

#ifndef OUTCOME_H
#define OUTCOME_H

#include "liberties.h"

/* What a move on an empty point would lead to. */
struct outcome {
    int captured;  /* enemy stones */
    int stones;    /* in the mover's string */
    int liberties; /* of that string: 0 for a suicide */
};

struct outcome move_outcome(const struct board *board, int colour, int point);

/* Whether a move on an empty point leaves its string one liberty or none. A move that captures is
 * taken to be safe, unless it walks into a snapback. */
int is_self_atari(const struct board *board, int colour, int point);

#endif
