/* Elo ratings fitted to results by the Bradley-Terry model. */

#ifndef ELO_H
#define ELO_H

#include "../players/player.h"

#define ELO_PER_LOGIT 173.7177927613 /* 400 / ln 10 */
#define Z_95 1.96                    /* standard errors to either end of a 95% interval */

enum { MAX_RATED = 64 };

struct crosstable {
    int count;
    char label[MAX_RATED][LABEL_SIZE];
    double wins[MAX_RATED][MAX_RATED]; /* of the first against the second; a draw is half */
    char is_held[MAX_RATED];           /* at a rating that is known beforehand */
    double held_at[MAX_RATED];
};

struct rating {
    const char *label;
    double elo, margin; /* the 95% interval reaches `margin` to either side */
    double games, wins;
};

/* The index of the label, which is added if it is new; or -1 if the table is full. */
int crosstable_index(struct crosstable *table, const char *label);

long round_whole(double value);

/* The share of games that a player so far ahead can expect to win. */
double expected_share(double elo);

/* Rates everyone, strongest first. The anchor is held too, at 0 unless the table says otherwise.
 * Returns NULL, or the label of a player that no chain of games links to one who is held. */
const char *fit_ratings(const struct crosstable *table, int anchor, struct rating ratings[]);

#endif
