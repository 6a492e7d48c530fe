/* Positions as diagrams: X is black, O is white, and anything else but a blank is an empty point.
 * A letter marks an empty point for the test to name. The number of points gives the size. */

#ifndef DIAGRAM_H
#define DIAGRAM_H

#include "../../brown.h"

void draw(struct board *board, const char *diagram);

/* The first point with this mark. */
int marked(const char *diagram, int mark);

/* The mark on a point. */
int mark_at(const char *diagram, int point);

/* Whether the board holds exactly these stones. Prints the board if not. */
int shows(const struct board *board, const char *diagram);

#endif
