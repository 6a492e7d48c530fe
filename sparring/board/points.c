#include "points.h"

#include <stdlib.h>

int add_distinct(int list[], int count, int point)
{
    int i = 0;

    list[count] = point;
    while (list[i] != point)
        i++;
    return count + (i == count);
}

static int from_nearer_end(int size, int coordinate)
{
    return 2 * coordinate <= size ? coordinate : size + 1 - coordinate;
}

int line_of(int size, int point)
{
    const int across = from_nearer_end(size, COLUMN(point));
    const int down = from_nearer_end(size, ROW(point));

    return across < down ? across : down;
}

int distance(int one, int other)
{
    return abs(COLUMN(one) - COLUMN(other)) + abs(ROW(one) - ROW(other));
}
