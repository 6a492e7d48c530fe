#include "endgame.h"
#include "../base/hash.h"

#include <string.h>

void endgame_start(struct endgame *endgame, const struct board *board,
                   const unsigned char status[GRID_POINTS])
{
    memset(endgame, 0, sizeof *endgame);
    endgame->board = *board;
    memcpy(endgame->status, status, GRID_POINTS);
}

int colours_with_status(const struct endgame *endgame, int point, int status)
{
    int side, colours = 0;

    for (side = 0; side < 4; side++)
        if (endgame->status[NEIGHBOUR(point, side)] == status)
            colours |= IS_STONE(&endgame->board, NEIGHBOUR(point, side));
    return colours;
}

int endgame_add(struct endgame *endgame, int colour, int point)
{
    struct board *const board = &endgame->board;
    const int status = (colours_with_status(endgame, point, SEKI) & colour) ? SEKI : ALIVE;
    int stone;

    board->ko_point = NO_POINT;
    if (board->colour[point] != EMPTY || !board_try(board, colour, point))
        return 0;
    if ((stone = board->last_removed) != NO_POINT && endgame->status[stone] != DEAD &&
        !endgame->is_expendable[stone])
        return 0;
    stone = point;
    do {
        endgame->status[stone] = (unsigned char)status;
        endgame->is_expendable[stone] = 0;
    } while ((stone = board->next_stone[stone]) != point);
    endgame->black_moves_ahead += SIGN_OF(colour);
    endgame->key ^= hash_in((unsigned long)colour << 16, (unsigned long)point);
    return 1;
}

/* Spreads outwards from the queued points. */
static void spread_reach(const unsigned char standing[GRID_POINTS], int queue[MAX_POINTS],
                         int count, unsigned char steps[GRID_POINTS])
{
    int i, side;

    for (i = 0; i < count; i++)
        for (side = 0; side < 4; side++) {
            const int point = NEIGHBOUR(queue[i], side);

            if (standing[point] == EMPTY && steps[point] == OUT_OF_REACH)
                steps[queue[count++] = point] = (unsigned char)(steps[queue[i]] + 1);
        }
}

/* As in a corridor, each step from the enemy halves the chance that a point is lost. */
static int security(int enemy_steps)
{
    enum { TOO_FAR_TO_MATTER = 8 };

    return enemy_steps >= TOO_FAR_TO_MATTER ? ONE_POINT
                                            : ONE_POINT - (2 * ONE_POINT >> enemy_steps);
}

int endgame_lead(const struct endgame *endgame, struct reach *reach)
{
    const struct board *const board = &endgame->board;
    unsigned char standing[GRID_POINTS]; /* the board without its dead */
    int vacant[MAX_POINTS], queue[MAX_POINTS], count = 0, stones = 0, point, colour, i, lead;

    memcpy(standing, board->colour, GRID_POINTS);
    FOR_EACH_POINT (board, point) {
        if (IS_STONE(board, point) && endgame->status[point] == DEAD)
            standing[point] = EMPTY;
        if (standing[point] == EMPTY)
            vacant[count++] = point;
        stones += (standing[point] == BLACK) - (standing[point] == WHITE);
    }
    memset(reach, OUT_OF_REACH, sizeof *reach);
    for (colour = BLACK; colour <= WHITE; colour++) {
        int queued = 0;

        for (i = 0; i < count; i++) {
            const unsigned char *const at = standing + vacant[i];

            if ((at[NORTH] | at[WEST] | at[EAST] | at[SOUTH]) & colour)
                reach->steps[colour][queue[queued++] = vacant[i]] = 1;
        }
        spread_reach(standing, queue, queued, reach->steps[colour]);
    }
    lead = ONE_POINT * (stones - endgame->black_moves_ahead);
    for (i = 0; i < count; i++) {
        const int black = reach->steps[BLACK][vacant[i]], white = reach->steps[WHITE][vacant[i]];

        if (black != white)
            lead += black < white ? security(white) : -security(black);
    }
    return lead;
}
