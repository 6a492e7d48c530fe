#include "ownership.h"
#include "../analysis/contact.h"

#include <string.h>

enum { SURVEY_ROLLOUTS = 1000 };

/* A string is dead if its colour's hold on it is below this. Doubt counts as life. */
#define DEAD_BELOW (-0.3)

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

static int string_status(const struct ownership *ownership, const struct board *board, int head)
{
    int liberties[MAX_POINTS];
    int count = string_liberties(board, head, MAX_POINTS, liberties), stone = head;
    double hold = 0;

    do
        hold += owner_of(ownership, stone) * (board->colour[head] == BLACK ? 1 : -1);
    while ((stone = board->next_stone[stone]) != head);
    if (hold < DEAD_BELOW * string_size(board, head))
        return DEAD;
    while (count-- > 0)
        if (stays_shared(ownership, liberties[count]))
            return SEKI;
    return ALIVE;
}

void judge_stones(const struct ownership *ownership, const struct board *board,
                  unsigned char status[GRID_POINTS])
{
    int point;

    memset(status, ALIVE, GRID_POINTS);
    FOR_EACH_POINT (board, point)
        if (IS_HEAD(board, point))
            status[point] = (unsigned char)string_status(ownership, board, point);
    FOR_EACH_POINT (board, point)
        status[point] = status[board->string[point]];
}
