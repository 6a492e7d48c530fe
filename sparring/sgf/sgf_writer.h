/* Writing games as SGF, FF[4]. */

#ifndef SGF_WRITER_H
#define SGF_WRITER_H

#include "../../brown.h"
#include "../base/bytes.h"

/* Canadian overtime, in seconds: after the main time, so many stones in each period. */
struct time_control {
    long main_time, period, stones;
};

/* With no stones, the seconds are those of the main time. */
struct time_left {
    double seconds;
    long stones;
};

struct sgf_clock {
    struct time_control control;
    struct time_left *after_move; /* for the last moves of the game */
    int moves;
};

struct sgf_notes {
    const char *black, *white, *result;
    const char *comment;           /* or NULL */
    int handicap;                  /* or 0 */
    unsigned long number;          /* of the game, or 0 */
    const struct sgf_clock *clock; /* or NULL */
    const char *rules;             /* or NULL for Chinese */
};

/* How every record starts, and what ends it and occurs nowhere else in one of printable texts. */
#define SGF_RECORD_START "(;GM[1]FF[4]CA[UTF-8]AP[" PROGRAM ":"
#define SGF_RECORD_END "])\n"

/* Both append the moves of a game's history, after the stones that stood before them. */
void sgf_append_game(struct bytes *record, const struct game *game, const struct sgf_notes *notes);
void sgf_write_game(FILE *file, const struct game *game, const struct sgf_notes *notes);

/* Two letters, or nothing for a pass. */
void sgf_write_point(FILE *file, int point);

#endif
