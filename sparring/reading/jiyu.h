/* Jiyu, Gomer's measure of room: a stone counts 1, and an empty point 1/(4d^2) for the colour of
 * the nearest stones, d steps away. It counts nothing if both colours are as near. */

#ifndef JIYU_H
#define JIYU_H

#include "../../brown.h"

/* Whole numbers round alike everywhere. This one divides exactly up to d = 7. */
#define JIYU_STONE (4L * 420 * 420)

/* Writes each point's worth, Black's positive, and returns the sum. */
long jiyu_map(const struct board *board, long worth[GRID_POINTS]);

#endif
