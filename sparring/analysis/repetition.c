#include "repetition.h"
#include "liberties.h"

#include <string.h>

const char *const ko_rule_names[] = {"simple", "positional", "situational", NULL};

static int is_suicide(const struct board *board, int colour, int point)
{
    int side;

    if (COLOURS_AROUND(board, point) & EMPTY)
        return 0;
    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(point, side);

        /* A friend with another liberty saves the stone, and so does an enemy without. */
        if (IS_STONE(board, neighbour) &&
            (board->colour[neighbour] == colour) == !board_last_liberty(board, neighbour))
            return 0;
    }
    return 1;
}

/* The point that is empty now and was not then, if there is exactly one: no other move could lead
 * back. This spares us a hash, and its collisions. */
static int only_vacated_point(const struct board *now, const struct board *then)
{
    int row, point = NO_POINT;

    for (row = 1; row <= now->size; row++) {
        unsigned long vacated = now->empty_columns[row] & ~then->empty_columns[row];

        if (vacated == 0)
            continue;
        if (point != NO_POINT || (vacated & (vacated - 1)) != 0)
            return NO_POINT;
        for (point = POINT(0, row); vacated > 1; vacated >>= 1)
            point++;
    }
    return point;
}

static void ban_return(const struct board *now, const struct board *then, int colour,
                       unsigned char allowed[GRID_POINTS])
{
    const int point = only_vacated_point(now, then);

    if (allowed[point] && then->colour[point] == colour) {
        struct board after = *now;

        board_play(&after, colour, point);
        allowed[point] = memcmp(after.colour, then->colour, sizeof after.colour) != 0;
    }
}

void find_allowed_moves(const struct game *game, int colour, enum ko_rule rule,
                        unsigned char allowed[GRID_POINTS])
{
    const struct board *const board = &game->board;
    struct board then;
    int point, ago;

    memset(allowed, 0, GRID_POINTS);
    FOR_EACH_POINT (board, point)
        allowed[point] = board_is_legal(board, colour, point) && !is_suicide(board, colour, point);
    if (rule == KO_SIMPLE || game->length == 0)
        return;
    game_board_before(game, game->length, &then);
    for (ago = game->length; ago > 0; ago--) {
        const struct move move = game_move(game, ago);

        if (rule == KO_POSITIONAL || move.colour != colour)
            ban_return(board, &then, colour, allowed);
        board_play(&then, move.colour, move.point);
    }
}
