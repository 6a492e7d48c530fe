/* What players ask about strings: their stones, their true liberties, and what a move does to them.
 */

#ifndef LIBERTIES_H
#define LIBERTIES_H

#include "../../brown.h"

enum { MAX_POINTS = MAX_SIZE * MAX_SIZE };

/* Runs over the rows of the board, and so over the edge points between them too. */
#define FOR_EACH_POINT(board, point)                                                               \
    for ((point) = POINT(1, 1); (point) <= POINT((board)->size, (board)->size); (point)++)

/* An empty point counts itself and its empty neighbours as liberties. */
#define EMPTY_NEIGHBOURS(board, point) ((int)((board)->liberties[point] / ONE_LIBERTY) - 1)

/* Appends a point unless it is listed, and returns the new count. It needs room for one more. */
int add_distinct(int list[], int count, int point);

int string_size(const struct board *board, int stone);

/* Writes the liberties of the stone's string, stopping at `most`, and returns how many it wrote. */
int string_liberties(const struct board *board, int stone, int most, int liberties[]);

/* Writes the heads of the different strings of a colour beside a point, and returns their number.
 */
int strings_beside(const struct board *board, int point, int colour, int heads[4]);

/* What a move on an empty point would lead to. */
struct outcome {
    int captured;  /* enemy stones */
    int stones;    /* in the mover's string */
    int liberties; /* of that string: 0 for a suicide */
};

struct outcome move_outcome(const struct board *board, int colour, int point);

/* 1 on the edge, 2 on the second line, and so on. */
int line_of(int size, int point);

/* In steps along the lines. */
int distance(int one, int other);

#endif
