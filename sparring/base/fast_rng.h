/* A generator for inner loops: its whole state fits in a register. C89 has no `inline`, so the
 * functions are static, and a file that includes this must use both. */

#ifndef FAST_RNG_H
#define FAST_RNG_H

#include "../../brown.h"

typedef unsigned long fast_rng;

static fast_rng fast_rng_from(struct rng *rng)
{
    return rng_next(rng) << 1;
}

/* A number below a bound of at most 1024, each as likely as another. It scales the top 22 bits of
 * a congruential generator, and draws again in the few cases that would favour some results
 * (Lemire's method), which is quicker than a division. */
static int fast_rng_below(fast_rng *state, int bound)
{
    const unsigned long range = 0x400000UL, sides = (unsigned long)bound;
    unsigned long scaled;

    do {
        scaled = (*state >> 10) * sides;
        *state = (*state * 747796405UL + 2891336453UL) & 0xFFFFFFFFUL;
    } while (scaled % range < sides && scaled % range < range % sides);
    return (int)(scaled / range);
}

#endif
