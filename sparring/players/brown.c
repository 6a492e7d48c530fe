/* Gunnar Farneback's Brown. Under simple ko it plays the very moves of the brown program. */

#include "player.h"

static int choose(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (turn->allowed[point] && brown_is_candidate(turn->board, turn->colour, point))
            turn->score[point] = 1;
    return best_move(turn);
}

const struct player_kind brown_player = {
    "brown", "random, but spares small eyes: the move of brown itself", choose, NULL, NULL,
};
