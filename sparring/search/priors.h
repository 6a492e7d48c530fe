/* What a search believes about the moves before it has tried any. */

#ifndef PRIORS_H
#define PRIORS_H

#include "../patterns/database.h"
#include "../playout/rave.h"

/* Whether a search should consider a point: it is legal, no suicide, and no real eye of the
 * mover's. */
int is_worth_searching(const struct board *board, int colour, int point);

/* Fills in the chances that a professional would play the listed points. They come to 1. */
void weigh_priors(const struct database *database, const struct feature_context *context,
                  struct prior priors[], int count);

#endif
