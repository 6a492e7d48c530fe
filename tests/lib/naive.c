#include "naive.h"

#include <string.h>

static const int steps[] = {1, -1, STRIDE, -STRIDE};

/* The connected points of one colour, and the points around them. */
struct region {
    int inside[GRID_POINTS], inside_count;
    int border[GRID_POINTS], border_count;
};

static void flood(const struct naive *naive, int start, struct region *region)
{
    char seen[GRID_POINTS] = {0};
    int i, side;

    region->inside[0] = start;
    region->inside_count = 1;
    region->border_count = 0;
    seen[start] = 1;
    for (i = 0; i < region->inside_count; i++)
        for (side = 0; side < 4; side++) {
            const int next = region->inside[i] + steps[side];

            if (seen[next])
                continue;
            seen[next] = 1;
            if (naive->colour[next] == naive->colour[start])
                region->inside[region->inside_count++] = next;
            else
                region->border[region->border_count++] = next;
        }
}

void naive_clear(struct naive *naive, int size)
{
    int i;

    memset(naive, 0, sizeof *naive);
    naive->size = size;
    for (i = 0; i < size * size; i++)
        naive->colour[POINT(i % size + 1, i / size + 1)] = EMPTY;
}

int naive_liberties(const struct naive *naive, int stone, int *one_of_them)
{
    struct region string;
    int i, count = 0;

    flood(naive, stone, &string);
    for (i = 0; i < string.border_count; i++)
        if (naive->colour[string.border[i]] == EMPTY) {
            *one_of_them = string.border[i];
            count++;
        }
    return count;
}

static int remove_if_smothered(struct naive *naive, int stone)
{
    struct region string;
    int i, liberty;

    if (naive_liberties(naive, stone, &liberty) > 0)
        return 0;
    flood(naive, stone, &string);
    for (i = 0; i < string.inside_count; i++)
        naive->colour[string.inside[i]] = EMPTY;
    return string.inside_count;
}

int naive_is_legal(const struct naive *naive, int colour, int point)
{
    return point == PASS || (naive->colour[point] == EMPTY &&
                             (point != naive->ko_point || colour != naive->ko_colour));
}

int naive_play(struct naive *naive, int colour, int point)
{
    int side, captured = 0, alone = 1, liberty;

    naive->ko_point = NO_POINT;
    if (point == PASS)
        return 0;
    naive->colour[point] = (unsigned char)colour;
    for (side = 0; side < 4; side++)
        if (naive->colour[point + steps[side]] == OPPONENT(colour))
            captured += remove_if_smothered(naive, point + steps[side]);
        else if (naive->colour[point + steps[side]] == colour)
            alone = 0;
    remove_if_smothered(naive, point);
    if (alone && captured == 1 && naive_liberties(naive, point, &liberty) == 1) {
        naive->ko_point = liberty;
        naive->ko_colour = OPPONENT(colour);
    }
    return captured;
}

int naive_is_suicide(const struct naive *naive, int colour, int point)
{
    struct naive after = *naive;

    naive_play(&after, colour, point);
    return after.colour[point] == EMPTY;
}

int naive_is_eye(const struct naive *naive, int colour, int point)
{
    struct naive after = *naive;

    return naive_is_suicide(naive, OPPONENT(colour), point) &&
           naive_play(&after, colour, point) == 0;
}

int naive_candidates(const struct naive *naive, int colour, int points[])
{
    int point, count = 0;

    for (point = 1; point < GRID_POINTS; point++)
        if (naive_is_legal(naive, colour, point) && !naive_is_suicide(naive, colour, point) &&
            !naive_is_eye(naive, colour, point))
            points[count++] = point;
    return count;
}

static int area_owner(const struct naive *naive, int point)
{
    struct region region;
    int i, touched = 0;

    if (naive->colour[point] != EMPTY)
        return naive->colour[point];
    flood(naive, point, &region);
    for (i = 0; i < region.border_count; i++)
        touched |= naive->colour[region.border[i]];
    return touched;
}

int naive_margin(const struct naive *naive)
{
    struct naive cleared = *naive;
    int points[GRID_POINTS], point, liberty, margin = 0;

    cleared.ko_point = NO_POINT;
    if (!naive_candidates(&cleared, BLACK, points) || !naive_candidates(&cleared, WHITE, points))
        for (point = 0; point < GRID_POINTS; point++)
            if (IS_STONE(naive, point) && naive_liberties(naive, point, &liberty) == 1)
                cleared.colour[point] = EMPTY;
    for (point = 0; point < GRID_POINTS; point++) {
        const int owner = area_owner(&cleared, point);

        margin += (owner == BLACK) - (owner == WHITE);
    }
    return margin;
}
