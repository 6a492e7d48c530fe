#include "ownership.h"
#include "../analysis/contact.h"

#include <string.h>

enum { SURVEY_ROLLOUTS = 1000 };

/* A string whose colour holds it by less than this, either way, is in doubt. */
#define CLEAR_HOLD 0.3

int add_ownership(struct ownership *ownership, const struct board *board)
{
    int row, point, margin = 0;

    for (row = 1; row <= board->size; row++)
        for (point = POINT(1, row); board->colour[point] != EDGE; point++) {
            const int colours = board->colour[point] |
                                (board->colour[point] / EMPTY * COLOURS_AROUND(board, point));
            const int black = colours % EMPTY == BLACK, white = colours % EMPTY == WHITE;

            ownership->black[point] += black;
            ownership->white[point] += white;
            margin += black - white;
        }
    ownership->rollouts++;
    return margin;
}

void survey_ownership(struct ownership *ownership, const struct board *board)
{
    struct good_shapes shapes;
    struct rollout rollout;
    struct rng rng;
    int i;

    memset(ownership, 0, sizeof *ownership);
    find_good_shapes(&shapes);
    rng_seed(&rng, 1);
    for (i = 0; i < SURVEY_ROLLOUTS; i++) {
        rollout_start(&rollout, board, BLACK + i % 2, PASS);
        rollout_finish(&rollout, &shapes, NULL, &rng);
        add_ownership(ownership, &rollout.board);
    }
}

double owner_of(const struct ownership *ownership, int point)
{
    return (double)(ownership->black[point] - ownership->white[point]) /
           (double)ownership->rollouts;
}

int stays_shared(const struct ownership *ownership, int point)
{
    return 2 * (ownership->black[point] + ownership->white[point]) < ownership->rollouts;
}

/* From 1, if the string's points always end up its own colour's, to -1. */
static double hold_on(const struct ownership *ownership, const struct board *board, int head)
{
    int stone = head;
    double sum = 0;

    /* Only a set-up string can lack liberties, and no rollout can take it off. */
    if (board->liberties[head] == 0)
        return -1;
    do
        sum += owner_of(ownership, stone);
    while ((stone = board->next_stone[stone]) != head);
    return (board->colour[head] == BLACK ? sum : -sum) / string_size(board, head);
}

static int has_shared_liberty(const struct ownership *ownership, const struct board *board,
                              int head)
{
    int liberties[MAX_POINTS];
    int count = string_liberties(board, head, MAX_POINTS, liberties);

    while (count-- > 0)
        if (stays_shared(ownership, liberties[count]))
            return 1;
    return 0;
}

static void copy_from_heads(const struct board *board, unsigned char status[GRID_POINTS])
{
    int point;

    FOR_EACH_POINT (board, point)
        status[point] = status[board->string[point]];
}

void judge_stones(const struct ownership *ownership, const struct board *board,
                  unsigned char status[GRID_POINTS])
{
    unsigned char owner[GRID_POINTS];
    int point;

    /* Stones in doubt are dead if they lie in what would otherwise be the enemy's territory: their
     * owner chose to pass rather than try to live. */
    memset(status, ALIVE, GRID_POINTS);
    FOR_EACH_POINT (board, point)
        if (IS_HEAD(board, point) && hold_on(ownership, board, point) < CLEAR_HOLD)
            status[point] = DEAD;
    copy_from_heads(board, status);
    board_area(board, status, owner);
    FOR_EACH_POINT (board, point)
        if (IS_HEAD(board, point) && owner[point] != OPPONENT(board->colour[point]) &&
            hold_on(ownership, board, point) > -CLEAR_HOLD)
            status[point] = has_shared_liberty(ownership, board, point) ? SEKI : ALIVE;
    copy_from_heads(board, status);
}
