/* What Kilroy shares with Gomer's other players. */

#ifndef GOMER_H
#define GOMER_H

#include "player.h"

/* What is known before any tactic is tried. */
struct board_facts {
    unsigned char life[GRID_POINTS];     /* by Benson */
    struct outcome outcome[GRID_POINTS]; /* of each allowed move; zeros elsewhere */

    /* The captures, and the moves that keep two liberties outside the mover's territory and the
     * eyes of the unconditionally alive. */
    unsigned char is_reasonable[GRID_POINTS];
};

/* Scores the moves that it would play, if there are any. */
typedef void tactic(struct turn *turn, const struct board_facts *facts);

/* The best move of the first tactic that scores any. The list ends in NULL. */
int follow_tactics(struct turn *turn, tactic *const tactics[]);

tactic take_star_point;

#endif
