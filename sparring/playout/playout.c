/* Moves are drawn from a list of empty points. A point that is suicide or retakes a ko is refused,
 * and returns to the list after the turn. So every candidate is as likely as another.
 *
 * Late in a game most empty points are eyes, which neither colour may play. An eye is parked when
 * it is drawn: it leaves the list, and the tallies around it stop counting it, though their sums
 * still hold it. So a string whose count falls to zero has only parked liberties, and its sum tells
 * whether they are a single point. That eye has become false, and it returns to the list. */

#include "playout.h"
#include "../base/fast_rng.h"
#include "tuned_steps.h"

#include <stddef.h>
#include <string.h>

/* No greater tally can stand for one parked point, even one that touches the string four times. */
enum { GREATEST_PARKED_TALLY = 4 * GRID_POINTS };

/* The length of the list is kept apart, where a compiler leaves it in a register. */
struct pool {
    unsigned short list[MAX_POINTS];
    unsigned char is_parked[GRID_POINTS];
};

void playout_prepare(struct playout *playout, const struct board *board)
{
    int point;

    playout->start = playout->end = *board;
    playout->empty_count = 0;
    for (point = POINT(1, 1); point <= POINT(board->size, board->size); point++)
        if (board->colour[point] == EMPTY)
            playout->empties[playout->empty_count++] = (unsigned short)point;
}

/* An assignment that skips the rows below the board, which on 9x9 is most of it. */
static void rewind_board(struct board *board, const struct board *start)
{
    const size_t points = (size_t)POINT(0, start->size + 1);

    memcpy(board, start, offsetof(struct board, colour) + points * sizeof *board->colour);
    memcpy(board->string, start->string, points * sizeof *board->string);
    memcpy(board->next_stone, start->next_stone, points * sizeof *board->next_stone);
    memcpy(board->liberties, start->liberties, points * sizeof *board->liberties);
}

/* Lists the parked point, if there is one, that is the last liberty of a string with this tally.
 * Returns the new length of the list. To unpark a point needlessly does no harm. */
static int unpark(struct board *board, struct pool *pool, int listed, unsigned long tally)
{
    unsigned contacts;

    for (contacts = 1; contacts <= 4; contacts++) {
        const unsigned point = (unsigned)tally / contacts % GRID_POINTS;

        if (pool->is_parked[point] & (point * contacts == tally)) {
            pool->is_parked[point] = 0;
            pool->list[listed++] = (unsigned short)point;
            add_around(board, (int)point, ONE_LIBERTY);
        }
    }
    return listed;
}

/* Lists the points that a move has emptied and the eyes that it has made false, and returns the
 * new length of the list. */
static int list_opened(struct board *board, struct pool *pool, int listed, int move)
{
    int stone = board->last_removed, side;

    if (stone != NO_POINT)
        do
            pool->list[listed++] = (unsigned short)stone;
        while ((stone = board->next_stone[stone]) != board->last_removed);
    for (side = 0; side < 4; side++) {
        const unsigned long tally = PACKED_LIBERTIES(board, NEIGHBOUR(move, side));

        if (tally <= GREATEST_PARKED_TALLY)
            listed = unpark(board, pool, listed, tally);
    }
    return listed;
}

static int take(struct pool *pool, int *listed, int index)
{
    const int point = pool->list[index];

    pool->list[index] = pool->list[--*listed];
    return point;
}

/* Takes a point off the list at random, or gives PASS if it is empty. As a function, it would not
 * be inlined. */
#define DRAW(pool, listed, state)                                                                  \
    ((listed) > 0 ? take(&(pool), &(listed), fast_rng_below(&(state), listed)) : PASS)

enum attempt { PARKED, REFUSED, PLAYED, PLAYED_AND_MAY_OPEN_POINTS };

static enum attempt attempt(struct board *board, struct pool *pool, int colour, int point)
{
    const unsigned char *const at = board->colour + point;
    const int has_one_colour_around = (at[NORTH] | at[WEST] | at[EAST] | at[SOUTH]) <= WHITE;
    const unsigned friends = friendly_sides(board, colour, point);
    const unsigned long least_tally = take_liberty(board, point);

    if (least_tally == 0)
        return finish_tight_move(board, colour, point, friends) ? PLAYED_AND_MAY_OPEN_POINTS
                                                                : REFUSED;
    if (has_one_colour_around) {
        pool->is_parked[point] = 1;
        add_around(board, point, PACKED_SUM(LIBERTY(point)));
        return PARKED;
    }
    attach_stone(board, colour, point, friends);
    return least_tally <= GREATEST_PARKED_TALLY ? PLAYED_AND_MAY_OPEN_POINTS : PLAYED;
}

int playout_run(struct playout *playout, int colour, int limit, struct rng *rng, short moves[])
{
    struct board *const board = &playout->end;
    struct pool pool;
    unsigned short refused[MAX_POINTS]; /* in this turn */
    fast_rng state = fast_rng_from(rng);
    int listed = playout->empty_count, refusals = 0, count = 0, last_pass = -2, next;

    rewind_board(board, &playout->start);
    memcpy(pool.list, playout->empties, (size_t)listed * sizeof *pool.list);
    memset(pool.is_parked, 0, sizeof pool.is_parked);
    next = DRAW(pool, listed, state);
    while (count < limit) {
        const int point = next;
        int listed_before;

        /* Drawn a move ahead, the point is at hand when a mispredicted branch is over. */
        next = DRAW(pool, listed, state);
        listed_before = listed;
        if (point == PASS) {
            board_play(board, colour, PASS);
            if (last_pass == count - 1)
                limit = count + 1;
            last_pass = count;
        } else {
            const enum attempt result = attempt(board, &pool, colour, point);

            if (result == REFUSED)
                refused[refusals++] = (unsigned short)point;
            if (result == REFUSED || result == PARKED)
                continue;
            if (result == PLAYED_AND_MAY_OPEN_POINTS)
                listed = list_opened(board, &pool, listed, point);
        }
        if (listed + refusals > listed_before) {
            /* The points that join the list had no chance in that draw, so it is void. */
            while (refusals > 0)
                pool.list[listed++] = refused[--refusals];
            if (next != PASS)
                pool.list[listed++] = (unsigned short)next;
            next = DRAW(pool, listed, state);
        }
        if (moves)
            moves[count] = (short)point;
        count++;
        colour = OPPONENT(colour);
    }
    return count;
}

int playout_limit(int size)
{
    return 3 * size * size + 30;
}
