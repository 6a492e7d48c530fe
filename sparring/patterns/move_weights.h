/* Weighing moves by what has been learnt. */

#ifndef MOVE_WEIGHTS_H
#define MOVE_WEIGHTS_H

#include "database.h"

/* The sum of the weights of a move's features. */
long move_weight(const struct weight_table *weights, const struct feature_context *context,
                 int point);

/* Weighs each point that is marked as wanted, in the fixed point of the weights. */
void weigh_moves(const struct database *database, const struct game *game, int colour,
                 const unsigned char wanted[GRID_POINTS], long totals[GRID_POINTS]);

#endif
