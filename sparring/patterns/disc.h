/* Shapes: nested discs around a point, hashed alike in all eight symmetries. */

#ifndef DISC_H
#define DISC_H

#include "window.h"

enum { DISCS = 8, DISC_POINTS = 60, RADIUS = 4 };

/* Discs are read from a grid of marks that has a margin as wide as their radius. */
enum { MARK_STRIDE = MAX_SIZE + 2 * RADIUS, MARK_POINTS = MARK_STRIDE * MARK_STRIDE };

#define MARK_POINT(point) ((ROW(point) + RADIUS - 1) * MARK_STRIDE + COLUMN(point) + RADIUS - 1)

/* A mark is a window's cell, plus a step for each liberty that a stone has beyond one. */
enum { CELL_MASK = 3, LIBERTY_STEP = 4, MARKED_LIBERTIES = 3 };
enum { RECENT_MARK = LIBERTY_STEP * MARKED_LIBERTIES, MARKS };

struct disc {
    int end[DISCS];        /* how many points each disc has */
    int step[DISC_POINTS]; /* to each point, the nearest first */
    unsigned long hash[DISC_POINTS][MARKS][SYMMETRIES];
};

void lay_out_disc(struct disc *disc);

/* A whole number that grows much as true distance does: 2 to a neighbour, 3 along a diagonal. */
int spread(int across, int down);

/* It starts as all zeros, and grows one disc at a time. */
struct shape {
    int discs;
    unsigned long hash[SYMMETRIES];
};

void grow_shape(struct shape *shape, const struct disc *disc, const unsigned char *centre);
unsigned long shape_code(const struct shape *shape);

/* The code of the shape with a recent move singled out, a step away and within its discs. */
unsigned long marked_shape_code(const struct shape *shape, const struct disc *disc, int step);

/* Whether the shape has grown far enough to hold a point of this spread. */
#define SHAPE_HOLDS(shape, spread) ((spread) > 0 && (spread) <= (shape).discs + 1)

#endif
