/* The conditions that a game is played under. */

#ifndef CONDITIONS_H
#define CONDITIONS_H

#include "repetition.h"

/* A move must end at whichever comes first. C89's wall clock ticks only once a second. */
struct time_limit {
    double cpu_seconds;
    int wall_ticks; /* or 0 for no limit at all */
};

/* White gets a point for so many of Black's handicap stones. */
enum compensation { FOR_NO_STONE, FOR_ALL_BUT_ONE, FOR_EACH_STONE };

struct turn;

/* What someone who studies a position asks of a player, beyond its move. */
struct inquiry {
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
    int handicap; /* the stones that a record declares, or 0 to count them on the board */
    const struct inquiry *inquiry; /* or NULL */
};

/* The names that --rules and kgs-rules take, up to a NULL. */
extern const char *const rule_set_names[];
void set_rules(struct conditions *conditions, int rule_set);

#endif
