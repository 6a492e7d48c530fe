/* The files that a run writes. Whatever they held is kept as FILE.~1~, FILE.~2~ and so on. A file
 * is emptied only while no other run writes it, and then only appended to, so nothing is lost. */

#ifndef OUTPUTS_H
#define OUTPUTS_H

#include "../base/bytes.h"

/* It starts as all zeros. Without a path it is not wanted, and these functions pass over it. */
struct output {
    const char *path;
    FILE *file;
    char *buffer;
    int is_new, has_failed;
    int has_joined; /* the list of the file's writers */
    int is_shared;  /* with a run that began earlier */
};

/* Opens the outputs, and changes none. Gives up if one cannot be written, or is the same file as
 * another or as an input. The outputs end in NULL, and each input's path in a NUL. */
void outputs_open(struct output *const outputs[], const struct bytes *inputs);

/* Whether it was opened for us, as /dev/stdout is. Whoever did that chose what to keep of it. */
int is_inherited(const char *path);

/* The bytes that an open output holds, or 0 if it is no file of our own. */
unsigned long output_length(const struct output *output);

/* Waits until no other run is beginning on this file, and sets is_shared. */
void output_join(struct output *output);

/* Both are for a file that has been joined and is not shared, and give up if they fail. The first
 * makes the backup and says so. */
void output_keep_copy(struct output *output);
void output_cut(struct output *output, unsigned long length);

/* Joins the file, backs it up and empties it. If it is shared, this run adds to it instead. */
void output_begin(struct output *output);

/* Lets the runs that are waiting add to the file. */
void output_admit_others(const struct output *output);

/* Writes the text in one piece. Both return 0 if a write has ever failed, which they say once. */
int output_write(struct output *output, const struct bytes *text);
int output_close(struct output *output);

#endif
