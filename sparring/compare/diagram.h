/* Reading another engine's showboard. Its form is free, so it is learnt from known positions. */

#ifndef DIAGRAM_H
#define DIAGRAM_H

#include "../../brown.h"

enum { SAMPLES = 5, MOST_MARKS = 16 };

/* A diagram is lines of cells, and a cell is a character or else a word. */
struct place {
    int line, cell;
};

/* For one board size. All zeros is a layout that has not been learnt. */
struct layout {
    int is_known, by_words;
    struct place a1, b1, a2; /* from which the other points follow */
    int marks, colour[MOST_MARKS];
    unsigned long mark[MOST_MARKS];
};

/* The diagrams show the board after each of these moves, the first of which is Black's. The next
 * three are A1, B1 and A2. Returns whether they can be read. */
int learn_layout(struct layout *layout, int size, const int moves[SAMPLES],
                 char *const diagrams[SAMPLES]);

/* Returns a point that the diagram surely shows otherwise than the board, and writes the colour
 * shown. Returns NO_POINT if there is none. */
int find_wrong_point(const struct layout *layout, const char *diagram, const struct board *board,
                     int *shown);

#endif
