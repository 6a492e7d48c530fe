/* The tree player: its options, and its budget for a move. */

#include "player.h"
#include "tree_passing.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYOUTS, MEMORY, RESIGN_BELOW };

#define FEWEST_TO_RESIGN 30
#define MOST_PLAYOUTS 10000000L

static const struct option options[] = {
    {"playouts", 0, 0, MOST_PLAYOUTS, WHOLE, "a move; 0 suits them to the size or the clock"},
    {"memory", 128, 1, 2047, WHOLE, "the cap on the tree, in megabytes"},
    {"resign", 0, 0, 0.5, DECIMAL, "the win rate below which it resigns"},
    {NULL, 0, 0, 0, WHOLE, NULL},
};

static long playout_budget(const struct turn *turn)
{
    const long area = (long)turn->board->size * turn->board->size;

    if (turn->option[PLAYOUTS] > 0)
        return (long)turn->option[PLAYOUTS];
    /* A rollout's time goes with the area, so this is about a second on every size. */
    return turn->conditions.time.wall_ticks > 0 ? MOST_PLAYOUTS : 2500000L / (area + 19);
}

static int choose(struct turn *turn)
{
    struct search_limits limits;
    struct ownership ownership;

    memset(&ownership, 0, sizeof ownership);
    limits.playouts = playout_budget(turn);
    limits.memory = (size_t)turn->option[MEMORY] << 20;
    /* A fifth of the time is kept for the second search that a pass needs. */
    limits.time = turn->conditions.time;
    limits.time.cpu_seconds *= 0.8;
    limits.cpu_start = clock();
    limits.wall_start = time(NULL);
    search(turn, &limits, turn->memory, &ownership);
    if (turn->lines[0].win_rate < turn->option[RESIGN_BELOW] &&
        ownership.rollouts >= FEWEST_TO_RESIGN)
        return RESIGN;
    return move_or_pass(turn, &limits, &ownership);
}

static void *start(const double *option, const struct resources *resources, char error[ERROR_SIZE])
{
    struct good_shapes *const shapes = allocate(1, sizeof *shapes);

    (void)option;
    (void)resources;
    (void)error;
    find_good_shapes(shapes);
    return shapes;
}

static const struct lifecycle lifecycle = {start, free, NULL};

const struct player_kind tree_player = {
    "tree", "Monte Carlo tree search with RAVE", choose, options, &lifecycle,
};
