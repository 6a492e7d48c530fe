/* The weights that the program knows without a file. */

#ifndef BUILT_IN_H
#define BUILT_IN_H

#include "database.h"

/* Reads the database at a path, as database_load does, or for NULL the built-in weights. */
struct database *database_or_built_in(const char *path, char error[ERROR_SIZE]);

/* Their text, up to a NULL. */
extern const char *const built_in_weights[];

#endif
