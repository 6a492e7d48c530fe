/* Writing games as SGF, FF[4]. */

#ifndef SGF_WRITER_H
#define SGF_WRITER_H

#include "../../brown.h"

#include <stdio.h>

/* Appends a game that began on an empty board. The names are UTF-8. */
void sgf_write_game(FILE *file, const struct game *game, const char *black, const char *white,
                    const char *result);

#endif
