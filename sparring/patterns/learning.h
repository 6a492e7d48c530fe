/* Learning from game records. */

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
enum learning_outcome { LEARNT, ALREADY_KNOWN, NOTHING_TO_LEARN, LEARNING_OUTCOMES };

enum learning_outcome learn_game(struct learner *learner, const struct record *record);

/* A game_visitor whose context is a learner. It fits the weights again, and changes nothing else.
 */
void refit_game(void *context, const struct record *record);

/* The games that are about to be learnt. They are kept in memory, at a kilobyte each, since some
 * come through pipes and all may be needed twice. It starts as all zeros. */
struct training_set {
    struct record *records;
    size_t count, room;
};

/* A game_visitor whose context is a training set. It keeps a copy of the record. */
void add_training_game(void *context, const struct record *record);
void training_set_free(struct training_set *training);

/* A low estimate of the bytes that learning the games would add to the database. */
double least_growth(const struct training_set *training, const struct learner *learner);

#endif
