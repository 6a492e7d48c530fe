/* The weight of each feature that a played move has had, by the feature's 32-bit key. */

#ifndef WEIGHTS_H
#define WEIGHTS_H

#include "../base/bytes.h"

/* Weights are logarithms in fixed point: this much doubles the odds of a move. */
enum { DOUBLING = 4096 };

struct weight {
    unsigned short key_high, key_low; /* both 0 in a free slot */
    short value;
    unsigned short evidence; /* how much correction it has had */
};

/* It starts as all zeros. */
struct weight_table {
    struct weight *slots;
    size_t count;
    int bits; /* the number of slots is a power of two */
};

unsigned long key_of(const struct weight *weight);

/* The key's weight, or NULL. */
struct weight *find_weight(const struct weight_table *table, unsigned long key);

/* A key without a weight counts as 0. */
long sum_weights(const struct weight_table *table, const unsigned long keys[], int count);

/* Makes room for more weights, which may move all the others. */
void reserve_weights(struct weight_table *table, size_t more);

/* Finds the key's weight, or adds it at 0 in room that was reserved. */
struct weight *add_weight(struct weight_table *table, unsigned long key);

/* A copy of the weights by ascending key, for the caller to free. */
struct weight *sort_weights(const struct weight_table *table);

enum { WEIGHT_BYTES = 8 };

void weights_save(const struct weight_table *table, struct bytes *file);

/* Fills an empty table, and returns 0 if the keys do not ascend. */
int weights_load(struct weight_table *table, const unsigned char *data, size_t count);

#endif
