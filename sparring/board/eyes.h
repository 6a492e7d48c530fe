/* Eyes: the points that a player keeps out of, and the shapes that decide life. */

#ifndef EYES_H
#define EYES_H

#include "../../brown.h"

/* The crudest eye, which Holigor's players spare: every neighbour is the colour's stone. */
#define IS_ENCLOSED_BY(board, own, point) (COLOURS_AROUND(board, point) == (own))

/* An enclosed point is a real eye unless one of the stones around it must connect there. */
int is_own_eye(const struct board *board, int colour, int point);

/* Whether an empty point is legal and one of Brown's candidates. */
int is_playable(const struct board *board, int colour, int point);

/* Whether the string that a move would make is small and compact enough to kill by being captured:
 * the eye space that it leaves has a vital point. */
int makes_killing_shape(const struct board *board, int colour, int point);

/* The vital point of an eye space of three to five points that the stone helps to enclose, if any.
 */
int vital_point_beside(const struct board *board, int stone);

#endif
