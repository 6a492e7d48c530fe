#include "liberties.h"

#include <stdlib.h>

int add_distinct(int list[], int count, int point)
{
    int i = 0;

    list[count] = point;
    while (list[i] != point)
        i++;
    return count + (i == count);
}

int string_size(const struct board *board, int stone)
{
    int other, size = 1;

    for (other = board->next_stone[stone]; other != stone; other = board->next_stone[other])
        size++;
    return size;
}

int string_liberties(const struct board *board, int stone, int most, int liberties[])
{
    unsigned long seen[MAX_SIZE + 2] = {0};
    int at = stone, count = 0, side;

    do
        for (side = 0; side < 4; side++) {
            const int point = NEIGHBOUR(at, side);

            if (board->colour[point] == EMPTY && !(seen[ROW(point)] >> COLUMN(point) & 1)) {
                seen[ROW(point)] |= 1UL << COLUMN(point);
                liberties[count++] = point;
                if (count == most)
                    return count;
            }
        }
    while ((at = board->next_stone[at]) != stone);
    return count;
}

int strings_beside(const struct board *board, int point, int colour, int heads[4])
{
    int count = 0, side;

    for (side = 0; side < 4; side++)
        if (board->colour[NEIGHBOUR(point, side)] == colour)
            count = add_distinct(heads, count, board->string[NEIGHBOUR(point, side)]);
    return count;
}

struct outcome move_outcome(const struct board *board, int colour, int point)
{
    struct board after = *board;
    struct outcome outcome = {0, 0, 0};
    int liberties[MAX_POINTS];

    board_play(&after, colour, point);
    if (IS_STONE(&after, point)) {
        outcome.captured =
            (int)(after.prisoners[OPPONENT(colour)] - board->prisoners[OPPONENT(colour)]);
        outcome.stones = string_size(&after, point);
        outcome.liberties = string_liberties(&after, point, MAX_POINTS, liberties);
    }
    return outcome;
}

static int from_nearer_end(int size, int coordinate)
{
    return 2 * coordinate <= size ? coordinate : size + 1 - coordinate;
}

int line_of(int size, int point)
{
    const int across = from_nearer_end(size, COLUMN(point));
    const int down = from_nearer_end(size, ROW(point));

    return across < down ? across : down;
}

int distance(int one, int other)
{
    return abs(COLUMN(one) - COLUMN(other)) + abs(ROW(one) - ROW(other));
}
