/* Why a move was bad, where reading ataris and ladders can tell. */

#ifndef REASONS_H
#define REASONS_H

#include "../../brown.h"

enum reason_kind {
    NO_REASON,
    RUNS_LOST_LADDER,
    SELF_ATARI,
    LEAVES_IN_ATARI,
    ALLOWS_LADDER,
    MISSES_CAPTURE,
    MISSES_LADDER
};

/* The string that it is about: one of its stones, and how many it has. */
struct reason {
    enum reason_kind kind;
    int stone, stones;
};

/* If the move extends a string in atari that can still be captured, a stone of that string; or
 * else NO_POINT. */
int lost_ladder_runner(const struct board *board, struct move move);

/* `better` is the search's choice in place of the move, and `reply` its answer to the move. Most
 * positions hold some stone in atari, and those two tell whether it matters. */
struct reason explain_move(const struct board *board, struct move move, int better, int reply);

#endif
