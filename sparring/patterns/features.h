/* Features: what can be said about a move, as keys into the table of weights. A family may be
 * added, since a key without a weight counts for nothing. Changing one makes a new version of the
 * database's format. */

#ifndef FEATURES_H
#define FEATURES_H

#include "scene.h"
#include "weights.h"

enum { MOST_FEATURES = 48 };

struct features {
    int count;
    unsigned long keys[MOST_FEATURES];
};

/* The point must be empty. Given a table, it saves time by leaving out some that have no weight. */
void list_features(const struct feature_context *context, int point,
                   const struct weight_table *known, struct features *features);

#endif
