/* The judge: which stones are dead, and what the game comes to if it stops here. */

#ifndef JUDGE_H
#define JUDGE_H

#include "../playout/ownership.h"
#include "../rules/conditions.h"

struct verdict {
    struct ownership ownership;
    unsigned char status[GRID_POINTS]; /* of each stone: ALIVE, DEAD or SEKI */
    unsigned char owner[GRID_POINTS];  /* of each point: BLACK, WHITE or 0 */
    long lead;                         /* Black's, before komi */
};

/* The same position always gets the same verdict. */
void judge_game(const struct game *game, const struct conditions *conditions, int to_move,
                struct verdict *verdict);

/* Gives each stone its status: ALIVE, DEAD or SEKI. */
void judge_stones(const struct ownership *ownership, const struct board *board,
                  unsigned char status[GRID_POINTS]);

#endif
