/* The defences that no capture calls for. Once the neutral points are filled, dead stones may
 * threaten to live or to make a seki, and a group may need another move for its eyes. */

#ifndef DEFENCES_H
#define DEFENCES_H

#include "endgame.h"

/* Takes one point from each territory of a finished game that needs such a move. */
void charge_for_defences(const struct endgame *endgame, unsigned char owner[GRID_POINTS],
                         const struct deadline *deadline);

#endif
