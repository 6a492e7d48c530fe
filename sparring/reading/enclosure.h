/* The space that a group has for eyes. */

#ifndef ENCLOSURE_H
#define ENCLOSURE_H

#include "../board/liberties.h"

/* A colour's stones and the points among them, as far as the first that touch the enemy. */
struct enclosure {
    int stones;
    int largest; /* the head of its largest string */
    int room;    /* the number of points in the space */
    int space[MAX_POINTS];
};

/* Finds the enclosure of a stone, and adds the stone's colour to `seen_by` on each of its points.
 */
void enclose(const struct board *board, int stone, unsigned char seen_by[GRID_POINTS],
             struct enclosure *enclosure);

#endif
