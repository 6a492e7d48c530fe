/* What a string touches. */

#ifndef CONTACT_H
#define CONTACT_H

#include "liberties.h"

#define IS_HEAD(board, point) (IS_STONE(board, point) && (board)->string[point] == (point))

/* Whether the point has a neighbour in the stone's string. */
int is_beside(const struct board *board, int point, int stone);

/* How many liberties the stone's string has, counting no further than `most`. */
int count_liberties(const struct board *board, int stone, int most);

/* Writes the heads of the enemy strings that touch the stone's string, and returns their number. */
int adjacent_enemies(const struct board *board, int stone, int heads[MAX_POINTS]);

/* Writes the liberties that the strings of two stones share, and returns their number. */
int shared_liberties(const struct board *board, int one, int other, int shared[MAX_POINTS]);

#endif
