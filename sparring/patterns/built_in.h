/* The weights that the program knows without a file, and how they become a small C source file. */

#ifndef BUILT_IN_H
#define BUILT_IN_H

#include "database.h"

/* Reads the database at a path, as database_load does, or for NULL the built-in weights. */
struct database *database_or_built_in(const char *path, char error[ERROR_SIZE]);

/* Their text, up to a NULL. */
extern const char *const built_in_weights[];

/* Drops all but about so many weights, keeping those that have had the most correction. */
void keep_best_known(struct weight_table *weights, size_t most);

/* Prints the source of built_in_weights.c. Each weight is rounded. */
void print_weights_as_source(const struct weight_table *weights, FILE *file);

/* Fills an empty table from the lines of such a file, which end in NULL. */
void read_weight_lines(struct weight_table *weights, const char *const lines[]);

#endif
