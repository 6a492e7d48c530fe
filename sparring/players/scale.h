/* The published scale: the rating of each level, with brown at 0. */

#ifndef SCALE_H
#define SCALE_H

enum { LEVELS = 20 };

#define SCALE_KOMI 7.5

/* How a level is spelt, as a format for its number. */
#define LEVEL_LABEL "level-%d"

/* The size of the published table that serves for a board: 9, 13 or 19, whichever is nearest. */
int scale_size(int size);

/* For a level from 1 to LEVELS. Ratings rise with the level. */
double level_rating(int level, int size);

#endif
