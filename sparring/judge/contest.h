/* Contests: small tree searches that settle what plain rollouts leave in doubt, such as a race for
 * liberties that needs its moves in the right order. */

#ifndef CONTEST_H
#define CONTEST_H

#include "../playout/ownership.h"

/* Searches around each doubtful group, with each of `first_colours` first, and replaces the
 * ownership there with that of the better play. */
void contest_doubts(struct ownership *ownership, const struct board *board, int by_territory,
                    int first_colours, const struct deadline *deadline);

#endif
