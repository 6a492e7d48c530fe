#include "territory.h"

int count_all_alive(const struct board *board, unsigned char owner[GRID_POINTS])
{
    static const unsigned char all_alive[GRID_POINTS] = {ALIVE};

    return board_area(board, all_alive, owner);
}
