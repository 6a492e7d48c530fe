/* The 3x3 shape around a point. */

#ifndef SHAPES_H
#define SHAPES_H

#include "../../brown.h"

#define SHAPE_COUNT 65536L

/* Clockwise from the north-west, so that the odd ones are the neighbours. */
extern const int ring_steps[8];

/* Two bits for each point of the ring, the first lowest, as the mover sees it. */
enum { SHAPE_EMPTY, SHAPE_OWN, SHAPE_ENEMY, SHAPE_EDGE };

unsigned shape_at(const struct board *board, int colour, int point);

/* The shape in one of its eight rotations and reflections. */
unsigned turn_shape(unsigned shape, int symmetry);

#endif
