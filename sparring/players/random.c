/* Holigor's random player. */

#include "player.h"

static int choose(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point))
            turn->score[point] = 1;
    return best_move(turn);
}

const struct player_kind random_player = {
    "random", "random, but never fills a one-point eye of its own", choose, NULL, NULL,
};
