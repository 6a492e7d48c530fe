/* Unconditional life, by Benson's algorithm: strings that cannot be captured even if their owner
 * passes for ever, so long as the enemy commits no suicide. */

#ifndef BENSON_H
#define BENSON_H

#include "../../brown.h"

/* Marks with its colour each unconditionally alive stone, and each point of the regions that make
 * it so, enemy stones in them included. The rest is 0. */
void benson_life(const struct board *board, unsigned char life[GRID_POINTS]);

#endif
