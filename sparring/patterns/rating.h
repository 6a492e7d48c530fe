/* Rating moves by what has been learnt. */

#ifndef RATING_H
#define RATING_H

#include "database.h"

/* The sum of the weights of a move's features. */
long rate_features(const struct weight_table *weights, const struct feature_context *context,
                   int point);

/* Rates each point that is marked as wanted, in the fixed point of the weights. */
void rate_moves(const struct database *database, const struct game *game, int colour,
                const unsigned char wanted[GRID_POINTS], long rating[GRID_POINTS]);

#endif
