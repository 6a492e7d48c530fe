/* Reading every game in a list of SGF files. */

#ifndef LIBRARY_H
#define LIBRARY_H

#include "../base/bytes.h"
#include "record.h"

/* It starts as all zeros. */
struct library {
    struct bytes paths; /* each ends in NUL */
    unsigned long operands, files;
    unsigned long unreadable; /* files, or games within them */
};

/* Adds a path or, for "-", those on standard input, one a line. */
void add_to_library(struct library *library, const char *operand);

/* Adds a path as it stands. */
void add_path(struct library *library, const char *path);

typedef void game_visitor(void *context, const struct record *record);

/* Visits each game and frees the paths. On standard error it shows progress, and names whatever
 * it cannot read. */
void read_library(struct library *library, game_visitor *visit, void *context);

#endif
