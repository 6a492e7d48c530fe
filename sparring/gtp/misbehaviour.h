/* Going wrong on purpose, to test a controller. */

#ifndef MISBEHAVIOUR_H
#define MISBEHAVIOUR_H

#include "../base/program.h"

/* It starts zeroed, which is good behaviour. */
struct misbehaviour {
    const struct misdeed *misdeed;
    unsigned long
        move;    /* it happens at the first request for this move of a game, or a later one */
    int is_done; /* in this game */
};

/* Reads "KIND[:MOVE]", or returns 0 after writing the cause. */
int misbehaviour_parse(struct misbehaviour *misbehaviour, const char *text, char error[ERROR_SIZE]);

#endif
