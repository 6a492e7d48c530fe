/* Small tree searches that settle what plain rollouts leave in doubt, such as a capturing race that
 * needs its moves in the right order. */

#ifndef LOCAL_SEARCH_H
#define LOCAL_SEARCH_H

#include "../playout/ownership.h"

/* Searches around each doubtful group, with each of `first_colours` first, and replaces the
 * ownership there with that of the better play. A search that the deadline cuts short is dropped.
 */
void search_unsettled_groups(struct ownership *ownership, const struct board *board,
                             int by_territory, int first_colours, const struct deadline *deadline);

#endif
