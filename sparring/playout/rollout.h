/* Rollouts: playouts that answer ataris, fight for liberties, know some shapes and respect seki. */

#ifndef ROLLOUT_H
#define ROLLOUT_H

#include "../board/liberties.h"
#include "last_good_reply.h"

enum { MOST_ROLLOUT_MOVES = 3 * MAX_POINTS + 30, MOST_ATARIS = 64 };

/* A game in progress, which a search may steer with rollout_play before it lets go. */
struct rollout {
    struct board board;
    int colour; /* to move */
    int last_move, passes;
    int move_count, move_limit;
    short moves[MOST_ROLLOUT_MOVES];

    /* Every empty point, and some that have since been filled. */
    int listed;
    short list[MAX_POINTS + 1];
    unsigned char is_listed[GRID_POINTS];

    /* By colour, stones whose strings were once in atari. */
    int atari_count[3];
    short ataris[3][MOST_ATARIS];
};

void rollout_start(struct rollout *rollout, const struct board *board, int colour, int last_move);

/* Plays a legal move, while move_count is below move_limit. */
void rollout_play(struct rollout *rollout, int point);

/* Plays on until both pass. `replies` may be NULL. */
void rollout_finish(struct rollout *rollout, const struct replies *replies, struct rng *rng);

#endif
