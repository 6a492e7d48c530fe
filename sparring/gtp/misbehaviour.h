/* Going wrong on purpose, to test a controller. */

#ifndef MISBEHAVIOUR_H
#define MISBEHAVIOUR_H

#include "../base/program.h"

#include <setjmp.h>

enum { MOST_FAULTS = 32 };

/* A fault happens at the first request for its move of a game, or for a later one. */
struct planned_fault {
    const struct misbehaviour_kind *kind;
    unsigned long move;
    int is_done; /* in this game */
};

/* It starts zeroed, which is good behaviour. */
struct misbehaviour {
    int dies_at_start;
    int count;
    struct planned_fault faults[MOST_FAULTS];
    jmp_buf next_command; /* leaves a handler without the reply that gtp.c would frame */
};

/* Adds the fault "KIND[:MOVE]", or returns 0 after writing what the flag takes instead. */
int misbehaviour_add(struct misbehaviour *misbehaviour, const char *text, char error[ERROR_SIZE]);

struct session;

/* session_serve, with the session's faults. */
int serve_with_faults(struct session *session);

void misbehaviour_new_game(struct misbehaviour *misbehaviour);

#endif
