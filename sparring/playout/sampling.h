/* Judging a move by the light playouts that follow it. */

#ifndef SAMPLING_H
#define SAMPLING_H

#include "../../brown.h"

/* The mover's lead in area, before komi. */
struct move_sample {
    double mean, worst;
};

struct move_sample sample_move(const struct board *board, int colour, int point, long playouts,
                               struct rng *rng);

#endif
