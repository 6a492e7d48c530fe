#include "disc.h"
#include "../base/hash.h"

#include <stdlib.h>

int spread(int across, int down)
{
    across = abs(across);
    down = abs(down);
    return across + down + (across > down ? across : down);
}

/* The innermost disc tells stones of one, two and more liberties apart; the next sees only atari;
 * the others see only colours. */
static int blur(int mark, int ring)
{
    const int most_steps = ring < MARKED_LIBERTIES ? MARKED_LIBERTIES - 1 - ring : 0;

    return mark == RECENT_MARK || mark / LIBERTY_STEP <= most_steps
               ? mark
               : most_steps * LIBERTY_STEP + (mark & CELL_MASK);
}

static void hash_point(unsigned long hash[MARKS][SYMMETRIES], int ring, int point)
{
    const int side = 2 * RADIUS + 1;
    int symmetry, mark;

    for (symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const int image = cell_of_point(symmetric_reading(0, side, symmetry), side, point);

        for (mark = 0; mark < MARKS; mark++)
            hash[mark][symmetry] =
                hash_in(hash_in(0, (unsigned long)image), (unsigned long)blur(mark, ring));
    }
}

void lay_out_disc(struct disc *disc)
{
    int ring, across, down, count = 0;

    for (ring = 0; ring < DISCS; disc->end[ring++] = count)
        for (down = -RADIUS; down <= RADIUS; down++)
            for (across = -RADIUS; across <= RADIUS; across++)
                if (spread(across, down) == ring + 2) {
                    disc->step[count] = down * MARK_STRIDE + across;
                    hash_point(disc->hash[count++], ring, POINT(across + RADIUS, down + RADIUS));
                }
}

void grow_shape(struct shape *shape, const struct disc *disc, const unsigned char *centre)
{
    struct shape grown = *shape; /* a local copy can stay in registers */
    int i, symmetry;

    for (i = grown.discs > 0 ? disc->end[grown.discs - 1] : 0; i < disc->end[grown.discs]; i++) {
        const unsigned long *const hash = disc->hash[i][centre[disc->step[i]]];

        for (symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            grown.hash[symmetry] += hash[symmetry];
    }
    grown.discs++;
    *shape = grown;
}

unsigned long shape_code(const struct shape *shape)
{
    unsigned long least = LOW_32(shape->hash[0]);
    int symmetry;

    for (symmetry = 1; symmetry < SYMMETRIES; symmetry++)
        least = LOW_32(shape->hash[symmetry]) < least ? LOW_32(shape->hash[symmetry]) : least;
    return least;
}

unsigned long marked_shape_code(const struct shape *shape, const struct disc *disc, int step)
{
    struct shape marked = *shape;
    int i = 0, symmetry;

    while (disc->step[i] != step)
        i++;
    for (symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        marked.hash[symmetry] += disc->hash[i][RECENT_MARK][symmetry];
    return shape_code(&marked);
}
