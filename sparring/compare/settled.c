#include "settled.h"
#include "../board/benson.h"
#include "../board/contact.h"
#include "../rules/turn.h"

#include <stdlib.h>
#include <string.h>

/* The smallest living group takes eight points of a corner. */
enum { LARGEST_SAFE_TERRITORY = 7, MOST_HOPELESS = 4, MOST_NEUTRAL = 6 };
enum { GAMES_TO_TRY = 20, MOST_CHANGES = 150 };

/* Marks an empty region as seen, and returns whether it is a small territory or all neutral. */
static int is_settled_region(const struct board *board, int first, unsigned char seen[GRID_POINTS],
                             struct count *count)
{
    int points[MAX_POINTS];
    int size = 1, shared = 0, colours = 0, i, side;

    points[0] = first;
    seen[first] = 1;
    for (i = 0; i < size; i++) {
        const int around = COLOURS_AROUND(board, points[i]) & (BLACK | WHITE);

        colours |= around;
        shared += around == (BLACK | WHITE);
        for (side = 0; side < 4; side++) {
            const int next = NEIGHBOUR(points[i], side);

            if (board->colour[next] == EMPTY && !seen[next]) {
                seen[next] = 1;
                points[size++] = next;
            }
        }
    }
    count->neutral += shared;
    return colours == (BLACK | WHITE) ? shared == size : colours && size <= LARGEST_SAFE_TERRITORY;
}

static void add_up(const struct board *board, const unsigned char status[GRID_POINTS],
                   long *by_area, long *by_territory)
{
    unsigned char owner[GRID_POINTS];
    int point;

    *by_area = board_area(board, status, owner);
    *by_territory = *by_area + board->prisoners[WHITE] - board->prisoners[BLACK];
    /* A living stone is no territory, and a dead one is a prisoner. */
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point))
            *by_territory -= board->colour[point] == BLACK ? 1 : -1;
}

int count_settled(const struct board *board, struct count *count)
{
    unsigned char life[GRID_POINTS];
    int point, hopeless_strings = 0, in_atari = 0;

    benson_life(board, life);
    memset(count, 0, sizeof *count);
    add_up(board, count->status, &count->by_area[0], &count->by_territory[0]);
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point) && life[point] != board->colour[point]) {
            if (!life[point])
                return 0;
            count->status[point] = DEAD;
            count->hopeless++;
            hopeless_strings += IS_HEAD(board, point);
            in_atari += IS_HEAD(board, point) && board_last_liberty(board, point) != NO_POINT;
        }
    /* An engine may call only strings in atari dead, so all must stand or fall together. */
    if (count->hopeless > MOST_HOPELESS || (hopeless_strings > 1 && in_atari < hopeless_strings))
        return 0;
    FOR_EACH_POINT (board, point)
        if (board->colour[point] == EMPTY && !life[point] &&
            !is_settled_region(board, point, life, count))
            return 0;
    add_up(board, count->status, &count->by_area[1], &count->by_territory[1]);
    return 1;
}

static void play_to_the_end(struct board *board, struct rng *rng)
{
    int colour = BLACK, passes = 0, moves = 4 * board->size * board->size;

    for (; passes < 2 && moves-- > 0; colour = OPPONENT(colour)) {
        const int point = brown_move(board, colour, rng);

        passes = point == PASS ? passes + 1 : 0;
        board_play(board, colour, point);
    }
}

/* Copies a position with one point changed. Returns whether every string has a liberty. */
static int change_point(struct board *changed, const struct board *board, int where, int colour)
{
    int point;

    board_clear(changed, board->size);
    FOR_EACH_POINT (board, point)
        if (point == where ? colour != EMPTY : IS_STONE(board, point))
            board_add_stone(changed, point == where ? colour : board->colour[point], point);
    FOR_EACH_POINT (changed, point)
        if (IS_HEAD(changed, point) && count_liberties(changed, point, 1) == 0)
            return 0;
    return 1;
}

/* A random game ends with nothing but single eyes. So its end is changed at random, a point at a
 * time, in whatever way leaves it settled. */
int invent_settled(struct board *board, int size, int with_neutral, int with_hopeless,
                   struct rng *rng)
{
    struct board changed;
    struct count count;
    int games = 0, changes;

    do {
        if (games++ == GAMES_TO_TRY)
            return 0;
        board_clear(board, size);
        play_to_the_end(board, rng);
    } while (!count_settled(board, &count) ||
             (with_neutral && games < GAMES_TO_TRY && labs(count.by_area[1]) == size * size));
    for (changes = 0; changes < MOST_CHANGES && changes < 2 * size * size; changes++) {
        const int column = 1 + random_below(rng, size);
        const int point = POINT(column, 1 + random_below(rng, size));
        const int is_near_black = COLOURS_AROUND(board, point) & BLACK;
        const int colour = IS_STONE(board, point) ? EMPTY : is_near_black ? WHITE : BLACK;

        if (change_point(&changed, board, point, colour) && count_settled(&changed, &count) &&
            count.neutral <= (with_neutral ? MOST_NEUTRAL : 0) &&
            (with_hopeless || !count.hopeless))
            *board = changed;
    }
    return 1;
}
