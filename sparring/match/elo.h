/* Elo ratings fitted to results by the Bradley-Terry model. */

#ifndef ELO_H
#define ELO_H

#include "../players/player.h"

enum { MAX_RATED = 64 };

struct crosstable {
    int count;
    char label[MAX_RATED][LABEL_SIZE];
    double wins[MAX_RATED][MAX_RATED]; /* of the first against the second; a draw is half */
};

struct rating {
    const char *label;
    double elo, margin; /* the 95% interval reaches `margin` to either side */
    double games, wins;
};

/* The index of the label, which is added if it is new; or -1 if the table is full. */
int crosstable_index(struct crosstable *table, const char *label);

/* Rates everyone, strongest first, with the anchor at 0. Returns NULL, or the label of a player
 * that no chain of games links to the anchor. */
const char *fit_ratings(const struct crosstable *table, int anchor, struct rating ratings[]);

#endif
