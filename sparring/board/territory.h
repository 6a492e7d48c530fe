/* Territory and counting, with every stone alive. */

#ifndef TERRITORY_H
#define TERRITORY_H

#include "../../brown.h"

/* Gives each stone its colour, and each empty region the colour that alone borders it, or 0.
 * Returns Black's area less White's. */
int count_all_alive(const struct board *board, unsigned char owner[GRID_POINTS]);

/* Gives the same owners, but none to a region that covers more than half of the board. That is the
 * open board around a few stones, which they do not enclose. */
void find_territory(const struct board *board, unsigned char owner[GRID_POINTS]);

/* The same count for the end of a playout, where no empty region is larger than an eye or the
 * shared liberties of a seki, so that a look at the neighbours will do. `owner` may be NULL. */
int count_played_out(const struct board *board, unsigned char owner[GRID_POINTS]);

#endif
