/* Capturing dead stones, for referees that count every stone as alive. */

#ifndef CLEANUP_H
#define CLEANUP_H

#include "../rules/turn.h"

int touches_dead_enemy(const struct turn *turn, const unsigned char status[GRID_POINTS], int point);

/* A move toward capturing the enemy's dead stones, or PASS if there are none. */
int attack_dead_stones(struct turn *turn, const unsigned char status[GRID_POINTS]);

/* The same for a player that would pass, with the judge to say which are dead. */
int cleanup_move(struct turn *turn);

#endif
