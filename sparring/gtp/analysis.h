/* What any player thinks of a position, as the lines that a GUI shows. */

#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "../rules/turn.h"

/* The best first. */
struct analysis {
    int count;
    struct line lines[MAX_POINTS + 1];
};

/* Takes the well-visited lines of the player's search. A player that does not search has no win
 * rates, so its choice and the moves that it scored next are tried in light playouts, within the
 * time that the turn allows. If the lines are still fewer than `wanted`, more moves are tried so.
 */
void complete_analysis(struct analysis *analysis, const struct turn *turn, int choice, long wanted);

#endif
