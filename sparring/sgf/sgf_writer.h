/* Writing games as SGF, FF[4]. */

#ifndef SGF_WRITER_H
#define SGF_WRITER_H

#include "../../brown.h"

#include <stdio.h>

struct sgf_notes {
    const char *black, *white, *result;
    const char *comment; /* or NULL */
    int handicap;        /* or 0 */
};

/* Appends the moves of a game's history, after the stones that stood before them. */
void sgf_write_game(FILE *file, const struct game *game, const struct sgf_notes *notes);

/* Two letters, or nothing for a pass. */
void sgf_write_point(FILE *file, int point);

#endif
