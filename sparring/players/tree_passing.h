/* When the tree player passes. */

#ifndef TREE_PASSING_H
#define TREE_PASSING_H

#include "../search/search.h"

/* After a search within these limits has filled in the turn and the ownership: its move, or PASS.
 */
int move_or_pass(const struct turn *turn, const struct search_limits *limits,
                 const struct ownership *ownership);

#endif
