/* Holigor's later scorer, which averages: flat Monte Carlo. */

#include "../playout/sampling.h"
#include "player.h"

enum { PLAYOUTS };

static const struct option options[] = {
    {"playouts", 100, 1, 1000000, WHOLE, "random playouts for each move"},
    {NULL, 0, 0, 0, WHOLE, NULL},
};

static int choose(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point))
            turn->score[point] = sample_move(turn->board, turn->colour, point,
                                             (long)turn->option[PLAYOUTS], turn->rng)
                                     .mean;
    return best_move(turn);
}

const struct player_kind scorer_average_player = {
    "scorer-average",
    "the best mean score over random playouts of every move",
    choose,
    options,
    NULL,
};
