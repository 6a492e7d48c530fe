#include "contact.h"

int is_beside(const struct board *board, int point, int stone)
{
    const unsigned short *const string = board->string + point;
    const int head = board->string[stone];

    return string[NORTH] == head || string[WEST] == head || string[EAST] == head ||
           string[SOUTH] == head;
}

int count_liberties(const struct board *board, int stone, int most)
{
    int liberties[MAX_POINTS];

    return string_liberties(board, stone, most, liberties);
}

int adjacent_enemies(const struct board *board, int stone, int heads[MAX_POINTS])
{
    const int enemy = OPPONENT(board->colour[stone]);
    int at = stone, count = 0, side;

    do
        for (side = 0; side < 4; side++)
            if (board->colour[NEIGHBOUR(at, side)] == enemy)
                count = add_distinct(heads, count, board->string[NEIGHBOUR(at, side)]);
    while ((at = board->next_stone[at]) != stone);
    return count;
}

int shared_liberties(const struct board *board, int one, int other, int shared[MAX_POINTS])
{
    const int liberties = string_liberties(board, one, MAX_POINTS, shared);
    int i, count = 0;

    for (i = 0; i < liberties; i++)
        if (is_beside(board, shared[i], other))
            shared[count++] = shared[i];
    return count;
}
