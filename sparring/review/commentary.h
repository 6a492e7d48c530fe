/* Writing a review into the text of its record. The text is copied byte for byte, and the review is
 * ASCII put in between, so nothing that the record had is lost. */

#ifndef COMMENTARY_H
#define COMMENTARY_H

#include "../sgf/outline.h"
#include "review.h"

struct copier {
    FILE *output;
    const unsigned char *at, *end; /* what is left of the text */
    int was_wide;                  /* the text has become UTF-8, and must say so */
};

void copy_up_to(struct copier *copier, const unsigned char *place);

/* Copies the text as far as it has anything to add to this game, which must have a node. */
void write_commentary(struct copier *copier, const struct outline *outline,
                      const struct review *review);

#endif
