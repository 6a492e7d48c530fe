/* Judging final_score and final_status_list, in settled positions alone: those whose count is
 * beyond dispute. Every string is unconditionally alive (Benson's algorithm), or lies dead in an
 * eye of one that is. Every other empty point is neutral, beside living stones of both colours, or
 * lies in a territory too small to live in. */

#ifndef SCORES_H
#define SCORES_H

#include "faults.h"
#include "history.h"

struct count {
    unsigned char status[GRID_POINTS]; /* DEAD or ALIVE */
    int dead, neutral;                 /* how many stones, and points */
    /* Black's lead before komi: [0] if every stone counts as alive, [1] without the dead. */
    long by_area[2], by_territory[2];
};

/* Returns 0 if the position is not settled. */
int count_settled(const struct board *board, struct count *count);

enum { DEAD_UNTOLD = -1 };

/* What the engine has said before, to which it must keep. */
struct scoring {
    int lists_dead; /* whether it called the dead stones of this position dead, or DEAD_UNTOLD */
    int ever_listed[2]; /* whether that has ever been 0, and 1 */
    int repeats_scores; /* whatever the komi */
    double last_score;
    struct position_hash last_scored;
};

/* Both set the fault if the reply is wrong. The first returns what it shows of the rules. */
struct evidence judge_score(struct scoring *scoring, const struct history *history,
                            const struct count *count, const char *reply, struct fault *fault);
void judge_status_list(struct scoring *scoring, const struct board *board,
                       const struct count *count, int status, const char *reply,
                       struct fault *fault);

#endif
