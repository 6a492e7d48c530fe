/* The main line of a recorded game, and replaying it. */

#ifndef RECORD_H
#define RECORD_H

#include "../../brown.h"

#include <stddef.h>

/* A rectangle of points that become BLACK, WHITE or EMPTY, and capture nothing. */
struct setup {
    size_t moves_before;
    short colour, top_left, bottom_right;
};

struct record {
    int size;
    int has_komi;
    double komi;
    const char *rules; /* as parse_rules gives them */
    int handicap;      /* or -1 if it is not given */
    int rank[3];       /* by colour, as parse_rank gives it */
    int has_score;     /* its result is a count, and no resignation or forfeit */
    int next_colour;   /* to play after the last move */
    struct move *moves;
    struct setup *setups;
    size_t move_count, setup_count;
};

/* The game stands just before move `played`, counted from 0, with all the setup that precedes it.
 * A game's history holds only ordinary moves, so it restarts after a setup, and after a move on an
 * occupied point. */
struct replay {
    const struct record *record;
    struct game *game;
    size_t played, set_up;
};

void replay_start(struct replay *replay, const struct record *record, struct game *game);

/* The colour to play. */
int replay_colour(const struct replay *replay);

/* Plays the next move, legal or not, as FF[4] says. There must be one. */
void replay_move(struct replay *replay);

#endif
