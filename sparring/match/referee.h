/* One game between two participants. */

#ifndef REFEREE_H
#define REFEREE_H

#include "participant.h"

/* The terms on which a series of games is played. */
struct terms {
    int size, handicap;
    double komi;
    unsigned long seed;
    int move_cap; /* or 0 for the size's own */
    struct conditions conditions;
    int binds_engines; /* to the ko rule; if not, they need only keep to the simple one */
};

/* A game as it was played. It is large: keep it off the stack. */
struct bout {
    struct participant *side[3]; /* by colour */
    struct game game;
    struct result result;
    char account[LABEL_SIZE + ERROR_SIZE + 64]; /* of how it ended and was counted, in sentences */
};

/* Plays game `number` of the series between the bout's sides, which must be ready. Between players
 * of ours it is counted with every stone alive, and otherwise the judge takes the dead stones off.
 */
void referee_game(const struct terms *terms, unsigned long number, struct bout *bout);

#endif
