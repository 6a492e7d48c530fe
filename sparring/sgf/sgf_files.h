/* Reading every game in a list of SGF files. */

#ifndef SGF_FILES_H
#define SGF_FILES_H

#include "../base/bytes.h"
#include "record.h"

/* It starts as all zeros. */
struct sgf_files {
    struct bytes paths; /* each ends in NUL */
    unsigned long operands, count;
    unsigned long unreadable; /* files, or games within them */
};

/* Adds a path or, for "-", those on standard input, one a line. */
void add_sgf_operand(struct sgf_files *files, const char *operand);

/* Adds a path as it stands. */
void add_sgf_path(struct sgf_files *files, const char *path);

typedef void game_visitor(void *context, const struct record *record);

/* Visits each game and frees the paths. On standard error it shows progress, and names whatever
 * it cannot read. */
void read_sgf_files(struct sgf_files *files, game_visitor *visit, void *context);

#endif
