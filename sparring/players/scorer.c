/* Holigor's scorer: a minimax over a few random moves and replies, each judged by one playout. */

#include "../playout/sampling.h"
#include "player.h"

enum { MOVES, REPLIES };

static const struct option options[] = {
    {"moves", 10, 1, MAX_POINTS, WHOLE, "moves that it tries"},
    {"replies", 3, 1, 10000, WHOLE, "random replies to each"},
    {NULL, 0, 0, 0, WHOLE, NULL},
};

static int choose(struct turn *turn)
{
    int untried[MAX_POINTS], point, count = 0, tries;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point))
            untried[count++] = point;
    for (tries = 0; tries < turn->option[MOVES] && count > 0; tries++) {
        const int index = random_below(turn->rng, count);

        point = untried[index];
        untried[index] = untried[--count];
        /* The first move of each playout is the random reply. */
        turn->score[point] =
            sample_move(turn->board, turn->colour, point, (long)turn->option[REPLIES], turn->rng)
                .worst;
    }
    return best_move(turn);
}

const struct player_kind scorer_player = {
    "scorer", "the best worst score over a few random playouts", choose, options, NULL,
};
