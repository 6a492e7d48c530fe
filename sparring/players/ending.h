/* How far a game is from its end, and what is left to play for. Manners and the tree share it. */

#ifndef ENDING_H
#define ENDING_H

#include "../playout/ownership.h"
#include "../rules/turn.h"

/* What a point is once the dead stones are lifted. */
enum ground {
    LIVING_STONE,
    OPEN_GROUND,       /* enclosed by nobody, and it may go either way */
    UNFENCED,          /* one colour will get it, but has not closed it off */
    DAME,              /* it touches living stones of both colours */
    SEKI_LIBERTY,      /* whoever fills it dies */
    UNEASY_TERRITORY,  /* enclosed, but close to something in doubt or under attack */
    SETTLED_TERRITORY, /* a stone there gains nothing */
    GROUNDS
};

struct ending {
    unsigned char status[GRID_POINTS]; /* of each stone */
    unsigned char owner[GRID_POINTS];  /* of each living stone and enclosed point, or 0 */
    unsigned char ground[GRID_POINTS];
    unsigned char is_at_risk[GRID_POINTS]; /* a stone whose fate a few rollouts reverse */
    int points[GROUNDS];                   /* how many there are of each ground */
    int doubts[3];   /* by colour, the points that it owns but often loses in rollouts */
    int toss_ups[3]; /* the stones among those whose fate hangs on who moves first */
    int stones;

    /* The mover's leads, after komi. */
    double counted_lead; /* with the borders exactly as they stand */
    double judged_lead;  /* as final_score has it; the counted lead until the judge is asked */
    double best_lead;    /* if it got every point that the opponent is not sure of */
};

/* Reads the ending from rollouts. `status` may be NULL, and then follows from them too. */
void read_ending(const struct turn *turn, const struct ownership *ownership,
                 const unsigned char *status, struct ending *ending);

/* Reads it from a few rollouts of its own: enough to tell whether the judge is worth asking. */
enum { GLANCE_ROLLOUTS = 32 };
void glance_at_ending(const struct turn *turn, struct ending *ending);
int has_time_to_glance(const struct turn *turn);

/* Reads it again from the judge's verdict, unless the clock leaves no time for that. */
void judge_ending(const struct turn *turn, struct ending *ending);
int has_time_to_check(const struct turn *turn);

/* From the loosest test to the strictest. A settled game is one that people would stop, and one
 * that is played out has not even a neutral point left. */
int may_be_ending(const struct turn *turn, const struct ending *ending);
int is_nearly_over(const struct turn *turn, const struct ending *ending);
int is_game_settled(const struct turn *turn, const struct ending *ending);
int is_played_out(const struct ending *ending);

/* Whether the game is nearly over, and far beyond the mover's saving. */
int is_hopeless(const struct turn *turn, const struct ending *ending);

/* Whether a move inside a territory is close to a stone there whose fate is not quite certain. */
int may_decide_a_life(const struct turn *turn, const struct ending *ending, int move);

/* Both take the move that a player wants, and return it, PASS or CHOOSE_AGAIN. With the last they
 * have narrowed the turn's allowed moves and cleared its scores. */
enum { CHOOSE_AGAIN = RESIGN - 1 };
int keep_out_of_territory(struct turn *turn, const struct ending *ending, int move);
int answer_pass(struct turn *turn, const struct ending *ending, int move);

/* Whether a game that is nearly over, and is counted by territory, would come out worse for the
 * mover after the move. The ending must be the judge's. */
int lowers_the_count(const struct turn *turn, const struct ending *ending, int move);

#endif
