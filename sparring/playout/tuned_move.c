/* A mispredicted branch costs as much as a hundred instructions, so the four neighbours are spelt
 * out and updated without asking what they are. */

#include "tuned_move.h"
#include "../board/liberties.h"

#define MIN(one, other) ((one) < (other) ? (one) : (other))
#define MAX(one, other) ((one) > (other) ? (one) : (other))

static unsigned least(unsigned north, unsigned west, unsigned east, unsigned south)
{
    return MIN(MIN(north, west), MIN(east, south));
}

static unsigned greatest(unsigned north, unsigned west, unsigned east, unsigned south)
{
    return MAX(MAX(north, west), MAX(east, south));
}

/* Gives an empty point to the strings around it as a liberty. */
static void give_liberty(struct board *board, int point)
{
    const unsigned short *const string = board->string + point;

    board->liberties[string[NORTH]] += LIBERTY(point);
    board->liberties[string[WEST]] += LIBERTY(point);
    board->liberties[string[EAST]] += LIBERTY(point);
    board->liberties[string[SOUTH]] += LIBERTY(point);
}

/* Takes it from them, and returns whether that leaves one of them without any. */
static int take_liberty(struct board *board, int point)
{
    const unsigned short *const string = board->string + point;
    const unsigned long north = board->liberties[string[NORTH]] -= LIBERTY(point);
    const unsigned long west = board->liberties[string[WEST]] -= LIBERTY(point);
    const unsigned long east = board->liberties[string[EAST]] -= LIBERTY(point);
    const unsigned long south = board->liberties[string[SOUTH]] -= LIBERTY(point);

    return MIN(MIN(north, west), MIN(east, south)) == 0;
}

static void join_rings(struct board *board, unsigned one, unsigned other)
{
    const unsigned short after_one = board->next_stone[one];

    board->next_stone[one] = board->next_stone[other];
    board->next_stone[other] = after_one;
}

static void merge_strings(struct board *board, unsigned one, unsigned other)
{
    /* The string with more liberties is likely the longer, so it keeps its head. */
    const unsigned head = board->liberties[one] > board->liberties[other] ? one : other;
    const unsigned absorbed = one + other - head;
    unsigned stone = absorbed;

    do
        board->string[stone] = (unsigned short)head;
    while ((stone = board->next_stone[stone]) != absorbed);
    board->liberties[head] += board->liberties[absorbed];
    join_rings(board, head, absorbed);
}

static void make_empty(struct board *board, int point)
{
    board->colour[point] = EMPTY;
    board->string[point] = (unsigned short)point;
    board->liberties[point] = LIBERTY(point);
}

static void remove_string(struct board *board, int first)
{
    long *const prisoners = &board->prisoners[board->colour[first]];
    int stone = first;

    do {
        make_empty(board, stone);
        ++*prisoners;
    } while ((stone = board->next_stone[stone]) != first);
    do
        give_liberty(board, stone);
    while ((stone = board->next_stone[stone]) != first);

    if (board->last_removed != NO_POINT)
        join_rings(board, (unsigned)board->last_removed, (unsigned)first);
    board->last_removed = first;
}

/* These look around a point through `at` and `string`, which point to its colour and its head.
 * They are macros because C89 cannot ask for inlining. */
#define IS_FRIEND(step) (at[step] == colour)
#define IS_SMOTHERED(step) (board->liberties[string[step]] == 0)
#define SIDES(test) (test(NORTH) + 2 * test(WEST) + 4 * test(EAST) + 8 * test(SOUTH))

/* The highest and the lowest head among the friends, or NO_POINT. Less one, it wraps round. */
#define FRIEND(step) (string[step] & -(unsigned)IS_FRIEND(step))
#define HIGHEST_FRIEND greatest(FRIEND(NORTH), FRIEND(WEST), FRIEND(EAST), FRIEND(SOUTH))
#define LOWEST_FRIEND                                                                              \
    (least(FRIEND(NORTH) - 1, FRIEND(WEST) - 1, FRIEND(EAST) - 1, FRIEND(SOUTH) - 1) + 1)

/* Merges two strings beside a new stone, and then any others of its colour. */
static void connect(struct board *board, int colour, int point, unsigned one, unsigned other)
{
    const unsigned char *const at = board->colour + point;
    const unsigned short *const string = board->string + point;

    do
        merge_strings(board, one, other);
    while ((one = HIGHEST_FRIEND) != (other = LOWEST_FRIEND));
}

/* Removes the smothered strings on a set of SIDES. */
static void capture(struct board *board, int stone, int sides)
{
    static const int first_side[16] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

    for (; sides != 0; sides &= sides - 1)
        if (PACKED_LIBERTIES(board, NEIGHBOUR(stone, first_side[sides])) == 0)
            remove_string(board, NEIGHBOUR(stone, first_side[sides]));

    /* A ko: one stone taken by one stone, which has that point for its only liberty. */
    if ((board->next_stone[board->last_removed] == board->last_removed) &
        (board->next_stone[stone] == stone) &
        (PACKED_LIBERTIES(board, stone) == LIBERTY(board->last_removed))) {
        board->ko_point = board->last_removed;
        board->ko_colour = OPPONENT(board->colour[stone]);
    }
}

enum placing { PLAY, TRY };

/* Puts a stone on an empty point. Returns 0, with nothing changed, if it refuses a TRY. */
static int place(struct board *board, int colour, int point, enum placing how)
{
    const unsigned char *const at = board->colour + point;
    const unsigned short *const string = board->string + point;
    const unsigned highest = HIGHEST_FRIEND, lowest = LOWEST_FRIEND;
    /* It joins a friend or, with none, heads a string of its own. */
    const unsigned head = highest | ((unsigned)point & -(unsigned)(highest == NO_POINT));
    const unsigned long own_liberties = PACKED_NEIGHBOURS(board, point);
    int victims = 0;

    /* Only a smothered neighbour or a wall of enemies can make a capture, a ko or a suicide. */
    if (take_liberty(board, point) | ((own_liberties | highest) == 0)) {
        const int friends = SIDES(IS_FRIEND);
        const int smothered = SIDES(IS_SMOTHERED);
        const int suicide = (own_liberties | (unsigned)(friends ^ smothered)) == 0;
        const int ko = (point == board->ko_point) & (colour == board->ko_colour);

        if (how == TRY && (suicide | ko)) {
            give_liberty(board, point);
            return 0;
        }
        victims = smothered & ~friends;
    }
    board->ko_point = board->last_removed = NO_POINT;
    board->liberties[point] = 0;
    board->liberties[head] += own_liberties;
    board->string[point] = (unsigned short)head;
    board->next_stone[point] = (unsigned short)point;
    join_rings(board, head, (unsigned)point);
    board->colour[point] = (unsigned char)colour;
    if (lowest != highest)
        connect(board, colour, point, highest, lowest);
    if (victims)
        capture(board, point, victims);
    return 1;
}

void tuned_play(struct board *board, int colour, int point)
{
    if (point == PASS) {
        board->ko_point = board->last_removed = NO_POINT;
        return;
    }
    place(board, colour, point, PLAY);
    if (PACKED_LIBERTIES(board, point) == 0)
        remove_string(board, point);
}

int tuned_try(struct board *board, int colour, int point)
{
    return place(board, colour, point, TRY);
}
