/* Strings: their stones and their liberties. */

#ifndef LIBERTIES_H
#define LIBERTIES_H

#include "points.h"

/* The board packs a count and a sum of pseudo-liberties into one number (see brown.h). These are
 * the only places in sparring/ that take it apart. */
#define PACKED_LIBERTIES(board, point) ((board)->liberties[(board)->string[point]])
#define PACKED_COUNT(packed) ((packed) / ONE_LIBERTY)
#define PACKED_SUM(packed) ((packed) % ONE_LIBERTY)

/* An empty point counts itself and its empty neighbours as liberties. */
#define PACKED_NEIGHBOURS(board, point) ((board)->liberties[point] - LIBERTY(point))
#define EMPTY_NEIGHBOURS(board, point) ((int)PACKED_COUNT((board)->liberties[point]) - 1)

int string_size(const struct board *board, int stone);

/* Writes the liberties of the stone's string, stopping at `most`, and returns how many it wrote. */
int string_liberties(const struct board *board, int stone, int most, int liberties[]);

/* Writes the heads of the different strings of a colour beside a point, and returns their number.
 */
int strings_beside(const struct board *board, int point, int colour, int heads[4]);

#endif
