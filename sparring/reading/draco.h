/* Gomer's groups. Two strings of one colour that share two liberties are linked, since either
 * joins them, and linked strings form a Draco. If they share only one, it is a cut point. */

#ifndef DRACO_H
#define DRACO_H

#include "../../brown.h"

struct dracos {
    unsigned short leader[GRID_POINTS]; /* by stone: one stone that stands for its whole Draco */
    unsigned char cuts[GRID_POINTS];    /* by empty point: the colours whose cut point it is */
};

void find_dracos(const struct board *board, struct dracos *dracos);

#endif
