/* Holigor's eater. */

#include "player.h"

static int choose(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point))
            turn->score[point] = move_outcome(turn->board, turn->colour, point).captured;
    return best_move(turn);
}

const struct player_kind eater_player = {
    "eater", "takes the biggest capture, and otherwise plays at random", choose, NULL, NULL,
};
