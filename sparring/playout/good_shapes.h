/* The 3x3 shapes that are usually worth answering a move with: hanes, cuts and edge blocks. */

#ifndef GOOD_SHAPES_H
#define GOOD_SHAPES_H

#include "../board/shapes.h"

/* A bit for each code that shape_at() gives. */
struct good_shapes {
    unsigned char bits[SHAPE_COUNT / 8];
};

#define IS_GOOD_SHAPE(shapes, code) ((shapes)->bits[(code) / 8] >> (code) % 8 & 1)

/* The table is filled at the first call. */
const struct good_shapes *good_shapes(void);

#endif
