/* A small table of weights, and its form as text in a C source file. */

#ifndef COMPACT_H
#define COMPACT_H

#include "weights.h"

/* Drops all but about so many weights, keeping those that have had the most correction. */
void keep_best_known(struct weight_table *weights, size_t most);

/* Prints the source of built_in_weights.c. Each weight is rounded. */
void print_weights_as_source(const struct weight_table *weights, FILE *file);

/* Fills an empty table from the lines of such a file, which end in NULL. */
void read_weight_lines(struct weight_table *weights, const char *const lines[]);

#endif
