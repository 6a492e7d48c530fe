/* The player that has learnt from game records. */

#include "../board/eyes.h"
#include "../patterns/rating.h"
#include "player.h"

#include <string.h>

static int choose(struct turn *turn)
{
    unsigned char wanted[GRID_POINTS] = {0};
    long rating[GRID_POINTS];
    int point;

    FOR_EACH_POINT (turn->board, point)
        wanted[point] = turn->allowed[point] && !is_own_eye(turn->board, turn->colour, point);
    rate_moves(turn->memory, turn->game, turn->colour, wanted, rating);
    FOR_EACH_POINT (turn->board, point)
        if (wanted[point])
            turn->score[point] = (double)rating[point] / DOUBLING;
    return best_move(turn);
}

static void *start(const double *option, const struct resources *resources, char error[ERROR_SIZE])
{
    struct database *database = NULL;

    (void)option;
    if (resources->patterns)
        database = database_load(resources->patterns, error);
    else
        strcpy(error, "the patterns player needs --patterns DATABASE");
    if (!database)
        strcat(error, "; make one with: " PROGRAM " learn DATABASE FILE.sgf...");
    return database;
}

static void stop(void *memory)
{
    database_free(memory);
}

static const struct lifecycle lifecycle = {start, stop, NULL};

const struct player_kind patterns_player = {
    "patterns", "the move most like those it learnt from records (needs --patterns)", choose, NULL,
    &lifecycle,
};
