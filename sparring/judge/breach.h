/* Breaches: ways to capture stones that count as alive, which open up as the neutral points fill.
 */

#ifndef BREACH_H
#define BREACH_H

#include "endgame.h"

/* Reads whether the enemy, moving first against the stone's string, can capture it or some other
 * live string that the fight touches. Returns the first move, or NO_POINT. Each position that it
 * reads is taken from `budget`, and with none left it finds nothing. */
int find_breach(const struct endgame *endgame, int stone);

#endif
