#include "judge.h"
#include "../board/contact.h"
#include "../rules/counting.h"

#include <string.h>

/* A string whose colour holds it by less than this, either way, is in doubt. */
#define CLEAR_HOLD 0.3

/* From 1, if the string's points always end up its own colour's, to -1. */
static double hold_on(const struct ownership *ownership, const struct board *board, int head)
{
    int stone = head;
    double sum = 0;

    /* Only a set-up string can lack liberties, and no rollout can take it off. */
    if (PACKED_LIBERTIES(board, head) == 0)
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

void judge_game(const struct game *game, const struct conditions *conditions, int to_move,
                struct verdict *verdict)
{
    (void)to_move;
    survey_ownership(&verdict->ownership, &game->board);
    judge_stones(&verdict->ownership, &game->board, verdict->status);
    verdict->lead = count_game(game, conditions, verdict->status, verdict->owner);
}
