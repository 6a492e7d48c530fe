/* Counting with every stone alive. */

#ifndef TERRITORY_H
#define TERRITORY_H

#include "../../brown.h"

/* Gives each stone its colour, and each empty region the colour that alone borders it, or 0.
 * Returns Black's area less White's. */
int count_all_alive(const struct board *board, unsigned char owner[GRID_POINTS]);

#endif
