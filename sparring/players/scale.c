#include "scale.h"

#include <stdlib.h>

/* clang-format off */
static const struct {
    int size;
    short rating[LEVELS];
} tables[] = {
    {9,  {0,    162,  296,  462,  592,  733,  863,  1004, 1173, 1359,
          1505, 1638, 1810, 1960, 2135, 2271, 2386, 2485, 2632, 2717}},
    {13, {0,    150,  300,  450,  600,  750,  900,  1050, 1200, 1350,
          1500, 1650, 1800, 1950, 2100, 2250, 2400, 2550, 2700, 2850}},
    {19, {0,    150,  300,  450,  600,  750,  900,  1050, 1200, 1350,
          1500, 1650, 1800, 1950, 2100, 2250, 2400, 2550, 2700, 2850}},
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
