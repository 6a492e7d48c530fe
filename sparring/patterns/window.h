/* Windows: square views of the board, and the one form in which all their symmetries are stored. */

#ifndef WINDOW_H
#define WINDOW_H

#include "../../brown.h"

#include <stddef.h>

/* A window may reach one point over the edge. Its kind is its side, or WHOLE_BOARD for the one
 * that holds the board and the edge all round. */
enum { MIN_SIDE = 3, MAX_SIDE = 15, WHOLE_BOARD = MAX_SIDE + 1, WINDOW_KINDS };
enum { WIDEST = MAX_SIZE + 2, MAX_CELLS = WIDEST * WIDEST, SYMMETRIES = 8 };

/* The mover is always 'x', which makes one pattern of both colours. */
enum { CELL_EMPTY, CELL_OWN, CELL_ENEMY, CELL_EDGE };

/* A board as the mover sees it, indexed by point. */
void view_board(const struct board *board, int colour, unsigned char cells[GRID_POINTS]);

/* A way to read a square: its first point, and the steps along a row and to the next row. */
struct orientation {
    int first, along, down;
};

struct orientation orient_square(int top_left, int side, int symmetry);

#define POINT_OF_CELL(orientation, side, cell)                                                     \
    ((orientation).first + (cell) % (side) * (orientation).along +                                 \
     (cell) / (side) * (orientation).down)

int cell_of_point(struct orientation orientation, int side, int point);

/* The key is the kind, the side, and the cells at two bits each, in the orientation that sorts
 * first. A symmetric window has several such orientations. */
enum { KEY_KIND, KEY_SIDE, KEY_CELLS };

#define KEY_LENGTH(side) (KEY_CELLS + (size_t)((side) * (side) + 3) / 4)

struct window {
    unsigned char key[KEY_LENGTH(WIDEST)];
    int orientation_count;
    struct orientation orientations[SYMMETRIES];
};

void cut_window(struct window *window, const unsigned char cells[GRID_POINTS], int top_left,
                int kind, int side);

/* The side of a kind of window on a board, or 0 if it would cover all of the board. */
int window_side(int kind, int size);

#endif
