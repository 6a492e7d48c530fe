/* A position as the mover sees it: what the features of all its moves share. */

#ifndef SCENE_H
#define SCENE_H

#include "disc.h"

enum { RECENT_MOVES = 4, COUNTED_LIBERTIES = 4 };

/* One more liberty is listed than counted, since a move may take one. */
struct string_facts {
    int stones, liberty_count, liberties[COUNTED_LIBERTIES + 1];
};

/* What reading finds about a move, as bits. */
enum { STARTS_LADDER = 1, RUNS_IN_VAIN = 2, ESCAPES = 4, CAPTURES_TO_SAVE = 8, TAKES_RUNAWAY = 16 };

struct feature_context {
    const struct disc *disc;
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
void set_feature_context(struct feature_context *context, const struct disc *disc,
                         const struct board *board, int colour, const int recent[RECENT_MOVES]);

void list_recent_moves(const struct game *game, int recent[RECENT_MOVES]);

/* The strings of one colour beside a point. */
struct adjoining {
    int strings;
    int stones[COUNTED_LIBERTIES + 1]; /* by the liberties of their string */
};

struct move_effect {
    struct adjoining own, enemy;
    int liberties; /* after the move, with one for each string that it captures */
};

struct move_effect effect_of(const struct feature_context *context, int point);

#endif
