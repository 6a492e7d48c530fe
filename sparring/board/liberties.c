#include "liberties.h"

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

/* Rollouts ask this at every move, and no branch on the neighbours could be predicted. */
int strings_beside(const struct board *board, int point, int colour, int heads[4])
{
    const unsigned char *const at = board->colour + point;
    const unsigned short *const string = board->string + point;
    const int north = string[NORTH], west = string[WEST], east = string[EAST],
              south = string[SOUTH];
    int count = at[NORTH] == colour;

    heads[0] = north;
    heads[count] = west;
    count += (at[WEST] == colour) & (west != north);
    heads[count] = east;
    count += (at[EAST] == colour) & (east != north) & (east != west);
    heads[count] = south;
    return count + ((at[SOUTH] == colour) & (south != north) & (south != west) & (south != east));
}
