/* Moves are drawn from a list of empty points and put back if they do not qualify.
 *
 * Late in a game most empty points are eyes between safe strings, which neither colour may play.
 * Such a point is parked when it is drawn: it leaves the list, and the strings around it stop
 * counting it, though their sums still hold it. So a string whose count falls to zero has only
 * parked liberties, and its sum tells whether that is a single point, which then returns. */

#include "playout.h"
#include "dice.h"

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

/* Plays one move and returns it. */
static int play_one(struct board *board, struct pool *pool, int *listed, int colour, dice *state)
{
    unsigned short *const points = pool->points;
    int untried;

    for (untried = *listed; untried > 0; untried--) {
        const int index = dice_roll(state, untried);
        const int point = points[index];
        const int around = COLOURS_AROUND(board, point);
        const int is_eye = around <= WHITE;

        if (is_eye && !may_have_atari(board, point)) {
            points[index] = points[untried - 1];
            points[untried - 1] = points[--*listed];
            pool->parked[point] = 1;
            change_counts(board, point, -ONE_LIBERTY);
        } else if ((around != colour || brown_is_candidate(board, colour, point)) &&
                   board_try(board, colour, point)) {
            points[index] = points[--*listed];
            *listed = list_opened(board, pool, *listed, point);
            return point;
        } else {
            points[index] = points[untried - 1];
            points[untried - 1] = (unsigned short)point;
        }
    }
    board_play(board, colour, PASS);
    return PASS;
}

int playout_run(struct playout *playout, int colour, int limit, struct rng *rng, short moves[])
{
    struct pool pool;
    dice state = dice_from(rng);
    int listed = playout->empty_count, count, last_pass = -2;

    rewind_board(&playout->end, &playout->start);
    memcpy(pool.points, playout->empties, (size_t)listed * sizeof *pool.points);
    memset(pool.parked, 0, sizeof pool.parked);
    for (count = 0; count < limit; count++, colour = OPPONENT(colour)) {
        const int move = play_one(&playout->end, &pool, &listed, colour, &state);

        if (moves)
            moves[count] = (short)move;
        if (move == PASS) {
            if (last_pass == count - 1)
                return count + 1;
            last_pass = count;
        }
    }
    return count;
}

int playout_limit(int size)
{
    return 3 * size * size + 30;
}

int playout_margin(const struct board *board)
{
    int row, column, margin = 0;

    /* Whole rows in bytes, with no branch, so that compilers use vector instructions. */
    for (row = 1; row <= board->size; row++) {
        const unsigned char *const colour = board->colour + POINT(0, row);
        unsigned char black = 0, white = 0;

        for (column = 0; column < STRIDE; column++) {
            const unsigned char beside = colour[column + WEST] | colour[column + EAST];
            const unsigned char owner = colour[column] | (beside & -(colour[column] == EMPTY));

            black += owner & BLACK;
            white += owner & WHITE;
        }
        margin += black - white / WHITE;
    }
    return margin;
}
