/* Result files: a heading, then one tab-separated row per game. docs/ratings.md has the format. */

#ifndef RESULTS_H
#define RESULTS_H

#include "../../gtp.h"
#include "../players/player.h"

struct result {
    unsigned long number, seed;
    int size;
    double komi;
    char black[LABEL_SIZE], white[LABEL_SIZE];
    char score[GTP_SCORE_SIZE]; /* "B+3.5", "W+R" or "0" */
    int moves;
    const char *ending; /* "passes", "cap" or "resignation" */
};

/* 1 if Black won, 0 if White did, and a half for a draw. */
double black_share(const struct result *result);

/* Creates the file with its heading, or returns NULL if the path is NULL. */
FILE *create_results(const char *path);

/* Flushes the row, so that an interrupted run keeps its games. Gives up if it cannot. */
void write_result(FILE *file, const char *path, const struct result *result);

/* Shows `take` each row of the file. `take` returns NULL, or why the row
 * will not do. Gives up, naming the line, over that or a damaged row. */
typedef const char *result_taker(void *context, const struct result *result);
void read_results(const char *path, result_taker *take, void *context);

#endif
