/* Twins of board_play and board_try for inner loops. They leave the same position as those do,
 * though a string may get another head and another order of stones in its ring. */

#ifndef TUNED_MOVE_H
#define TUNED_MOVE_H

#include "../../brown.h"

void tuned_play(struct board *board, int colour, int point);

/* The point must be empty. */
int tuned_try(struct board *board, int colour, int point);

#endif
