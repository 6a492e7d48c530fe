/* The tree player: its options, and its budget for a move. */

#include "tree.h"
#include "../patterns/built_in.h"
#include "../search/instinct.h"
#include "tree_passing.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYOUTS, MEMORY, RESIGN_BELOW };

#define FEWEST_TO_RESIGN 30
#define MOST_PLAYOUTS 10000000L

/* Of the time for a move. The rest is kept for the checks that a pass needs. */
#define SEARCH_SHARE 0.8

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

/* In seconds: rating every move and trying a few takes about this long. */
static double shortest_search(const struct board *board)
{
    return 0.002 + 0.00001 * board->size * board->size;
}

int is_out_of_time(const struct turn *turn)
{
    return turn->conditions.time.wall_ticks > 0 &&
           turn->conditions.time.cpu_seconds < shortest_search(turn->board);
}

/* Whether the mover has passed, and the opponent has only placed stones since. */
static int is_pass_ignored(const struct turn *turn)
{
    int ago;

    for (ago = 1; ago <= turn->game->length; ago++)
        if (game_move(turn->game, ago).point == PASS)
            return ago > 1 && game_move(turn->game, ago).colour == turn->colour;
    return 0;
}

int searched_move(struct turn *turn, long playouts, size_t memory, double resign_below)
{
    const struct deadline deadline = deadline_after(turn->conditions.time);
    struct search_limits limits;
    struct ownership ownership;

    if (is_out_of_time(turn))
        return hurried_move(turn, turn->memory);
    /* Passing again and again would let an invader live. By area, capturing it costs nothing. */
    if (!turn->conditions.territory && is_pass_ignored(turn))
        turn->conditions.all_alive = 1;
    memset(&ownership, 0, sizeof ownership);
    limits.playouts = playouts;
    limits.memory = memory;
    limits.deadline = deadline_share(&deadline, SEARCH_SHARE);
    search(turn, &limits, turn->memory, &ownership);
    limits.deadline = deadline;
    if (turn->lines[0].win_rate < resign_below && ownership.rollouts >= FEWEST_TO_RESIGN)
        return RESIGN;
    return move_or_pass(turn, &limits, &ownership);
}

static int choose(struct turn *turn)
{
    return searched_move(turn, playout_budget(turn), (size_t)turn->option[MEMORY] << 20,
                         turn->option[RESIGN_BELOW]);
}

static void *start(const double *option, const struct resources *resources, char error[ERROR_SIZE])
{
    (void)option;
    return database_or_built_in(resources->patterns, error);
}

static const struct lifecycle lifecycle = {start, free_weights, NULL};

const struct player_kind tree_player = {
    "tree", "Monte Carlo tree search with RAVE", choose, options, &lifecycle,
};
