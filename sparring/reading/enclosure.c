#include "enclosure.h"
#include "../board/contact.h"

static void add_point(const struct board *board, int point, struct enclosure *enclosure)
{
    if (board->colour[point] == EMPTY) {
        enclosure->space[enclosure->room++] = point;
        return;
    }
    enclosure->stones++;
    if (IS_HEAD(board, point) && string_size(board, point) > string_size(board, enclosure->largest))
        enclosure->largest = point;
}

void enclose(const struct board *board, int stone, unsigned char seen_by[GRID_POINTS],
             struct enclosure *enclosure)
{
    const int owner = board->colour[stone];
    int pending[MAX_POINTS];
    int count = 0, side;

    enclosure->stones = enclosure->room = 0;
    enclosure->largest = board->string[stone];
    seen_by[stone] |= (unsigned char)owner;
    pending[count++] = stone;
    while (count > 0) {
        const int point = pending[--count];
        const int is_frontier =
            board->colour[point] == EMPTY && (COLOURS_AROUND(board, point) & OPPONENT(owner));

        add_point(board, point, enclosure);
        for (side = 0; side < 4; side++) {
            const int next = NEIGHBOUR(point, side);

            if ((board->colour[next] & (is_frontier ? owner : owner | EMPTY)) &&
                !(seen_by[next] & owner)) {
                seen_by[next] |= (unsigned char)owner;
                pending[count++] = next;
            }
        }
    }
}
