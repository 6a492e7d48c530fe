/* One game between two players, in this process. */

#ifndef REFEREE_H
#define REFEREE_H

#include "../cli/arguments.h"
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

void series_defaults(struct series *series, unsigned long games);

/* Takes the next argument if it is one of the flags that set a series. */
int take_series_flag(struct arguments *arguments, struct series *series);

/* Gives up if the results would go to the same file as another output. */
void require_separate(const struct arguments *arguments, const struct series *series,
                      const char *other_path);

extern const char series_help[];

/* Plays game `number` of the series into *game, and counts it by area with every stone alive. */
void referee_game(const struct series *series, unsigned long number, const struct player *black,
                  const struct player *white, struct game *game, struct result *result);

/* Tells standard error of each tenth of the way. */
void show_progress(unsigned long done, unsigned long total);

#endif
