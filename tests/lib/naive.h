/* A deliberately naive board to compare the real one with. It keeps nothing but the stones, and
 * finds everything by flood fill, straight from the wording of the rules. */

#ifndef NAIVE_H
#define NAIVE_H

#include "../../brown.h"

struct naive {
    int size;
    int ko_point, ko_colour;
    unsigned char colour[GRID_POINTS];
};

void naive_clear(struct naive *naive, int size);
int naive_liberties(const struct naive *naive, int stone, int *one_of_them);
int naive_is_legal(const struct naive *naive, int colour, int point);
int naive_is_suicide(const struct naive *naive, int colour, int point);

/* Tries both moves: the opponent's is suicide, and the colour's own captures nothing. */
int naive_is_eye(const struct naive *naive, int colour, int point);

/* Returns the number of enemy stones captured. */
int naive_play(struct naive *naive, int colour, int point);

/* Writes Brown's candidates in reading order, and returns their number. */
int naive_candidates(const struct naive *naive, int colour, int points[]);

/* Black's area less White's, by the rules of final_score. */
int naive_margin(const struct naive *naive);

#endif
