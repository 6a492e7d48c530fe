/* The bench subcommand: the speed of light playouts. */

#include "../board/territory.h"
#include "../playout/playout.h"
#include "arguments.h"

#include <stdio.h>
#include <time.h>

static void measure(int size, unsigned long playouts, double komi, unsigned long seed)
{
    const clock_t start = clock();
    struct playout playout;
    struct board board;
    struct rng rng;
    double moves = 0, black_wins = 0, seconds;
    unsigned long i;

    rng_seed(&rng, seed);
    board_clear(&board, size);
    playout_prepare(&playout, &board);
    for (i = 0; i < playouts; i++) {
        moves += playout_run(&playout, BLACK, playout_limit(size), &rng, NULL);
        black_wins += count_played_out(&playout.end, NULL) > komi;
    }
    /* At least one tick, so that a short run does not divide by zero. */
    seconds = (double)(clock() - start + 1) / CLOCKS_PER_SEC;
    printf("%.0f playouts per CPU second (%lu on %dx%d in %.3f s)\n", (double)playouts / seconds,
           playouts, size, size, seconds);
    printf("%.1f moves on average, passes included\n", moves / (double)playouts);
    printf("%.1f%% won by Black at komi %.10g\n", 100 * black_wins / (double)playouts, komi);
}

static int run(struct arguments *arguments)
{
    unsigned long size = 9, playouts = 100000UL, seed = 1;
    double komi = 7.5;

    while (more_arguments(arguments))
        if (take_flag(arguments, "--size"))
            size = flag_whole(arguments, MIN_SIZE, MAX_SIZE);
        else if (take_flag(arguments, "--playouts"))
            playouts = flag_whole(arguments, 1, 1000000000UL);
        else if (take_flag(arguments, "--komi"))
            komi = flag_decimal(arguments);
        else if (take_flag(arguments, "--seed"))
            seed = flag_whole(arguments, 0, MAX_SEED);
        else
            reject_argument(arguments);
    measure((int)size, playouts, komi, seed);
    return 0;
}

const struct subcommand bench_subcommand = {
    "bench",
    "bench [--size N] [--playouts N] [--komi K] [--seed N]",
    "Times random playouts from the empty board: by default 100000 on 9x9, komi 7.5, seed 1.\n",
    "",
    run,
    NULL,
};
