/* One game between two players, in this process. */

#ifndef REFEREE_H
#define REFEREE_H

#include "../players/player.h"
#include "results.h"

/* What match and rate have in common. */
struct series {
    int size;
    double komi;
    unsigned long seed;
    unsigned long games;
    int move_cap; /* or 0 for the size's own */
    struct conditions conditions;
    struct resources resources;
    const char *results_path;
};

/* Plays game `number` of the series into *game, and counts it by area with every stone alive. */
void referee_game(const struct series *series, unsigned long number, const struct player *black,
                  const struct player *white, struct game *game, struct result *result);

#endif
