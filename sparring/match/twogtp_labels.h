/* Which players the engines of a gogui-twogtp file are. */

#ifndef TWOGTP_LABELS_H
#define TWOGTP_LABELS_H

#include "results.h"

/* What the head of a file says of an engine, and the label that it gets from that. */
struct twogtp_engine {
    char name[LABEL_SIZE], version[LABEL_SIZE], command[LABEL_SIZE], given_label[LABEL_SIZE];
    char label[LABEL_SIZE];
};

/* Two settings of one engine have one name, and then their commands tell them apart. */
void label_engines(struct twogtp_engine *black, struct twogtp_engine *white);

/* Warns if an engine that is in the results had another command before. That may mean only another
 * seed, or it may mean another strength. */
void note_command(const struct twogtp_engine *engine, const char *path, struct results *results);

#endif
