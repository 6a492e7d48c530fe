/* Features: what can be said about a move, as keys into the table of weights. A family may be
 * added, since a key without a weight counts for nothing. Changing one makes a new version of the
 * database's format. */

#ifndef FEATURES_H
#define FEATURES_H

#include "circular_pattern.h"
#include "weights.h"

enum { RECENT_MOVES = 4, COUNTED_LIBERTIES = 4 };

/* One more liberty is listed than counted, since a move may take one. */
struct string_facts {
    int stones, liberty_count, liberties[COUNTED_LIBERTIES + 1];
};

/* What reading finds about a move, as bits. */
enum { STARTS_LADDER = 1, RUNS_IN_VAIN = 2, ESCAPES = 4, CAPTURES_TO_SAVE = 8, TAKES_RUNAWAY = 16 };

/* A position as the mover sees it: what the features of all its moves share. */
struct feature_context {
    const struct circles *circles;
    const struct board *board;
    int colour;
    int recent[RECENT_MOVES]; /* the latest first, or PASS */
    int phase;                /* from 0 to 6 as the board fills */
    unsigned long last_shape; /* the 3x3 around the last move */
    unsigned char marks[MARK_POINTS];
    unsigned char reading[GRID_POINTS];
    struct string_facts strings[GRID_POINTS]; /* by head stone */
};

/* `recent` has the latest move first, and PASS where there was none. */
void set_feature_context(struct feature_context *context, const struct circles *circles,
                         const struct board *board, int colour, const int recent[RECENT_MOVES]);

void list_recent_moves(const struct game *game, int recent[RECENT_MOVES]);

enum { MOST_FEATURES = 48 };

struct features {
    int count;
    unsigned long keys[MOST_FEATURES];
};

/* The point must be empty. Given a table, it saves time by leaving out some that have no weight. */
void list_features(const struct feature_context *context, int point,
                   const struct weight_table *known, struct features *features);

#endif
