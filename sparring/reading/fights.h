/* The kinds of fight that can be read. */

#ifndef FIGHTS_H
#define FIGHTS_H

#include "reader.h"

/* The owner wins by keeping the stone's string on the board (capture_fight.c). A quiet move is an
 * attack that is no atari: with none allowed, this reads ladders, and with some, nets. */
struct fight capture_fight(const struct board *board, int stone);

/* The same, but the owner must also keep each string that the attack touches, if its status is
 * ALIVE. So this finds double ataris and cuts. A stone that is taken in a snapback is no loss. */
struct fight spreading_capture_fight(const struct board *board, int stone,
                                     const unsigned char status[GRID_POINTS]);

/* A string with more liberties than this has escaped. */
#define MOST_LIBERTIES_READ(quiet_moves) (2 + (quiet_moves))

/* Adds the liberties of the enemy strings beside the stone's that have at most `most`, up to 3. */
void try_counterattacks(const struct board *board, int stone, int most, struct move_list *moves);

/* The owner wins by joining two strings, or by catching a string that cuts them
 * (connection_fight.c). A move of its own that does neither is quiet. */
struct fight connection_fight(const struct board *board, int one, int other);

/* Whether two strings could be joined by two moves. */
int are_within_reach(const struct board *board, int one, int other);

/* The owner wins by making the stone unconditionally alive, playing only in the given space of at
 * most MAX_FIGHT_POINTS (eye_fight.c). No move is quiet. */
struct fight eye_fight(const struct board *board, int stone, const int space[], int count);

#endif
