/* The files that a run writes. Whatever they held is kept as FILE.~1~, FILE.~2~ and so on. */

#ifndef OUTPUTS_H
#define OUTPUTS_H

#include "../base/bytes.h"

/* It starts as all zeros. Without a path it is not wanted, and these functions pass over it. */
struct output {
    const char *path;
    FILE *file;
    char *buffer;
    int is_new;
};

/* Opens the outputs, and changes none. Gives up if one cannot be written, or is the same file as
 * another or as an input. The outputs end in NULL, and each input's path in a NUL. */
void outputs_open(struct output *const outputs[], const struct bytes *inputs);

/* Whether an open output is a file with something in it, which beginning would replace. */
int output_has_contents(const struct output *output);

/* Makes the backup, says so, and empties the file. */
void output_begin(struct output *output);

/* Both give up if a write has failed. */
void output_flush(struct output *output);
void output_close(struct output *output);

/* Calls the writer. A Ctrl-C or a kill that comes meanwhile waits until it has returned. */
void write_undisturbed(void (*writer)(void *context), void *context);

#endif
