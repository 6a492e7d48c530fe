/* Finishing a game as its players would have: closing the borders, filling the neutral points, and
 * making the protective moves that this forces. */

#ifndef FINISH_H
#define FINISH_H

#include "../playout/ownership.h"
#include "endgame.h"

/* It may revise the status of stones that a move turns out to save, or that none can. At the
 * deadline it leaves the moves made so far. */
void finish_game(struct endgame *endgame, const struct ownership *ownership, int to_move,
                 const struct deadline *deadline);

#endif
