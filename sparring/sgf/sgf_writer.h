/* Writing games as SGF, FF[4]. */

#ifndef SGF_WRITER_H
#define SGF_WRITER_H

#include "../../brown.h"

#include <stdio.h>

/* Appends the moves of a game's history, after the stones that stood before them. */
void sgf_write_game(FILE *file, const struct game *game, const char *black, const char *white,
                    const char *result);

/* The same, with more to say about the game. */
struct sgf_notes {
    const char *black, *white, *result;
    const char *comment; /* or NULL */
    int handicap;        /* or 0 */
};

void sgf_write_noted_game(FILE *file, const struct game *game, const struct sgf_notes *notes);

#endif
