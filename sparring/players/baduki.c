/* Ba-du-ki: a random choice among the most central points. */

#include "player.h"

enum { EDGE_VALUE, CENTRE_VALUE, POOL, TEMP };

static const struct option options[] = {
    {"edge", 0.1, 0.001, 1000, DECIMAL, "the value of a point on the edge"},
    {"centre", 1, 0.001, 1000, DECIMAL, "the value of the centre"},
    {"pool", 15, 1, MAX_POINTS, WHOLE, "how many of the best points it considers"},
    {"temp", 0.75, 0, 1, DECIMAL, "the share of the best value that a point must exceed"},
    {NULL, 0, 0, 0, WHOLE, NULL},
};

static double value_of(const struct turn *turn, int point)
{
    const int size = turn->board->size, rings = (size + 1) / 2;
    const double inwards = rings > 1 ? (double)(line_of(size, point) - 1) / (rings - 1) : 0;

    return turn->option[EDGE_VALUE] +
           inwards * (turn->option[CENTRE_VALUE] - turn->option[EDGE_VALUE]);
}

static int choose(struct turn *turn)
{
    int pool[MAX_POINTS] = {PASS}, point, count = 0;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point))
            turn->score[point] = value_of(turn, point);
    /* The threshold is relative: an absolute one would leave it nine points to play on 9x9. */
    while (count < turn->option[POOL] && (point = best_move(turn)) != PASS &&
           (count == 0 || turn->score[point] > turn->option[TEMP] * turn->score[pool[0]])) {
        pool[count++] = point;
        turn->allowed[point] = 0;
    }
    for (point = 0; point < count; point++)
        turn->allowed[pool[point]] = 1;
    return count > 0 ? pool[random_below(turn->rng, count)] : PASS;
}

const struct player_kind baduki_player = {
    "baduki", "random among the most central points", choose, options, NULL,
};
