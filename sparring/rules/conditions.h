/* The conditions that a game is played under. */

#ifndef CONDITIONS_H
#define CONDITIONS_H

#include "../base/deadline.h"
#include "repetition.h"

/* White gets a point for so many of Black's handicap stones. */
enum compensation { FOR_NO_STONE, FOR_ALL_BUT_ONE, FOR_EACH_STONE };

enum { NO_HANDICAP = -1 };

/* Like PASS, a point of the margin. It stands for resigning in a map of moves. */
enum { RESIGNING = 1 };

struct turn;

/* What someone who studies a position asks of a player, beyond its move. */
struct analysis_options {
    const unsigned char *is_avoided; /* by point, with PASS as one: moves to leave out; or NULL */
    /* A search calls this, unless it is NULL, with its lines so far after every interval. */
    void (*report)(void *context, const struct turn *turn);
    void *context;
    double interval; /* in seconds */
};

/* How the game is run. */
struct conditions {
    enum ko_rule ko_rule;
    int all_alive; /* the referee will count every stone as alive */
    int cleanup;   /* do not pass while dead enemy stones remain */
    int territory; /* count territory and prisoners instead of area */
    enum compensation compensation;
    struct time_limit time;
    int manners;  /* pass and resign as a person would */
    int handicap; /* as declared: the stones, NO_HANDICAP, or 0 to count them on the board */
    const struct analysis_options *analysis; /* or NULL */
    int are_rules_chosen;                    /* by the user, so that no record changes them */
    int never_resigns;
    int will_be_played; /* the move is not just for a display, so the player may learn from it */
};

/* The names that --rules and kgs-rules take, up to a NULL. */
extern const char *const rule_set_names[];
void set_rules(struct conditions *conditions, int rule_set);

/* Starts a game under what its record declares. `rules` is one of those names, or NULL for the
 * default; the user's own choice outranks it. `handicap` is negative if the record is silent. */
void follow_record(struct conditions *conditions, const char *rules, int handicap);

/* Whether an analysis, if there is one, leaves out this point, PASS or RESIGNING. */
int is_avoided(const struct conditions *conditions, int point);

int may_resign(const struct conditions *conditions);

#endif
