/* The kinds of fight that can be read. */

#ifndef FIGHTS_H
#define FIGHTS_H

#include "reader.h"

/* The owner wins by keeping the stone's string on the board (capture_fight.c). Slack is the number
 * of attacking moves that need not be atari: with none this reads ladders, with more, nets. */
struct fight capture_fight(const struct board *board, int stone);

/* A string with more liberties than this has escaped. */
#define MOST_LIBERTIES_READ(slack) (2 + (slack))

/* Adds the moves that take an enemy string beside the stone's or, with `most` at 2, put one in
 * atari. */
void try_counterattacks(const struct board *board, int stone, int most, struct tries *tries);

/* The owner wins by joining two strings, or by catching a string that cuts them
 * (connection_fight.c). Slack is the number of its moves that may do neither. */
struct fight connection_fight(const struct board *board, int one, int other);

/* Whether two strings could be joined by two moves. */
int are_within_reach(const struct board *board, int one, int other);

/* The owner wins by making the stone unconditionally alive, playing only in the given space of at
 * most MAX_FIGHT_POINTS (eye_fight.c). It takes no slack. */
struct fight eye_fight(const struct board *board, int stone, const int space[], int count);

#endif
