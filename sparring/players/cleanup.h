/* Capturing dead stones, for referees that count every stone as alive. */

#ifndef CLEANUP_H
#define CLEANUP_H

#include "../rules/turn.h"

int touches_dead_enemy(const struct turn *turn, const unsigned char status[GRID_POINTS], int point);

/* For a player that would pass: a move toward capturing dead stones, or PASS if there are none. */
int cleanup_move(struct turn *turn);

#endif
