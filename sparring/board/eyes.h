/* Eyes: the points that a player keeps out of, and the shapes that decide life. */

#ifndef EYES_H
#define EYES_H

#include "../../brown.h"

/* The crudest eye, which Holigor's players spare: every neighbour is the colour's stone. The
 * core's board_is_eye also asks that none of those stones must connect there. */
#define IS_ENCLOSED_BY(board, own, point) (COLOURS_AROUND(board, point) == (own))

/* Whether an empty point is legal and one of Brown's candidates. */
int is_playable(const struct board *board, int colour, int point);

/* Whether the enemy holds two corners of the point, or one on the edge. It may have to be filled.
 */
int is_false_eye(const struct board *board, int colour, int point);

/* Whether a self-atari can kill: it is a throw-in of one or two stones, or it fills the enemy's
 * only eye with a shape that has a vital point. Any other gives stones away, or loses a seki. */
int is_killing_sacrifice(const struct board *board, int colour, int point);

/* Whether the move is an atari on a killing shape in the mover's only eye. Left alone, the stones
 * may be a seki; captured, they kill. */
int starts_fatal_capture(const struct board *board, int colour, int point);

/* Looks for three stones that can grow into a bent four in the corner, inside the only eye of an
 * enemy with no other liberty. Returns their colour and writes their liberties, or returns 0. */
int find_bent_four(const struct board *board, int liberties[2]);

/* For a self-atari, the false eye to fill first so that the move becomes safe; or NO_POINT. */
int connection_before(const struct board *board, int colour, int point);

/* The vital point of an eye space of three to six points that the stone helps to enclose, if any.
 */
int vital_point_beside(const struct board *board, int stone);

#endif
