#include "turn.h"
#include "../board/eyes.h"

int random_below(struct rng *rng, int bound)
{
    return (int)(rng_next(rng) % (unsigned long)bound);
}

int best_move(struct turn *turn)
{
    int best[MAX_POINTS];
    double highest = NO_SCORE;
    int point, count = 0;

    FOR_EACH_POINT (turn->board, point) {
        if (!turn->allowed[point] || turn->score[point] <= NO_SCORE / 2 ||
            turn->score[point] < highest)
            continue;
        if (turn->score[point] > highest)
            count = 0;
        highest = turn->score[point];
        best[count++] = point;
    }
    return count > 0 ? best[random_below(turn->rng, count)] : PASS;
}

int is_sensible(const struct turn *turn, int point)
{
    return turn->allowed[point] && !IS_ENCLOSED_BY(turn->board, turn->colour, point);
}
