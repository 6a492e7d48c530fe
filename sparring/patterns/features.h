/* Features: what can be said about a move, as keys into the table of weights. Changing any of them
 * makes a new version of the database's format. */

#ifndef FEATURES_H
#define FEATURES_H

#include "scene.h"
#include "weights.h"

enum { MOST_FEATURES = 48 };

struct features {
    int count;
    unsigned long keys[MOST_FEATURES];
};

/* The point must be empty. */
void list_features(const struct scene *scene, int point, struct features *features);

#endif
