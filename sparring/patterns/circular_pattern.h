/* Circular patterns: the stones within nested circles around a point, with Zobrist hashing that
 * is alike in all eight symmetries. See Stern, Herbrich and Graepel, "Bayesian Pattern Ranking for
 * Move Prediction in the Game of Go" (2006). */

#ifndef CIRCULAR_PATTERN_H
#define CIRCULAR_PATTERN_H

#include "window.h"

enum { CIRCLES = 8, CIRCLE_POINTS = 60, RADIUS = 4 };

/* Patterns are read from a grid of marks that has a margin as wide as their radius. */
enum { MARK_STRIDE = MAX_SIZE + 2 * RADIUS, MARK_POINTS = MARK_STRIDE * MARK_STRIDE };

#define MARK_POINT(point) ((ROW(point) + RADIUS - 1) * MARK_STRIDE + COLUMN(point) + RADIUS - 1)

/* A mark is a window's cell, plus a step for each liberty that a stone has beyond one. */
enum { CELL_MASK = 3, LIBERTY_STEP = 4, MARKED_LIBERTIES = 3 };
enum { RECENT_MARK = LIBERTY_STEP * MARKED_LIBERTIES, MARKS };

struct circles {
    int end[CIRCLES];        /* how many points each circle has */
    int step[CIRCLE_POINTS]; /* to each point, the nearest first */
    unsigned long hash[CIRCLE_POINTS][MARKS][SYMMETRIES];
};

void lay_out_circles(struct circles *circles);

/* A whole number that grows much as true distance does: 2 to a neighbour, 3 along a diagonal. */
int gridcular_distance(int across, int down);

/* It starts as all zeros, and grows one circle at a time. */
struct circular_pattern {
    int circles;
    unsigned long hash[SYMMETRIES];
};

void grow_circular_pattern(struct circular_pattern *pattern, const struct circles *circles,
                           const unsigned char *centre);
unsigned long circular_code(const struct circular_pattern *pattern);

/* The code of the pattern with a recent move singled out, a step away and within its circles. */
unsigned long marked_circular_code(const struct circular_pattern *pattern,
                                   const struct circles *circles, int step);

#endif
