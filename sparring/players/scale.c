#include "scale.h"

#include <stdlib.h>

/* docs/ratings.md tells how these were measured. */
/* clang-format off */
static const struct {
    int size;
    short rating[LEVELS];
} tables[] = {
    {9,  {0,    172,  290,  453,  602,  727,  875,  1020, 1174, 1370,
          1518, 1662, 1824, 1980, 2139, 2273, 2424, 2555, 2671, 2803}},
    {13, {0,    584,  803,  1103, 1276, 1471, 1690, 1813, 2007, 2227,
          2426, 2691, 2816, 2982, 3086, 3190, 3294, 3398, 3502, 3606}},
    {19, {0,    980,  1278, 1599, 1837, 2093, 2391, 2565, 2911, 3208,
          3485, 3729, 3973, 4407, 4550, 4693, 4836, 4979, 5122, 5265}},
};
/* clang-format on */

static size_t nearest_table(int size)
{
    size_t i, nearest = 0;

    for (i = 1; i < sizeof tables / sizeof *tables; i++)
        if (abs(tables[i].size - size) <= abs(tables[nearest].size - size))
            nearest = i;
    return nearest;
}

int scale_size(int size)
{
    return tables[nearest_table(size)].size;
}

double level_rating(int level, int size)
{
    return tables[nearest_table(size)].rating[level - 1];
}
