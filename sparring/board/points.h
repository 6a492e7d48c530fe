/* Where points lie, and lists of them. */

#ifndef POINTS_H
#define POINTS_H

#include "../../brown.h"

enum { MAX_POINTS = MAX_SIZE * MAX_SIZE };

/* Runs over the rows of the board, and so over the edge points between them too. */
#define FOR_EACH_POINT(board, point)                                                               \
    for ((point) = POINT(1, 1); (point) <= POINT((board)->size, (board)->size); (point)++)

/* Appends a point unless it is listed, and returns the new count. It needs room for one more. */
int add_distinct(int list[], int count, int point);

/* 1 on the edge, 2 on the second line, and so on. */
int line_of(int size, int point);

/* In steps along the lines. */
int distance(int one, int other);

#endif
