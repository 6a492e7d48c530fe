/* Static evaluation: what a quiet position is worth to Kilroy. The weights were tuned in 9x9
 * matches. */

#ifndef EVALUATION_H
#define EVALUATION_H

#include "../../brown.h"

/* Values are whole hundredths of a point, so that every platform orders them alike. */
#define ONE_POINT 100L

/* The colour's Jiyu and area less the enemy's. A group without room for eyes counts for little. */
long evaluate_board(const struct board *board, int colour);

/* How short of liberties the enemy's strings on and beside a point are, less the colour's. */
long evaluate_shortage(const struct board *board, int colour, int point);

#endif
