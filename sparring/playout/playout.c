/* Moves are drawn from a list of empty points. Those that do not qualify return after the turn.
 *
 * Late in a game most empty points are eyes between safe strings, which neither colour may play.
 * Such a point is parked when it is drawn: it leaves the list, and the strings around it stop
 * counting it, though their sums still hold it. So a string whose count falls to zero has only
 * parked liberties, and its sum tells whether that is a single point, which then returns. */

#include "playout.h"
#include "../base/dice.h"
#include "tuned_move.h"

#include <stddef.h>
#include <string.h>

struct pool {
    unsigned short points[MAX_SIZE * MAX_SIZE];
    unsigned char parked[GRID_POINTS];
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

static void change_counts(struct board *board, int point, unsigned long change)
{
    const unsigned short *const string = board->string + point;

    board->liberties[string[NORTH]] += change;
    board->liberties[string[WEST]] += change;
    board->liberties[string[EAST]] += change;
    board->liberties[string[SOUTH]] += change;
}

/* Lists the parked point, if there is one, that is the last liberty of a string with this sum.
 * Returns the new length of the list. To unpark a point needlessly does no harm. */
static int unpark(struct board *board, struct pool *pool, int listed, unsigned long sum)
{
    unsigned contacts;

    for (contacts = 1; contacts <= 4 && sum <= 4 * GRID_POINTS; contacts++) {
        const unsigned point = (unsigned)sum / contacts % GRID_POINTS;

        if (pool->parked[point] & (point * contacts == sum)) {
            pool->parked[point] = 0;
            pool->points[listed++] = (unsigned short)point;
            change_counts(board, (int)point, ONE_LIBERTY);
        }
    }
    return listed;
}

/* Lists the points that a move has opened, and returns the new length of the list. */
static int list_opened(struct board *board, struct pool *pool, int listed, int move)
{
    const unsigned short *const string = board->string + move;
    const unsigned long *const liberties = board->liberties;
    int stone = board->last_removed;

    if (stone != NO_POINT)
        do
            pool->points[listed++] = (unsigned short)stone;
        while ((stone = board->next_stone[stone]) != board->last_removed);
    if (liberties[string[0]] < ONE_LIBERTY)
        listed = unpark(board, pool, listed, liberties[string[0]]);
    if (liberties[string[NORTH]] < ONE_LIBERTY)
        listed = unpark(board, pool, listed, liberties[string[NORTH]]);
    if (liberties[string[WEST]] < ONE_LIBERTY)
        listed = unpark(board, pool, listed, liberties[string[WEST]]);
    if (liberties[string[EAST]] < ONE_LIBERTY)
        listed = unpark(board, pool, listed, liberties[string[EAST]]);
    if (liberties[string[SOUTH]] < ONE_LIBERTY)
        listed = unpark(board, pool, listed, liberties[string[SOUTH]]);
    return listed;
}

/* Zero if the point is the mean of the string's pseudo-liberties. */
static unsigned long off_centre(const struct board *board, int stone, int point)
{
    const unsigned long liberties = board->liberties[board->string[stone]];

    return liberties - liberties / ONE_LIBERTY * LIBERTY(point);
}

static unsigned long smaller(unsigned long one, unsigned long other)
{
    return one < other ? one : other;
}

/* True if the point is some string's last liberty, and seldom otherwise. */
static int may_have_atari(const struct board *board, int point)
{
    return smaller(smaller(off_centre(board, point + NORTH, point),
                           off_centre(board, point + WEST, point)),
                   smaller(off_centre(board, point + EAST, point),
                           off_centre(board, point + SOUTH, point))) == 0;
}

static int take(struct pool *pool, int *listed, int index)
{
    const int point = pool->points[index];

    pool->points[index] = pool->points[--*listed];
    return point;
}

/* Takes a point off the list at random, or gives PASS if it is empty. */
#define DRAW(pool, listed, state)                                                                  \
    ((listed) > 0 ? take(&(pool), &(listed), dice_roll(&(state), listed)) : PASS)

enum attempt { PARKED, REFUSED, PLAYED };

static enum attempt attempt(struct board *board, struct pool *pool, int colour, int point)
{
    const int around = COLOURS_AROUND(board, point);

    if (around <= WHITE && !may_have_atari(board, point)) {
        pool->parked[point] = 1;
        change_counts(board, point, -ONE_LIBERTY);
        return PARKED;
    }
    return (around != colour || brown_is_candidate(board, colour, point)) &&
                   tuned_try(board, colour, point)
               ? PLAYED
               : REFUSED;
}

int playout_run(struct playout *playout, int colour, int limit, struct rng *rng, short moves[])
{
    struct board *const board = &playout->end;
    struct pool pool;
    unsigned short refused[MAX_SIZE * MAX_SIZE]; /* in this turn */
    dice state = dice_from(rng);
    int listed = playout->empty_count, refusals = 0, count = 0, last_pass = -2, next;

    rewind_board(board, &playout->start);
    memcpy(pool.points, playout->empties, (size_t)listed * sizeof *pool.points);
    memset(pool.parked, 0, sizeof pool.parked);
    next = DRAW(pool, listed, state);
    while (count < limit) {
        const int point = next;
        int listed_before;

        /* Drawn a move ahead, the point is at hand when a mispredicted branch is over. */
        next = DRAW(pool, listed, state);
        listed_before = listed;
        if (point == PASS) {
            tuned_play(board, colour, PASS);
            limit = last_pass == count - 1 ? count + 1 : limit;
            last_pass = count;
        } else {
            const enum attempt result = attempt(board, &pool, colour, point);

            if (result == REFUSED)
                refused[refusals++] = (unsigned short)point;
            if (result != PLAYED)
                continue;
            listed = list_opened(board, &pool, listed, point);
        }
        if (listed + refusals > listed_before) {
            /* The points that join the list had no chance in that draw, so it is void. */
            while (refusals > 0)
                pool.points[listed++] = refused[--refusals];
            if (next != PASS)
                pool.points[listed++] = (unsigned short)next;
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
