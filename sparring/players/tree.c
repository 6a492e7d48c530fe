/* The tree player: a search, and the manners to pass or resign. */

#include "../search/counting.h"
#include "../search/search.h"
#include "cleanup.h"
#include "player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYOUTS, MEMORY, RESIGN_BELOW };

#define MOST_PLAYOUTS 10000000L

static const struct option options[] = {
    {"playouts", 0, 0, MOST_PLAYOUTS, WHOLE, "a move; 0 suits them to the size or the clock"},
    {"memory", 128, 1, 2047, WHOLE, "the cap on the tree, in megabytes"},
    {"resign", 0, 0, 0.5, DECIMAL, "the win rate below which it resigns"},
    {NULL, 0, 0, 0, WHOLE, NULL}};

/* How firmly the rollouts must give a point to one colour for it to count as settled. */
#define SETTLED 0.7

static long playout_budget(const struct turn *turn)
{
    const long area = (long)turn->board->size * turn->board->size;

    if (turn->option[PLAYOUTS] > 0)
        return (long)turn->option[PLAYOUTS];
    /* A rollout's time goes with the area, so this is about a second on every size. */
    return turn->conditions.time.wall_ticks > 0 ? MOST_PLAYOUTS : 2500000L / (area + 19);
}

enum ending { UNSETTLED, ONLY_DAME_LEFT, FINISHED };

/* Compares the count, were the game to stop now, with how the rollouts end. */
static enum ending how_far_settled(const struct board *board, const struct ownership *ownership,
                                   const unsigned char owner[GRID_POINTS])
{
    enum ending ending = FINISHED;
    int point;

    FOR_EACH_POINT (board, point)
        if (owner[point]) {
            if (owner_of(ownership, point) * (owner[point] == BLACK ? 1 : -1) < SETTLED)
                return UNSETTLED;
        } else if (board->colour[point] != EDGE && !stays_shared(ownership, point)) {
            ending = ONLY_DAME_LEFT;
        }
    return ending;
}

/* Whether passing gives nothing away: the game is over, or the opponent has passed and loses. */
static int may_pass(const struct turn *turn, const struct ownership *ownership,
                    const unsigned char status[GRID_POINTS])
{
    const int opponent_passed = turn->game->length > 0 && turn->last_move == PASS;
    unsigned char owner[GRID_POINTS];
    const double lead =
        (double)count_game(turn->game, &turn->conditions, status, owner) - turn->game->komi;
    const int wins = turn->colour == BLACK ? lead > 0 : lead < 0;
    enum ending ending;

    board_area(turn->board, status, owner);
    ending = how_far_settled(turn->board, ownership, owner);
    if (ending == FINISHED)
        return wins || turn->lines[0].win_rate < 0.3 || lead == 0;
    return ending == ONLY_DAME_LEFT && opponent_passed && wins;
}

/* The most searched move. A pass must be clearly better than any other, as it is in a seki. */
static int best_line(const struct turn *turn)
{
    const struct line *const lines = turn->lines;

    return lines[lines[0].moves[0] == PASS && turn->line_count > 1 &&
                 lines[1].win_rate > lines[0].win_rate - 0.1]
        .moves[0];
}

/* With the game over but for the dead stones: the best move that takes a liberty of theirs, unless
 * the search finds it worse than another; or PASS when they are gone. */
static int capturing_move(const struct turn *turn, const unsigned char status[GRID_POINTS])
{
    double enough = 100 * turn->lines[0].win_rate - 2;
    int point, move = PASS;

    FOR_EACH_POINT (turn->board, point)
        if (turn->board->colour[point] == EMPTY && touches_dead_enemy(turn, status, point)) {
            if (turn->score[point] >= enough) {
                enough = turn->score[point];
                move = point;
            } else if (move == PASS) {
                move = best_line(turn);
            }
        }
    return move;
}

static int choose(struct turn *turn)
{
    struct search_limits limits;
    struct ownership ownership;
    unsigned char status[GRID_POINTS];

    memset(&ownership, 0, sizeof ownership);
    limits.playouts = playout_budget(turn);
    limits.memory = (size_t)turn->option[MEMORY] << 20;
    search(turn, &limits, turn->memory, &ownership);
    if (turn->lines[0].win_rate < turn->option[RESIGN_BELOW])
        return RESIGN;
    judge_stones(&ownership, turn->board, status);
    if (!may_pass(turn, &ownership, status))
        return best_line(turn);
    return turn->conditions.all_alive ? capturing_move(turn, status) : PASS;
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

static const struct memory_care care = {start, free, NULL};

const struct player_kind tree_player = {"tree", "Monte Carlo tree search with RAVE", choose,
                                        options, &care};
