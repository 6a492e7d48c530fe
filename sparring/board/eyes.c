#include "eyes.h"
#include "liberties.h"

int is_own_eye(const struct board *board, int colour, int point)
{
    return IS_ENCLOSED_BY(board, colour, point) && !brown_is_candidate(board, colour, point);
}

int is_playable(const struct board *board, int colour, int point)
{
    return (COLOURS_AROUND(board, point) & EMPTY) ||
           (brown_is_candidate(board, colour, point) && board_is_legal(board, colour, point));
}

int makes_killing_shape(const struct board *board, int colour, int point)
{
    enum { LARGEST = 6 };
    int stones[LARGEST], heads[4], count = 1, links = 0, most_links = 0, i, j;
    const int friends = strings_beside(board, point, colour, heads);

    stones[0] = point;
    for (i = 0; i < friends; i++) {
        int stone = heads[i];

        do {
            if (count == LARGEST)
                return 0;
            stones[count++] = stone;
        } while ((stone = board->next_stone[stone]) != heads[i]);
    }
    for (i = 0; i < count; i++) {
        int beside = 0;

        for (j = 0; j < count; j++)
            beside += distance(stones[i], stones[j]) == 1;
        links += beside;
        most_links = beside > most_links ? beside : most_links;
    }
    /* One stone touches all the others, or all but the far corner of a square. */
    return most_links + (links == 2 * count) >= count - 1;
}

/* The point that decides whether a small empty region is one eye or two. */
static int vital_point(const struct board *board, int start)
{
    enum { LARGEST = 5 };
    int region[LARGEST + 1], count = 1, best = NO_POINT, most = 0, border = 0, i, side;

    region[0] = start;
    for (i = 0; i < count; i++) {
        int beside = 0;

        for (side = 0; side < 4; side++) {
            const int point = NEIGHBOUR(region[i], side);

            border |= board->colour[point];
            if (board->colour[point] != EMPTY)
                continue;
            beside++;
            if ((count = add_distinct(region, count, point)) > LARGEST)
                return NO_POINT;
        }
        if ((border & BLACK) && (border & WHITE))
            return NO_POINT;
        if (beside > most) {
            most = beside;
            best = region[i];
        }
    }
    return count >= 3 && most >= (count == 3 ? 2 : 3) ? best : NO_POINT;
}

int vital_point_beside(const struct board *board, int stone)
{
    int side, vital = NO_POINT;

    for (side = 0; side < 4 && vital == NO_POINT; side++) {
        const int point = NEIGHBOUR(stone, side);

        if (board->colour[point] == EMPTY && EMPTY_NEIGHBOURS(board, point) < 3 &&
            !(COLOURS_AROUND(board, point) & OPPONENT(board->colour[stone])))
            vital = vital_point(board, point);
    }
    return vital;
}
