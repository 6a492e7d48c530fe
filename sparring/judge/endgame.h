/* A game that is being finished: its board, the status of each stone, and how it stands. */

#ifndef ENDGAME_H
#define ENDGAME_H

#include "../base/deadline.h"
#include "../board/points.h"

#define SIGN_OF(colour) (((colour) == BLACK) - ((colour) == WHITE))

/* What the reading may still spend. */
struct budget {
    long positions;
    const struct deadline *deadline;
};

/* The dead stay on the board, since they take up liberties. */
struct endgame {
    struct board board;
    unsigned char status[GRID_POINTS];
    unsigned char is_expendable[GRID_POINTS]; /* alive, but not worth a move to protect */
    int black_moves_ahead;                    /* of the moves added, Black's less White's */
    struct budget *budget; /* shared by all copies, while the game is being finished */
    unsigned long key;     /* a hash of those moves */
};

#define IS_STANDING(endgame, point)                                                                \
    (IS_STONE(&(endgame)->board, point) && (endgame)->status[point] != DEAD)

void endgame_start(struct endgame *endgame, const struct board *board,
                   const unsigned char status[GRID_POINTS]);

/* Adds a stone, which brings to life any dead ones that it joins. Returns 0, and spoils the
 * endgame, if the move is illegal or captures stones that matter. */
int endgame_add(struct endgame *endgame, int colour, int point);

/* The colours of the neighbours that have this status. */
int colours_with_status(const struct endgame *endgame, int point, int status);

/* By colour, how many steps each point lies from the nearest standing stone. The points of the
 * standing stones themselves are out of reach. */
enum { OUT_OF_REACH = 255 };

struct reach {
    unsigned char steps[3][GRID_POINTS];
};

/* Writes the reach, and returns Black's lead by territory, give or take a constant. It counts in
 * fractions of a point, for the points that are not yet enclosed. */
enum { ONE_POINT = 64 };

int endgame_lead(const struct endgame *endgame, struct reach *reach);

/* Work is budgeted in positions read. This many take as long as endgame_lead. */
enum { COST_OF_LEAD = 8 };

#endif
