#include "shapes.h"

const int ring_steps[8] = {NORTH + WEST, NORTH, NORTH + EAST, EAST,
                           SOUTH + EAST, SOUTH, SOUTH + WEST, WEST};

unsigned shape_at(const struct board *board, int colour, int point)
{
    static const unsigned char seen_by[2][EMPTY + 1] = {
        {SHAPE_EDGE, SHAPE_OWN, SHAPE_ENEMY, 0, SHAPE_EMPTY},
        {SHAPE_EDGE, SHAPE_ENEMY, SHAPE_OWN, 0, SHAPE_EMPTY}};
    const unsigned char *const code = seen_by[colour - BLACK], *const at = board->colour + point;

    return code[at[NORTH + WEST]] | (unsigned)code[at[NORTH]] << 2 |
           (unsigned)code[at[NORTH + EAST]] << 4 | (unsigned)code[at[EAST]] << 6 |
           (unsigned)code[at[SOUTH + EAST]] << 8 | (unsigned)code[at[SOUTH]] << 10 |
           (unsigned)code[at[SOUTH + WEST]] << 12 | (unsigned)code[at[WEST]] << 14;
}

unsigned canonical_shape(unsigned shape)
{
    unsigned mirrored = 0, lowest = shape;
    int i;

    for (i = 0; i < 8; i++)
        mirrored |= (shape >> 2 * i & 3) << 2 * ((8 - i) % 8);
    for (i = 0; i < 4; i++) {
        shape = (shape << 4 | shape >> 12) & 0xFFFF;
        mirrored = (mirrored << 4 | mirrored >> 12) & 0xFFFF;
        lowest = shape < lowest ? shape : lowest;
        lowest = mirrored < lowest ? mirrored : lowest;
    }
    return lowest;
}
