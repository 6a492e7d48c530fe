/* Learning from one game. */

#ifndef LEARNING_H
#define LEARNING_H

#include "database.h"
#include "fitting.h"

/* Large: keep it off the stack. */
struct learner {
    struct database *database;
    int weakest;        /* the rank below which a player's moves are left out */
    int skips_unranked; /* and whether those of a player without a rank are too */
    struct game game;
    struct fitting fitting;
};

/* A game has nothing to learn if it has no moves, or none by a player who is strong enough. */
enum lesson { LEARNT, ALREADY_KNOWN, NOTHING_TO_LEARN, LESSONS };

enum lesson learn_game(struct learner *learner, const struct record *record);

/* Fits the weights to a game once more, and leaves the rest of the database as it is. */
void refit_game(struct learner *learner, const struct record *record);

#endif
