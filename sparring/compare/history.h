/* Our copy of the game, and what a move in it would be that rule sets disagree about. */

#ifndef HISTORY_H
#define HISTORY_H

#include "../../brown.h"

struct fingerprint {
    unsigned long half[2];
};

struct history {
    struct game game;
    int handicap;
    struct fingerprint positions[HISTORY_MOVES]; /* by the number of moves that led to each */
};

/* From the least to the most that any form of superko can hold against a move. */
enum repetition {
    REPEATS_NOTHING,
    REPEATS_POSITION,  /* with the other colour to move */
    REPEATS_UNCLEARLY, /* a pass or a move out of turn blurs who was to move */
    REPEATS_SITUATION
};

struct nature {
    int stones_taken, strings_taken, strings_joined;
    int suicide; /* how many stones it loses */
    int retakes_ko, retakes_after_one_pass;
    enum repetition repetition;
    int repeats_only_start; /* which not every engine counts as a position */
};

/* Starts from the game's board as it stands, whose stones are the handicap. */
void history_begin(struct history *history);

/* The point must be empty, or PASS. */
struct nature nature_of(const struct history *history, int colour, int point);
void history_play(struct history *history, int colour, int point);

/* Whether every rule set allows the move. */
int is_plain(const struct nature *nature);

int whose_turn(const struct history *history);
int ends_in_two_passes(const struct history *history);

#endif
