#include "ownership.h"
#include "../board/territory.h"

#include <string.h>

enum { SURVEY_ROLLOUTS = 1000 };

int add_ownership(struct ownership *ownership, const struct board *board)
{
    unsigned char owner[GRID_POINTS];
    const int margin = count_played_out(board, owner);
    int row, point;

    for (row = 1; row <= board->size; row++)
        for (point = POINT(1, row); point <= POINT(board->size, row); point++) {
            ownership->black[point] += owner[point] == BLACK;
            ownership->white[point] += owner[point] == WHITE;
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
