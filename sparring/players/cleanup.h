/* Capturing dead stones, for referees that count every stone as alive. */

#ifndef CLEANUP_H
#define CLEANUP_H

#include "../rules/turn.h"

/* A move toward capturing the enemy's dead stones, or PASS if there is none. A search that rates
 * every such move lower keeps the move that it wanted. */
int cleanup_move(const struct turn *turn, const unsigned char status[GRID_POINTS], int wanted);

#endif
